"""Decoys stand for a hidden individual until they are spotted or it shows itself."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.flight import Left
from warlog.domain.encounters.battle.individual import Exit, Individual, Side
from warlog.domain.encounters.battle.lines import view
from warlog.domain.encounters.battle.state import Battle, Sighting
from warlog.domain.encounters.battle.zone import Area, Facing, Path


class Hid(Event[Battle], name="battle.hid"):
    who: str
    decoys: tuple[Area, ...]

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.area, who.decoys, who.crouched = None, list(self.decoys), False


class DecoysMoved(Event[Battle], name="battle.decoys-moved"):
    who: str
    decoys: tuple[Area, ...] = ()
    slipped: int = 0
    """How many left the zone."""

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.decoys = list(self.decoys)
        who.slipped += [battle.exchange] * self.slipped


class DecoysSpotted(Event[Battle], name="battle.decoys-spotted"):
    sightings: tuple[Sighting, ...]

    def apply(self, battle: Battle) -> None:
        battle.fight.spotted += self.sightings


class DecoyRemoved(Event[Battle], name="battle.decoy-removed"):
    who: str
    area: Area

    def apply(self, battle: Battle) -> None:
        who, fight = battle.roster[self.who], battle.fight
        who.decoys.remove(self.area)
        fight.spotted = [s for s in fight.spotted if s.who != self.who or s.area in who.decoys]


class Revealed(Event[Battle], name="battle.revealed"):
    who: str
    area: Area
    facing: Facing
    freely: bool = False
    misled: tuple[str, ...] = ()
    """Those who had left the zone after one of its decoys."""

    def apply(self, battle: Battle) -> None:
        who, fight = battle.roster[self.who], battle.fight
        who.lift()
        who.area, who.facing = self.area, self.facing
        fight.sprung = True
        fight.spotted = [each for each in fight.spotted if each.who != self.who]
        if self.freely:
            battle.turn.surprise = True
        for follower in (battle.roster[id] for id in self.misled):
            follower.exit = follower.exit and follower.exit.but(misled=True)


def spotter(battle: Battle, side: Side, area: Area, *, far: bool = False) -> Individual | None:
    """An opponent who would spot that side's decoy there. With `far`, sight has no limit."""
    for watcher, at in battle.revealed(side.other):
        if far or at.distance(area) <= watcher.profile.sight:
            seen = view(battle.zone, at, watcher.facing, area)
            if seen.clear and not seen.behind:
                return watcher
    return None


def look_about(battle: Battle) -> None:
    seen = [
        Sighting(who=who.id, area=area, by=watcher.id)
        for who in battle.present()
        for area in dict.fromkeys(who.decoys)
        if (watcher := spotter(battle, who.side, area))
    ]
    _spot(battle, seen)


def tread(battle: Battle, mover: Individual, path: Path) -> None:
    """Entering a decoy's area finds it out, even in passing."""
    trodden = [
        Sighting(who=who.id, area=area, by=mover.id)
        for who in battle.present(mover.side.other)
        for area in dict.fromkeys(who.decoys)
        if area in path
    ]
    _spot(battle, trodden)


def can_spare_a_decoy(who: Individual) -> bool:
    return len(who.decoys) + len(who.slipped) > 1


def slip_away(battle: Battle, who: Individual, following: tuple[str, ...] = ()) -> None:
    """With no decoy left in the zone, it went with the first that left."""
    if who.slipped and not who.decoys:
        exchange = battle.exchange if following else min(who.slipped)
        exit = Exit(exchange=exchange, hidden=True, following=following)
        battle.record(Left(who=who.id, exit=exit))


def _spot(battle: Battle, sightings: list[Sighting]) -> None:
    known = {(each.who, each.area) for each in battle.fight.spotted}
    if new := tuple(each for each in sightings if (each.who, each.area) not in known):
        battle.record(DecoysSpotted(sightings=new))
