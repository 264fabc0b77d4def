"""The figures of one army, commander or attaché in a war."""

from collections.abc import Iterator

from warlog.domain.core.english import listed
from warlog.domain.encounters.overworld.pieces.units import Army, Attache, Commander
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.units import counted_units
from warlog.projections.encounters.overworld import phrases
from warlog.projections.encounters.overworld.roster import controller_name, whereabouts
from warlog.projections.page import Bad, Block, Facts


def fighter(war: War, id: str, game: Game) -> Iterator[Block]:
    """Who gives it orders, where it is, and what it brings."""
    unit = war.units.get(id)
    if unit is None:
        return
    match unit:
        case Army():
            figures = _army(war, unit)
        case Commander():
            figures = {"At": whereabouts(war, unit), **_commander(unit)}
        case Attache():
            figures = {"At": whereabouts(war, unit), "Lends": phrases.ability(unit.ability)}
    yield Facts({"For": controller_name(war, unit), **figures, "Movement": str(unit.movement)})


def _army(war: War, army: Army) -> dict[str, str]:
    troops = army.troops
    riders = [
        each for each in war.units.values() if not isinstance(each, Army) and each.host == army.id
    ]
    return {
        "Standing": _standing(war, army),
        "At": f"{army.at}, {war.map.terrain[army.at].name.lower()}" if army.at else "",
        "Rolls": army.strength,
        "HP": f"{army.hp}/{army.full_hp}",
        "Range": str(war.range(army) if army.at else army.range),
        "Hosts": listed(map(_hosted, riders)),
        "Formed from": counted_units(troops.count, troops.unit) if troops else "",
    }


def _standing(war: War, army: Army) -> str:
    if army.at is None:
        return "has left" if army.dismissed else Bad("destroyed")
    return "has acted" if war.has_acted(army) else ""


def _hosted(rider: Commander | Attache) -> str:
    if isinstance(rider, Attache):
        return f"{rider.name} ({phrases.ability(rider.ability)})"
    return f"{rider.name} ({phrases.attributes(rider)})"


def _commander(commander: Commander) -> dict[str, str]:
    return {
        "Attributes": phrases.attributes(commander),
        "Skills": ", ".join(f"{skill} ({each.label})" for skill, each in commander.skills),
        "Tags": "; ".join(commander.tags),
        "Class": commander.class_,
        "Kit": commander.kit,
    }
