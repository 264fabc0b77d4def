"""The Stronghold's five aspects, and the campaign's."""

from typing import NamedTuple

from warlog.domain.core.names import spelling
from warlog.domain.model.campaign.aspects import Owed
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.rules.campaign.aspects import AddAspect, RemoveAspect
from warlog.domain.rules.figures.cells import Cell
from warlog.domain.rules.figures.groups.aspects import ASPECTS
from warlog.domain.rules.figures.groups.stronghold import THE_STRONGHOLD
from warlog.domain.rules.figures.paths import Place
from warlog.domain.rules.stronghold.aspects import WordTheme
from warlog.projections.preview import is_accepted
from warlog.web.actions import Action
from warlog.web.figures import ShownFigure, figure, figure_at
from warlog.web.view import View

_ANY_WORDS = "Any words"


class Motto(NamedTuple):
    """One of the five. When it may not be reworded, it can still be corrected."""

    theme: Theme
    wording: ShownFigure
    word: Action | None


class Slip(NamedTuple):
    """One campaign aspect."""

    aspect: Aspect
    on: str
    invokes: ShownFigure
    erase: Action | None


class Slips(NamedTuple):
    """The campaign's aspects, and those that wait for their words."""

    worded: list[Slip]
    owed: list[tuple[Owed, Action | None]]
    add: Action | None


def themes(view: View) -> list[Motto]:
    return [_motto(view, theme) for theme in Theme]


def campaign_aspects(view: View) -> Slips:
    aspects = view.world.aspects
    worded = list(aspects.aspects.values())
    room = aspects.in_slots[0].id if aspects.full else None
    may_add = view.can_play and is_accepted(view.stage, AddAspect(text=_ANY_WORDS, replace=room))
    may_erase = (
        view.can_play
        and bool(worded)
        and is_accepted(view.stage, RemoveAspect(aspect=worded[0].id))
    )
    owed = []
    for each in aspects.owed:
        is_next = each is aspects.oldest_owed(each.side)
        word = view.form(AddAspect, f"Word the aspect for: {each.cause}", side=each.side)
        owed.append((each, word if may_add and is_next else None))
    return Slips(
        worded=[_slip(view, each, row, may_erase=may_erase) for row, each in enumerate(worded)],
        owed=owed,
        add=view.form(AddAspect, "Write an aspect") if may_add else None,
    )


def _motto(view: View, theme: Theme) -> Motto:
    wording = figure(view, THE_STRONGHOLD, "", "aspects", theme)
    if not (view.can_play and is_accepted(view.stage, WordTheme(theme=theme, text=_ANY_WORDS))):
        return Motto(theme, wording, None)
    label = f"{'Reword' if wording.value else 'Word'} the {theme} aspect"
    return Motto(theme, wording, view.form(WordTheme, label, theme=theme, text=wording.value))


def _slip(view: View, aspect: Aspect, row: int, *, may_erase: bool) -> Slip:
    cell = Cell("invokes", spelling(aspect.name) or str(row))
    erase = view.act(RemoveAspect(aspect=aspect.id), f"Erase {aspect.name}")
    return Slip(
        aspect=aspect,
        on=view.world.name_of(aspect.on) if aspect.on else "",
        invokes=figure_at(view, Place(ASPECTS, "", ASPECTS.by_name["aspects"], cell=cell)),
        erase=erase if may_erase else None,
    )
