"""Picking the heroes, and setting out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, find
from warlog.domain.model.campaign.calendar import LAST_SEASON, Step
from warlog.domain.model.campaign.campaign import PlanCleared
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.characters.hero import Hero, RestCredited, SeasonsMarked, Status
from warlog.domain.model.factions.faction import Role
from warlog.domain.model.fate.terms import Conflict, Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Brief, Mission, MissionOpened, PartyPicked, Seat
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import available_heroes, why_not_go
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.choosing import chosen_heroes
from warlog.domain.rules.missions.mission_types import brief_for

# The dice left unspent at upkeep give the spotlight player more fate points.
UNSPENT_DICE_PER_POINT = 2
MOST_SPOTLIGHT_POINTS = 2

Party = Annotated[
    tuple[str, ...],
    Argument(
        Takes.HERO, "Each player's hero, the spotlight player's first.", metavar="[PLAYER=]HERO"
    ),
]


def starting_mana(world: World, hero: Hero) -> int:
    """A bound hero's Channeling, their region's mana, and what developments add."""
    if not hero.bound_to:
        return 0
    region = world.regions[hero.bound_to]
    return hero.rank(Skill.CHANNELING) + region.yields.mana + world.stronghold.bonus(Quantity.MANA)


def pair_off(world: World, typed: Sequence[str]) -> dict[str, Hero]:
    """Each player's hero. Those given no player go to the rest in turn, the spotlight first."""
    campaign = world.campaign
    pairs = [_read_pair(each, campaign.players) for each in typed]
    if len(pairs) > len(campaign.players):
        too_many = f"{len(pairs)} heroes for {counted(len(campaign.players), 'player')}"
        raise Refused(f"Each player takes one hero, and there are {too_many}.")
    named = [player for player, _ in pairs]
    unnamed = [player for player in campaign.players if player not in named]
    unnamed.sort(key=lambda player: player != campaign.spotlight)
    party: dict[str, Hero] = {}
    for player, name in pairs:
        hero = find(name, world.heroes, "hero")
        if reason := why_not_go(world, hero):
            raise Refused(reason)
        if player in party:
            raise Refused(f"{player} is named twice.")
        if hero in party.values():
            raise Refused(f"{hero.name} is named twice.")
        party[player or unnamed.pop(0)] = hero
    return party


def _read_pair(typed: str, players: Sequence[str]) -> tuple[str | None, str]:
    """The player of `[PLAYER=]HERO`, if one is named, and the hero as typed."""
    player, _, hero = typed.rpartition("=")
    if not player:
        return None, hero
    return choose(player, players, "player"), hero


def _suggested_party(world: World) -> tuple[str, ...]:
    """Those who have rested longest."""
    heroes = sorted(available_heroes(world), key=lambda hero: hero.last_mission)
    return tuple(hero.id for hero in heroes[: len(world.campaign.players)])


def _offered_party(world: World) -> tuple[str, ...]:
    """Nobody need be named once the players have begun to choose."""
    return () if chosen_heroes(world) else _suggested_party(world)


def _free_to_pick(world: World) -> dict[str, str]:
    heroes = [] if world.mission else available_heroes(world)
    return {hero.id: hero.name for hero in heroes}


def ready_brief(game: Game) -> Brief:
    """The brief of the planned mission. It is refused if that cannot be set out on."""
    campaign = game.campaign
    plan = MissionPlan(type=MissionType.FINALE) if campaign.date == LAST_SEASON else campaign.plan
    if plan is None:
        raise Refused("No mission is planned. See `warlog list missions`, then `mission plan`.")
    brief = brief_for(game, plan)
    if game.world.heroes and not available_heroes(game.world):
        raise Refused(f"No hero is free to go. {_ways_to_a_hero(game.world)}, or end the season.")
    by_force = plan.type is MissionType.CONQUEST and brief.conflict is Conflict.WARFARE
    if by_force and not game.stronghold.army:
        raise Refused(f"{brief.title} is warfare, and the Stronghold has no units.")
    return brief


