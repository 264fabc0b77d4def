"""The lists under the map: armies, those who ride with them, and what each side has in hand."""

from collections.abc import Iterator

from warlog.domain.core.english import capital, listed, possessive
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.terrain import CLEAR
from warlog.domain.encounters.overworld.units import Army, Attache, Commander, Rider, Side
from warlog.domain.model.world import World
from warlog.projections.encounters.overworld import phrases
from warlog.projections.page import Bad, Block, Dim, Facts, Table


def blocks(war: War, world: World) -> Iterator[Block]:
    armies = [army for side in Side for army in sorted(war.on_map(Army, side), key=lambda a: a.hex)]
    yield Table(("Hex", "Army", "For", "Rolls", "HP", ""), [_army(war, army) for army in armies])
    riders = (u for side in Side for u in war.units.values() if u.side is side)
    rows = [_rider(war, unit) for unit in riders if isinstance(unit, Commander | Attache)]
    yield Table(("Who", "For", "Where", "Brings"), rows)
    rows = [
        (each.name, _whose(each.side), phrases.advantage(war, each))
        for each in war.advantages.values()
    ]
    yield Table(("Narrative advantage", "For", "Gives"), rows)
    yield _facts(war, world)


def _whose(side: Side) -> str:
    return side.label.removeprefix("the ")


def _army(war: War, army: Army) -> tuple[str, ...]:
    terrain, leader, range = war.map.terrain[army.hex], war.leader(army), war.range(army)
    notes = (
        leader and f"led by {leader.name}",
        range > 1 and f"range {range}",
        terrain.id != CLEAR and terrain.name.lower(),
        war.has_acted(army) and "has acted",
    )
    return (
        army.hex,
        Dim(army.name) if war.has_acted(army) else army.name,
        war.players.get(army.controller, "GM"),
        phrases.strength(army),
        Bad(f"{army.hp}/{army.full_hp}") if army.hp < army.full_hp else str(army.hp),
        ", ".join(str(note) for note in notes if note),
    )


def _rider(war: War, rider: Commander | Attache) -> tuple[str, ...]:
    if isinstance(rider, Attache):
        brings = phrases.ability(rider.ability)
    else:
        parts = (
            phrases.attributes(rider),
            ", ".join(f"{skill} ({attribute.label[0]})" for skill, attribute in rider.skills),
            ", ".join(f'"{tag}"' for tag in rider.tags),
            ", ".join(filter(None, (rider.class_, rider.kit))),
        )
        brings = "; ".join(filter(None, parts))
    return rider.name, war.players.get(rider.controller, "GM"), _whereabouts(war, rider), brings


def _whereabouts(war: War, rider: Rider) -> str:
    if rider.at is None:
        freed = war.won is not None and war.won == (rider.side is Side.PLAYERS)
        return "freed" if freed else Bad("captive")
    if rider.host:
        return war.units[rider.host].name
    army = war.army_at(rider.at)
    return rider.at if army and army.side is rider.side else Bad(f"{rider.at}, alone")


def _facts(war: War, world: World) -> Facts:
    fallen = (army.name for army in war.every(Army) if not army.at)
    goals = {
        f"{capital(possessive(_whose(side)))} objectives": listed(hexes)
        for side, hexes in war.objectives.items()
    }
    return Facts(
        {
            "Caches": "; ".join(f"{hex} {c.name} ({c.effect})" for hex, c in war.caches.items()),
            "Perils": "; ".join(f"{hex} {p.name} ({p.number})" for hex, p in war.perils.items()),
            **goals,
            "Regions": listed(map(world.name_of, dict.fromkeys(war.regions.values()))),
            "Setbacks": ", ".join(f"{war.name_of(id)} -{n}" for id, n in war.setbacks.items()),
            "Destroyed": ", ".join(fallen),
            "Last round": str(war.round_limit or ""),
        }
    )
