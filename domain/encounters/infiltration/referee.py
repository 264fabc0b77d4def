"""The order of an exchange, what rouses the house, and when it is all over."""

from collections.abc import Iterable

from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import Captured, Escaped, GuardsCalled
from warlog.domain.encounters.infiltration.mechanics.alarm import sound_alarm, would_sound_alarm
from warlog.domain.encounters.infiltration.mechanics.guards import best_posts, post
from warlog.domain.encounters.infiltration.mechanics.moves import BARGE, pass_guards
from warlog.domain.encounters.infiltration.mechanics.patrols import owes_a_step, take_patrol_step
from warlog.domain.encounters.infiltration.mechanics.suspicion import (
    alert,
    blunder,
    make_noise,
    set_mood,
)
from warlog.domain.encounters.infiltration.pieces import Mood
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.stunts import deep_cover, orb, trapmaster
from warlog.domain.fate.checks.backlash import BACKLASH
from warlog.domain.fate.events import OrderSet, TurnBegan
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.zones import place_character
from warlog.domain.fate.tasks import Task, sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Outcome
from warlog.domain.model.fate.terms import Track
from warlog.domain.rules.missions.end_encounter import conclude

_NOT_ACTIONS = (BACKLASH, orb.SCRYING)
"""The purposes of the checks that are forced on a hero. Failing one is no blunder."""


