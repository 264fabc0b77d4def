"""What the commands of a running battle have in common."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.battle.checks import Modifiers
from warlog.domain.encounters.battle.flow import proceed
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.zone import Area, Facing
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running

As = Annotated[str | None, Option(Takes.WHO, "Who does it.", flag="as")]
Faces = Annotated[Facing | None, Option(Takes.FACING, "Default: toward the nearest opponent.")]


class Order(Rolling, GameCommand):
    """A command after which the battle plays on to the table's next choice."""

    def run(self, game: Game) -> Self | None:
        battle = running(game, Battle)
        resolved = self.carry_out(game, battle)
        proceed(game, battle)
        return resolved

    def carry_out(self, game: Game, battle: Battle) -> Self | None:
        raise NotImplementedError

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        return cls.choices(running(game, Battle))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        raise NotImplementedError


class Deed(Order):
    """An order for the one individual on whom the battle waits."""

    who: As = None

    @classmethod
    def doer(cls, battle: Battle) -> Individual:
        return battle.acting

    def carry_out(self, game: Game, battle: Battle) -> Self:
        doer = self.doer(battle)
        if self.who and (named := battle.find(self.who)) is not doer:
            raise Refused(f"It is {possessive(doer.name)} move, and not {possessive(named.name)}.")
        return (self.do(game, battle, doer) or self).but(who=doer.id)

    def do(self, game: Game, battle: Battle, who: Individual) -> Self | None:
        raise NotImplementedError


class Judged(Rolling):
    """A command whose check the referee may help or hinder."""

    bonus: Annotated[
        tuple[Name, ...], Option(Takes.VALUE, "A bonus that the referee gives.", metavar="REASON")
    ] = ()
    penalty: Annotated[
        tuple[Name, ...], Option(Takes.VALUE, "A penalty that the referee gives.", metavar="REASON")
    ] = ()

    @property
    def given(self) -> Modifiers:
        return Modifiers(bonuses=self.bonus, penalties=self.penalty)


def standing(who: Individual) -> Area:
    """Where it is, for something that decoys cannot do."""
    if who.area is None:
        raise Refused(f"{who.name} is hidden, and must first be revealed at a decoy.")
    return who.area
