"""What happened in a tile battle: `record` keeps it, and `report` words it."""

from fractions import Fraction
from typing import NamedTuple

from warlog.domain.encounters.battle.events import attacks, endings, pursuit, rulings, setup
from warlog.domain.encounters.battle.events.turns import CardsShown
from warlog.domain.encounters.battle.events.unmapped import Felled
from warlog.domain.encounters.battle.mechanics.checks import WAYS_TO_ROLL, margin_of
from warlog.domain.encounters.battle.pieces.blow import Answer
from warlog.domain.encounters.battle.pieces.check import Check
from warlog.domain.encounters.battle.pieces.individual import Fate
from warlog.domain.encounters.battle.pieces.outcomes import Ending
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.projections.accounts.encounters import Accountant, map_of
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.field import Names
from warlog.projections.encounters.battle.account.record import Bout, Incident, Record, What
from warlog.projections.encounters.battle.account.report import Report

_FATES = {
    Fate.ESCAPED: What.ESCAPED,
    Fate.SURRENDERED: What.SURRENDERED,
    Fate.CAPTURED: What.CAPTURED,
    Fate.KILLED: What.KILLED,
    Fate.DISMISSED: What.DISMISSED,
}


class Blow(NamedTuple):
    """What someone last struck with."""

    weapon: str = ""
    manner: str = ""
    check: Check | None = None


class BattleAccountant(Accountant):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.record = Record()
        self._blows: dict[str, Blow] = {}
        self._charger = ""
        self._chasers: dict[str, str] = {}
        """Who ran down each one in flight."""
        self._has_begun = False
        opens = (setup.BattleOpened, setup.FightOpened)
        if not any(isinstance(each.event, opens) for each in view.events):
            self._join_late(view)

    def watch(self, view: EntryView) -> None:
        self._charger = ""
        for _, _, event in view.events:
            match event:
                case setup.BattleOpened():
                    self.record.is_whole = True
                case setup.FightOpened():
                    self.record.bouts.append(Bout(event.hotspot, event.plan, bool(event.quarry)))
                    self._has_begun = False
                case endings.HotspotSettled() if event.hotspot:
                    if all(bout.hotspot != event.hotspot for bout in self.record.bouts):
                        self.record.unopposed[event.hotspot] = event.holder
                case endings.ResultFixed():
                    self.record.captives = event.captured
                case EncounterEnded():
                    self.record.ending = event.how
                case _ if self.record.bouts:
                    self._follow_the_fight(view, event, self.record.bouts[-1])
                    self._follow_the_blows(event)
                    self._follow_the_individuals(view, event)

    def conclude(self, view: EntryView) -> None:
        for bout in self.record.bouts[-1:]:
            if not bout.ending and self._has_begun:
                bout.closing = map_of(view.encounter, view.world)
        Report(self.record, _battle(view), Names(view)).write(self.account)

    def _join_late(self, view: EntryView) -> None:
        fight = _battle(view).fight
        if not fight.members:
            return
        bout = Bout(fight.hotspot, fight.plan, bool(fight.quarry), round=fight.round)
        ends_now = any(isinstance(each.event, endings.FightEnded) for each in view.events)
        if fight.ended and not ends_now:
            bout.ending = endings.FightEnded(winner=fight.winner, how=Ending.CLEARED)
        self.record.bouts.append(bout)
        self._has_begun = fight.begun

    def _follow_the_fight(self, view: EntryView, event: object, bout: Bout) -> None:
        match event:
            case setup.TermsChanged() | rulings.TermsRuled():
                bout.terms = event.plan
            case setup.FightBegan():
                self._has_begun = True
                bout.opening = map_of(view.encounter, view.world)
            case CardsShown() | rulings.ClockRuled():
                bout.round = event.round
            case endings.FightEnded():
                bout.ending = event
                # If a sequel has opened in the same entry, the board has moved on to it.
                if self._has_begun and _battle(view).fight.ended:
                    bout.closing = map_of(view.encounter, view.world)

    def _follow_the_blows(self, event: object) -> None:
        match event:
            case attacks.Charged():
                self._charger = event.who
            case attacks.Attacked(attack=attack):
                manner = "from the flank" if attack.flanked else ""
                if self._charger == attack.attacker:
                    manner = "at the charge"
                if attack.surprise:
                    manner = "by surprise"
                self._blows = {attack.attacker: Blow(attack.weapon, manner, event.check)}
            case attacks.Contested(contest=contest) if contest.answer is Answer.COUNTER:
                self._blows[contest.check.who] = Blow(contest.weapon, "in a counter", contest.check)
            case attacks.StuntTriggered():
                self._blows[event.who] = Blow(manner=f'by means of "{event.stunt}"')
            case pursuit.ChaseRun() if event.winner != event.fleer:
                self._chasers[event.fleer] = event.winner

    def _follow_the_individuals(self, view: EntryView, event: object) -> None:
        match event:
            case attacks.Harmed() if event.gained:
                self._harm(view, event)
            case Felled():
                for who in event.who:
                    self._add(What.OUT, who)
            case pursuit.Left() if not (event.exit.following or event.exit.hidden):
                self._add(What.FLED, event.who)
            case endings.FateMet():
                for who in event.who:
                    by = self._chasers.pop(who, "")
                    self._add(_FATES[event.fate], who, by if event.fate is Fate.CAPTURED else "")
            case setup.Enlisted() if self._has_begun and not self.record.bouts[-1].ending:
                self._add(What.ARRIVED, event.profile.id)
            case rulings.Dismissed() if self._has_begun:
                self._add(What.DISMISSED, event.who)
            case rulings.Returned() if self._has_begun:
                self._add(What.RETURNED, event.who)

    def _harm(self, view: EntryView, event: attacks.Harmed) -> None:
        roster = _battle(view).roster
        if event.who not in roster:
            # The players' roster has an unseen enemy under an alias, and its injuries are secret.
            return
        blow = self._blows.get(event.by, Blow())
        weapons = roster[event.by].profile.weapons if event.by in roster else ()
        means = [f"with the {each.name}" for each in weapons if each.id == blow.weapon]
        how = ", ".join(filter(None, [*means, blow.manner]))
        self._add(What.OUT if event.out else What.INJURED, event.who, event.by, how)
        if blow.check:
            self.weigh(_chance_of(blow.check), f"{view.name(event.by)} hit {view.name(event.who)}")

    def _add(self, what: What, who: str, by: str = "", how: str = "") -> None:
        bout = self.record.bouts[-1]
        if bout.ending:
            bout.aftermath.append(Incident(0, what, who, by, how))
        else:
            bout.incidents.append(Incident(bout.round, what, who, by, how))


def _battle(view: EntryView) -> Battle:
    assert isinstance(view.encounter, Battle)
    return view.encounter


def _chance_of(check: Check) -> Fraction:
    """That it would succeed."""
    passing = (ways for total, ways in WAYS_TO_ROLL.items() if margin_of(check.target, total) >= 0)
    return Fraction(sum(passing), WAYS_TO_ROLL.total())


ACCOUNTANT = BattleAccountant
