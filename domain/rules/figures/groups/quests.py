"""The figures of what quests have left behind. Their artifacts are the Stronghold's."""

from warlog.domain.core.values import Count, Value
from warlog.domain.model.campaign.calendar import YEARS
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.figures import Figure, Group, as_json, only
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import Quests
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.figures.parsers import (
    among,
    any_faction,
    flag,
    listed_in,
    number,
    optional,
    several,
    table_of,
)


class WrittenPledge(Value):
    owner: str
    unit: str
    count: Count


def _pledge(game: Game, typed: object) -> Troops:
    written = table_of(WrittenPledge)(game, typed)
    owner = any_faction(game, written.owner)
    unit = game.book.find(UnitType, written.unit)
    return Troops(owner=owner, unit=unit.id, count=written.count)


QUESTS: Group[Quests] = Group(
    name="quests",
    subjects=only(lambda world: world.quests),
    figures=(
        Figure(
            "host",
            parse=optional(among(lambda world: world.heroes, "hero")),
            read=lambda quests: quests.host or None,
            write=lambda game, quests, host: quests.restate(host=host or ""),
        ),
        Figure(
            "slain",
            parse=several(listed_in(StatBlock)),
            read=lambda quests: list(quests.slain),
            write=lambda game, quests, slain: quests.restate(slain=slain),
        ),
        Figure(
            "gauntlet_run",
            parse=flag,
            read=lambda quests: quests.gauntlet_run,
            write=lambda game, quests, is_run: quests.restate(gauntlet_run=is_run),
        ),
        Figure(
            "pledged",
            table=WrittenPledge,
            parse=several(_pledge),
            read=lambda quests: [as_json(troops) for troops in quests.pledged],
            write=lambda game, quests, pledged: quests.restate(pledged=pledged),
        ),
        Figure(
            "pelakhar_content_in",
            parse=number(0, YEARS),
            read=lambda quests: quests.pelakhar_content_in,
            write=lambda game, quests, year: quests.restate(pelakhar_content_in=year),
        ),
    ),
)
