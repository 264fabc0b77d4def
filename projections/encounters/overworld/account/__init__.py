"""What happened in a hex war: `record` keeps it, and `report` words it."""

from warlog.domain.encounters.overworld.events import capture, combat, movement, rulings, setup
from warlog.domain.encounters.overworld.events.strategy import (
    AdvantageSpent,
    ArmyWonOver,
    StrategyTried,
)
from warlog.domain.encounters.overworld.pieces.throws import Throw
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.missions.encounter import EncounterEnded, ExchangeBegan
from warlog.projections.accounts.encounters import Accountant, map_of
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.field import Names
from warlog.projections.encounters.overworld.account.record import Incident, Record, What
from warlog.projections.encounters.overworld.account.report import Report
from warlog.projections.encounters.overworld.odds import beats

_UNNAMED_STRATAGEM = "Battle Plan"
"""What `next` offers, for the table to reword."""
_FATAL = {
    What.BEATEN: What.DESTROYED,
    What.REPULSED: What.DESTROYED_ATTACKING,
    What.IMPERILLED: What.PERISHED,
}
"""What each kind of harm becomes when it is an army's last."""


class WarAccountant(Accountant):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.record = Record()
        self._round = view.moment.exchange
        self._earlier = 0
        """How many incidents came before this entry."""

    def watch(self, view: EntryView) -> None:
        self._earlier = len(self.record.incidents)
        for _, _, event in view.events:
            match event:
                case setup.WarBegan():
                    self.record.is_whole = True
                    self.record.opening = map_of(view.encounter, view.world)
                case ExchangeBegan() | rulings.RoundsRuled():
                    self._round = event.exchange
                case combat.Attacked() if event.loser:
                    self._fight(view, event)
                case combat.ArmyDestroyed():
                    self._destroy(event.army)
                case capture.EscapeTried() if event.escaped:
                    self._add(What.ESCAPED, event.flight.who, by=event.pursuit.who)
                    deed = f"{view.name(event.flight.who)} escaped {view.name(event.pursuit.who)}"
                    self.weigh(beats(event.flight, event.pursuit), deed)
                case EncounterEnded():
                    self.record.ending = event.how
                case _ if self._round:
                    self._note(event)

    def conclude(self, view: EntryView) -> None:
        war = view.encounter
        assert isinstance(war, War)
        Report(self.record, war, Names(view)).write(self.account, map_of(war, view.world))

    def _note(self, event: object) -> None:
        match event:
            case movement.PerilMet() if event.damage:
                self._add(What.IMPERILLED, event.throw.who, thing=event.peril.name)
            case StrategyTried(throw=Throw() as throw) if event.outcome and throw.modifiers:
                if event.name != _UNNAMED_STRATAGEM:
                    self._add(What.SCHEMED, throw.who, thing=event.name)
            case movement.CacheRecovered():
                self._add(What.FOUND, event.unit, thing=event.name)
            case combat.HpChanged() if event.by > 0:
                self._add(What.RESTORED, event.army)
            case capture.Captured():
                self._add(What.CAPTURED, event.unit, by=event.captor)
            case capture.Freed():
                self._add(What.RESCUED if event.rescued else What.RELEASED, event.unit)
            case ArmyWonOver():
                self._add(What.WON_OVER, event.army)
            case setup.UnitPlaced(late=True):
                self._add(What.ARRIVED, event.unit.id)
            case rulings.UnitPut(returns=True):
                self._add(What.ARRIVED, event.unit)
            case rulings.UnitDismissed():
                self._add(What.DISMISSED, event.unit)

    def _fight(self, view: EntryView, event: combat.Attacked) -> None:
        is_repulsed = event.loser == event.attack.throw.who
        winner = event.defence if is_repulsed else event.attack
        loser = event.attack if is_repulsed else event.defence
        what = What.REPULSED if is_repulsed else What.BEATEN
        advantage = _what_turned_it(view, winner.throw, loser.throw)
        self._add(what, event.loser, by=winner.throw.who, leader=winner.leader, thing=advantage)
        deed = f"{view.name(winner.throw.who)} beat {view.name(event.loser)}"
        self.weigh(beats(winner.throw, loser.throw), deed)

    def _destroy(self, army: str) -> None:
        """By the harm that it has just taken, or else by the table's word."""
        incidents = self.record.incidents
        for at in reversed(range(self._earlier, len(incidents))):
            if incidents[at].who == army and incidents[at].what in _FATAL:
                incidents[at] = incidents[at]._replace(what=_FATAL[incidents[at].what])
                return
        self._add(What.DESTROYED, army)

    def _add(
        self, what: What, who: str, *, by: str = "", leader: str = "", thing: str = ""
    ) -> None:
        self.record.incidents.append(Incident(self._round, what, who, by, leader, thing))


def _what_turned_it(view: EntryView, winner: Throw, loser: Throw) -> str:
    """An advantage without whose bonus the winner would not have won."""
    if winner.total is None or loser.total is None:
        return ""
    spent = {event.name for _, _, event in view.events if isinstance(event, AdvantageSpent)}
    for modifier in winner.modifiers:
        if modifier.source in spent and modifier.bonus >= winner.total - loser.total:
            return modifier.source
    return ""


ACCOUNTANT = WarAccountant
