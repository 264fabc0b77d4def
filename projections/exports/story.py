"""The story: an evening with its turns and without its dice, or a campaign as a book."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from warlog.domain.core.english import listed, signed
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.entries import Session
from warlog.domain.model.game import Game
from warlog.projections.accounts.asides import Aside, in_a_paragraph
from warlog.projections.accounts.encounters import EncounterAccount
from warlog.projections.accounts.fortunes import Fortunes
from warlog.projections.accounts.outcomes import NOUNS
from warlog.projections.accounts.seasons import Item, MissionAccount, Part, SeasonAccount
from warlog.projections.accounts.summary import Summary, what_is_coming
from warlog.projections.accounts.words import paragraph
from warlog.projections.page import Block, Dim, Facts, Heading, Paragraph, Quote, Unfold
from warlog.projections.phrases import army

LONG_ODDS = Fraction(1, 4)
"""A likelier roll than this is not worth a word."""


def story(
    seasons: Sequence[SeasonAccount], game: Game, sessions: Mapping[int, Session]
) -> Iterator[Block]:
    """It has no title. Several years make a chapter each."""
    summary = Summary(seasons, game.world)
    if len(seasons) == 1:
        yield _evenings(seasons[0], sessions)
    years = [list(each) for _, each in groupby(seasons, lambda season: season.date.year)]
    lead = summary.preface if len(years) > 1 else summary.lead
    yield Paragraph(lead if seasons else "Nothing has happened yet.")
    if len(seasons) == 1:
        yield from season_story(seasons[0], game, level=2)
        yield summary.close(what_is_coming(game))
        return
    for year in years:
        if len(years) > 1:
            yield Heading(f"Year {year[0].date.year}", 2)
            yield Paragraph(Summary(year, game.world).chapter if len(year) > 1 else "")
        for season in year:
            yield from _as_a_section(season, game, sessions, level=3 if len(years) > 1 else 2)
    if seasons:
        yield from _epilogue(summary, game)


def season_story(season: SeasonAccount, game: Game, level: int) -> Iterator[Block]:
    """What comes between its lead and its close. `level` is that of its headings."""
    fortunes = Fortunes(season.ledger, game.world)
    yield Paragraph(paragraph(fortunes.newcomers()))
    items = season.items if Part.UPKEEP in season.items else [*season.items, Part.UPKEEP]
    yield from _told(items, game, fortunes, level)
    longshots = [each.longshot for each in season.encounters if each.longshot]
    if longshots and 0 < min(longshots).chance < LONG_ODDS:
        chance, deed = min(longshots)
        yield Paragraph(f"The longest odds: {deed}, on a roll of 1 in {round(1 / chance)}.")
    yield Unfold(season.first_entry, season.last_entry)


def _as_a_section(
    season: SeasonAccount, game: Game, sessions: Mapping[int, Session], level: int
) -> Iterator[Block]:
    summary = Summary([season], game.world)
    yield Heading(season.date.label, level)
    yield _evenings(season, sessions)
    yield Paragraph(summary.lead)
    yield from season_story(season, game, level + 1)
    yield summary.close()


def _evenings(season: SeasonAccount, sessions: Mapping[int, Session]) -> Paragraph:
    played = [sessions[number] for number in season.sessions if number in sessions]
    return Paragraph(Dim(paragraph(f"{each.heading}, played on {each.date}" for each in played)))


def _told(items: Iterable[Item], game: Game, fortunes: Fortunes, level: int) -> Iterator[Block]:
    """Asides that come together make one paragraph."""
    for is_aside, run in groupby(items, lambda item: isinstance(item, Aside)):
        together = list(run)
        if is_aside:
            yield Paragraph(in_a_paragraph(each for each in together if isinstance(each, Aside)))
            continue
        for item in together:
            if isinstance(item, Quote):
                yield item
            elif isinstance(item, MissionAccount):
                yield from _mission(item, game, fortunes, level)
            elif isinstance(item, EncounterAccount):
                yield Heading(item.title, level)
                yield from _encounter(item, game, with_players=True)
            else:
                yield Paragraph(paragraph([*fortunes.upkeep(), *fortunes.small_dealings()]))


def _mission(
    mission: MissionAccount, game: Game, fortunes: Fortunes, level: int
) -> Iterator[Block]:
    name = game.world.name_of
    yield Heading(mission.brief.title, level)
    players = listed(f"{seat.player} played {name(seat.hero)}" for seat in mission.seats)
    yield Paragraph(paragraph([players]))
    has_parts = len(mission.encounters) > 1
    for is_fought, run in groupby(mission.items, lambda each: isinstance(each, EncounterAccount)):
        if not is_fought:
            yield from _told(run, game, fortunes, level)
            continue
        for encounter in run:
            assert isinstance(encounter, EncounterAccount)
            if has_parts:
                yield Heading(f"The {NOUNS.get(encounter.kind, encounter.kind)}", level + 1)
            yield from _encounter(encounter, game, with_players=False)


def _encounter(encounter: EncounterAccount, game: Game, *, with_players: bool) -> Iterator[Block]:
    seated = encounter.players.items() if with_players else ()
    players = listed(f"{player} played {game.world.name_of(id)}" for id, player in seated if player)
    yield Paragraph(paragraph([players, encounter.sides]))
    yield from encounter.course
    yield Paragraph(encounter.standout)
    yield Unfold(encounter.first_entry, encounter.last_entry, encounter.address)


def _epilogue(summary: Summary, game: Game) -> Iterator[Block]:
    """How it ended, or else where it has got to."""
    world = game.world
    living = [hero.name for hero in world.heroes.values() if hero.status is not Status.DEAD]
    dead = [hero.name for hero in world.heroes.values() if hero.status is Status.DEAD]
    yield Heading("The end" if world.campaign.outcome else "Where things stand", 2)
    yield Paragraph(paragraph(summary.fortunes.ending()))
    held = listed(region.name for region in world.held)
    yield Facts(
        {
            "Stability": signed(world.stronghold.stability),
            "Regions": held,
            "Army": army(world.stronghold.army),
            "Heroes": listed(living),
            "The dead": listed(dead),
            "Next": what_is_coming(game),
        }
    )
