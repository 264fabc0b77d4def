"""The aspects of a Fate fight, as chips."""

from typing import NamedTuple

from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.state import Fight
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.web.view import View


class Chip(NamedTuple):
    """An aspect, and the name of whoever or whatever it is on."""

    aspect: Aspect
    on: str


class Chips(NamedTuple):
    """Those that are a fixed part of someone or something are many, and mostly folded away."""

    in_view: list[Chip]
    folded: list[Chip]


def chips(view: View, fight: Fight) -> Chips:
    """Those with free invokes come first. Those of whoever is in the open check are in view."""
    aspects = fight.aspects if fight.over else all_aspects(referee_of(view.game))
    check = fight.check
    concerned = {check.actor.who, check.opposition.who} - {""} if check else set()
    found = Chips([], [])
    for aspect in sorted(aspects.values(), key=lambda each: not each.invokes):
        bearer = fight.characters.get(aspect.on)
        if not aspect.id or (bearer and bearer.out):
            continue
        is_in_view = aspect.scope is not Scope.FIXED or aspect.on in concerned
        row = found.in_view if is_in_view else found.folded
        row.append(Chip(aspect, _place_or_name(view, fight, aspect.on)))
    return found


def _place_or_name(view: View, fight: Fight, id: str) -> str:
    return fight.names().get(id) or view.world.names().get(id) or fight.place_name(id)
