"""What happened in a battle between forces: `record` keeps it, and `report` words it."""

from warlog.domain.core.english import possessive
from warlog.domain.encounters.warfare import events
from warlog.domain.encounters.warfare.mechanics.losses import ROUTED
from warlog.domain.encounters.warfare.mechanics.strikes import STRIKE
from warlog.domain.encounters.warfare.mechanics.sweeps import UNIT_SWEPT
from warlog.domain.encounters.warfare.pieces import Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate import events as fate
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.missions.encounter import EncounterEnded, ExchangeBegan
from warlog.projections.accounts.encounters import map_of
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.field import Names
from warlog.projections.encounters.warfare.account.record import MARCHED_OFF, Incident, Loss, Record
from warlog.projections.encounters.warfare.account.report import Report
from warlog.projections.fate.account import FightAccountant, chance_of

_STOCK_ASPECTS = (ROUTED, " Momentum", " Firm Line", " Opening", " Advantage")
"""How the names end of those that the rules word."""


class WarfareAccountant(FightAccountant):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.record = Record()
        self._is_untouched = False
        """Whether play has begun and nobody has acted, so that the forces may still be changed."""
        self._settled: Check | None = None
        self._invoked: list[str] = []
        """How the latest check has been swayed."""
        self._assault: events.AssaultDeclared | None = None
        self._zones: dict[str, str] = {}

    def watch(self, view: EntryView) -> None:
        self._settled = None
        super().watch(view)
        if self._is_untouched:
            self._is_untouched = _war(view).untouched
        if self._is_untouched:
            self.record.opening = map_of(view.encounter, view.world)
            self.record.incidents.clear()

    def note(self, view: EntryView, event: object) -> None:
        match event:
            case ExchangeBegan(exchange=1):
                self.record.is_whole = True
                self._is_untouched = True
            case fate.CheckRolled():
                self._invoked = []
            case fate.CheckChanged():
                self._invoked.append(event.how)
            case fate.CheckSettled():
                self._settled = self.check
            case events.AssaultDeclared():
                self._assault = event
            case events.ForceMoved():
                self._zones[event.force] = event.zone
            case events.NoviceTookOver():
                self.record.novices[event.novice.id] = event.force
            case events.UnitLost():
                self._lose(view, event)
            case EncounterEnded():
                self.record.ending = event.how
            case _ if self.exchange:
                self._note_comings_and_goings(event)

    def conclude(self, view: EntryView) -> None:
        war = _war(view)
        report = Report(self.record, self.harms, war, Names(view))
        report.write(self.account, map_of(war, view.world))

    def _note_comings_and_goings(self, event: object) -> None:
        match event:
            case events.UnitsJoined() if event.given_by:
                self.record.latest_losses.pop(event.given_by, None)
                self._add(event.force.commander, "took over", event.units)
            case events.UnitsJoined():
                verb = "raised" if any(unit.gift for unit in event.units) else "brought up"
                self._add(event.force.commander, verb, event.units)
            case events.UnitsLeft():
                self.record.latest_losses.pop(event.commander, None)
                self._add(event.commander, "sent home", event.units)
            case events.ForceWithdrew():
                self._add(event.commander, MARCHED_OFF)
            case events.CommandTaken():
                self._add(event.commander, "took command")
            case fate.Entered(late=True):
                self._add(event.character.id, "arrived")
            case fate.Returned():
                self._add(event.who, "came back")
            case fate.Left(unharmed=True):
                incidents = self.record.incidents
                has_marched_off = any(each.verb == MARCHED_OFF for each in incidents[-1:])
                if not has_marched_off:
                    self._add(event.who, "left the field")

    def _add(self, who: str, verb: str, units: tuple[Unit, ...] = ()) -> None:
        self.record.incidents.append(Incident(self.exchange, who, verb, units))

    def _lose(self, view: EntryView, event: events.UnitLost) -> None:
        unit = event.unit
        loss = Loss(self.exchange, unit, event.commander, self._zones.get(unit.force, ""))
        check = self._settled
        if check and check.purpose in (STRIKE, UNIT_SWEPT) and check.about == (unit.id,):
            loss = self._credit(view, loss, check)
        self.record.losses.append(loss)
        self.record.latest_losses[event.commander] = loss

    def _credit(self, view: EntryView, loss: Loss, check: Check) -> Loss:
        """Give a loss to whoever dealt it, and weigh the roll."""
        strikers: tuple[str, ...] = ()
        if check.purpose == STRIKE:
            # A strike removes its target on a tie as well.
            check = check.but(actor=check.actor.plus("tie", 1))
            groups = self._assault.assault.groups if self._assault else ()
            aimed = [group for group in groups if group.target == loss.unit.id]
            strikers = tuple(id for group in aimed for id in group.strikers)
        by, whose = (self.record.novices.get(id, id) for id in (check.actor.who, loss.commander))
        striker = view.name(by) if by == check.actor.who else f"{possessive(view.name(by))} force"
        victim = f"{possessive(view.name(whose))} {loss.unit.name.lower()}"
        self.weigh(chance_of(check), f"{striker} destroyed a unit of {victim}")
        return loss._replace(by=check.actor.who, strikers=strikers, aspect=self._aspect_in(check))

    def _aspect_in(self, check: Check) -> str:
        """One without which the strike would have failed."""
        for name, amount in check.actor.modifiers:
            was_invoked = any(f'"{name}"' in how for how in self._invoked)
            if was_invoked and amount >= check.margin and not name.endswith(_STOCK_ASPECTS):
                return name
        return ""


def _war(view: EntryView) -> Warfare:
    assert isinstance(view.encounter, Warfare)
    return view.encounter


ACCOUNTANT = WarfareAccountant
