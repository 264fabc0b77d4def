"""What the commands of a fight have in common."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Modifiers
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Rolling

As = Annotated[str | None, Option(Takes.WHO, "Who does it.", flag="as")]


class Acting(BattleCommand):
    """A command for the one individual on whom the battle waits."""

    who: As = None

    @classmethod
    def actor(cls, battle: Battle) -> Individual:
        """The only one whom `--as` may name."""
        return battle.acting

    def perform(self, game: Game, battle: Battle) -> Self:
        actor = self.actor(battle)
        named = battle.find(self.who) if self.who else actor
        if named is not actor:
            raise Refused(f"It is {possessive(actor.name)} move, and not {possessive(named.name)}.")
        return super().perform(game, battle).but(who=actor.id)


class Checking(Rolling):
    """A command that makes a check, which the referee may help or hinder."""

    bonus: Annotated[
        tuple[Name, ...], Option(Takes.VALUE, "A bonus that the referee gives.", metavar="REASON")
    ] = ()
    penalty: Annotated[
        tuple[Name, ...], Option(Takes.VALUE, "A penalty that the referee gives.", metavar="REASON")
    ] = ()

    @property
    def modifiers(self) -> Modifiers:
        return Modifiers(bonuses=self.bonus, penalties=self.penalty)


def require_revealed(who: Individual) -> Area:
    """Where it stands, for something that decoys cannot do."""
    if who.area is None:
        raise Refused(f"{who.name} is hidden, and must first be revealed at a decoy.")
    return who.area
