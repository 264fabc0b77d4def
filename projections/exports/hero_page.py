"""All that it takes to play a hero, for someone who has never played them."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.fate.party import hero_in_seat
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import Hero, Pull, Status, Tie, Trait
from warlog.domain.model.characters.stunts import Gift, Shape, granted
from warlog.domain.model.fate.terms import Skill, Track, rung
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Seat
from warlog.domain.model.stronghold.developments import Draws
from warlog.projections.page import Block, Boxes, Table
from warlog.projections.sheets.book.boons import boon_in_words
from warlog.projections.sheets.book.english import prose
from warlog.projections.sheets.book.stunt_wording import stunt_table
from warlog.projections.sheets.book.stunts import form_sheet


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
    forms: list[Block]
    boons: list[tuple[str, str]]
    """The developments and artifacts that better their rolls, and how."""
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
        relationships=Table((), list(_relationships(game, hero))),
        asset=hero.asset.name if hero.asset else "",
        asset_ties=Table((), [_tie(game, tie) for tie in asset_ties]),
        stunts=_stunts(game, who),
        forms=list(_forms(game, who)),
        boons=list(_boons(game)),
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


def _relationships(game: Game, hero: Hero) -> Iterator[tuple[str, str]]:
    for pull in Pull:
        tie = hero.relationships.get(pull)
        yield _tie(game, tie) if tie else (pull.label, "")


def _tie(game: Game, tie: Tie) -> tuple[str, str]:
    with_whom = f", with {game.world.name_of(tie.other)}" if tie.other else ""
    return tie.pull.label, f"{tie.text} ({tie.skill.label}{with_whom})"


def _stunts(game: Game, who: Character) -> Table:
    """With those that a spell or another stunt lends."""
    lent = [grant.name for grant in granted(game.book, who.stunts, Gift.STUNT)]
    return stunt_table(game.book, (*who.stunts, *lent))


def _forms(game: Game, who: Character) -> Iterator[Block]:
    for grant in granted(game.book, who.stunts, Gift.FORM):
        yield from form_sheet(game, game.book.all(Shape)[grant.name])


def _boons(game: Game) -> Iterator[tuple[str, str]]:
    """Only the best for each check, since they do not add up."""
    for boon, draws in game.stronghold.effects(Draws):
        if game.stronghold.best_draw(draws.check) == (boon.name, draws.mode):
            yield boon.name, prose([boon_in_words(draws)])


def _consequences(hero: Hero, who: Character) -> Iterator[tuple[str, str]]:
    """A consequence is shown even if the hero has lost its slot."""
    slots = dict.fromkeys([*who.slots, *hero.consequences])
    for slot in sorted(slots, key=lambda slot: slot.severity.absorbs):
        hurt = hero.consequences.get(slot)
        healing = " (half healed)" if hurt and hurt.healed else ""
        yield f"{slot.label} ({slot.severity.absorbs})", f"{hurt.text}{healing}" if hurt else ""
