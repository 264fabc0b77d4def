"""The figures of threats and schemes."""

from typing import Literal

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import member
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Name, Value
from warlog.domain.model.factions.faction import Role
from warlog.domain.model.fate.terms import Conflict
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
    ThreatKind,
    TrackAdvanced,
)
from warlog.domain.model.threats.scheme import LASTING, Scheme
from warlog.domain.model.world import World
from warlog.domain.rules.figures.figure import (
    Figure,
    Group,
    among,
    as_json,
    listed_in,
    number,
    one_of,
    optional,
    record,
    several,
)
from warlog.domain.rules.figures.of_campaign import require_quiet
from warlog.domain.rules.threats.draw import raise_by_hand, strike_threat

LEVELS = 6


class WrittenThreat(Value):
    id: str = ""
    target: str
    conflict: Conflict
    difficulty: Amount
    kind: ThreatKind | None = None
    label: Literal[""] | Name = ""
    choices: Tally = Tally()


def _threats(game: Game, world: World, threats: list[WrittenThreat]) -> None:
    require_quiet(world)
    for threat in list(world.autarch.threats.values()):
        strike_threat(world, threat, Ending.STRUCK)
    for each in threats:
        target = among(_threatenable, "region or minor faction")(game, each.target)
        choices = {
            member(conflict, Conflict, "conflict"): number()(game, difficulty)
            for conflict, difficulty in each.choices
        }
        if choices and len(choices) < len(Conflict):
            raise Refused("A threat's choices give a difficulty for all four conflicts.")
        figures = each.model_dump(exclude={"target", "choices"})
        raise_by_hand(world, target, choices=Tally.of(choices), **figures)


def _threatenable(world: World) -> dict[str, object]:
    minor = {id: each for id, each in world.factions.items() if each.role is Role.MINOR}
    return {**world.regions, **minor}


def _lasting(game: Game, autarch: Autarch, ids: list[str]) -> None:
    require_quiet(game.world)
    for scheme in [each for each in autarch.lasting.values() if each.id not in ids]:
        autarch.record(EffectLifted(scheme=scheme.id, name=scheme.name))
    for scheme in (game.book.all(Scheme)[id] for id in ids if id not in autarch.lasting):
        if not any(blow.shape in LASTING for blow in scheme.lands):
            raise Refused(f"{scheme.name} has no lasting effect.")
        autarch.record(EffectTookHold(scheme=scheme))


def _pending(game: Game, autarch: Autarch, id: str | None) -> None:
    require_quiet(game.world)
    if autarch.plot:
        autarch.record(SchemeEnded(name=autarch.plot.scheme.name, ending=Ending.STRUCK))
    if id:
        autarch.record(SchemeDeclared(plot=Plot(scheme=game.book.all(Scheme)[id])))


def _target(_: Game, autarch: Autarch, target: str | None) -> None:
    if autarch.plot is None:
        raise Refused("No scheme is pending.")
    autarch.record(SchemeDeclared(plot=autarch.plot.but(target=target or "")))


SCHEMES: Group[Autarch] = Group(
    "schemes",
    lambda world: {"": world.autarch},
    (
        Figure(
            "tracks",
            number(0, LEVELS),
            lambda autarch: {track: autarch.tracks.get(track, 0) for track in Conflict},
            lambda _, autarch, track, to: autarch.record(TrackAdvanced(track=track, level=to)),
            key=one_of(Conflict, "track"),
        ),
        Figure(
            "this_year",
            number(0, 2),
            lambda autarch: autarch.declared_this_year,
            lambda _, autarch, count: autarch.record(SchemesCounted(this_year=count)),
        ),
        Figure("lasting", several(listed_in(Scheme)), lambda a: list(a.lasting), _lasting),
        Figure(
            "pending", optional(listed_in(Scheme)), lambda a: a.plot and a.plot.scheme.id, _pending
        ),
        Figure(
            "target",
            optional(among(lambda w: w.regions | w.factions | w.heroes, "target")),
            lambda autarch: (autarch.plot and autarch.plot.target) or None,
            _target,
        ),
    ),
)

THREATS: Group[World] = Group(
    "",
    lambda world: {"": world},
    (
        Figure(
            "threats",
            several(record(WrittenThreat), repeats=True),
            lambda world: [as_json(threat) for threat in world.autarch.threats.values()],
            _threats,
            table=WrittenThreat,
        ),
    ),
)
