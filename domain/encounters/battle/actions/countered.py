"""The choice of an attacker who has been countered."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.encounters.battle.actions.bases import Acting
from warlog.domain.encounters.battle.mechanics.blows import call_off, is_stopped, settle_blow
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Press(
    Acting, words="battle press", example='battle press --dice "ysolde=1,1,1,1 garrick=1,1,1,4"'
):
    """Go through with an attack that has been countered, and be struck in return."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, game: Game, battle: Battle) -> None:
        settle_blow(battle, game.dice)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        gain = "though the attack is stopped" if is_stopped(battle) else "to land the attack"
        yield Offer(cls(), f"Take the counter, {gain}")


class Relent(Acting, words="battle relent", example="battle relent"):
    """Call off an attack that has been countered. Neither blow lands."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, game: Game, battle: Battle) -> None:
        call_off(battle)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Call the attack off")
