"""What the accounts of all Fate fights share: wounds, falls, and the odds of a check."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from warlog.domain.core.dice.chances import ways_to_roll
from warlog.domain.core.dice.draws import FATE_DICE
from warlog.domain.fate import events
from warlog.domain.fate.state import Fight
from warlog.domain.model.fate.checks import Action, Check
from warlog.domain.model.missions.encounter import ExchangeBegan
from warlog.projections.accounts.encounters import Accountant, Feat
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.words import quoted


class Harm(NamedTuple):
    """A wound or a fall. `by` is whoever struck the blow, if anyone did."""

    exchange: int
    who: str
    by: str
    wounds: tuple[str, ...] = ()
    fell: bool = False

    def worded(self, who: str, by: str) -> str:
        """Given their names: `Mira took out Malthias`, or `Troll left Tam with "Cracked Rib"`."""
        if self.fell:
            return f"{by} took out {who}" if by else f"{who} was taken out"
        wounds = quoted(self.wounds)
        return f"{by} left {who} with {wounds}" if by else f"{who} was left with {wounds}"


class _Blow(NamedTuple):
    """Stress that is still to be absorbed. A stunt's has a striker and no check."""

    by: str = ""
    check: Check | None = None
    cause: str = ""


class FightAccountant(Accountant):
    """A kind overrides `note` for its own events, and writes `conclude`."""

    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.exchange = view.moment.exchange
        self.harms: list[Harm] = []
        self.check: Check | None = None
        """The latest, with all that has swayed it."""
        self._blows: dict[str, list[_Blow]] = defaultdict(list)
        self._landing: Check | None = None
        self._stunt_users: dict[str, str] = {}
        self._cards_were_for = ""
        self.cause_of_harm = ""
        """Of the latest harm, if nobody dealt it."""

    def watch(self, view: EntryView) -> None:
        self._landing = None
        for _, _, event in view.events:
            match event:
                case ExchangeBegan():
                    self.exchange = event.exchange
                case events.FightRuled(exchange=int(exchange)):
                    self.exchange = exchange
                case events.CheckRolled():
                    self.check = event.check
                case events.CheckChanged() if self.check:
                    self.check = self.check.with_effort(event.effort)
            self._trace_the_harm(view, event)
            self.note(view, event)

    def is_a_fall(self, event: events.Left) -> bool:
        """Whether it is told as being taken out."""
        return not event.unharmed

    def note(self, view: EntryView, event: object) -> None:
        """Take in one event, after this class has."""

    def fight(self, view: EntryView) -> Fight:
        assert isinstance(view.encounter, Fight)
        return view.encounter

    def told(self, view: EntryView, harm: Harm) -> str:
        """As a feat, or as a deed against the odds."""
        return harm.worded(view.name(harm.who), view.name(harm.by) if harm.by else "")

    def weigh_check(self, check: Check, deed: str) -> None:
        """The odds of one that was the pick of several rolls are not those of a single roll."""
        is_one_roll = not (check.actor.passed_over or check.opposition.passed_over)
        chance = chance_of(check)
        if is_one_roll and chance:
            self.weigh(chance, deed)

    def _trace_the_harm(self, view: EntryView, event: object) -> None:
        """Follow each blow from its check to the wound or the fall that comes of it."""
        match event:
            case events.CheckSettled():
                self._landing = self.check
            case events.CardsTaken():
                self._landing = None
                self._cards_were_for = event.cause
            case events.CheckRolled() | events.Unharmed():
                self._landing = None
            case events.StuntUsed():
                self._stunt_users[event.name] = event.who
            case events.Struck():
                self._blows[event.who].append(self._blow_behind(event))
            case events.Absorbed():
                blow = self._next_blow(event.who)
                if wounds := tuple(text for _, text in event.consequences):
                    self._harm(view, Harm(self.exchange, event.who, blow.by, wounds), blow)
            case events.Left():
                blow = self._next_blow(event.who)
                self._blows[event.who].clear()
                if self.is_a_fall(event):
                    self._harm(view, Harm(self.exchange, event.who, blow.by, fell=True), blow)

    def _blow_behind(self, event: events.Struck) -> _Blow:
        """An attack deals its stress as it is settled. Its `cause` only explains the amount."""
        if user := self._stunt_users.get(event.cause):
            return _Blow() if user == event.who else _Blow(user)
        check = self._landing
        if check and check.actor.action is Action.ATTACK and check.opposition.who == event.who:
            self._landing = None
            return _Blow(check.actor.who, check)
        # The moons of a stress card give no cause if its suns have.
        return _Blow(cause=event.cause or self._cards_were_for)

    def _next_blow(self, who: str) -> _Blow:
        waiting = self._blows[who]
        return waiting.pop(0) if waiting else _Blow()

    def _harm(self, view: EntryView, harm: Harm, blow: _Blow) -> None:
        self.harms.append(harm)
        self.cause_of_harm = blow.cause
        if harm.fell:
            self.account.feats.append(Feat((harm.who, harm.by), f"{self.told(view, harm)}."))
        if blow.check:
            self.weigh_check(blow.check, self.told(view, harm))


def chance_of(check: Check) -> Fraction:
    """That the dice would have let its actor win, with all else as it stood."""
    without_dice = check.margin - check.actor.roll + check.opposition.roll
    falls = ways_to_roll(FATE_DICE * 2 if check.opposition.who else FATE_DICE)
    # A tie overcomes, at a price.
    needed = 0 if check.actor.action is Action.OVERCOME else 1
    winning = sum(count for total, count in falls.items() if without_dice + total >= needed)
    return Fraction(winning, falls.total())
