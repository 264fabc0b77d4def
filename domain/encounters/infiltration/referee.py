"""The order of an exchange, what rouses the house, and when it is all over."""

from collections.abc import Iterable

from warlog.domain.core.english import counted
from warlog.domain.encounters.infiltration import stunts, suspicion
from warlog.domain.encounters.infiltration.events import Captured, Escaped, GuardsCalled
from warlog.domain.encounters.infiltration.house import Mood
from warlog.domain.encounters.infiltration.patrols import owes_a_step, walk_the_beat
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.checks.backlash import BACKLASH
from warlog.domain.fate.events import Moved, OrderSet, TurnBegan
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Task, sequel, stress_cards
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Outcome
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.stronghold.developments import Permission
from warlog.domain.rules.missions.end_encounter import conclude

_NO_ACTIONS = (BACKLASH, stunts.SCRYING)


class InfiltrationReferee(Referee[Infiltration]):
    openly = False
    """Whether this command's mover would rather alert guards than pay to slip by them."""

    def set_up_changed(self) -> None:
        fight = self.fight
        for hero in (each for each in fight.heroes if each.zone != fight.outside):
            self.record(Moved(who=hero.id, zone=fight.outside, placed=True))
        if fight.ready:
            stunts.guards_posted(self)
            self.begin_exchange()

    def paused(self) -> bool:
        return bool(self.fight.arriving) or self.fight.setting_up

    def order(self) -> Iterable[Character]:
        return *self.fight.heroes, *self.fight.guards

    def why_not_step_in(self, who: Character) -> str | None:
        heroes_first = self[self.fight.actor or who.id].ours and not who.ours
        return "Every hero has a turn before any guard does." if heroes_first else None

    def taking_turn(self, who: Character) -> None:
        # Not as the turn begins: until then the Autarch player may still pick another guard to go
        # first, and the last hero may still take a free move.
        if owes_a_step(self.fight, who):
            walk_the_beat(self.fight, who)

    def end_turn(self, who: Character) -> None:
        suspicion.try_the_alarm(self.fight, who)

    def end_exchange(self) -> None:
        if arriving := self.fight.reinforcements:
            self.record(TurnBegan(who=""))
            self.record(GuardsCalled(arriving=arriving))
        else:
            self.begin_exchange()

    def carry_on(self) -> None:
        """No more guards are coming. A late move may have called them after the exchange began."""
        self.record(GuardsCalled())
        if self.fight.between_exchanges:
            self.record(OrderSet(order=tuple(each.id for each in self.order())))
        else:
            self.begin_exchange()

    def judge(self) -> None:
        fight = self.fight
        if not fight.heroes or (fight.accomplished and not fight.intruders):
            self.finish()
        elif fight.arriving > fight.reinforcements:
            self.carry_on()

    def finish(self) -> None:
        fight = self.fight
        if left := len(fight.unresolved):
            how = f"It is over with {counted(left, 'security challenge')} unresolved"
        else:
            how = "The deed is done" if fight.escaped else "The deed is done, but nobody got away"
        conclude(self.game, fight.accomplished, how)

    def settled(self, settled: Settled) -> None:
        who = self[settled.check.actor.who]
        failed = settled.outcome is Outcome.FAIL and settled.check.purpose not in _NO_ACTIONS
        if failed and who.ours and not who.out:
            suspicion.blunder(self.fight, who)

    def why_not_attack(self, who: Character) -> str | None:
        if who.ours or self.fight.is_alerted(who):
            return None
        return f"{who.name} is {self.fight.mood(who)}, and only an alerted guard attacks."

    def attacked(self, attacker: Character, target: Character) -> None:
        if not target.ours:
            suspicion.alert(self.fight, [target], "by the attack")
            suspicion.be_overheard(self.fight, target.zone, "by the noise", besides=target.id)

    def taken_out(self, who: Character, track: Track | None) -> None:
        if not who.ours:
            suspicion.set_mood(self.fight, who, Mood.UNAWARE)
        elif who.zone != self.fight.outside and who.id not in self.fight.killed:
            self.capture(who, "is found and captured")

    def capture(self, hero: Character, how: str) -> None:
        excused = stunts.is_deniable(self, hero)
        self.record(Captured(who=hero.id, how=how, excused=excused))
        stunts.captured(self, hero)

    def hinderers(self, who: Character) -> list[Character]:
        fight = self.fight
        if who.ours:
            return [each for each in fight.guards_in(who.zone) if fight.is_alerted(each)]
        return fight.heroes_in(who.zone) if fight.is_alerted(who) else []

    def steps(self, who: Character, to: str, *, passing: bool) -> Iterable[Task]:
        if passing and self.openly:
            return *super().steps(who, to, passing=False), sequel("barge", who.id)
        return super().steps(who, to, passing=passing)

    def entered(self, who: Character, *, passing: bool) -> None:
        if not who.ours:
            return
        if who.zone == self.fight.outside:
            self.record(Escaped(who=who.id, how="gets away", unharmed=True))
        elif not stunts.halts_on_entering(self, who) and passing:
            self.pass_guards(who)

    def pass_guards(self, hero: Character, *, openly: bool = False) -> None:
        guards = self.watchers(hero, hero.zone)
        shadows = self.game.stronghold.permit(Permission.PASS_GUARDS)
        if guards and shadows and not openly:
            self.then(stress_cards(hero.id, len(guards), f"slipping by, with the {shadows}"))
        else:
            suspicion.alert(self.fight, guards, f"as {hero.name} rushes by")

    def watchers(self, hero: Character, zone: str) -> list[Character]:
        """The guards who would be alerted if the hero did not stop there."""
        if self.fight.has_access(hero, zone):
            return []
        return [each for each in self.fight.guards_in(zone) if not self.fight.is_alerted(each)]
