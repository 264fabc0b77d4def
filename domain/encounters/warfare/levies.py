"""The units that each side can call on: its own, lent, pledged, or of no faction."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.forces import Force, Unit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.scenarios import leaders_for, scenario_of
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import EMPIRE, LENT_UNITS, Faction
from warlog.domain.model.fate.terms import Conflict, Side, Skill
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import MILITIA, UnitType

INFANTRY, FEWEST_LED, RAIDERS_PER_DIFFICULTY = "infantry", 3, 2


class Recruit(NamedTuple):
    owner: str
    kind: str


def owner_of(war: Warfare, side: Side) -> str:
    return STRONGHOLD if side is Side.STRONGHOLD else war.stakes.enemy


def unit_limit(referee: Referee[Warfare], who: Character) -> int:
    war = referee.fight
    region, owner = referee.game.world.regions.get(war.stakes.region), owner_of(war, who.side)
    at_capital = bool(region and owner and region.capital_of == region.owner == owner)
    return max(FEWEST_LED, who.rank(Skill.COMMAND)) + (at_capital and who.side is not war.attacker)


def mustered(war: Warfare, force: Force) -> list[Unit]:
    """Those that count towards its commander's limit, a detachment's among them."""
    led = (force.id, *(each.id for each in war.forces.values() if each.detached_from == force.id))
    return [unit for unit in war.units.values() if unit.force in led and not unit.gift]


def lenders(referee: Referee[Warfare], side: Side) -> list[Faction]:
    war = referee.fight
    neutral = [each for each in referee.game.world.minor_factions if each.id != war.stakes.enemy]
    if side is Side.STRONGHOLD:
        return [each for each in neutral if each.lends_to_stronghold]
    return [each for each in neutral if each.lends_to_empire and war.stakes.enemy == EMPIRE]


def lent_commanders(referee: Referee[Warfare], side: Side) -> dict[str, StatBlock]:
    """By lender, the living leader who comes with its units."""
    return {
        faction.id: leader
        for faction in lenders(referee, side)
        for leader in leaders_for(referee, faction.id, Conflict.WARFARE)
        if leader.leads_lent_units and any(faction.army.values())
    }


class Reserve:
    """What a side has not yet committed. Taking from it changes only this reckoning."""

    def __init__(self, referee: Referee[Warfare], side: Side, leader: str = "") -> None:
        """`leader` is the stat block of whoever is to lead the units, if they have one."""
        war, world = referee.fight, referee.game.world
        self._leader, self._lent_commanders = leader, lent_commanders(referee, side)
        self._referee, self._owner = referee, owner_of(war, side)
        self._stock = Counter({Recruit(self._owner, kind): n for kind, n in self._army(side)})
        self._pledged: Counter[Recruit] = Counter()
        self._loans = {faction.id: LENT_UNITS for faction in lenders(referee, side)}
        ours, scenario = side is Side.STRONGHOLD, scenario_of(referee)
        if ours and war.in_mission and scenario and scenario.gauntlet:
            self._pledged.update({Recruit(p.owner, p.unit): p.count for p in world.quests.pledged})
        for faction in (each for each in world.minor_factions if each.id != war.stakes.enemy):
            self._stock.update({Recruit(faction.id, kind): n for kind, n in faction.army.items()})
        self._raiders = not (self._owner or scenario)
        self._taken: list[Recruit] = []
        for unit in war.units.values():
            if war.forces[unit.force].side is side and not unit.gift:
                self._strike_off(Recruit(unit.owner, unit.kind))

    def why_not_recruit(self, recruit: Recruit) -> str | None:
        owner, kind = recruit
        name_of, difficulty = self._referee.game.world.name_of, self._referee.difficulty
        if len(self._taken) >= limits.COUNT:
            return f"The limit on the units of one side is {limits.COUNT}."
        if self._raiders and not owner:
            if len(self._taken) >= RAIDERS_PER_DIFFICULTY * difficulty:
                return f"An army of no faction has {RAIDERS_PER_DIFFICULTY * difficulty} units."
            if kind != INFANTRY and sum(k != INFANTRY for _, k in self._taken) >= difficulty:
                return "Half or more of an army of no faction are infantry."
            return None
        if owner != self._owner and self._pledged[recruit] <= 0 and self._loans.get(owner, 0) <= 0:
            return f"{name_of(owner)} lends no more units to this side."
        if self._stock[recruit] <= 0:
            return f"{name_of(owner) if owner else 'This army'} has no more {spaced(kind)}."
        for lender, commander in self._lent_commanders.items():
            on_loan = owner == lender and self._pledged[recruit] <= 0
            if self._leader == commander.id and owner != lender:
                return f"{commander.name} leads only the units that {name_of(lender)} lends."
            if self._leader != commander.id and on_loan:
                return f"{commander.name} leads the units that {name_of(lender)} lends."
        return None

    def take(self, recruit: Recruit) -> Recruit:
        if reason := self.why_not_recruit(recruit):
            raise Refused(reason)
        self._strike_off(recruit)
        return recruit

    def read(self, typed: Tally) -> list[Recruit]:
        """Take `militia=2,gravewood.archers=1`."""
        game, taken = self._referee.game, []
        for name, count in typed:
            lender, _, kind = name.rpartition(".")
            owner = find(lender, game.world.factions, "faction").id if lender else self._owner
            recruit = Recruit(owner, game.book.find(UnitType, kind).id)
            if count < 0:
                raise Refused(f"The number of {name} cannot be negative.")
            taken += [self.take(recruit) for _ in range(count)]
        return taken

    def written(self, recruits: Iterable[Recruit]) -> Tally:
        names = (kind if by == self._owner else f"{by}.{kind}" for by, kind in recruits)
        return Tally.of(Counter(names))

    def left(self) -> list[Recruit]:
        """Each kind that could still be taken."""
        return [each for each in self._stock if not self.why_not_recruit(each)]

    def best(self, count: int) -> list[Recruit]:
        """Take a mix of kinds: its own before borrowed ones, and militia last."""
        kinds = self._referee.game.book.all(UnitType)
        taken: list[Recruit] = []

        def order(each: Recruit) -> tuple[bool, int, bool]:
            return each.kind == MILITIA, taken.count(each), each.owner != self._owner

        while len(taken) < count and (left := [r for r in self.left() if not kinds[r.kind].body]):
            taken.append(self.take(min(left, key=order)))
        return taken

    def _army(self, side: Side) -> Iterable[tuple[str, int]]:
        world = self._referee.game.world
        if self._owner:
            ours = side is Side.STRONGHOLD
            return (world.stronghold if ours else world.factions[self._owner]).army.items()
        if scenario := scenario_of(self._referee):
            return scenario.army
        return [(INFANTRY, 1), ("archers", 1)]

    def _strike_off(self, recruit: Recruit) -> None:
        self._taken.append(recruit)
        self._stock[recruit] -= 1
        if self._pledged[recruit] > 0:
            self._pledged[recruit] -= 1
        elif recruit.owner in self._loans:
            self._loans[recruit.owner] -= 1
