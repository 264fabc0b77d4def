"""All that it takes to play a hero, for someone who has never played them."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.fate.party import hero_in_seat
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import Hero, Status, Tie, Trait
from warlog.domain.model.characters.stunts import Gift, granted
from warlog.domain.model.fate.terms import Skill, Track, rung
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Seat
from warlog.projections.page import Boxes, Table
from warlog.projections.sheets.book.stunt_wording import stunt_table


class Rung(NamedTuple):
    """A rank of the ladder, and the skills at it with the advances that each has marked."""

    name: str
    advances: dict[str, int]


class HeroPage(NamedTuple):
    """`templates/sheets.html` draws it."""

    name: str
    concept: str
    state: str
    """Empty if they can be picked."""
    fate_points: int
    mana: int
    bound_to: str
    ladder: list[Rung]
    aspects: Table
    relationships: Table
    asset: str
    asset_ties: Table
    stunts: Table
    stress: Table
    consequences: Table


def hero_page(game: Game, hero: Hero) -> HeroPage:
    """As they would set out now, with whatever their stunts and the Stronghold add."""
    who = hero_in_seat(game, Seat(hero=hero.id, player="", fate_points=0, mana=0))
    asset_ties = hero.asset.ties if hero.asset else ()
    return HeroPage(
        name=hero.name,
        concept=hero.aspects.get(Trait.CONCEPT, ""),
        state=_state(hero),
        fate_points=game.stronghold.fate_points,
        mana=who.mana,
        bound_to=game.world.name_of(hero.bound_to) if hero.bound_to else "",
        ladder=list(_ladder(hero)),
        aspects=Table((), [(trait.label, hero.aspects.get(trait, "")) for trait in Trait]),
        relationships=Table((), [_tie(game, tie) for tie in hero.relationships.values()]),
        asset=hero.asset.name if hero.asset else "",
        asset_ties=Table((), [_tie(game, tie) for tie in asset_ties]),
        stunts=_stunts(game, who),
        stress=Table((), [(track.label, Boxes.of(who.boxes(track), ())) for track in Track]),
        consequences=Table((), list(_consequences(hero, who))),
    )


def _state(hero: Hero) -> str:
    status = "" if hero.status is Status.FREE else str(hero.status)
    return listed(word for word in (status, "retired" if hero.retired else "") if word)


def _ladder(hero: Hero) -> Iterator[Rung]:
    for rank in sorted({hero.rank(skill) for skill in Skill}, reverse=True):
        skills = [skill for skill in Skill if hero.rank(skill) == rank]
        yield Rung(rung(rank), {skill.label: hero.advances.get(skill, 0) for skill in skills})


def _tie(game: Game, tie: Tie) -> tuple[str, str]:
    with_whom = f" (with {game.world.name_of(tie.other)})" if tie.other else ""
    return f"{tie.pull.label}: {tie.skill.label}", f"{tie.text}{with_whom}"


def _stunts(game: Game, who: Character) -> Table:
    """With those that a spell or another stunt lends."""
    lent = [grant.name for grant in granted(game.book, who.stunts, Gift.STUNT)]
    return stunt_table(game.book, (*who.stunts, *lent))


def _consequences(hero: Hero, who: Character) -> Iterator[tuple[str, str]]:
    """A consequence is shown even if the hero has lost its slot."""
    slots = dict.fromkeys([*who.slots, *hero.consequences])
    for slot in sorted(slots, key=lambda slot: slot.severity.absorbs):
        hurt = hero.consequences.get(slot)
        healing = " (half healed)" if hurt and hurt.healed else ""
        yield f"{slot.label} ({slot.severity.absorbs})", f"{hurt.text}{healing}" if hurt else ""
