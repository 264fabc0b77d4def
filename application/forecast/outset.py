"""The moment from which a forecast's trials begin, made on a copy of the world."""

from collections.abc import Sequence

from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Mission
from warlog.domain.model.world import World
from warlog.domain.play import play
from warlog.domain.rules.characters.availability import next_mission_date
from warlog.domain.rules.missions.mission_types import brief_for
from warlog.domain.rules.missions.party import StartMission
from warlog.domain.rules.missions.planning import PlanMission
from warlog.domain.trials import restored, saved
from warlog.projections.sheets.suited import best_suited


def as_it_stands(game: Game, *, for_players: bool) -> Game:
    """A copy in which nothing depends on the campaign's dice, nor for players on a preparation."""
    world = restored(saved(game.world))
    world.campaign.seed = 0
    world.campaign.rolls_made = 0
    if for_players:
        world.campaign.prepared = ()
    return Game(world, game.book)


def setting_out(copy: Game, type: MissionType | None, target: str, party: Sequence[str]) -> Game:
    """With the heroes on their way, whatever the step. Without a type, on the planned mission."""
    date = next_mission_date(copy.world)
    under_way = copy.world.mission
    world = World(each for each in copy.world if not isinstance(each, Mission | Encounter))
    game = Game(world, copy.book)
    campaign = world.campaign
    campaign.date = date
    campaign.step = Step.OPENING
    if under_way:
        campaign.plan = under_way.brief.plan
    if type:
        play(game, PlanMission.read({"type": type, "target": target or None}))
    if campaign.plan is None:
        raise Refused("No mission is planned. Name one, as in `forecast conquest maplewood`.")
    suited = [hero.id for hero in best_suited(game, brief_for(game, campaign.plan))]
    campaign.step = Step.PREPARE
    play(game, StartMission(party=tuple(party or suited[: len(campaign.players)])))
    return game
