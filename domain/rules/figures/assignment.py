"""Giving a figure a value with `=`, or adjusting a number or a list with `+=` and `-=`."""

from enum import StrEnum
from typing import NamedTuple

from warlog.domain.core.errors import Unreadable
from warlog.domain.core.names import slug, spelling
from warlog.domain.core.values import whole_number, yes_or_no
from warlog.domain.model.campaign.campaign import Remarked
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import as_list
from warlog.domain.rules.figures.paths import Place


class Operator(StrEnum):
    SET = "="
    ADD = "+="
    TAKE = "-="


class Assignment(NamedTuple):
    """A change as it was written, before its key is looked up."""

    key: str
    operator: Operator
    value: object


def assign(game: Game, place: Place, operator: Operator, typed: object) -> None:
    """Change one figure."""
    if operator is Operator.SET:
        place.write(game, typed)
    else:
        place.write(game, _adjusted(game, place, operator, typed))


def _adjusted(game: Game, place: Place, operator: Operator, typed: object) -> object:
    held = place.read(game.world)
    if place.cell and (held is None or isinstance(held, list)):
        raise Unreadable("Inside a table, only a number that is there can be adjusted.")
    if held is None:
        return typed
    if isinstance(held, list):
        if place.figure.items:
            typed = place.figure.items(typed)
        if operator is Operator.ADD:
            return [*held, *as_list(typed)]
        return _without(game, place, held, typed)
    if isinstance(held, bool) or not isinstance(held, int):
        raise Unreadable("Only a number or a list can be adjusted.")
    change = whole_number(typed)
    return held + change if operator is Operator.ADD else held - change


def _without(game: Game, place: Place, held: list[object], typed: object) -> list[object]:
    """Each item named takes away one like it, so `pool.food-=6` takes a single die."""

    def meaning(item: object) -> object:
        [parsed] = place.figure.parse(game, [item])
        return spelling(parsed) if isinstance(parsed, str) else parsed

    left = list(held)
    for item in as_list(typed):
        meant = meaning(item)
        if alike := [each for each in left if meaning(each) == meant]:
            left.remove(alike[0])
        else:
            game.campaign.record(Remarked(text=f"There is no {item} in {place} to take away."))
    return left


def built_shorthand(key: str, value: object) -> Assignment | None:
    """`built.barracks=yes` as a change to the list of developments. None for any other key."""
    head, _, development = key.partition(".")
    if slug(head) != "built" or not development:
        return None
    operator = Operator.ADD if yes_or_no(value) else Operator.TAKE
    return Assignment("stronghold.developments", operator, development)
