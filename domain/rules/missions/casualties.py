"""Lost units leave their owner's army, and too many cost that owner stability."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.names import find, new_id
from warlog.domain.core.tally import Tally
from warlog.domain.model.campaign.options import CasualtyRule
from warlog.domain.model.factions.faction import EMPIRE, Faction
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.model.regions.region import CasualtiesSuffered, Troops
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, Stronghold
from warlog.domain.model.stronghold.units import MILITIA, UnitType, counted_units
from warlog.domain.model.world import World

LOSSES_PER_POINT = 4


def army_owner(world: World, id: str) -> Stronghold | Faction | None:
    """None for an army of no faction."""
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
        is_lent = whose != owner
        if is_lent and whose in (opponent, EMPIRE):
            raise Refused(f"{game.world.name_of(whose)} cannot have lent units to that side.")
        if count < 0:
            raise Refused(f"The casualties of {name} cannot be negative.")
        losses += [(whose, _unit_id(game, unit, whose))] * count
    return tallied(losses)


def _unit_id(game: Game, typed: str, owner: str) -> str:
    """An army of no faction may have units that the rulebook does not list."""
    try:
        return game.book.find(UnitType, typed).id
    except UnknownName:
        if owner:
            raise
        return new_id(typed)


def still_held(world: World, casualties: Iterable[Troops]) -> tuple[Troops, ...]:
    """A correction made during a fight may have left an owner fewer units than it lost there."""
    lost = Counter((each.owner, each.unit) for each in casualties for _ in range(each.count))
    for id, unit in lost:
        if owner := army_owner(world, id):
            lost[id, unit] = min(lost[id, unit], owner.army.get(unit, 0))
    return tallied(lost.elements())


def suffer_casualties(world: World, casualties: tuple[Troops, ...], stakes: Stakes) -> None:
    """Each owner loses the units, and the stability that the campaign's option says they cost."""
    where = f" at {world.name_of(stakes.region)}" if stakes.region else ""
    attacker = STRONGHOLD if stakes.attacking else stakes.enemy
    rule = world.campaign.options.casualties
    costs: list[tuple[str, int]] = []
    for id, lost in _by_owner(casualties).items():
        owner = army_owner(world, id)
        if owner is None:
            continue
        for unit, count in lost.items():
            owner.change_army(unit, -count, f"Casualties{where}")
        began_a_war = bool(stakes.enemy) and id == attacker
        cost, working = _cost(rule, lost, began_a_war=began_a_war)
        units = ", ".join(counted_units(count, unit) for unit, count in lost.items())
        owner.shift_stability(-cost, f"Casualties{where}: {units}{working}")
        costs.append((id, cost))
    if casualties and stakes.region:
        suffered = CasualtiesSuffered(casualties=casualties, costs=tuple(costs))
        world.regions[stakes.region].record(suffered)


def _by_owner(casualties: Iterable[Troops]) -> dict[str, Counter[str]]:
    lost: dict[str, Counter[str]] = defaultdict(Counter)
    for troops in casualties:
        lost[troops.owner] += Counter({troops.unit: troops.count})
    return lost


def _cost(rule: CasualtyRule, lost: Counter[str], *, began_a_war: bool) -> tuple[int, str]:
    """The stability lost, and the working to show. Militia are the people, and so cost more."""
    militia = lost[MILITIA]
    if rule is CasualtyRule.QUARTER:
        working = f"; ({lost.total()} lost + {militia} militia) / {LOSSES_PER_POINT}"
        return (lost.total() + militia) // LOSSES_PER_POINT, working
    if rule is CasualtyRule.MILITIA and began_a_war:
        return militia, "; 1 for each militia"
    return 0, ""