class InfiltrationReferee(Referee[Infiltration]):
    """The heroes go, then the guards, and then more guards may come, until no hero is inside."""

    openly = False
    """Whether this command's mover would rather alert guards than pay to slip by them."""

    def set_up_changed(self) -> None:
        fight = self.fight
        for hero in fight.heroes:
            if not hero.zone:
                place_character(fight, hero, fight.outside)
        if fight.ready:
            orb.point_by_chance(self)
            self.begin_exchange()

    def is_paused(self) -> bool:
        return bool(self.fight.arriving) or self.fight.setting_up

    def order(self) -> list[Character]:
        return self.fight.heroes + self.fight.guards

    def why_not_step_in(self, who: Character) -> str | None:
        if self.acting.ours and not who.ours:
            return "Every hero has a turn before any guard does."
        return None

    def taking_turn(self, who: Character) -> None:
        # Not as the turn begins: until then the Autarch player may still pick another guard to go
        # first, and the last hero may still take a free move.
        if owes_a_step(self.fight, who):
            take_patrol_step(self, who)

    def end_turn(self, who: Character) -> None:
        if would_sound_alarm(self.fight, who):
            sound_alarm(self.fight, who)

    def end_exchange(self) -> None:
        if arriving := self.fight.reinforcements:
            self.record(TurnBegan(who=""))
            self.record(GuardsCalled(arriving=arriving))
        else:
            self.begin_exchange()

    def end_reinforcements(self) -> None:
        """No more guards are coming. A late move may have called them after the exchange began."""
        self.record(GuardsCalled(arriving=0))
        if self.fight.between_exchanges:
            self.record(OrderSet(order=tuple(each.id for each in self.order())))
        else:
            self.begin_exchange()

    def judge(self) -> None:
        fight = self.fight
        if not fight.heroes or (fight.accomplished and not fight.intruders):
            self.finish()
        elif fight.arriving and not fight.reinforcements:
            self.end_reinforcements()

    def finish(self) -> None:
        """End the infiltration as it stands."""
        fight = self.fight
        if not fight.built:
            how = "No hero is left to go in"
        elif left := len(fight.unresolved):
            how = f"It is over with {counted(left, 'security challenge')} unresolved"
        elif fight.escaped:
            how = "The deed is done"
        else:
            how = "The deed is done, but nobody got away"
        conclude(self.game, fight.accomplished, how)

    def arrive(self, who: Character, at: str | None) -> None:
        """A hero comes from Outside. A guard is posted as a reinforcement would be."""
        fight = self.fight
        if who.ours:
            self.put(who, at or fight.outside)
        else:
            self.put(who, at or best_posts(fight)[0])
            if fight.sounded:
                alert(fight, [who])
        self._give_a_turn(who)

    def _give_a_turn(self, who: Character) -> None:
        """The last of their side's. If those are over, they wait for the next exchange."""
        fight = self.fight
        if not fight.actor or who.id in (fight.actor, *fight.waiting):
            return
        if not who.ours:
            self.record(OrderSet(order=(*fight.waiting, who.id), anew=False))
        elif self.acting.ours:
            heroes_first = sorted([*fight.waiting, who.id], key=lambda id: not self[id].ours)
            self.record(OrderSet(order=tuple(heroes_first), anew=False))

    def put(self, who: Character, typed: str) -> None:
        """A guard who is moved keeps their facing."""
        fight = self.fight
        if who.ours:
            super().put(who, typed)
        elif not fight.built:
            raise Refused("Guards are placed once the house is built.")
        else:
            facing = fight.facings[who.id] if who.zone else None
            post(fight, who, self.find_place(typed), facing)

    def after_leaving(self, who: Character) -> None:
        """A guard's free invokes go with it."""
        set_mood(self.fight, who, Mood.UNAWARE)

    def after_check(self, settled: Settled) -> None:
        """Any action that a hero fails is a blunder."""
        if settled.outcome is not Outcome.FAIL or settled.check.purpose in _NOT_ACTIONS:
            return
        who = self[settled.check.actor.who]
        if who.ours and not who.out:
            blunder(self.fight, who)

    def why_not_attack(self, who: Character) -> str | None:
        if who.ours or self.fight.is_alerted(who):
            return None
        return f"{who.name} is {self.fight.mood(who)}, and only an alerted guard attacks."

    def before_attack(self, attacker: Character, target: Character) -> None:
        """A guard is alerted, hit or miss, and another hears."""
        if not target.ours:
            alert(self.fight, [target], "by the attack")
            make_noise(self.fight, target.zone, "by the noise", besides=target.id)

    def taken_out(self, who: Character, track: Track | None) -> None:
        """A guard's free invokes go with it. A hero who falls in the house is captured."""
        if not who.ours:
            set_mood(self.fight, who, Mood.UNAWARE)
        elif who.zone != self.fight.outside and who.id not in self.fight.killed:
            self.capture(who, "is found and captured")

    def capture(self, hero: Character, how: str) -> None:
        """The hero leaves the fight as a prisoner. `how` follows their name."""
        self.record(Captured(who=hero.id, how=how, excused=deep_cover.is_excused(self, hero)))
        deep_cover.shift_the_blame(self, hero)

    def let_escape(self, hero: Character) -> None:
        """The hero leaves the fight, and counts towards its success."""
        self.record(Escaped(who=hero.id, how="gets away", unharmed=True))

    def hinderers(self, who: Character) -> list[Character]:
        """Only an alerted guard hinders, or is hindered."""
        fight = self.fight
        if who.ours:
            return [each for each in fight.guards_in(who.zone) if fight.is_alerted(each)]
        return fight.heroes_in(who.zone) if fight.is_alerted(who) else []

    def steps(self, who: Character, to: str, *, passing: bool) -> Iterable[Task]:
        if passing and self.openly:
            return [*super().steps(who, to, passing=False), sequel(BARGE, who.id)]
        return super().steps(who, to, passing=passing)

    def after_step(self, who: Character, *, passing: bool) -> None:
        """A hero who steps Outside has escaped. In the house they meet orbs, traps and guards."""
        if not who.ours:
            return
        if who.zone == self.fight.outside:
            self.let_escape(who)
            return
        orb.watch_for(self, who)
        if trap := self.fight.trap_in(who.zone):
            trapmaster.halt(self, who, trap)
        elif passing:
            pass_guards(self, who)
