"""Who gives an order in a war on the overworld."""

from dataclasses import dataclass

from warlog.application.seats.actors.shared import GMS_ALONE, Actor, named_in
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.overworld.actions.advance import Advance
from warlog.domain.encounters.overworld.actions.attack import Attack
from warlog.domain.encounters.overworld.actions.council import Council
from warlog.domain.encounters.overworld.actions.escape import Escape, Submit
from warlog.domain.encounters.overworld.actions.move import Move
from warlog.domain.encounters.overworld.actions.occupy import Occupy, Stay
from warlog.domain.encounters.overworld.actions.pass_turn import Pass
from warlog.domain.encounters.overworld.actions.strategy import Strategy
from warlog.domain.encounters.overworld.mechanics.front import Front
from warlog.domain.encounters.overworld.mechanics.orders import (
    find_strategist,
    ready_controllers,
    ready_units,
)
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.turns import Phase
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.rules.commands import Command


@dataclass(frozen=True)
class WarActors:
    """The players share a turn, in which each orders their own units."""

    war: War

    def awaited(self) -> Actor | None:
        war = self.war
        if war.actor is None:
            return None
        if war.awaits_an_answer:
            return self._actor(war.units[war.actor])
        if war.side is Side.GM:
            return None
        waiting = self._yet_to_act()
        if len(waiting) == 1:
            return self._controller(waiting[0])
        return Actor("the players", is_ours=True)

    def playing(self, hero: str) -> str | None:
        return self.war.player_of(hero) or None

    def claim(self, command: Command, players: list[str]) -> Command:
        war = self.war
        if war.actor and war.awaits_an_answer:
            self._actor(war.units[war.actor]).require(players)
            if isinstance(command, Escape | Submit | Occupy | Stay):
                return command
        if war.side is Side.GM:
            raise Refused("It is the game master's turn.")
        match command:
            case Strategy() | Council():
                return command.but(who=self._strategist(command.who, players))
            case Advance():
                return command.but(armies=self._marchers(command, players))
            case Move():
                for name in named_in(command, "take"):
                    self._own(name, Unit, players)
                return command.but(unit=self._ordered(command.unit, Unit, players))
            case Attack():
                self._require_our_advantages(command)
                return command.but(army=self._ordered(command.army, Army, players))
            case Pass():
                self._require_the_rest_done(players)
                return command
        raise Refused(GMS_ALONE)

    def _strategist(self, typed: str | None, players: list[str]) -> str:
        war = self.war
        controller = find_strategist(war, typed or players[0])
        self._controller(controller).require(players)
        if controller not in ready_controllers(war):
            raise Refused(f"{war.name_of(controller)} has no action left in this phase.")
        return controller

    def _marchers(self, advance: Advance, players: list[str]) -> tuple[str, ...]:
        if advance.armies:
            return tuple(self._own(name, Army, players) for name in advance.armies)
        front = Front(self.war, self.war.side)
        own = sorted(self._ready(Army, players), key=lambda id: front.gap(self.war.unit(id, Army)))
        if able := tuple(id for id in own if front.approach(self.war.unit(id, Army))):
            return able
        raise Refused("No army of yours has any ground to gain on the enemy.")

    def _ordered(self, typed: str | None, kind: type[Unit], players: list[str]) -> str:
        if typed:
            return self._own(typed, kind, players)
        ready = self._ready(kind, players)
        if len(ready) != 1:
            raise Refused("Say which of yours does it." if ready else "None of yours can act now.")
        return ready[0]

    def _own(self, typed: str, kind: type[Unit], players: list[str]) -> str:
        unit = self.war.find(typed, kind)
        self._actor(unit).require(players)
        return unit.id

    def _ready(self, kind: type[Unit], players: list[str]) -> list[str]:
        ready = ready_units(self.war, kind)
        return [unit.id for unit in ready if self._actor(unit).answers_to(players)]

    def _require_our_advantages(self, attack: Attack) -> None:
        for name in named_in(attack, "use"):
            advantage = find(name, self.war.advantages, "advantage")
            if advantage.side is Side.GM:
                raise Refused(f"{advantage.name} is the game master's to spend.")

    def _require_the_rest_done(self, players: list[str]) -> None:
        names = map(self.war.name_of, self._yet_to_act())
        if others := [name for name in names if name not in players]:
            raise Refused(f"{listed(others)} can still act. The game master can end the phase.")

    def _yet_to_act(self) -> list[str]:
        """The controllers who still have something to do in this turn."""
        war = self.war
        if war.phase is Phase.STRATEGIC:
            return ready_controllers(war)
        armies = ready_units(war, Army)
        if war.phase is Phase.MILITARY:
            armies = [army for army in armies if war.targets(army)]
        return list(dict.fromkeys(army.controller for army in armies))

    def _controller(self, id: str) -> Actor:
        player = self.war.players.get(id)
        commanders = (each for each in self.war.every(Commander) if each.controller == id)
        hero = next((each.id for each in commanders if each.hero), None)
        return Actor(self.war.name_of(id), player is not None, player, hero)

    def _actor(self, unit: Unit) -> Actor:
        return self._controller(unit.controller)._replace(name=unit.name)
