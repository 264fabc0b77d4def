"""What the commands of a fight have in common."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.values import Name, Text
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.rulings import give_reason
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


class Overrulable(Checking):
    """An attack or an answer to one, which `--why` makes a ruling."""

    skill: Annotated[
        Score | None, Option(Takes.VALUE, "With --why, any score to check.", metavar="SCORE")
    ] = None
    why: Annotated[
        Text | None,
        Option(Takes.TEXT, "Makes it a ruling, which sets aside reach, range, sight and flank."),
    ] = None

    def log_the_ruling(self, game: Game, *other_scores: Score | None) -> None:
        """Refuse a choice of score that has no reason."""
        if not self.why and any((self.skill, *other_scores)):
            raise Unreadable("Choosing the score is a ruling. Give its reason with --why.")
        give_reason(game.campaign, self.why)


def require_revealed(who: Individual) -> Area:
    """Where it stands, for something that decoys cannot do."""
    if who.area is None:
        raise Refused(f"{who.name} is hidden, and must first be revealed at a decoy.")
    return who.area
