"""Lost units leave their owner's army, and too many cost that owner stability."""

from collections import Counter
from collections.abc import Iterable

from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.names import find, new_id
from warlog.domain.core.tally import Tally
from warlog.domain.model.campaign.options import CasualtyRule
from warlog.domain.model.factions.faction import EMPIRE, Faction
from warlog.domain.model.game import Game
from warlog.domain.model.regions.region import CasualtiesSuffered, Troops
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, Stronghold
from warlog.domain.model.stronghold.units import MILITIA, UnitType, counted_units
from warlog.domain.model.world import World

LOSSES_PER_POINT = 4


def army_owner(world: World, id: str) -> Stronghold | Faction | None:
    return world.stronghold if id == STRONGHOLD else world.factions.get(id)


def tallied(losses: Iterable[tuple[str, str]]) -> tuple[Troops, ...]:
    """Casualties from an (owner, unit) pair for each unit lost."""
    counts = Counter(losses).items()
    return tuple(Troops(owner=owner, unit=unit, count=count) for (owner, unit), count in counts)


def read_casualties(game: Game, typed: Tally, owner: str, opponent: str) -> tuple[Troops, ...]:
    """Read `militia=3,gravewood.archers=1`, where units with no lender named are the owner's."""
    losses: list[tuple[str, str]] = []
    for name, count in typed:
        lender, _, unit = name.rpartition(".")
        whose = find(lender, game.world.factions, "faction").id if lender else owner
        if whose != owner and whose in (opponent, EMPIRE):
            raise Refused(f"{game.world.name_of(whose)} cannot have lent units to that side.")
        if count < 0:
            raise Refused(f"The casualties of {name} cannot be negative.")
        try:
            unit = game.book.find(UnitType, unit).id
        except UnknownName:
            if whose:
                raise
        losses += [(whose, new_id(unit))] * count
    return tallied(losses)


def still_held(world: World, casualties: Iterable[Troops]) -> tuple[Troops, ...]:
    """A correction made during a fight may have left an owner fewer units than it lost there."""
    lost = Counter((each.owner, each.unit) for each in casualties for _ in range(each.count))
    for id, unit in lost:
        if owner := army_owner(world, id):
            lost[id, unit] = min(lost[id, unit], owner.army.get(unit, 0))
    return tallied(lost.elements())


def suffer(
    game: Game, casualties: tuple[Troops, ...], *, region: str, enemy: str, attacking: bool
) -> None:
    """`attacking` says whether the Stronghold was the attacker."""
    world = game.world
    where = f" at {world.name_of(region)}" if region else ""
    costs: list[tuple[str, int]] = []
    for id in dict.fromkeys(each.owner for each in casualties):
        if (owner := army_owner(world, id)) is None:
            continue
        lost: Counter[str] = Counter()
        for each in casualties:
            if each.owner == id and each.count:
                lost[each.unit] += each.count
        for unit, count in lost.items():
            owner.change_army(unit, -count, f"Casualties{where}")
        attacked_a_faction = bool(enemy) and id == (STRONGHOLD if attacking else enemy)
        cost, sum_shown = _cost(world.campaign.options.casualties, lost, attacked_a_faction)
        listed = ", ".join(counted_units(count, unit) for unit, count in lost.items())
        owner.shift_stability(-cost, f"Casualties{where}: {listed}{sum_shown}")
        costs.append((id, cost))
    if casualties and region:
        world.regions[region].record(CasualtiesSuffered(casualties=casualties, costs=tuple(costs)))


def _cost(rule: CasualtyRule, lost: Counter[str], attacked_a_faction: bool) -> tuple[int, str]:
    match rule:
        case CasualtyRule.QUARTER:
            working = f"; ({lost.total()} lost + {lost[MILITIA]} militia) / {LOSSES_PER_POINT}"
            return (lost.total() + lost[MILITIA]) // LOSSES_PER_POINT, working
        case CasualtyRule.MILITIA:
            return (lost[MILITIA], "; 1 for each militia") if attacked_a_faction else (0, "")
        case CasualtyRule.NONE:
            return 0, ""
