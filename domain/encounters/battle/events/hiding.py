"""What happens to the hidden and their decoys."""

from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Profile, Side
from warlog.domain.encounters.battle.state import Battle, Sighting


class Hid(Event[Battle], name="battle.hid"):
    who: str
    decoys: tuple[Area, ...]

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.area = None
        who.decoys = list(self.decoys)
        who.crouched = False


class DecoysMoved(Event[Battle], name="battle.decoys-moved"):
    who: str
    decoys: tuple[Area, ...] = ()
    """Those that are still in the zone."""
    slipped: int = 0
    """How many left it."""

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.decoys = list(self.decoys)
        who.slipped += [battle.exchange] * self.slipped


class DecoysSpotted(Event[Battle], name="battle.decoys-spotted"):
    sightings: tuple[Sighting, ...]

    def apply(self, battle: Battle) -> None:
        battle.fight.spotted += self.sightings


class DecoyRemoved(Event[Battle], name="battle.decoy-removed"):
    """Another of its decoys in the same area is still spotted."""

    who: str
    area: Area

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.decoys.remove(self.area)
        battle.fight.spotted = [
            each for each in battle.fight.spotted if each.who != who.id or each.area in who.decoys
        ]


class Revealed(Event[Battle], name="battle.revealed"):
    who: str
    area: Area
    facing: Facing
    freely: bool = False
    """By its own choice on its turn, and not because it was spotted."""
    misled: tuple[str, ...] = ()
    """Those who had left the zone after one of its decoys."""

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.lift()
        who.area = self.area
        who.facing = self.facing
        fight = battle.fight
        fight.sprung = True
        fight.spotted = [each for each in fight.spotted if each.who != self.who]
        if self.freely:
            battle.turn.surprise = True
        for id in self.misled:
            follower = battle.roster[id]
            assert follower.exit is not None
            follower.exit = follower.exit.but(misled=True)


class Alerted(Event[Battle], name="battle.alerted"):
    """The ambushed side turns aware."""

    side: Side
    guarded: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.unaware = None
        for id in self.guarded:
            battle.roster[id].guard = True


class Veiled(Event[Battle], name="battle.veiled"):
    """The players are to know an enemy only by an alias."""

    who: str
    alias: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].alias = self.alias


class Unveiled(Event[Battle], name="battle.unveiled"):
    """The players learn who an enemy is."""

    profile: Profile
    alias: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.profile.id].alias = ""
