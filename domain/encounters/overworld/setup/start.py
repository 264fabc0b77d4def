"""Starting a war: for set-up by steps, from a file, or all at once."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.documents import read_model
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, new_id
from warlog.domain.core.values import Count
from warlog.domain.encounters.overworld.events.setup import WarOpened
from warlog.domain.encounters.overworld.pieces.hexes import Lowered, Size
from warlog.domain.encounters.overworld.pieces.listings import defaults
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.terrain import HexMap
from warlog.domain.encounters.overworld.pieces.turns import MilitaryActions
from warlog.domain.encounters.overworld.setup.begin import begin_war
from warlog.domain.encounters.overworld.setup.file import WarFile, set_up_from_file
from warlog.domain.encounters.overworld.setup.map_file import read_map
from warlog.domain.encounters.overworld.setup.quick import (
    make_up_features,
    make_up_sides,
    with_made_up_ground,
)
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.start_encounter import (
    OurRole,
    Start,
    attacks_as,
    open_encounter,
    require_not_empty,
)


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

    def run(self, game: Game) -> Self:
        if self.quick and self.file:
            raise Refused("A war is made up with --quick or read with --from, not both.")
        with self.as_prepared(game, unless=self.quick or self.file is not None) as start:
            resolved = start._open(game)
        return resolved.but(file=self.file)

    def _open(self, game: Game) -> Self:
        written = self._overrule(self._read_file())
        stakes = self._stakes(game, written)
        chance = game.dice.shuffle() if self.quick else None
        war = _open_war(game, written, stakes, chance)
        set_up_from_file(game, war, written)
        if chance:
            make_up_sides(game, war, chance)
            make_up_features(game, war, chance)
        if not (self.wait or war.sides_without_army):
            begin_war(war)
        return self.but(
            players=tuple(war.players.values()) if self.players else (),
            against=stakes.enemy if self.against else None,
            region=stakes.region if self.region else None,
        )

    def _read_file(self) -> WarFile:
        require_not_empty(self.file, "--from")
        require_not_empty(self.map, "--map")
        return read_model(self.file, WarFile, "the war") if self.file else WarFile()

    def _overrule(self, written: WarFile) -> WarFile:
        """What is typed overrules the file. A typed map or size replaces both of the file's."""
        if self.map or self.size:
            written = written.but(map=self.map, size=self.size)
        return written.but(
            title=self.title or written.title,
            lowered_columns=self.lowered_columns or written.lowered_columns,
            rounds=self.rounds or written.rounds,
            military_actions=self.military_actions or written.military_actions,
            players=self.players or written.players,
        )

    def _stakes(self, game: Game, written: WarFile) -> Stakes:
        """A file's title is only for a war that stands alone."""
        titled = self if game.world.mission else self.but(title=written.title)
        return titled.stakes(game, attacking=attacks_as(self.role))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        yield cls(quick=True).offered(game, "a hex war, set up at once")
        yield cls().offered(game, "a hex war, set up step by step")


def _open_war(game: Game, written: WarFile, stakes: Stakes, chance: Chance | None) -> War:
    """With a `chance`, the ground of a blank map is made up."""
    map = _map(game, written)
    if chance and not written.map:
        map = with_made_up_ground(map, chance)
    opened = WarOpened(
        stakes=stakes,
        in_mission=game.world.mission is not None,
        map=map,
        players=tuple(_players(game, written).items()),
        round_limit=written.rounds,
        military_actions=written.military_actions,
    )
    return open_encounter(game, opened)


def _map(game: Game, written: WarFile) -> HexMap:
    if written.map and written.size:
        raise Refused("A map that is written out has its own size.")
    if written.map:
        map = read_map(written.map, game.book)
    else:
        map = HexMap.blank(written.size or defaults(game.book).size, game.book)
    if len(map.costs) < len(Side):
        raise Refused("A map needs a hex for each side to stand in.")
    return map.but(lowered=written.lowered_columns or map.lowered)


def _players(game: Game, written: WarFile) -> dict[str, str]:
    """The names of those who take part, by id. No player is given the GM's id."""
    everyone = game.campaign.players
    named = [choose(each, everyone, "player") for each in written.players]
    players: dict[str, str] = {}
    for name in dict.fromkeys(named or everyone):
        id = new_id(name, taken={GM, *players})
        players[id] = name
    return players
