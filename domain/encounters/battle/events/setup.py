"""What happens before a fight's first round."""

from warlog.domain.core.events import Creation, Event
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual, Profile, Side
from warlog.domain.encounters.battle.pieces.terms import Hotspot, Terms
from warlog.domain.encounters.battle.state import Battle, Fight
from warlog.domain.model.missions.mission import Stakes


class BattleOpened(Creation[Battle], name="battle.opened"):
    stakes: Stakes
    in_mission: bool = False
    hotspots: tuple[Hotspot, ...]

    def create(self, id: str) -> Battle:
        hotspots = {each.id: each for each in self.hotspots}
        return Battle(id=id, stakes=self.stakes, in_mission=self.in_mission, hotspots=hotspots)


class Enlisted(Event[Battle], name="battle.enlisted"):
    """An individual joins the roster, and the fight too if one is open."""

    profile: Profile
    hits: int
    markers: int = 0

    def apply(self, battle: Battle) -> None:
        who = Individual(profile=self.profile, hits=self.hits, markers=self.markers)
        battle.roster[who.id] = who
        fight = battle.fight
        if not fight.closed:
            fight.members.append(who.id)
            who.waves.append(battle.hotspots[fight.hotspot].wave)


class FightOpened(Event[Battle], name="battle.fight-opened"):
    """Its members bring their hits and markers with them, and start afresh in all else."""

    hotspot: str = ""
    plan: Terms
    members: tuple[str, ...]
    quarry: Side | None = None

    def apply(self, battle: Battle) -> None:
        battle.fight = Fight(
            hotspot=self.hotspot, plan=self.plan, members=list(self.members), quarry=self.quarry
        )
        for id in self.members:
            before = battle.roster[id]
            waves = [*before.waves, battle.hotspots[self.hotspot].wave]
            battle.roster[id] = Individual(
                profile=before.profile,
                hits=before.hits,
                markers=before.markers,
                waves=waves,
                alias=before.alias,
            )


class TermsChanged(Event[Battle], name="battle.plan-changed"):
    plan: Terms
    lifted: tuple[str, ...] = ()
    """Those who must be placed again."""

    def apply(self, battle: Battle) -> None:
        battle.fight.plan = self.plan
        for id in self.lifted:
            battle.roster[id].lift()


class Placed(Event[Battle], name="battle.placed"):
    """An individual starts in an area or, if it is hidden, as decoys."""

    who: str
    area: Area | None = None
    facing: Facing = Facing.N
    decoys: tuple[Area, ...] = ()

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.area = self.area
        who.facing = self.facing
        who.decoys = list(self.decoys)


class FightBegan(Event[Battle], name="battle.fight-began"):
    unaware: Side | None = None
    guarded: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.begun = True
        battle.fight.unaware = self.unaware
        for id in self.guarded:
            battle.roster[id].guard = True
