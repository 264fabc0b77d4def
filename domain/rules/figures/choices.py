"""The values that a figure can have, where they are few enough to choose among."""

from collections.abc import Mapping
from enum import StrEnum

from pydantic import BaseModel

from warlog.domain.model.campaign.options import Options
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.groups.campaign import CAMPAIGN
from warlog.domain.rules.figures.parsers import FromAList, flag, names_of
from warlog.domain.rules.figures.paths import Place

_YES_OR_NO = {"yes": "Yes", "no": "No"}


def choices_for(game: Game, place: Place) -> Mapping[str, str]:
    """Each as it is typed, with its name. There are none for a number or for free words."""
    parse = place.figure.parse
    if parse is flag or isinstance(place.read(game.world), bool):
        return _YES_OR_NO
    if place.cell:
        return _of_the_type(place.figure.table, place.cell.field)
    if place.figure is CAMPAIGN.by_name["options"]:
        return _of_the_type(Options, place.key)
    return parse.names(game) if isinstance(parse, FromAList) else {}


def _of_the_type(model: type[BaseModel] | None, field: str) -> Mapping[str, str]:
    kind = model.model_fields[field].annotation if model else None
    return names_of(kind) if isinstance(kind, type) and issubclass(kind, StrEnum) else {}
