"""The units that a side can still call on: its own, lent, pledged, or of no faction."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.mechanics.armies import (
    bystanders,
    lenders,
    lent_commanders,
    owner_of,
)
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.model.characters.character import Character
from warlog.domain.model.factions.faction import LENT_UNITS
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.stronghold.units import MILITIA, UnitType
from warlog.domain.rules.missions.casualties import army_owner

INFANTRY = "infantry"
RAIDERS_PER_DIFFICULTY = 2
"""Raiders are an army of no faction that no scenario lists."""

_SUGGESTED_RAIDERS = {INFANTRY: 1, "archers": 1}
"""Only the kinds matter, since raiders are limited by the difficulty and not by a stock."""


class Recruit(NamedTuple):
    """One unit that has yet to join a force."""

    owner: str
    kind: str


class Reserve:
    """What a side has not yet committed. Taking from it changes only this reckoning."""

    def __init__(
        self, referee: Referee[Warfare], side: Side, commander: Character | None = None
    ) -> None:
        """The commander who is to lead the units matters where a lender sends its own."""
        war = referee.fight
        self._referee = referee
        self._owner = owner_of(war, side)
        self._commanders_block = commander.block if commander else ""
        self._are_raiders = not (self._owner or scenario_of(referee))
        self._stock = _stock(referee, side)
        self._pledged = _pledged(referee, side)
        self._loans = {faction.id: LENT_UNITS for faction in lenders(referee, side)}
        self._lent_commanders = lent_commanders(referee, side)
        self._taken: list[Recruit] = []
        for unit in war.units.values():
            if unit.gift:
                continue
            if war.forces[unit.force].side is side:
                self._strike_off(Recruit(unit.owner, unit.kind))
            else:
                self._stock[Recruit(unit.owner, unit.kind)] -= 1

    def left(self) -> list[Recruit]:
        """One of each kind that could still be taken."""
        return [each for each in self._stock if not self._why_not_take(each)]

    def beasts(self) -> list[Recruit]:
        """Those left that are characters too, and serve under nobody."""
        kinds = self._referee.game.book.all(UnitType)
        return [each for each in self.left() if kinds[each.kind].body]

    def take_best(self, count: int) -> list[Recruit]:
        """Take a mix of kinds: its own before borrowed ones, and militia last."""
        kinds = self._referee.game.book.all(UnitType)
        taken: list[Recruit] = []

        def preference(recruit: Recruit) -> tuple[bool, int, bool]:
            return recruit.kind == MILITIA, taken.count(recruit), recruit.owner != self._owner

        while len(taken) < count:
            troops = [each for each in self.left() if not kinds[each.kind].body]
            if not troops:
                break
            taken.append(self._take(min(troops, key=preference)))
        return taken

    def take_typed(self, typed: Tally) -> list[Recruit]:
        """Take `militia=2,gravewood.archers=1`, or refuse."""
        game = self._referee.game
        taken = []
        for name, count in typed:
            lender, _, kind = name.rpartition(".")
            owner = find(lender, game.world.factions, "faction").id if lender else self._owner
            recruit = Recruit(owner, game.book.find(UnitType, kind).id)
            if count < 0:
                raise Refused(f"The number of {name} cannot be negative.")
            taken += [self._take(recruit) for _ in range(count)]
        return taken

    def as_typed(self, recruits: Iterable[Recruit]) -> Tally:
        """What `take_typed` would read as these."""
        names = (kind if owner == self._owner else f"{owner}.{kind}" for owner, kind in recruits)
        return Tally.of(Counter(names))

    def _take(self, recruit: Recruit) -> Recruit:
        if reason := self._why_not_take(recruit):
            raise Refused(reason)
        self._strike_off(recruit)
        return recruit

    def _strike_off(self, recruit: Recruit) -> None:
        """A faction's pledge is used up before its loan."""
        self._taken.append(recruit)
        self._stock[recruit] -= 1
        if self._is_pledged(recruit):
            self._pledged[recruit] -= 1
        elif recruit.owner in self._loans:
            self._loans[recruit.owner] -= 1

    def _is_pledged(self, recruit: Recruit) -> bool:
        return self._pledged[recruit] > 0

    def _why_not_take(self, recruit: Recruit) -> str | None:
        name_of = self._referee.game.world.name_of
        if len(self._taken) >= limits.COUNT:
            return f"The limit on the units of one side is {limits.COUNT}."
        if self._are_raiders and not recruit.owner:
            return self._why_not_take_raider(recruit)
        is_lent = self._is_pledged(recruit) or self._loans.get(recruit.owner, 0) > 0
        if recruit.owner != self._owner and not is_lent:
            return f"{name_of(recruit.owner)} lends no more units to this side."
        if self._stock[recruit] <= 0:
            owner = name_of(recruit.owner) if recruit.owner else "This army"
            return f"{owner} has no more {spaced(recruit.kind)}."
        return self._why_not_lead(recruit)

    def _why_not_take_raider(self, recruit: Recruit) -> str | None:
        difficulty = self._referee.difficulty
        size = RAIDERS_PER_DIFFICULTY * difficulty
        if len(self._taken) >= size:
            return f"An army of no faction has {size} units."
        not_infantry = [each for each in self._taken if each.kind != INFANTRY]
        if recruit.kind != INFANTRY and len(not_infantry) >= difficulty:
            return "Half or more of an army of no faction are infantry."
        return None

    def _why_not_lead(self, recruit: Recruit) -> str | None:
        """A commander who comes with a loan leads all of it, and nothing else."""
        name_of = self._referee.game.world.name_of
        for lender, commander in self._lent_commanders.items():
            if commander.id == self._commanders_block:
                if recruit.owner != lender:
                    return f"{commander.name} leads only the units that {name_of(lender)} lends."
            elif recruit.owner == lender and not self._is_pledged(recruit):
                return f"{commander.name} leads the units that {name_of(lender)} lends."
        return None


def _stock(referee: Referee[Warfare], side: Side) -> Counter[Recruit]:
    """The side's own army, and that of every faction that might lend or pledge."""
    owner = owner_of(referee.fight, side)
    stock = Counter({Recruit(owner, kind): count for kind, count in _own_army(referee, owner)})
    for faction in bystanders(referee):
        for kind, count in faction.army.items():
            stock[Recruit(faction.id, kind)] += count
    return stock


def _own_army(referee: Referee[Warfare], owner: str) -> Iterable[tuple[str, int]]:
    if holder := army_owner(referee.game.world, owner):
        return holder.army.items()
    if scenario := scenario_of(referee):
        return scenario.army
    return _SUGGESTED_RAIDERS.items()


def _pledged(referee: Referee[Warfare], side: Side) -> Counter[Recruit]:
    """What the factions promised for the quest of running the gauntlet."""
    scenario = scenario_of(referee)
    is_the_quest = referee.fight.in_mission and scenario and scenario.gauntlet
    if side is not Side.STRONGHOLD or not is_the_quest:
        return Counter()
    pledges = referee.game.world.quests.pledged
    return Counter({Recruit(each.owner, each.unit): each.count for each in pledges})
