"""A fight too uneven for a map: one check, or a complication."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Amount
from warlog.domain.encounters.battle.arrange import has_two_sides, require_two_sides
from warlog.domain.encounters.battle.checks import Check, Modifiers, check, pooled
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.flight import befall
from warlog.domain.encounters.battle.harm import Wound, suffer
from warlog.domain.encounters.battle.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.order import Judged, Order
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.victory import Ending, end_fight
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import ExchangeBegan
from warlog.domain.rules.commands import Offer

Out = Annotated[
    Amount | None, Option(Takes.NUMBER, "How many of the losers are out. Default: half.")
]


class Struggled(Event[Battle], name="battle.struggled"):
    check: Check
    pool: int | None = None
    """A complication's, after this check."""

    def apply(self, battle: Battle) -> None:
        battle.fight.begun, battle.fight.pool = True, self.pool or 0
        battle.turns += 1


class Felled(Event[Battle], name="battle.felled"):
    who: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        for who in (battle.roster[id] for id in self.who):
            who.hits, who.markers = 0, who.profile.out_at


class OneCheck(Order, Judged, words="battle check", example="battle check mira --dice 5,5,4"):
    """Settle the fight with one check of fight."""

    who: Annotated[str | None, Argument(Takes.WHO, "Who leads. Default: the best fighter.")] = None
    out: Out = None

    def carry_out(self, game: Game, battle: Battle) -> Self:
        require_two_sides(battle)
        band = battle.members(Side.BAND)
        who = battle.find(self.who) if self.who else max(band, key=lambda e: e.profile.fight)
        if who not in band:
            raise Refused(f"{who.name} is not with the band in this fight.")
        made = check(game.dice, who, Score.FIGHT, _weighed(battle, self.given))
        battle.record(Struggled(check=made))
        _rout(battle, Side.ENEMY if made.success else Side.BAND, self.out)
        return self.but(who=who.id)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        if has_two_sides(battle):
            yield Offer(cls(), "The band's best fighter makes the check")


class Struggle(Order, Judged, words="battle struggle", example="battle struggle --dice 4,4,4"):
    """Play a round of a complication: each of the band checks fight, and a failure hurts."""

    out: Out = None

    def carry_out(self, game: Game, battle: Battle) -> None:
        require_two_sides(battle)
        fight = battle.fight
        battle.record(ExchangeBegan(exchange=battle.exchange + 1))
        for who in _still_up(battle):
            made = check(game.dice, who, Score.FIGHT, _weighed(battle, self.given))
            battle.record(Struggled(check=made, pool=fight.pool + pooled([made])))
            if not made.success:
                suffer(battle, game.dice, Wound(who, (-made.margin,)))
            if fight.pool >= fight.plan.goal:
                _rout(battle, Side.ENEMY, self.out)
                return
        if not _still_up(battle):
            end_fight(battle, Side.ENEMY, Ending.CLEARED)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        if has_two_sides(battle):
            yield Offer(cls(), "Play a round of the complication")


class Concede(Order, words="battle concede", example="battle concede"):
    """The band yields a complication, and those of it who are still up escape."""

    def carry_out(self, game: Game, battle: Battle) -> None:
        end_fight(battle, Side.ENEMY, Ending.YIELDED)
        befall(battle, _still_up(battle), Fate.ESCAPED)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "The band yields, and gets away")


def _still_up(battle: Battle) -> list[Individual]:
    return [each for each in battle.members(Side.BAND) if each.able]


def _weighed(battle: Battle, given: Modifiers) -> Modifiers:
    stronger = battle.fight.plan.stronger
    helped = given.bonus("the stronger side", stronger is Side.BAND)
    return helped.penalty("the weaker side", stronger is Side.ENEMY)


def _rout(battle: Battle, side: Side, out: int | None) -> None:
    """Those at the end of the losers' roster are out, and the rest escape."""
    losers = battle.members(side)
    spared = max(0, len(losers) - (ceil(len(losers) / 2) if out is None else out))
    if losers[spared:]:
        battle.record(Felled(who=tuple(each.id for each in losers[spared:])))
    befall(battle, losers[:spared], Fate.ESCAPED)
    end_fight(battle, side.other, Ending.ROLLED)
