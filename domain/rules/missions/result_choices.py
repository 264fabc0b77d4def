"""What there is to say of a mission's result, so that a form asks for nothing else."""

from collections.abc import Iterable, Mapping

from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Mission, Verdict
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.missions.picks import hosts_of, plot_faced, spoils_of, stealable_in
from warlog.domain.rules.missions.pledges import issue_owners, pledging_factions
from warlog.domain.rules.threats.scheme_effects import losable

Choices = Mapping[str, Mapping[str, str] | None]
"""By the fields of `mission end`, as `Command.choices` gives them."""


def result_choices(game: Game, mission: Mission, verdict: object) -> Choices:
    """Until the verdict is given, they are those of a success."""
    success = mission.result.success if mission.result else verdict != Verdict.FAILURE
    region = game.world.regions.get(mission.brief.region)
    return {
        **_losses(game, mission),
        **_picks(game, mission, success=success),
        "pledgers": {faction.id: faction.name for faction in issue_owners(game.world)},
        "rampart_fell": None if region and region.rampart else {},
    }


def _losses(game: Game, mission: Mission) -> Choices:
    """Those of a conflict that was played here are known already."""
    conflict = None if mission.result else mission.brief.conflict
    return {
        "casualties": _our_units(game, mission.brief.enemy) if conflict else {},
        "enemy_casualties": _enemy_units(game, mission.brief.enemy) if conflict else {},
        "issues": None if conflict is Conflict.DIPLOMACY else {},
        "captured": _named(game, mission.seats) if conflict else {},
    }


def _picks(game: Game, mission: Mission, *, success: bool) -> Choices:
    if not success:
        lose = losable(game.world, plot_faced(game, mission))
        return {"steal": {}, "spoils": {}, "host": {}, "lose": lose}
    return {
        "steal": {resource: resource.label for resource in stealable_in(game, mission.brief)},
        "spoils": _named(game, spoils_of(game, mission.brief)),
        "host": _named(game, hosts_of(game, mission)),
        "lose": {},
    }


def _our_units(game: Game, enemy: str) -> dict[str, str]:
    """The Stronghold's own, and those that a friend may have lent."""
    units = _unit_names(game, game.stronghold.army)
    for friend in pledging_factions(game.world):
        if friend.id != enemy:
            for unit, name in _unit_names(game, friend.army).items():
                units[f"{friend.id}.{unit}"] = f"{name}, lent by {friend.name}"
    return units


def _enemy_units(game: Game, enemy: str) -> dict[str, str]:
    faction = game.world.factions.get(enemy)
    return _unit_names(game, faction.army if faction else game.book.all(UnitType))


def _unit_names(game: Game, ids: Iterable[str]) -> dict[str, str]:
    known = game.book.all(UnitType)
    return {id: known[id].name for id in ids if id in known}


def _named(game: Game, ids: Iterable[str]) -> dict[str, str]:
    return {id: game.world.name_of(id) for id in ids}
