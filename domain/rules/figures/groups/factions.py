"""The figures of a faction. The Resistance has only its disposition."""

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.factions.faction import (
    HIGHEST_STABILITY,
    LOWEST_STABILITY,
    RESISTANCE,
    Faction,
    FactionCollapsed,
    IssuesLeft,
    LeaderRestored,
    RatingChanged,
    Role,
)
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.figures import BY_HAND, Figure, Group, only
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.figures.parsers import flag, listed_in, number, one_of, several, short_text


def _set_disposition(game: Game, faction: Faction, disposition: int) -> None:
    """Its range depends on the faction's role, so it is checked here."""
    if faction.role is Role.EMPIRE:
        raise Refused("The Empire has no disposition. The Resistance has one of its own.")
    in_range = number(*faction.role.dispositions)
    faction.shift_disposition(in_range(game, disposition) - faction.disposition, BY_HAND)


def _set_stability(game: Game, faction: Faction, stability: int) -> None:
    faction.shift_stability(stability - faction.stability, BY_HAND)


def _set_rating(game: Game, faction: Faction, conflict: Conflict, rating: int) -> None:
    faction.record(RatingChanged(conflict=conflict, rating=rating))


def _set_units(game: Game, faction: Faction, unit: str, count: int) -> None:
    faction.change_army(unit, count - faction.army.get(unit, 0), BY_HAND)


def _set_collapsed(game: Game, faction: Faction, collapsed: bool) -> None:
    if faction.role is not Role.MINOR:
        raise Refused("Only a minor faction can collapse.")
    faction.record(FactionCollapsed(collapsed=collapsed))


def _set_dead_leaders(game: Game, faction: Faction, ids: list[str]) -> None:
    for id in list(faction.dead_leaders):
        if id not in ids:
            faction.record(LeaderRestored(leader=id))
    for id in ids:
        leader = game.book.all(StatBlock)[id]
        if leader.faction != faction.id:
            raise Refused(f"{leader.name} is no leader of {faction.name}.")
        faction.lose_leader(leader.id, leader.name)


def _set_unresolved(game: Game, faction: Faction, issues: list[str]) -> None:
    faction.record(IssuesLeft(issues=tuple(issues)))


_DISPOSITION: Figure[Faction] = Figure(
    "disposition",
    parse=number(-limits.NUMBER),
    read=lambda faction: None if faction.role is Role.EMPIRE else faction.disposition,
    write=_set_disposition,
)

FACTIONS: Group[Faction] = Group(
    name="factions",
    noun="faction",
    subjects=lambda world: world.powers,
    figures=(
        _DISPOSITION,
        Figure(
            "stability",
            parse=number(LOWEST_STABILITY, HIGHEST_STABILITY),
            read=lambda faction: faction.stability,
            write=_set_stability,
        ),
        Figure(
            "ratings",
            key=one_of(Conflict, "conflict"),
            parse=number(),
            read=lambda faction: dict(faction.ratings),
            write=_set_rating,
        ),
        Figure(
            "units",
            key=listed_in(UnitType),
            parse=number(),
            read=lambda faction: dict(faction.army),
            write=_set_units,
        ),
        Figure(
            "collapsed",
            parse=flag,
            read=lambda faction: faction.collapsed,
            write=_set_collapsed,
        ),
        Figure(
            "dead_leaders",
            parse=several(listed_in(StatBlock)),
            read=lambda faction: list(faction.dead_leaders),
            write=_set_dead_leaders,
        ),
        Figure(
            "unresolved",
            parse=several(short_text),
            read=lambda faction: list(faction.unresolved),
            write=_set_unresolved,
        ),
    ),
)

THE_RESISTANCE: Group[Faction] = Group(
    name=RESISTANCE,
    subjects=only(lambda world: world.factions[RESISTANCE]),
    figures=(_DISPOSITION,),
)
