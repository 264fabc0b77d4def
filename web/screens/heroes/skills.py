"""A hero's skills on the ladder: placing the first ten, marking advances, and raises."""

from typing import NamedTuple

from warlog.domain.core.english import signed
from warlog.domain.core.tally import Tally
from warlog.domain.model.characters.hero import MOST_ADVANCES
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.characters.creation import PlaceSkills, open_ranks
from warlog.domain.rules.characters.training import Raise, Train, open_skills
from warlog.web.actions import Action
from warlog.web.screens.heroes import wording
from warlog.web.screens.heroes.edits import Edits


class Tile(NamedTuple):
    """One skill, and what a click on it does."""

    skill: Skill
    rank: int
    advances: int
    use: str
    action: Action | None


class Rung(NamedTuple):
    """One rank of the ladder."""

    rank: int
    tiles: list[Tile]
    gaps: int
    """How many starting skills are still to be placed on it."""


class Skills(NamedTuple):
    """The ladder, and all that is waiting to be done on it."""

    rungs: list[Rung]
    placing_at: int | None
    to_place: list[Tile]
    to_train: list[Tile]
    raises: list[Action | None]
    add: Action | None
    """A veteran has no gaps, and places a skill at any rank."""
    most_advances: int = MOST_ADVANCES


def skills(edits: Edits) -> Skills:
    """The pick `rank` says which gap is being filled. With none, it is the highest."""
    gaps = open_ranks(edits.hero)
    picked = (rank for rank in gaps if str(rank) == edits.view.query.get("rank"))
    rank = next(picked, max(gaps, default=None))
    to_place = _to_place(edits, rank) if rank else []
    return Skills(
        rungs=_rungs(edits, gaps),
        placing_at=rank if to_place else None,
        to_place=to_place,
        to_train=_to_train(edits) if edits.offers(Train) else [],
        raises=[edits.view.offered(offer) for offer in edits.offers(Raise)],
        add=edits.form(PlaceSkills, "Add skills") if edits.hero.veteran else None,
    )


def _rungs(edits: Edits, gaps: list[int]) -> list[Rung]:
    """A skill with no rank is shown once it has an advance."""
    hero = edits.hero
    tiles = []
    for skill in sorted({*hero.skills, *hero.advances}):
        correct = edits.correction(f"skills.{skill}", hero.rank(skill), f"Correct {skill.label}")
        tiles.append(_tile(edits, skill, correct))
    ranks = sorted({*gaps, *(tile.rank for tile in tiles)}, reverse=True)
    return [
        Rung(rank, [tile for tile in tiles if tile.rank == rank], gaps.count(rank))
        for rank in ranks
    ]


def _to_place(edits: Edits, rank: int) -> list[Tile]:
    """Those that are placed stay in the list, so that the others do not move under the pointer."""
    tiles = []
    for skill in Skill:
        place = PlaceSkills(hero=edits.hero.id, skills=Tally.of({skill: rank}))
        label = f"Place {skill.label} at {signed(rank)}"
        tiles.append(_tile(edits, skill, edits.at_once(place, label)))
    return tiles if any(tile.action for tile in tiles) else []


def _to_train(edits: Edits) -> list[Tile]:
    hero = edits.hero
    tiles = []
    for skill in sorted(Skill, key=hero.rank, reverse=True):
        train = Train(hero=hero.id, skills=(skill,))
        action = edits.view.act(train, f"Mark an advance in {skill.label}")
        tiles.append(_tile(edits, skill, action if skill in open_skills(hero) else None))
    return tiles


def _tile(edits: Edits, skill: Skill, action: Action | None) -> Tile:
    hero = edits.hero
    return Tile(skill, hero.rank(skill), hero.advances.get(skill, 0), wording.SKILLS[skill], action)
