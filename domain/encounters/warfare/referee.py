"""The order of a battle's turns, what follows by itself, and when it is over."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.events import TurnEnded
from warlog.domain.encounters.warfare.mechanics.arrivals import find_a_part, resume_post
from warlog.domain.encounters.warfare.mechanics.decisions import ask, drop_idle_decisions
from warlog.domain.encounters.warfare.mechanics.forces import (
    attach_champion,
    field_giants,
    raise_gifts,
)
from warlog.domain.encounters.warfare.mechanics.giants import MAJOR_FORTUNE, towers_over_a_hero
from warlog.domain.encounters.warfare.mechanics.losses import lose_commander
from warlog.domain.encounters.warfare.mechanics.movement import (
    can_deny_the_win,
    march_to,
    why_not_follow,
)
from warlog.domain.encounters.warfare.mechanics.posts import put_down, ready_force, vacate_post
from warlog.domain.encounters.warfare.mechanics.reserve import Reserve
from warlog.domain.encounters.warfare.mechanics.sweeps import SWEEP_ZONE, pass_roll_to_sweep
from warlog.domain.encounters.warfare.pieces import Force, Matter
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.aspects import fixed_aspect
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.mechanics.attacks import ATTACK
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.paying import why_not_pay
from warlog.domain.fate.tasks import Task, sequel
from warlog.domain.fate.turn_order import initiative
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.checks import Check, Effort
from warlog.domain.model.fate.terms import Severity, Side, Skill, Track
from warlog.domain.rules.campaign.powers import powers_are_on
from warlog.domain.rules.missions.end_encounter import conclude

HEROIC_ACTION = "heroic-action"
"""The key of the stunt that buys an action after the force's turn."""

_RAMPART_DAMAGE = {Severity.MINOR: "Cracked Wall", Severity.MAJOR: "Fallen Tower"}


