"""The one place that decides what a seat may do."""

from dataclasses import dataclass

from warlog.application.journal.authors import seat_author
from warlog.application.queries.odds import OddsOfAction
from warlog.application.requests import Query
from warlog.application.seats.actors import actors_in
from warlog.application.seats.actors.shared import GMS_ALONE as GMS_ALONE
from warlog.application.seats.actors.shared import named_in
from warlog.domain.core.declarations import Declaration, Giver, Takes
from warlog.domain.core.english import listed, possessive
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.core.names import choose, find
from warlog.domain.model.game import Game
from warlog.domain.now import due
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.choosing import chosen_heroes, yet_to_choose
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.party import PickParty, StartMission
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases

READ_ONLY = "The game master has made the seats read-only."
NO_TYPED_DICE = "The game master does not let a seat type its own dice."


@dataclass(frozen=True)
class SeatRights:
    """A player, and what the game master has allowed the seats."""

    player: str
    absent: frozenset[str] = frozenset()
    """The players for whom any seat may play."""
    may_type_dice: bool = True
    is_read_only: bool = False

    @property
    def author(self) -> str:
        """The name that its entries are logged under."""
        return seat_author(self.player)

    @property
    def players(self) -> list[str]:
        """Those for whom it plays, its own first."""
        return [self.player, *sorted(self.absent)]

    def open_fields(self, declaration: type[Declaration]) -> frozenset[str] | None:
        """Those that it may fill. None if it may never give that command."""
        if declaration.open_to is None:
            return None
        fields = declaration.open_to.fields
        if self.is_read_only and not issubclass(declaration, Query):
            return frozenset({"items"}) if declaration is PlanPurchases else None
        return fields if self.may_type_dice else fields - {"dice"}

    def why_not(self, command: Declaration, game: Game) -> str | None:
        """`game` is the players' own, so that no answer rests on a secret."""
        try:
            self.claim(command, game)
        except WarlogError as error:
            return error.message
        return None

    def claim(self, command: Declaration, game: Game) -> Declaration:
        """Refuse what is not the seat's to do. Otherwise, the command with its actor named."""
        if command.open_to is None:
            raise Refused(GMS_ALONE)
        if self.is_read_only and not command.is_question:
            raise Refused(READ_ONLY)
        self._require_open_fields(command)
        if isinstance(command, OddsOfAction):
            self._require_open_fields(command.command)
        if command.is_question:
            return command
        if self.player not in game.campaign.players:
            raise Refused(f"{self.player} is no longer one of the players.")
        if not isinstance(command, Command):
            return command
        match command.open_to.giver:
            case Giver.THE_ACTORS_PLAYER:
                return self._as_its_actor(command, game)
            case Giver.THE_PLAYER_NAMED:
                return self._as_its_player(command, game)
            case Giver.THE_HEROS_PLAYER:
                self._require_own_hero(command, game)
            case Giver.ANY_PLAYER if isinstance(command, PickParty | StartMission):
                self._require_a_party(game)
        return command

    def _require_open_fields(self, command: Declaration) -> None:
        if command.open_to is None:
            raise Refused(GMS_ALONE)
        for parameter in command.parameters():
            if not parameter.required and getattr(command, parameter.name) == parameter.default:
                continue
            if parameter.name not in command.open_to.fields:
                field = parameter.flag or parameter.metavar
                raise Refused(f"Only the game master can give {field} to `{command.words}`.")
            if parameter.takes is Takes.ROLLS and not self.may_type_dice:
                raise Refused(NO_TYPED_DICE)

    def _as_its_actor(self, command: Command, game: Game) -> Command:
        encounter = game.world.encounter
        actors = actors_in(game)
        allowed = manifest_of(encounter.kind).allows(encounter) if encounter else ()
        if actors is None or type(command) not in allowed:
            raise Refused(f"It is not the time for `{command.words}`. {due(game.world)}")
        return actors.claim(command, self.players)

    def _as_its_player(self, command: Command, game: Game) -> Command:
        [typed] = named_in(command, "player") or [self.player]
        player = choose(typed, game.campaign.players, "player")
        if player not in self.players:
            raise Refused(f"That is for {player} to do.")
        return command.but(player=player)

    def _require_own_hero(self, command: Command, game: Game) -> None:
        for typed in named_in(command, "hero"):
            hero = find(typed, game.world.heroes, "hero")
            player = _playing(game, hero.id)
            if player and player not in self.players:
                raise Refused(f"{hero.name} is {possessive(player)} to play just now.")

    def _require_a_party(self, game: Game) -> None:
        """Nobody who is at the table is left behind by another."""
        world = game.world
        if world.mission:
            return
        waiting = yet_to_choose(world)
        if chosen_heroes(world):
            waiting = [player for player in waiting if player not in self.absent]
        if waiting:
            raise Refused(f"{listed(waiting)} must first choose a hero.")


def _playing(game: Game, hero: str) -> str | None:
    mission = game.world.mission
    if mission and hero in mission.seats:
        return mission.seats[hero].player
    actors = actors_in(game)
    return actors.playing(hero) if actors else None
