"""A fight too uneven for a map: one check, or a complication."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.encounters.battle.actions.bases import Checking
from warlog.domain.encounters.battle.events.unmapped import Felled, Struggled
from warlog.domain.encounters.battle.mechanics.checks import pooled_margin, roll_check
from warlog.domain.encounters.battle.mechanics.flight import meet_fate
from warlog.domain.encounters.battle.mechanics.harm import Wound, suffer
from warlog.domain.encounters.battle.pieces.check import Check, Modifiers
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.pieces.outcomes import Ending
from warlog.domain.encounters.battle.referee import BattleCommand, end_fight
from warlog.domain.encounters.battle.setup.sides import empty_sides, require_two_sides
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import ExchangeBegan
from warlog.domain.rules.commands import Offer

Out = Annotated[
    Amount | None, Option(Takes.NUMBER, "How many of the losers are out. Default: half.")
]


class OneCheck(
    BattleCommand, Checking, words="battle check", example="battle check mira --dice 5,5,4"
):
    """Settle the fight with one check of fight."""

    who: Annotated[str | None, Argument(Takes.WHO, "Who leads. Default: the best fighter.")] = None
    out: Out = None

    def run(self, game: Game, battle: Battle) -> Self:
        require_two_sides(battle)
        who = self._require_leader(battle)
        check = _check_fight(game, battle, who, self.modifiers)
        battle.record(Struggled(check=check))
        rout(battle, Side.ENEMY if check.success else Side.BAND, self.out)
        return self.but(who=who.id)

    def _require_leader(self, battle: Battle) -> Individual:
        band = battle.fighting(Side.BAND)
        if not self.who:
            return max(band, key=lambda each: each.profile.fight)
        who = battle.find(self.who)
        if who not in band:
            raise Refused(f"{who.name} is not with the band in this fight.")
        return who

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if not empty_sides(battle):
            yield Offer(cls(), "The band's best fighter makes the check")


class Struggle(
    BattleCommand, Checking, words="battle struggle", example="battle struggle --dice 4,4,4"
):
    """Play a round of a complication: each of the band checks fight, and a failure hurts."""

    out: Out = None

    def run(self, game: Game, battle: Battle) -> None:
        require_two_sides(battle)
        battle.record(ExchangeBegan(exchange=battle.exchange + 1))
        for who in battle.fighting(Side.BAND):
            check = _check_fight(game, battle, who, self.modifiers)
            pool = battle.fight.pool + pooled_margin(check)
            battle.record(Struggled(check=check, pool=pool))
            if not check.success:
                suffer(battle, game.dice, Wound(who, damage=(-check.margin,)))
            if pool >= battle.terms.goal:
                rout(battle, Side.ENEMY, self.out)
                return
        if not battle.fighting(Side.BAND):
            end_fight(battle, Side.ENEMY, Ending.CLEARED)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if not empty_sides(battle):
            yield Offer(cls(), "Play a round of the complication")


class Concede(BattleCommand, words="battle concede", example="battle concede"):
    """The band yields a complication, and those of it who are still up escape."""

    def run(self, game: Game, battle: Battle) -> None:
        end_fight(battle, Side.ENEMY, Ending.YIELDED)
        meet_fate(battle, battle.fighting(Side.BAND), Fate.ESCAPED)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "The band yields, and gets away", asks=True)


def rout(battle: Battle, side: Side, out: int | None) -> None:
    """Those at the end of the losers' roster are out, by default half. The rest escape."""
    losers = battle.fighting(side)
    if out is None:
        out = ceil(len(losers) / 2)
    spared = max(0, len(losers) - out)
    felled = tuple(each.id for each in losers[spared:])
    if felled:
        battle.record(Felled(who=felled))
    meet_fate(battle, losers[:spared], Fate.ESCAPED)
    end_fight(battle, side.other, Ending.ROLLED)


def _check_fight(game: Game, battle: Battle, who: Individual, modifiers: Modifiers) -> Check:
    """The band has a bonus if it is the stronger side, and a penalty if it is the weaker."""
    if battle.terms.stronger is Side.BAND:
        modifiers = modifiers.with_bonus("the stronger side")
    elif battle.terms.stronger is Side.ENEMY:
        modifiers = modifiers.with_penalty("the weaker side")
    return roll_check(game.dice, who, Score.FIGHT, modifiers)