class WarfareReferee(Referee[Warfare]):
    """Forces take turns by their commanders' Command, until a side has won."""

    # Turns.

    def set_up_changed(self) -> None:
        for who in self.fight.standing():
            if not who.zone:
                resume_post(self, who.id)
        field_giants(self.fight)
        raise_gifts(self)
        if not self.fight.setting_up:
            self.begin_exchange()

    def is_paused(self) -> bool:
        return bool(self.fight.decisions or self.fight.openings) or self.fight.setting_up

    def order(self) -> Iterator[Character]:
        for force in sorted(self.fight.afield(), key=self._place_in_order):
            yield from self.fight.members_of(force)

    def begin_turn(self, id: str) -> None:
        """A force and its champions stay together, even when they went ahead of their place."""
        war = self.fight
        force = war.force_with(war.actor or "")
        comrades = [each for each in war.waiting if force and war.force_with(each) == force]
        who = comrades[0] if comrades else id
        super().begin_turn(who)
        ready_force(war, who)

    def why_not_step_in(self, who: Character) -> str | None:
        theirs = self.fight.force_with(who.id)
        due = self.fight.force_with(self.acting.id)
        if theirs and due and self._place_in_order(theirs) != self._place_in_order(due):
            return (
                "Commanders act in order of Command, and a champion just before or after theirs. "
                f"It is {self.acting.name}'s turn."
            )
        return None

    def end_turn(self, who: Character) -> None:
        force = self.fight.led_by(who.id)
        if force and not self.fight.has_acted(force):
            self.record(TurnEnded(force=force.id))

    def end_exchange(self) -> None:
        if self.fight.turn and self._has_a_last_word():
            ask(self.fight, Matter.LAST_WORD, self.turn.who)
        else:
            self.begin_exchange()

    def judge(self) -> None:
        war = self.fight
        if not war.setting_up:
            raise_gifts(self)
        drop_idle_decisions(war)
        if war.decisions or war.openings:
            return
        if victory := victory_in(self):
            conclude(self.game, victory.winner is Side.STRONGHOLD, victory.how)

    def _place_in_order(self, force: Force) -> tuple[int, bool]:
        """The highest Command goes first, and the Stronghold wins a tie."""
        commander = self.fight.commander_of(force)
        return -initiative(self, commander, Skill.COMMAND), not commander.ours

    def _has_a_last_word(self) -> bool:
        """Whether whoever acted last has a stunt or a step that cannot wait for the next turn."""
        who = self.acting
        force = self.fight.led_by(who.id)
        if force is None or force not in self.fight.afield():
            return False
        stunt = special(self, who, HEROIC_ACTION)
        if stunt and not why_not_pay(self, who, stunt):
            return True
        return not self.turn.moved and can_deny_the_win(self.fight, force)

    # What the table rules.

    def arrive(self, who: Character, at: str | None) -> None:
        find_a_part(self, who.id, self.find_place(at) if at else None)

    def put(self, who: Character, typed: str) -> None:
        if not self.fight.mapped:
            raise Refused("The map is not complete.")
        completes_a_step = self.fight.setting_up and self.fight.led_by(who.id)
        put_down(self.fight, self[who.id], self.find_place(typed))
        if completes_a_step:
            self.set_up_changed()

    def after_leaving(self, who: Character) -> None:
        vacate_post(self, who)
        self.forces_changed()

    def forces_changed(self) -> None:
        """Until someone acts, that is a change to the set-up."""
        if self.fight.untouched:
            self.set_up_changed()

    # What happens in play.

    def fortune_in(self, check: Check, effort: Effort) -> Iterable[str]:
        if powers_are_on(self.game) and towers_over_a_hero(self.fight, check, effort):
            return MAJOR_FORTUNE
        return ()

    def taken_out(self, who: Character, track: Track | None) -> None:
        lose_commander(self, who)
        self.forces_changed()

    def join(self, newcomer: Character, beside: Character) -> None:
        """Someone who is summoned becomes a champion of the summoner's force."""
        self.enter(newcomer)
        if force := self.fight.force_with(beside.id):
            attach_champion(self.fight, newcomer, force)

    def after_sweep(self, who: Character, zone: str) -> None:
        self.then(sequel(SWEEP_ZONE, who.id, zone))

    def after_check(self, settled: Settled) -> None:
        if settled.check.purpose == ATTACK:
            pass_roll_to_sweep(self, settled.check)

    def why_not_attack(self, who: Character) -> str | None:
        war = self.fight
        force = war.led_by(who.id)
        if force and war.has_marched(force) and not war.has_acted(force):
            return "After a long move, only the units may attack."
        return None

    def why_not_enter(self, who: Character, zone: str) -> str | None:
        if force := self.fight.led_by(who.id):
            return why_not_follow(self.fight, force, [zone])
        return f"{who.name} is a champion, and moves only with the force."

    def steps(self, who: Character, to: str, *, passing: bool) -> Iterable[Task]:
        if reason := self.why_not_enter(who, to):
            raise Refused(reason)
        return march_to(who, to)

    def words_for_harm(self, who: Character) -> dict[Severity, str]:
        return _RAMPART_DAMAGE if who.id == self.fight.rampart_id else {}

    def more_aspects(self) -> Iterator[Aspect]:
        """Each kind of unit on the field brings its own."""
        war = self.fight
        for force in war.afield():
            for kind in dict.fromkeys(unit.kind for unit in war.units_of(force)):
                for name in war.kinds[kind].aspects:
                    yield fixed_aspect(name, force.side)


class Victory(NamedTuple):
    """Who has won, and how, in words."""

    winner: Side
    how: str


def victory_in(referee: WarfareReferee) -> Victory | None:
    """A battle is won by running the gauntlet, by the enemy's end, or by holding the goal."""
    war = referee.fight
    if _gauntlet_is_run(war):
        return Victory(war.attacker, "The gauntlet is run")
    for side in (war.attacker, war.defender):
        if war.afield(side):
            continue
        if not war.setting_up:
            return Victory(side.other, f"The {war.role_of(side)} has no unit left on the field")
        if _has_nothing_to_field(referee, side):
            return Victory(side.other, f"The {war.role_of(side)} has no unit to field")
    if war.between_exchanges and war.exchange > 1 and war.seized:
        return Victory(war.attacker, "The attacker holds the strategic zone")
    return None


def _has_nothing_to_field(referee: WarfareReferee, side: Side) -> bool:
    """A side that has had no commander yet is not judged."""
    war = referee.fight
    people = war.people(side)
    if not people:
        return any(who.side is side and id != war.rampart_id for id, who in war.characters.items())
    return not any(Reserve(referee, side, who).left() for who in people)


def _gauntlet_is_run(war: Warfare) -> bool:
    if war.bound:
        return all(_is_through(war, hero) for hero in war.bound)
    return any(_is_through(war, who.id) for who in war.characters.values() if who.is_hero)


def _is_through(war: Warfare, hero: str) -> bool:
    """A force keeps its first commander's id, so it carries a fallen hero through as well."""
    force = war.force_with(hero) or war.forces.get(hero)
    return force is not None and war.is_far_end(force.left_by)
