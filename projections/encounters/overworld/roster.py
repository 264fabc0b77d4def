"""The lists under the map: armies, those who ride with them, and what each side has in hand."""

from collections.abc import Iterator

from warlog.domain.core.english import capital, listed, possessive
from warlog.domain.encounters.overworld.pieces.sides import Side, winning_side
from warlog.domain.encounters.overworld.pieces.terrain import CLEAR
from warlog.domain.encounters.overworld.pieces.units import Army, Attache, Commander, Rider, Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.world import World
from warlog.projections.encounters.overworld import phrases
from warlog.projections.page import Bad, Block, Dim, Facts, Table


def blocks(war: War, world: World) -> Iterator[Block]:
    yield _armies(war)
    yield _riders(war)
    yield _advantages(war)
    yield facts(war, world)


def _armies(war: War) -> Table:
    rows = []
    for side in Side:
        for army in sorted(war.on_map(Army, side), key=lambda army: army.hex):
            name = Dim(army.name) if war.has_acted(army) else army.name
            hp = Bad(f"{army.hp}/{army.full_hp}") if army.hp_lost else str(army.hp)
            controller = controller_name(war, army)
            rows.append((army.hex, name, controller, army.strength, hp, notes_on(war, army)))
    return Table(("Hex", "Army", "For", "Rolls", "HP", ""), rows)


def notes_on(war: War, army: Army) -> str:
    """Its leader, range and footing, and whether it has acted."""
    notes = []
    if leader := war.leader(army):
        notes.append(f"led by {leader.name}")
    reach = war.range(army)
    if reach > 1:
        notes.append(f"range {reach}")
    terrain = war.map.terrain[army.hex]
    if terrain.id != CLEAR:
        notes.append(terrain.name.lower())
    if war.has_acted(army):
        notes.append("has acted")
    return ", ".join(notes)


def _riders(war: War) -> Table:
    riders = [unit for unit in war.units.values() if not isinstance(unit, Army)]
    players_first = sorted(riders, key=lambda rider: rider.side is Side.GM)
    rows = [
        (rider.name, controller_name(war, rider), whereabouts(war, rider), brings(rider))
        for rider in players_first
    ]
    return Table(("Who", "For", "Where", "Brings"), rows)


def whereabouts(war: War, rider: Rider) -> str:
    """The army that hosts them, their hex, or why they are off the map."""
    if rider.dismissed:
        return Dim("has left")
    if rider.at is None:
        has_won = winning_side(war.won) is rider.side
        return "freed" if has_won else Bad("captive")
    if rider.host:
        return war.units[rider.host].name
    army = war.army_at(rider.at)
    if army and army.side is rider.side:
        return rider.at
    return Bad(f"{rider.at}, alone")


def brings(rider: Commander | Attache) -> str:
    """Their ability, or their attributes, skills and story tags."""
    if isinstance(rider, Attache):
        return phrases.ability(rider.ability)
    parts = (
        phrases.attributes(rider),
        ", ".join(f"{skill} ({attribute.label[0]})" for skill, attribute in rider.skills),
        ", ".join(f'"{tag}"' for tag in rider.tags),
        ", ".join(rider.class_and_kit),
    )
    return "; ".join(part for part in parts if part)


def _advantages(war: War) -> Table:
    rows = [
        (each.name, _side_name(each.side), phrases.advantage(war, each))
        for each in war.advantages.values()
    ]
    return Table(("Narrative advantage", "For", "Gives"), rows)


def facts(war: War, world: World) -> Facts:
    """What lies on the map, and who is gone from it."""
    caches = [f"{hex} {cache.name} ({cache.effect})" for hex, cache in war.caches.items()]
    perils = [f"{hex} {peril.name} ({peril.number})" for hex, peril in war.perils.items()]
    regions = [world.name_of(id) for id in dict.fromkeys(war.regions.values())]
    setbacks = [f"{war.name_of(player)} -{penalty}" for player, penalty in war.setbacks.items()]
    destroyed = [army.name for army in war.every(Army) if not army.hp]
    dismissed = [army.name for army in war.every(Army) if army.dismissed]
    objectives = {
        f"{capital(possessive(_side_name(side)))} objectives": listed(hexes)
        for side, hexes in war.objectives.items()
    }
    return Facts(
        {
            "Caches": "; ".join(caches),
            "Perils": "; ".join(perils),
            **objectives,
            "Regions": listed(regions),
            "Setbacks": ", ".join(setbacks),
            "Destroyed": ", ".join(destroyed),
            "Have left": ", ".join(dismissed),
            "Last round": str(war.round_limit or ""),
        }
    )


def _side_name(side: Side) -> str:
    return "GM" if side is Side.GM else "players"


def controller_name(war: War, unit: Unit) -> str:
    """The player who gives it orders, or the GM."""
    return war.players.get(unit.controller, "GM")
