"""One hero's or guard's figures in an infiltration."""

from collections.abc import Iterable

from warlog.domain.core.english import listed
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.model.characters.character import Character
from warlog.domain.model.game import Game
from warlog.projections.fate import fighter as fate
from warlog.projections.page import Block


def fighter(fight: Infiltration, id: str, game: Game) -> Iterable[Block]:
    """Those of any Fate fight, with a guard's mood or a hero's access."""
    if id not in fight.characters:
        return ()
    more = {
        "Guard": _watch(fight, fight.characters[id]),
        "Scries": fight.place_name(fight.scried.get(id, "")),
        "Access": listed(map(fight.place_name, fight.access.get(id, ()))),
    }
    if id in fight.captured:
        more["Standing"] = "captured"
    elif id in fight.escaped:
        more["Standing"] = "escaped"
    return fate.fighter(fight, id, game, **more)


def _watch(fight: Infiltration, who: Character) -> str:
    if who.ours or who.out:
        return ""
    if fight.is_patrolling(who) and who.id in fight.facings:
        return f"{fight.mood(who)}, patrolling {fight.facings[who.id]}"
    return fight.mood(who)
