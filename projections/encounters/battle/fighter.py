"""One individual's figures in a tile battle."""

from collections.abc import Iterator

from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.projections.encounters.battle.phrases import joined, scores, weapons
from warlog.projections.encounters.battle.roster import position, state_of
from warlog.projections.page import Block, Facts


def fighter(battle: Battle, id: str, game: Game) -> Iterator[Block]:
    """Of an enemy whom the reader has yet to see, only what the board shows."""
    who = battle.roster.get(id)
    if who is None:
        return
    yield Facts(
        {
            "Side": who.side.label,
            "Standing": ", ".join(state_of(battle, who)),
            "At": position(who),
            **({"Scores": "unknown until it is seen"} if who.masked else _figures(who)),
            "Hand": joined(who.hand, " ") if who.places else "",
        }
    )


def _figures(who: Individual) -> dict[str, str]:
    profile = who.profile
    return {
        "Scores": scores(profile),
        "Weapons": weapons(profile.weapons),
        "Hits": f"{who.hits}/{profile.strength}",
        "Markers": f"{who.markers}, and out at {profile.out_at}",
    }
