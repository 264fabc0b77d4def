"""A hero who joins an encounter by the table's ruling, and one who can no longer be in it."""

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Seat
from warlog.domain.model.world import World
from warlog.domain.rules.missions.party import starting_mana


def seat_latecomer(game: Game, hero: Hero, player: str | None = None) -> Seat:
    """Their seat on the mission, if there is one. Joining late makes them part of its party."""
    if hero.status is not Status.FREE:
        free = f"`set {hero.id}.status=free`"
        raise Refused(f"{hero.name} is {hero.status}, and can come only after {free}.")
    if hero.retired:
        raise Refused(f"{hero.name} has retired, and can come only after `hero return {hero.id}`.")
    mission = game.world.mission
    if mission and hero.id in mission.seats:
        return mission.seats[hero.id]
    seat = Seat(
        hero=hero.id,
        player=choose(player, game.campaign.players, "player") if player else _spare_player(game),
        fate_points=game.stronghold.fate_points,
        mana=starting_mana(game.world, hero),
    )
    if mission:
        mission.restate(seats=(*mission.seats.values(), seat))
    return seat


def lost_to_the_fight(world: World, id: str) -> Status | None:
    """The status of a hero whose sheet says that they are dead, captive or otherwise gone."""
    hero = world.heroes.get(id)
    if hero is None or hero.status is Status.FREE:
        return None
    return hero.status


def _spare_player(game: Game) -> str:
    """The first who runs no hero here, or else the first of all."""
    world = game.world
    busy = [seat.player for seat in world.mission.seats.values()] if world.mission else []
    if world.encounter:
        busy += [world.encounter.player_of(id) for id in world.heroes]
    players = game.campaign.players
    return next((player for player in players if player not in busy), players[0])
