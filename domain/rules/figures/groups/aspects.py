"""The figures of the campaign aspects, worded and unworded."""

from typing import Any

from warlog.domain.core.names import called, find
from warlog.domain.core.values import Amount, Name, Text, Value
from warlog.domain.model.campaign.aspects import CampaignAspects, ClaimSettled
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.figures import Figure, Group, as_json, only
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import any_region, several, table_of


class WrittenAspect(Value):
    name: Name
    side: Side = Side.AUTARCH
    invokes: Amount = 0
    on: str = ""
    loot: bool = False


class WrittenClaim(Value):
    side: Side
    invokes: Amount
    cause: Text


def _worded(aspects: CampaignAspects) -> list[dict[str, Any]]:
    fields = set(WrittenAspect.model_fields)
    return [each.model_dump(mode="json", include=fields) for each in aspects.aspects.values()]


def _set_worded(game: Game, aspects: CampaignAspects, written: list[WrittenAspect]) -> None:
    for aspect in list(aspects.aspects.values()):
        aspects.erase(aspect)
    for each in written:
        on = _bearer(game, each.on) if each.on else ""
        doom = on in game.world.heroes
        aspects.add(each.name, each.side, each.invokes, on=on, loot=each.loot, doom=doom)


def _bearer(game: Game, typed: str) -> str:
    """A backlash sits on a region, and a doom on a hero."""
    heroes = game.world.heroes
    if called(typed, heroes) and not called(typed, game.world.regions):
        return find(typed, heroes, "hero").id
    region: str = any_region(game, typed)
    return region


def _set_unworded(game: Game, aspects: CampaignAspects, written: list[WrittenClaim]) -> None:
    for owed in list(aspects.owed):
        aspects.record(ClaimSettled(owed=owed, waived=True))
    for each in written:
        aspects.grant(each.side, each.invokes, each.cause)


ASPECTS: Group[CampaignAspects] = Group(
    subjects=only(lambda world: world.aspects),
    figures=(
        Figure(
            "aspects",
            table=WrittenAspect,
            parse=several(table_of(WrittenAspect), repeats=True),
            read=_worded,
            write=_set_worded,
        ),
        Figure(
            "unworded_aspects",
            table=WrittenClaim,
            parse=several(table_of(WrittenClaim), repeats=True),
            read=lambda aspects: [as_json(each) for each in aspects.owed],
            write=_set_unworded,
        ),
    ),
)
