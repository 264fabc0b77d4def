"""The stunts that a hero has, and all that they could pick, each with what it does."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.characters.stunts import Learn, stunt_choices
from warlog.projections.sheets.book.stunt_wording import stunt_line
from warlog.projections.sheets.heroes import stunts_held
from warlog.web.actions import Action
from warlog.web.screens.heroes.edits import Edits


class Candidate(NamedTuple):
    """A stunt that an open pick could pay for."""

    stunt: Stunt
    effect: str
    learn: Action | None


class Stunts(NamedTuple):
    """Those that are held, as a name and an effect, and those that could be."""

    held: Sequence[Sequence[object]]
    candidates: dict[Skill, list[Candidate]]


def stunts(edits: Edits) -> Stunts:
    game = edits.view.game
    hero = edits.hero
    choices = stunt_choices(game, hero) if hero.is_active else {}
    return Stunts(
        held=stunts_held(game, hero).rows,
        candidates={
            skill: [_candidate(edits, stunt) for stunt in listings]
            for skill, listings in choices.items()
        },
    )


def _candidate(edits: Edits, stunt: Stunt) -> Candidate:
    """One that uses mana may bind the hero too, so its form asks where."""
    may_bind = stunt.uses_mana and not edits.hero.bound_to
    offer = edits.after_asking if may_bind else edits.at_once
    learn = offer(Learn(hero=edits.hero.id, stunt=stunt.id), f"Learn {stunt.name}")
    return Candidate(stunt, stunt_line(edits.view.game.book, stunt), learn)
