"""Who acts in a tile battle."""

from dataclasses import dataclass

from warlog.application.seats.actors.shared import GMS_ALONE, Actor, named_in
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.pursue import Pursue
from warlog.domain.encounters.battle.mechanics.cards import is_yet_to_choose
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.model.world import World
from warlog.domain.rules.commands import Command


@dataclass(frozen=True)
class BattleActors:
    """A mission's heroes are their players'. The rest of the band is the whole table's."""

    world: World
    battle: Battle

    def awaited(self) -> Actor | None:
        if self.battle.stage is Stage.CARDS and self._has_cards_to_choose():
            return Actor("the players", is_ours=True)
        who = self._awaited()
        return self._actor(who) if who else None

    def playing(self, hero: str) -> str | None:
        mission = self.world.mission
        return mission.seats[hero].player if mission and hero in mission.seats else None

    def claim(self, command: Command, players: list[str]) -> Command:
        """The rules refuse one who is named out of turn."""
        if named := named_in(command, "who"):
            for name in named:
                self._actor(self.battle.find(name)).require(players)
            return command
        if isinstance(command, Pursue):
            raise Refused("Say who goes after them.")
        who = self._awaited()
        if who is None:
            raise Refused(GMS_ALONE)
        self._actor(who).require(players)
        return command.but(who=who.id)

    def _has_cards_to_choose(self) -> bool:
        band = self.battle.present(Side.BAND)
        return any(is_yet_to_choose(who) for who in band)

    def _awaited(self) -> Individual | None:
        battle = self.battle
        match battle.stage:
            case Stage.TURN | Stage.WATCH | Stage.COUNTERED:
                return battle.acting
            case Stage.DEFENCE:
                return battle.defender
            case Stage.STUNT:
                return battle.roster[battle.fight.openings[0].who]
            case Stage.SPOTTED:
                return battle.roster[battle.fight.spotted[0].who]
        return None

    def _actor(self, who: Individual) -> Actor:
        if who.side is not Side.BAND:
            return Actor(who.name, is_ours=False)
        hero = who.profile.character
        if hero not in self.world.heroes:
            return Actor(who.name, is_ours=True)
        return Actor(who.name, is_ours=True, player=self.playing(hero), hero=hero)
