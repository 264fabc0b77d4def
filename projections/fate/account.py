"""What the accounts of all Fate fights share: wounds, falls, and the odds of a check."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from warlog.domain.core.dice.draws import FATE_DICE
from warlog.domain.core.english import listed
from warlog.domain.fate import events
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.missions.encounter import ExchangeBegan
from warlog.projections.accounts.encounters import Accountant, Feat
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.words import quoted, so_many


class Harm(NamedTuple):
    """A wound or a fall. `by` is whoever struck the blow, if anyone did."""

    exchange: int
    who: str
    by: str
    wounds: tuple[str, ...] = ()
    fell: bool = False


class FightAccountant(Accountant):
    """A kind overrides `note` for its own events, and writes `conclude`."""

    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.exchange = view.moment.exchange
        self.harms: list[Harm] = []
        self.check: Check | None = None
        """The latest, with all that has swayed it."""
        self._struck_by: dict[str, Check | None] = {}

    def watch(self, view: EntryView) -> None:
        for _, _, event in view.events:
            match event:
                case ExchangeBegan():
                    self.exchange = event.exchange
                case events.CheckRolled():
                    self.check = event.check
                case events.CheckChanged() if self.check:
                    self.check = self.check.with_effort(event.effort)
                case events.Struck():
                    is_aimed = self.check and self.check.opposition.who == event.who
                    is_a_blow = is_aimed and not event.cause
                    self._struck_by[event.who] = self.check if is_a_blow else None
                case events.Absorbed() if event.consequences:
                    wounds = tuple(text for _, text in event.consequences)
                    self._harm(view, event.who, wounds=wounds)
                case events.Left() if not event.unharmed:
                    self._harm(view, event.who, fell=True)
            self.note(view, event)

    def note(self, view: EntryView, event: object) -> None:
        """Take in one event, after this class has."""

    def fight(self, view: EntryView) -> Fight:
        assert isinstance(view.encounter, Fight)
        return view.encounter

    def told(self, view: EntryView, harm: Harm) -> str:
        """`Mira took out Malthias`, or `Troll left Tam with "Cracked Rib"`."""
        who = view.name(harm.who)
        if harm.fell:
            return f"{view.name(harm.by)} took out {who}" if harm.by else f"{who} was taken out"
        if harm.by:
            return f"{view.name(harm.by)} left {who} with {quoted(harm.wounds)}"
        return f"{who} was left with {quoted(harm.wounds)}"

    def _harm(
        self, view: EntryView, who: str, *, wounds: tuple[str, ...] = (), fell: bool = False
    ) -> None:
        blow = self._struck_by.get(who)
        harm = Harm(self.exchange, who, blow.actor.who if blow else "", wounds, fell)
        self.harms.append(harm)
        if fell:
            self.account.feats.append(Feat((who, harm.by), f"{self.told(view, harm)}."))
        if blow:
            self.weigh(chance_of(blow), self.told(view, harm))


def chance_of(check: Check) -> Fraction:
    """That the dice would have let its actor win, with all else as it stood."""
    without_dice = check.margin - check.actor.roll + check.opposition.roll
    dice = FATE_DICE * (bool(check.actor.faces) + bool(check.opposition.who))
    falls = _falls(dice or FATE_DICE)
    winning = sum(count for total, count in falls.items() if without_dice + total > 0)
    return Fraction(winning, falls.total())


def roll_call(characters: list[Character]) -> str:
    """Their names, with look-alikes counted: `Malthias and three Skeletons`."""
    groups: dict[str, list[Character]] = {}
    for who in characters:
        stem, _, number = who.name.rpartition(" ")
        is_numbered = who.tier is Tier.MINION and number.isdigit()
        groups.setdefault(stem if is_numbered else who.name, []).append(who)
    return listed(_group(name, members) for name, members in groups.items())


def _group(name: str, members: list[Character]) -> str:
    return members[0].name if len(members) == 1 else so_many(len(members), name)


@cache
def _falls(dice: int) -> Counter[int]:
    """How many ways so many Fate dice can come to each total."""
    return Counter(map(sum, product((-1, 0, 1), repeat=dice)))
