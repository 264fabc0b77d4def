"""The figures of the table, the calendar, the campaign aspects and the quests."""

from dataclasses import replace
from typing import Any

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import all_different, choose
from warlog.domain.core.values import Amount, Count, Name, Text, Value
from warlog.domain.model.campaign.aspects import ClaimSettled
from warlog.domain.model.campaign.calendar import YEARS, Date, Season, Step
from warlog.domain.model.campaign.campaign import (
    CalendarTurned,
    Campaign,
    CapitalFell,
    MissionPlanned,
    OptionsChosen,
    Outcome,
    OutcomeReached,
    PlanCleared,
    PlayersSeated,
    SpotlightGiven,
)
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import Quests
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.model.world import World
from warlog.domain.rules.figures.figure import (
    BY_HAND,
    Figure,
    Group,
    among,
    as_json,
    flag,
    listed_in,
    name,
    number,
    one_of,
    optional,
    record,
    several,
)
from warlog.domain.rules.missions.mission_types import brief_for, read_plan

MOST_PLAYERS = 5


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


class WrittenPledge(Value):
    owner: str
    unit: str
    count: Count


def require_quiet(world: World) -> None:
    if world.mission or world.encounter:
        raise Refused("That cannot change during a mission or an encounter. End it, or undo it.")


def seat_players(players: list[str]) -> tuple[str, ...]:
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise Refused(f"The Stronghold has 1 to {MOST_PLAYERS} players, besides the Autarch's.")
    if not all_different(players):
        raise Refused("Two players have the same name.")
    if any(sign in player for player in players for sign in "=,"):
        raise Refused("A player's name cannot hold = or a comma.")
    return tuple(players)


def _seat(campaign: Campaign, players: list[str], autarch: str | None) -> None:
    campaign.record(PlayersSeated(players=seat_players(players), autarch_player=autarch or ""))


def _turn_to(game: Game, year: int, season: Season) -> None:
    require_quiet(game.world)
    game.campaign.record(CalendarTurned(date=Date.of(year, season)))


def _reach(game: Game, world: World, step: Step) -> None:
    require_quiet(world)
    if step in (Step.PARTY, Step.MISSION):
        raise Refused("That step is reached by picking heroes.")
    world.campaign.reach(step)


def _light(game: Game, world: World, players: list[str]) -> None:
    for player in players:
        world.campaign.record(
            SpotlightGiven(player=choose(player, world.campaign.players, "player"))
        )


def _read_plan(world: World) -> str | None:
    plan = world.campaign.plan
    return f"{plan.type} {plan.target}".strip() if plan else None


def _plan(game: Game, world: World, typed: str | None) -> None:
    if typed is None:
        world.campaign.record(PlanCleared())
        return
    type, _, target = typed.partition(" ")
    plan = read_plan(game, one_of(MissionType, "mission type")(game, type), target)
    try:
        title = brief_for(game, plan).title
    except Refused:
        # Play can leave a plan that is no longer legal, so a set-up must be able to hold one.
        title = f"{plan.type.label}, which is not open now"
    world.campaign.record(MissionPlanned(plan=plan, title=title))


def _read_aspects(world: World) -> list[dict[str, Any]]:
    fields = set(WrittenAspect.model_fields)
    return [each.model_dump(mode="json", include=fields) for each in world.aspects.aspects.values()]


def _write_aspects(game: Game, world: World, aspects: list[WrittenAspect]) -> None:
    for aspect in list(world.aspects.aspects.values()):
        world.aspects.erase(aspect)
    for each in aspects:
        on = each.on and among(lambda w: w.regions, "region")(game, each.on)
        world.aspects.add(each.name, each.side, each.invokes, on=on, loot=each.loot)


def _write_owed(game: Game, world: World, owed: list[WrittenClaim]) -> None:
    for claim in list(world.aspects.owed):
        world.aspects.record(ClaimSettled(owed=claim, waived=True))
    for each in owed:
        world.aspects.grant(each.side, each.invokes, each.cause)


def _pledge(game: Game, typed: object) -> Troops:
    written = record(WrittenPledge)(game, typed)
    return Troops(
        owner=among(lambda w: w.factions, "faction")(game, written.owner),
        unit=listed_in(UnitType)(game, written.unit),
        count=written.count,
    )


def _quest_figure(field: str, parse: Any, nothing: object = "") -> Figure[Quests]:
    return Figure(
        field,
        parse,
        lambda quests: quests.model_dump(mode="json")[field] or nothing,
        lambda _, quests, value: quests.restate(**{field: "" if value is None else value}),
    )


CALENDAR: Group[World] = Group(
    "",
    lambda world: {"": world},
    (
        Figure(
            "year",
            number(1, YEARS),
            lambda w: w.campaign.date.year,
            lambda g, w, year: _turn_to(g, year, w.campaign.date.season),
        ),
        Figure(
            "season",
            one_of(Season, "season"),
            lambda w: w.campaign.date.season,
            lambda g, w, season: _turn_to(g, w.campaign.date.year, season),
        ),
        Figure("step", one_of(Step, "step"), lambda w: w.campaign.step, _reach),
        Figure(
            "outcome",
            optional(one_of(Outcome, "outcome")),
            lambda w: w.campaign.outcome,
            lambda _, w, to: w.campaign.record(OutcomeReached(outcome=to, cause=BY_HAND)),
        ),
        Figure(
            "capital_fallen",
            flag,
            lambda w: w.campaign.capital_fallen,
            lambda _, w, fallen: w.campaign.record(CapitalFell(fallen=fallen)),
        ),
        Figure(
            "players",
            several(name, repeats=True),
            lambda w: list(w.campaign.players),
            lambda _, w, players: _seat(w.campaign, players, w.campaign.autarch_player),
        ),
        Figure(
            "autarch_player",
            optional(name),
            lambda w: w.campaign.autarch_player or None,
            lambda _, w, autarch: _seat(w.campaign, w.campaign.players, autarch),
        ),
        Figure(
            "spotlights",
            several(name),
            lambda w: [each for each in w.campaign.spotlit if each in w.campaign.players],
            _light,
        ),
        Figure(
            "spotlight",
            name,
            lambda w: w.campaign.spotlight if w.campaign.spotlight in w.campaign.players else None,
            lambda g, w, player: _light(g, w, [player]),
        ),
        Figure(
            "options",
            name,
            lambda w: w.campaign.options.model_dump(mode="json"),
            lambda _, w, option, value: w.campaign.record(
                OptionsChosen(options=w.campaign.options.with_(option, value))
            ),
            key=lambda game, typed: game.campaign.options.named(typed),
        ),
    ),
)

STORY: Group[World] = Group(
    "",
    lambda world: {"": world},
    (
        Figure(
            "aspects",
            several(record(WrittenAspect), repeats=True),
            _read_aspects,
            _write_aspects,
            table=WrittenAspect,
        ),
        Figure(
            "unworded_aspects",
            several(record(WrittenClaim), repeats=True),
            lambda w: [as_json(each) for each in w.aspects.owed],
            _write_owed,
            table=WrittenClaim,
        ),
        Figure("plan", optional(name), _read_plan, _plan),
    ),
)

QUESTS: Group[Quests] = Group(
    "quests",
    lambda world: {"": world.quests},
    (
        _quest_figure("host", optional(among(lambda w: w.heroes, "hero")), None),
        _quest_figure("slain", several(listed_in(StatBlock)), []),
        _quest_figure("gauntlet_run", flag, False),
        replace(_quest_figure("pledged", several(_pledge), []), table=WrittenPledge),
        _quest_figure("pelakhar_content_in", number(0, YEARS), 0),
    ),
)
