"""The figures of the Autarch's schemes."""

from warlog.domain.core.errors import Refused
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.figures import Figure, Group, only
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import (
    Autarch,
    EffectLifted,
    EffectTookHold,
    Ending,
    Plot,
    SchemeDeclared,
    SchemeEnded,
    SchemesCounted,
    TrackAdvanced,
)
from warlog.domain.model.threats.scheme import Scheme
from warlog.domain.model.world import World
from warlog.domain.rules.figures.groups.campaign import require_nothing_under_way
from warlog.domain.rules.figures.parsers import among, listed_in, number, one_of, optional, several
from warlog.domain.rules.seasons.declare_scheme import SCHEMES_A_YEAR

HIGHEST_LEVEL = 6


def _set_track(game: Game, autarch: Autarch, track: Conflict, level: int) -> None:
    autarch.record(TrackAdvanced(track=track, level=level))


def _set_this_year(game: Game, autarch: Autarch, count: int) -> None:
    autarch.record(SchemesCounted(this_year=count))


def _set_lasting(game: Game, autarch: Autarch, ids: list[str]) -> None:
    require_nothing_under_way(game.world)
    for scheme in list(autarch.lasting.values()):
        if scheme.id not in ids:
            autarch.record(EffectLifted(scheme=scheme.id, name=scheme.name))
    for id in ids:
        scheme = game.book.all(Scheme)[id]
        if not scheme.is_lasting:
            raise Refused(f"{scheme.name} has no lasting effect.")
        if id not in autarch.lasting:
            autarch.record(EffectTookHold(scheme=scheme))


def _set_pending(game: Game, autarch: Autarch, id: str | None) -> None:
    require_nothing_under_way(game.world)
    if autarch.plot:
        autarch.record(SchemeEnded(name=autarch.plot.scheme.name, ending=Ending.STRUCK))
    if id:
        autarch.record(SchemeDeclared(plot=Plot(scheme=game.book.all(Scheme)[id])))


def _possible_targets(world: World) -> list[str]:
    return [*world.regions, *world.factions, *world.heroes]


def _target(autarch: Autarch) -> str | None:
    if autarch.plot is None:
        return None
    return autarch.plot.target or None


def _set_target(game: Game, autarch: Autarch, target: str | None) -> None:
    if autarch.plot is None:
        raise Refused("No scheme is pending.")
    autarch.record(SchemeDeclared(plot=autarch.plot.but(target=target or "")))


SCHEMES: Group[Autarch] = Group(
    name="schemes",
    subjects=only(lambda world: world.autarch),
    figures=(
        Figure(
            "tracks",
            key=one_of(Conflict, "track"),
            parse=number(0, HIGHEST_LEVEL),
            read=lambda autarch: {track: autarch.tracks.get(track, 0) for track in Conflict},
            write=_set_track,
        ),
        Figure(
            "this_year",
            parse=number(0, SCHEMES_A_YEAR),
            read=lambda autarch: autarch.declared_this_year,
            write=_set_this_year,
        ),
        Figure(
            "lasting",
            parse=several(listed_in(Scheme)),
            read=lambda autarch: list(autarch.lasting),
            write=_set_lasting,
        ),
        Figure(
            "pending",
            parse=optional(listed_in(Scheme)),
            read=lambda autarch: autarch.plot.scheme.id if autarch.plot else None,
            write=_set_pending,
        ),
        Figure(
            "target",
            parse=optional(among(_possible_targets, "target")),
            read=_target,
            write=_set_target,
        ),
    ),
)
