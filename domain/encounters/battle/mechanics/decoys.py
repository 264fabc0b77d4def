"""Decoys stand for a hidden individual until they are spotted or it shows itself."""

from collections.abc import Iterator

from warlog.domain.encounters.battle.events.hiding import Alerted, DecoysSpotted
from warlog.domain.encounters.battle.events.pursuit import Left
from warlog.domain.encounters.battle.mechanics.sight import view_from
from warlog.domain.encounters.battle.pieces.area import Area, Path
from warlog.domain.encounters.battle.pieces.individual import Exit, Individual, Side
from warlog.domain.encounters.battle.state import Battle, Sighting


def spotter(
    battle: Battle, side: Side, area: Area, *, any_distance: bool = False
) -> Individual | None:
    """An opponent who would spot that side's decoy there: in sight, ahead, and in clear view."""
    for watcher, at in battle.revealed(side.other):
        if any_distance or at.distance(area) <= watcher.profile.sight:
            view = view_from(battle.zone, at, watcher.facing, area)
            if view.clear and not view.behind:
                return watcher
    return None


def spot_decoys(battle: Battle) -> None:
    """Everyone who is revealed looks about."""
    sightings = []
    for who, area in _decoys(battle.present()):
        if watcher := spotter(battle, who.side, area):
            sightings.append(Sighting(who=who.id, area=area, by=watcher.id))
    _record_new(battle, sightings)


def spot_decoys_along(battle: Battle, mover: Individual, path: Path) -> None:
    """Entering a decoy's area finds it out, even in passing."""
    sightings = []
    for who, area in _decoys(battle.present(mover.side.other)):
        if area in path:
            sightings.append(Sighting(who=who.id, area=area, by=mover.id))
    _record_new(battle, sightings)


def can_spare_a_decoy(who: Individual) -> bool:
    """Whether it has another, in the zone or off the map."""
    return len(who.decoys) + len(who.slipped) > 1


def slip_away(battle: Battle, who: Individual, following: tuple[str, ...] = ()) -> None:
    """If it has no decoy left in the zone, it went with the first that left."""
    if who.decoys:
        return
    exchange = battle.exchange if following else min(who.slipped)
    exit = Exit(exchange=exchange, hidden=True, following=following)
    battle.record(Left(who=who.id, exit=exit))


def raise_the_alarm(battle: Battle) -> None:
    """If an ambusher has been revealed, the whole of the other side turns aware, with guards."""
    fight = battle.fight
    if fight.unaware and fight.sprung:
        alert(battle, fight.unaware)


def alert(battle: Battle, side: Side) -> None:
    guarded = tuple(each.id for each in battle.present(side))
    battle.record(Alerted(side=side, guarded=guarded))


def _decoys(individuals: list[Individual]) -> Iterator[tuple[Individual, Area]]:
    """Several of one individual's decoys in the same area count as one."""
    for who in individuals:
        for area in dict.fromkeys(who.decoys):
            yield who, area


def _record_new(battle: Battle, sightings: list[Sighting]) -> None:
    known = {(each.who, each.area) for each in battle.fight.spotted}
    new = tuple(each for each in sightings if (each.who, each.area) not in known)
    if new:
        battle.record(DecoysSpotted(sightings=new))
