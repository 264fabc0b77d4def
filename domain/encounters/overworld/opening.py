"""Opening a war, and closing its set-up."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.documents import read_model
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Creation, Event
from warlog.domain.core.names import choose, new_id
from warlog.domain.core.values import Count
from warlog.domain.encounters.overworld.figures import defaults
from warlog.domain.encounters.overworld.hexes import Lowered, Size
from warlog.domain.encounters.overworld.quick import make_up_sides, with_made_up_ground
from warlog.domain.encounters.overworld.rounds import begin_round
from warlog.domain.encounters.overworld.scenario import Scenario
from warlog.domain.encounters.overworld.state import MilitaryActions, War
from warlog.domain.encounters.overworld.terrain import HexMap, read_map
from warlog.domain.encounters.overworld.units import GM, Army, Commander, Side
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.missions.manifest import running
from warlog.domain.rules.missions.start_encounter import (
    OurRole,
    Start,
    attacks_as,
    open_encounter,
    refuse_if_empty,
)

_SETTINGS = ("title", "map", "size", "lowered_columns", "rounds", "military_actions", "players")


class WarOpened(Creation[War], name="overworld.war-opened"):
    stakes: Stakes
    in_mission: bool
    map: HexMap
    players: tuple[tuple[str, str], ...]
    round_limit: int | None = None
    military_actions: MilitaryActions | None = None

    def create(self, id: str) -> War:
        return War(id=id, **dict(self.but(players=dict(self.players))))


class WarBegan(Event[War], name="overworld.war-began"):
    military_actions: MilitaryActions

    def apply(self, war: War) -> None:
        war.military_actions = self.military_actions


def unarmed(war: War) -> list[Side]:
    return [side for side in Side if not war.on_map(Army, side)]


class StartWar(Start, words="overworld start", example="overworld start --quick"):
    """Open a war on a hex map: a mission's conflict, or one that stands alone.

    With --quick, or a file that arms both sides, round 1 begins. Otherwise set-up is open.
    """

    conflict = Conflict.WARFARE
    for_any_conflict = True

    quick: Annotated[bool, Switch("Make up the sides and, if none is given, the map.")] = False
    file: Annotated[
        str | None, Option(Takes.CONTENTS, "The whole set-up, as TOML.", flag="from")
    ] = None
    map: Annotated[str | None, Option(Takes.CONTENTS, "The map, as text.")] = None
    size: Annotated[
        Size | None, Option(Takes.VALUE, "Of a blank map. Default 10x10.", metavar="COLUMNSxROWS")
    ] = None
    lowered_columns: Annotated[
        Lowered | None,
        Option(Takes.VALUE, "Those that sit half a hex down. Default: even.", metavar="WHICH"),
    ] = None
    rounds: Annotated[
        Count | None, Option(Takes.NUMBER, "After so many, the side with more HP wins.")
    ] = None
    military_actions: Annotated[
        MilitaryActions | None,
        Option(
            Takes.VALUE,
            "Default: per_unit with a mission, heroes or mustered units at stake.",
            metavar="RULE",
        ),
    ] = None
    players: Annotated[
        tuple[str, ...], Option(Takes.PLAYER, "Who takes part. Default: everyone.", commas=True)
    ] = ()
    role: OurRole = None
    wait: Annotated[bool, Switch("Keep set-up open, to place more.")] = False

    def run(self, game: Game) -> "StartWar":
        if self.quick and self.file:
            raise Refused("A war is made up with --quick or read with --from, not both.")
        scenario = self._scenario()
        titled = self if game.world.mission else self.but(title=scenario.title)
        stakes = titled.stakes(game, attacking=attacks_as(self.role))
        chance = game.dice.shuffle() if self.quick else None
        map, players = _map(game, scenario), _players(game, scenario)
        opened = WarOpened(
            stakes=stakes,
            in_mission=game.world.mission is not None,
            map=with_made_up_ground(map, chance) if chance and not scenario.map else map,
            players=tuple(players.items()),
            round_limit=scenario.rounds,
            military_actions=scenario.military_actions,
        )
        war = open_encounter(game, opened)
        scenario.lay_out(game)
        if chance:
            make_up_sides(game, war, chance)
        if not (self.wait or unarmed(war)):
            Begin().run(game)
        return self.but(
            players=tuple(players.values()) if self.players else (),
            against=stakes.enemy if self.against else None,
            region=stakes.region if self.region else None,
        )

    def _scenario(self) -> Scenario:
        """What is typed overrules the file."""
        refuse_if_empty(self.file, "--from")
        refuse_if_empty(self.map, "--map")
        scenario = read_model(self.file, Scenario, "the war") if self.file else Scenario()
        if self.map or self.size:
            scenario = scenario.but(map=None, size=None)
        return scenario.but(**{key: given for key in _SETTINGS if (given := getattr(self, key))})

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls(quick=True).offered(game, "a hex war, set up at once")
        yield cls().offered(game, "a hex war, set up step by step")


def _map(game: Game, scenario: Scenario) -> HexMap:
    if scenario.map and scenario.size:
        raise Refused("A map that is written out has its own size.")
    size = scenario.size or defaults(game.book).size
    map = read_map(scenario.map, game.book) if scenario.map else HexMap.blank(size, game.book)
    if len(map.costs) < len(Side):
        raise Refused("A map needs a hex for each side to stand in.")
    return map.but(lowered=scenario.lowered_columns or map.lowered)


def _players(game: Game, scenario: Scenario) -> dict[str, str]:
    everyone = game.campaign.players
    named = [choose(each, everyone, "player") for each in scenario.players]
    players: dict[str, str] = {}
    for name in dict.fromkeys(named or everyone):
        players[new_id(name, {GM, *players})] = name
    return players


class Begin(GameCommand, words="overworld begin", example="overworld begin"):
    """Close set-up and begin round 1."""

    def run(self, game: Game) -> None:
        war = running(game, War)
        if sides := unarmed(war):
            lacking = listed(side.label for side in sides)
            raise Refused(f"Each side starts with an army, and there is none for {lacking}.")
        usual = MilitaryActions.PER_UNIT if _is_campaign(war) else MilitaryActions.PER_PLAYER
        war.record(WarBegan(military_actions=war.military_actions or usual))
        begin_round(war)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if not unarmed(running(game, War)):
            yield Offer(cls(), "Begin round 1")


def _is_campaign(war: War) -> bool:
    mustered = any(army.troops and army.troops.owner for army in war.on_map(Army))
    return war.in_mission or mustered or any(each.hero for each in war.on_map(Commander))
