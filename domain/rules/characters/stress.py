"""The stress boxes that a hero brings to a fight."""

from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.fate.toughness import stress_boxes_for
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Quantity


def stress_boxes(game: Game, hero: Hero) -> dict[Track, int]:
    """Those of their ranks, and any that the Stronghold's developments add."""
    boxes = {track: stress_boxes_for(hero.rank(track.skill)) for track in Track}
    boxes[Track.PHYSICAL] += game.stronghold.bonus(Quantity.PHYSICAL_BOXES)
    return boxes
