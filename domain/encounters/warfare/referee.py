"""Who acts when, and who has won."""

from collections.abc import Iterable, Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.decisions import ask
from warlog.domain.encounters.warfare.events import DecisionsLeft, TurnEnded
from warlog.domain.encounters.warfare.forces import Matter
from warlog.domain.encounters.warfare.levies import Reserve
from warlog.domain.encounters.warfare.losses import commander_fell
from warlog.domain.encounters.warfare.marching import opposers, step, why_not_path
from warlog.domain.encounters.warfare.mustering import attach, embody_giants, raise_gifts
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.actions.attack import ATTACK
from warlog.domain.fate.aspects import fixed_aspect
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import initiative, special
from warlog.domain.fate.stunts.paying import why_not_pay
from warlog.domain.fate.tasks import Sequel, Task, sequel
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.terms import Severity, Side, Skill, Track
from warlog.domain.rules.missions.end_encounter import conclude

SWEEP = "sweep-units"
DAMAGE = {Severity.MINOR: "Cracked Wall", Severity.MAJOR: "Fallen Tower"}


class WarfareReferee(Referee[Warfare]):
    def set_up_changed(self) -> None:
        embody_giants(self.fight)
        raise_gifts(self)
        if not self.fight.setting_up:
            self.begin_exchange()

    def paused(self) -> bool:
        return bool(self.fight.decisions or self.fight.openings) or self.fight.setting_up

    def order(self) -> Iterator[Character]:
        war = self.fight
        for force in sorted(war.afield(), key=lambda each: self._place(war.leader(each))):
            yield war.leader(force)
            yield from war.champions_of(force)

    def begin_turn(self, id: str) -> None:
        """A force and its champions stay together, even when they went ahead of their place."""
        war = self.fight
        force = war.actor and war.force_with(war.actor)
        rest = (each for each in war.waiting if force and war.force_with(each) == force)
        super().begin_turn(next(rest, id))

    def why_not_step_in(self, who: Character) -> str | None:
        war = self.fight
        forces = (war.force_with(who.id), war.force_with(war.actor or ""))
        if len({self._place(war.leader(force)) for force in forces if force}) > 1:
            return (
                "Commanders act in order of Command, and a champion just before or after theirs. "
                f"It is {self[war.actor or ''].name}'s turn."
            )
        return None

    def end_turn(self, who: Character) -> None:
        force = self.fight.led_by(who.id)
        if force and force.acted_in != self.fight.exchange:
            self.record(TurnEnded(force=force.id))

    def end_exchange(self) -> None:
        turn = self.fight.turn
        if turn and self._has_a_last_word(self[turn.who], turn.moved):
            ask(self.fight, Matter.LAST_WORD, turn.who)
        else:
            self.begin_exchange()

    def judge(self) -> None:
        war = self.fight
        if not war.setting_up:
            raise_gifts(self)
        live = tuple(each for each in war.decisions if not self[each.who].out)
        if live != war.decisions:
            self.record(DecisionsLeft(decisions=live))
        if not (war.decisions or war.openings) and (verdict := self._verdict()):
            conclude(self.game, verdict[0] is Side.STRONGHOLD, verdict[1])

    def taken_out(self, who: Character, track: Track | None) -> None:
        commander_fell(self, who)

    def join(self, newcomer: Character, beside: Character) -> None:
        self.enter(newcomer)
        if force := self.fight.force_with(beside.id):
            attach(self.fight, newcomer, force)

    def swept(self, who: Character, zone: str) -> None:
        self.then(sequel(SWEEP, who.id, zone))

    def settled(self, settled: Settled) -> None:
        """The units of a swept zone face the same roll, as it stood after the invokes."""
        for place, task in enumerate(self.agenda if settled.check.purpose == ATTACK else ()):
            if isinstance(task, Sequel) and task.key == SWEEP and not task.check:
                self.agenda[place] = task.but(check=settled.check)

    def hinderers(self, who: Character) -> list[Character]:
        return opposers(self.fight, who)

    def why_not_attack(self, who: Character) -> str | None:
        force = self.fight.led_by(who.id)
        if force and force.marched_in == self.fight.exchange != force.acted_in:
            return "After a long move, only the units may attack."
        return None

    def why_not_enter(self, who: Character, zone: str) -> str | None:
        if force := self.fight.led_by(who.id):
            return why_not_path(self.fight, force, [zone])
        return f"{who.name} is a champion, and moves only with the force."

    def steps(self, who: Character, to: str, *, passing: bool) -> Iterable[Task]:
        if reason := self.why_not_enter(who, to):
            raise Refused(reason)
        return step(who, to)

    def words_for_harm(self, who: Character) -> dict[Severity, str]:
        return DAMAGE if who.id == self.fight.rampart_id else {}

    def more_aspects(self) -> Iterator[Aspect]:
        war = self.fight
        for force in war.afield():
            for kind in dict.fromkeys(unit.kind for unit in war.units_of(force)):
                yield from (fixed_aspect(name, force.side) for name in war.kinds[kind].aspects)

    def _place(self, who: Character) -> tuple[int, bool]:
        return -initiative(self, who, Skill.COMMAND), not who.ours

    def _has_a_last_word(self, who: Character, moved: bool) -> bool:
        """Elsewhere, the free move after an action can wait until the next one acts."""
        war = self.fight
        force = war.led_by(who.id)
        if force is None or force not in war.afield():
            return False
        stunt = special(self, who, "heroic-action")
        if stunt and not why_not_pay(self, who, stunt):
            return True
        beside = war.seized and STRATEGIC_ZONE in neighbours(war.zones, who.zone)
        able = not moved and not why_not_path(war, force, [STRATEGIC_ZONE])
        return beside and able and who.side is not war.attacker

    def _verdict(self) -> tuple[Side, str] | None:
        war = self.fight
        if self._is_through():
            return war.attacker, "The gauntlet is run"
        for side, role in ((war.attacker, "attacker"), (war.attacker.other, "defender")):
            if war.afield(side):
                continue
            if not war.setting_up:
                return side.other, f"The {role} has no unit left on the field"
            if war.people(side) and not any(
                Reserve(self, side, who.block).left() for who in war.people(side)
            ):
                return side.other, f"The {role} has no unit to field"
        if war.between_exchanges and war.exchange > 1 and war.seized:
            return war.attacker, "The attacker holds the strategic zone"
        return None

    def _is_through(self) -> bool:
        war = self.fight
        heroes = war.bound or [id for id, each in war.characters.items() if each.is_hero]
        carriers = (war.forces.get(war.champions.get(id, id)) for id in heroes)
        through = [bool(force and war.is_far_end(force.left_by)) for force in carriers]
        return all(through) if war.bound else any(through)