def _ways_to_a_hero(world: World) -> str:
    if any(hero.retired and hero.status is Status.FREE for hero in world.heroes.values()):
        return "Add one with `hero add`, bring one back with `hero return`"
    return "Add one with `hero add`"


def _is_ready(game: Game) -> bool:
    try:
        ready_brief(game)
    except Refused:
        return False
    return True


def _fate_points(world: World, player: str) -> int:
    points = world.stronghold.fate_points
    if player == world.campaign.spotlight:
        points += min(world.treasury.unspent // UNSPENT_DICE_PER_POINT, MOST_SPOTLIGHT_POINTS)
    return points


def seat_for(world: World, player: str, hero: Hero) -> Seat:
    """What a player and their hero would set out with."""
    fate_points = _fate_points(world, player)
    mana = starting_mana(world, hero)
    return Seat(hero=hero.id, player=player, fate_points=fate_points, mana=mana)


def _pick(game: Game, command: "PickParty | StartMission") -> tuple[str, ...]:
    """Make the mission, with its heroes. Returns them as `PLAYER=HERO`."""
    world = game.world
    campaign = game.campaign
    brief = ready_brief(game)
    suggested = _offered_party(world)
    if suggested and not command.party:
        raise Refused("Name the heroes who go.", instead=command.but(party=suggested))
    party = pair_off(world, command.party) or chosen_heroes(world)
    seats = tuple(seat_for(world, player, hero) for player, hero in party.items())
    world.create(str(campaign.date), PartyPicked(brief=brief, seats=seats))
    campaign.record(PlanCleared())
    for hero in party.values():
        if downtime := hero.downtime_before(campaign.date.number):
            hero.record(RestCredited(seasons=downtime, downtime=True))
        hero.record(SeasonsMarked(last_mission=campaign.date.number))
    return tuple(f"{player}={hero.id}" for player, hero in party.items())


class PickParty(GameCommand, words="mission party", example="mission party mira tam wren"):
    """Pick the heroes. Their downtime is counted, and they may train before setting out."""

    open_to = Opening(Giver.ANY_PLAYER)

    party: Party = ()

    def run(self, game: Game) -> "PickParty":
        party = _pick(game, self)
        game.campaign.reach(Step.PARTY)
        return self.but(party=party)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return _free_to_pick(game.world)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if _is_ready(game):
            party = _offered_party(game.world)
            yield Offer(cls(party=party), "Pick the heroes, then train them", asks=True)


class StartMission(GameCommand, words="mission start", example="mission start"):
    """Set out on the mission, picking the heroes if that has not been done."""

    open_to = Opening(Giver.ANY_PLAYER)

    party: Party = ()

    def run(self, game: Game) -> "StartMission":
        world = game.world
        if world.mission and self.party:
            raise Refused("The heroes have been picked.", instead=self.but(party=()))
        party = () if world.mission else _pick(game, self)
        mission = world.mission
        assert mission is not None
        mission.record(MissionOpened(retrained=tuple(_retrained(world, mission))))
        game.campaign.reach(Step.MISSION)
        if mission.brief.plan.type is MissionType.CONQUEST:
            _declare_war(world, mission.brief)
        return self.but(party=party)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        return _free_to_pick(game.world)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if mission := game.world.mission:
            yield Offer(cls(), f"Set out: {mission.brief.title}")
        elif _is_ready(game):
            party = _offered_party(game.world)
            doing = "Pick the heroes and set out" if party else "Set out"
            yield Offer(cls(party=party), f"{doing}: {ready_brief(game).title}", asks=True)


def _retrained(world: World, mission: Mission) -> Iterator[Seat]:
    """The seats of those whose mana has changed since they were picked."""
    for seat in mission.seats.values():
        mana = starting_mana(world, world.heroes[seat.hero])
        if mana != seat.mana:
            yield seat.but(mana=mana)


def _declare_war(world: World, conquest: Brief) -> None:
    """A minor faction whose land is attacked falls to the lowest disposition, win or lose."""
    victim = world.factions.get(conquest.enemy)
    if victim and victim.role is Role.MINOR:
        lowest, _ = victim.role.dispositions
        victim.shift_disposition(lowest - victim.disposition, conquest.title)
