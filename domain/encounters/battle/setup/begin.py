"""Ending the set-up of a fight on the map."""

from collections.abc import Iterator

from warlog.domain.encounters.battle.events.setup import FightBegan
from warlog.domain.encounters.battle.mechanics.cards import deal_hands
from warlog.domain.encounters.battle.mechanics.decoys import spot_decoys
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.setup.placing import place_the_rest, unplaced
from warlog.domain.encounters.battle.setup.sides import empty_sides, require_two_sides
from warlog.domain.encounters.battle.setup.starting_tiles import require_room
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Begin(
    BattleCommand,
    words="battle begin",
    example='battle begin --dice "wren=13,12,11,10,9 bandit=5,4,3,2,1"',
):
    """End the set-up: place whoever is left, and deal the first reflex cards."""

    def run(self, game: Game, battle: Battle) -> None:
        begin_fight(game, battle)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if not empty_sides(battle):
            yield Offer(cls(), "Place whoever is left, and deal")


def begin_fight(game: Game, battle: Battle) -> None:
    """Everyone who is aware begins with a guard, and may spot a decoy at once."""
    require_two_sides(battle)
    if unplaced(battle):
        require_room(battle)
        place_the_rest(battle, game.dice.shuffle())
    unaware = _unaware_side(battle)
    guarded = tuple(each.id for each in battle.members() if each.side is not unaware)
    battle.record(FightBegan(unaware=unaware, guarded=guarded))
    deal_hands(battle, game.dice)
    spot_decoys(battle)


def _unaware_side(battle: Battle) -> Side | None:
    """An ambush takes nobody unawares if one of the ambushers starts in the open."""
    ambushers = battle.terms.ambushers
    if ambushers and not battle.revealed(ambushers):
        return ambushers.other
    return None
