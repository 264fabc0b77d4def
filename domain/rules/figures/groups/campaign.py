"""The figures of the calendar, the campaign's outcome, the players and the options."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.model.campaign.calendar import YEARS, Date, Season, Step
from warlog.domain.model.campaign.campaign import (
    CalendarTurned,
    Campaign,
    CapitalFell,
    OptionsChosen,
    Outcome,
    OutcomeReached,
    PlayersSeated,
    SpotlightGiven,
)
from warlog.domain.model.campaign.options import Options
from warlog.domain.model.figures import BY_HAND, Figure, Group, as_json, only
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.players import require_seatable
from warlog.domain.rules.figures.parsers import flag, number, one_of, optional, several, short_text


def require_nothing_under_way(world: World) -> None:
    """A mission or an encounter relies on the calendar, the threats and the schemes."""
    if world.mission or world.encounter:
        raise Refused("That cannot change during a mission or an encounter. End it, or undo it.")


def _set_year(game: Game, campaign: Campaign, year: int) -> None:
    require_nothing_under_way(game.world)
    campaign.record(CalendarTurned(date=Date.of(year, campaign.date.season)))


def _set_season(game: Game, campaign: Campaign, season: Season) -> None:
    require_nothing_under_way(game.world)
    campaign.record(CalendarTurned(date=Date.of(campaign.date.year, season)))


def _set_step(game: Game, campaign: Campaign, step: Step) -> None:
    require_nothing_under_way(game.world)
    if step in (Step.PARTY, Step.MISSION):
        raise Refused("That step is reached by picking heroes.")
    campaign.reach(step)


def _set_outcome(game: Game, campaign: Campaign, outcome: Outcome | None) -> None:
    campaign.record(OutcomeReached(outcome=outcome, cause=BY_HAND))


def _set_capital_fallen(game: Game, campaign: Campaign, fallen: bool) -> None:
    campaign.record(CapitalFell(fallen=fallen))


def _set_players(game: Game, campaign: Campaign, players: list[str]) -> None:
    require_seatable(players)
    campaign.record(PlayersSeated(players=tuple(players), autarch_player=campaign.autarch_player))


def _set_autarch_player(game: Game, campaign: Campaign, player: str | None) -> None:
    campaign.record(PlayersSeated(players=tuple(campaign.players), autarch_player=player or ""))


def _set_spotlights(game: Game, campaign: Campaign, players: list[str]) -> None:
    for player in players:
        _set_spotlight(game, campaign, player)


def _spotlight(campaign: Campaign) -> str | None:
    """A player who has left the table no longer has it."""
    return campaign.spotlight if campaign.spotlight in campaign.players else None


def _set_spotlight(game: Game, campaign: Campaign, player: str) -> None:
    campaign.record(SpotlightGiven(player=choose(player, campaign.players, "player")))


def _set_option(game: Game, campaign: Campaign, option: str, value: str) -> None:
    campaign.record(OptionsChosen(options=campaign.options.with_(option, value)))


CAMPAIGN: Group[Campaign] = Group(
    subjects=only(lambda world: world.campaign),
    figures=(
        Figure(
            "year",
            parse=number(1, YEARS),
            read=lambda campaign: campaign.date.year,
            write=_set_year,
        ),
        Figure(
            "season",
            parse=one_of(Season, "season"),
            read=lambda campaign: campaign.date.season,
            write=_set_season,
        ),
        Figure(
            "step",
            parse=one_of(Step, "step"),
            read=lambda campaign: campaign.step,
            write=_set_step,
        ),
        Figure(
            "outcome",
            parse=optional(one_of(Outcome, "outcome")),
            read=lambda campaign: campaign.outcome,
            write=_set_outcome,
        ),
        Figure(
            "capital_fallen",
            parse=flag,
            read=lambda campaign: campaign.capital_fallen,
            write=_set_capital_fallen,
        ),
        Figure(
            "players",
            parse=several(short_text, repeats=True),
            read=lambda campaign: list(campaign.players),
            write=_set_players,
        ),
        Figure(
            "autarch_player",
            parse=optional(short_text),
            read=lambda campaign: campaign.autarch_player or None,
            write=_set_autarch_player,
        ),
        Figure(
            "spotlights",
            parse=several(short_text),
            read=lambda campaign: [each for each in campaign.spotlit if each in campaign.players],
            write=_set_spotlights,
        ),
        Figure(
            "spotlight",
            parse=short_text,
            read=_spotlight,
            write=_set_spotlight,
        ),
        Figure(
            "options",
            key=lambda game, typed: Options.named(typed),
            parse=short_text,
            read=lambda campaign: as_json(campaign.options),
            write=_set_option,
        ),
    ),
)
