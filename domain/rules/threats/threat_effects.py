"""What a threat does when it is ignored, failed or won, and the blows that schemes deal too."""

from warlog.domain.model.campaign.campaign import CapitalFell
from warlog.domain.model.characters.hero import Status, StatusChanged
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.treasury import Blocked
from warlog.domain.model.threats.autarch import (
    Ending,
    Threat,
    ThreatEnded,
    ThreatKind,
)
from warlog.domain.model.threats.scheme import Blow, Shape

FREE_INVOKES = 2
"""On a campaign aspect that a threat or a scheme earns."""


_OUTCOMES = {
    ThreatKind.REGION: {
        Ending.IGNORED: {Shape.BLOCK: 0, Shape.STABILITY: -1, Shape.ASPECT: 0},
        Ending.FAILED: {Shape.STABILITY: -1},
        Ending.WON: {Shape.STABILITY: +1},
    },
    ThreatKind.ALLY: {
        Ending.IGNORED: {Shape.BLOCK: 0, Shape.DISPOSITION: -1, Shape.ASPECT: 0},
        Ending.FAILED: {},
        Ending.WON: {Shape.DISPOSITION: +1},
    },
    ThreatKind.ENEMY: {
        Ending.IGNORED: {
            Shape.BLOCK: 0,
            Shape.DISPOSITION: -1,
            Shape.STABILITY: -1,
            Shape.ASPECT: 0,
        },
        Ending.FAILED: {Shape.DISPOSITION: -1},
        Ending.WON: {Shape.STABILITY: +1, Shape.DISPOSITION: -1},
    },
}

_VERBS = {Ending.IGNORED: "Ignored", Ending.FAILED: "Failed against", Ending.WON: "Ended"}


def blows_of(threat: Threat, ending: Ending) -> list[Blow]:
    """What it would do if it ended so."""
    return [Blow(shape=shape, n=by) for shape, by in _OUTCOMES[threat.kind][ending].items()]


def end_threat(game: Game, threat: Threat, ending: Ending, *, after_upkeep: bool = False) -> None:
    """End it and deal its blows. After upkeep it is too late to block dice or trade."""
    game.world.autarch.record(ThreatEnded(threat=threat, ending=ending))
    cause = f"{_VERBS[ending]} the threat {threat.preposition} {game.world.name_of(threat.target)}"
    for blow in blows_of(threat, ending):
        if not (after_upkeep and blow.shape is Shape.BLOCK):
            land_blow(game, blow, threat.target, cause)


def land_blow(game: Game, blow: Blow, target: str, cause: str) -> None:
    """Deal one blow. A lasting one does nothing here: the rules that it changes look for it."""
    world = game.world
    faction = world.factions.get(target)
    hero = world.heroes.get(target)
    match blow.shape:
        case Shape.STABILITY:
            world.stronghold.shift_stability(blow.n, cause)
        case Shape.DISPOSITION if faction and not faction.collapsed:
            faction.shift_disposition(blow.n, cause)
        case Shape.BLOCK if target not in world.treasury.blocked:
            world.treasury.record(Blocked(source=target, trade=faction is not None))
        case Shape.ASPECT:
            world.aspects.grant(Side.AUTARCH, FREE_INVOKES, cause)
        case Shape.KILL_HERO if hero and hero.status is not Status.DEAD:
            hero.record(StatusChanged(status=Status.DEAD, cause=cause))
        case Shape.DEFEAT:
            world.campaign.record(CapitalFell())
