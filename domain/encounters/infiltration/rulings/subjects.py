"""Finding what a ruling on an infiltration is about: the whole of it, or zones of its house."""

import re
from collections.abc import Mapping
from typing import Any

from warlog.domain.core.errors import Refused
from warlog.domain.core.values import plain_dashes
from warlog.domain.encounters.infiltration.setup.zones import find_house_zone
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import as_list, is_nothing, several
from warlog.domain.rules.missions.manifest import running

_PLACE_OR_NAME = re.compile(r"\s*(-?[0-9]+ *, *-?[0-9]+|[^,\s][^,]*)")


def the_infiltration(world: World) -> Mapping[str, Infiltration]:
    """The subjects of a group of figures that belong to the whole."""
    return {"": world.encounter} if isinstance(world.encounter, Infiltration) else {}


def require_built(fight: Infiltration) -> None:
    """Until then the cards have yet to say what the house holds."""
    if not fight.built:
        raise Refused("The house is not built yet. `warlog next` says what is due.")


def house_zone(game: Game, typed: object) -> str:
    """The id of any zone but Outside."""
    return find_house_zone(running(game, Infiltration), str(typed)).id


def house_zones(game: Game, typed: object) -> list[str]:
    """The ids of several."""
    ids: list[str] = several(house_zone)(game, zones_typed(typed))
    return ids


def zones_typed(typed: object) -> list[Any]:
    """The items of a list of zones. The comma in a place, such as `2,0`, does not part them."""
    if not isinstance(typed, str) or is_nothing(typed) or typed.lstrip().startswith("["):
        return as_list(typed)
    return _PLACE_OR_NAME.findall(plain_dashes(typed))
