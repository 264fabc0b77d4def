"""The other price of a tied strike."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.mechanics.strikes import STRIKE, gain_advantage
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.checks.outcomes import may_fail, settle
from warlog.domain.fate.commands import FightCommand
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer


class Overreach(
    FightCommand[WarfareReferee], words="warfare overreach", example="warfare overreach"
):
    """Buy a tied strike with a minor advantage for the enemy, in place of a stress card."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "dice")

    def run(self, referee: WarfareReferee) -> None:
        enemy = _enemy_in_tied_strike(referee)
        if enemy is None:
            raise Refused("That is a price for a tied strike on a unit, and none is open.")
        gain_advantage(referee, enemy, "Opening")
        settle(referee, paid=True)

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if enemy := _enemy_in_tied_strike(referee):
            yield Offer(cls(), f"Remove the unit, and give {enemy.name} an advantage")


def _enemy_in_tied_strike(referee: WarfareReferee) -> Character | None:
    check = referee.fight.check
    if check and check.purpose == STRIKE and may_fail(referee, check):
        return referee[check.opposition.who]
    return None
