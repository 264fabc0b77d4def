"""The pending threats as a figure."""

from typing import Literal

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import member
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Name, Value
from warlog.domain.model.factions.faction import Role
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.figures import Figure, Group, as_json, only
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Autarch, Ending, Threat, ThreatKind
from warlog.domain.model.world import World
from warlog.domain.rules.figures.groups.campaign import require_nothing_under_way
from warlog.domain.rules.figures.parsers import among, number, several, table_of
from warlog.domain.rules.threats.by_hand import fitting_kind
from warlog.domain.rules.threats.draw import raise_threat
from warlog.domain.rules.threats.pending import strike_threat


class WrittenThreat(Value):
    id: str = ""
    target: str
    conflict: Conflict
    difficulty: Amount
    kind: ThreatKind | None = None
    label: Literal[""] | Name = ""
    choices: Tally = Tally()


def _possible_targets(world: World) -> list[str]:
    minor_factions = [id for id, each in world.factions.items() if each.role is Role.MINOR]
    return [*world.regions, *minor_factions]


_target = among(_possible_targets, "region or minor faction")
_difficulty = number()


def _choices(game: Game, written: Tally) -> Tally:
    choices = {}
    for name, difficulty in written:
        conflict = member(name, Conflict, "conflict")
        choices[conflict] = _difficulty(game, difficulty)
    if choices and len(choices) < len(Conflict):
        raise Refused("A threat's choices give a difficulty for all four conflicts.")
    return Tally.of(choices)


def _threat(game: Game, written: WrittenThreat) -> Threat:
    target = _target(game, written.target)
    choices = _choices(game, written.choices)
    return Threat(
        id=written.id or target,
        target=target,
        kind=fitting_kind(game.world, target, written.kind),
        conflict=written.conflict,
        difficulty=written.difficulty,
        label=written.label,
        choices=choices,
    )


def _set_threats(game: Game, autarch: Autarch, written: list[WrittenThreat]) -> None:
    require_nothing_under_way(game.world)
    for threat in list(autarch.threats.values()):
        strike_threat(game.world, threat, Ending.STRUCK)
    for each in written:
        raise_threat(game.world, _threat(game, each))


THREATS: Group[Autarch] = Group(
    subjects=only(lambda world: world.autarch),
    figures=(
        Figure(
            "threats",
            table=WrittenThreat,
            parse=several(table_of(WrittenThreat), repeats=True),
            read=lambda autarch: [as_json(threat) for threat in autarch.threats.values()],
            write=_set_threats,
        ),
    ),
)
