"""Surrender, death, and calling an end."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.mechanics.flight import meet_fate
from warlog.domain.encounters.battle.pieces.individual import Fate, Side
from warlog.domain.encounters.battle.pieces.outcomes import Ending
from warlog.domain.encounters.battle.referee import BattleCommand, end_fight, proceed
from warlog.domain.encounters.battle.result import fallen, finish
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer, Rolling
from warlog.domain.rules.missions.encounter_command import EncounterCommand
from warlog.domain.rules.missions.end_encounter import End
from warlog.domain.rules.missions.manifest import running

MOST_DEATHS_OFFERED = 2


class Surrender(BattleCommand, words="battle surrender", example="battle surrender --side enemy"):
    """Give up, alone or as a whole side, at any moment between actions."""

    who: Annotated[tuple[str, ...], Argument(Takes.WHO, "Default: whoever's turn it is.")] = ()
    side: Annotated[Side | None, Option(Takes.SIDE, "All of a side who are in the zone.")] = None

    def run(self, game: Game, battle: Battle) -> Self:
        named = [battle.find(name) for name in self.who]
        for who in named:
            if who not in battle.present():
                raise Refused(f"{who.name} is not in the zone.")
        if not (named or self.side):
            if not battle.actor:
                raise Refused("It is nobody's turn. Say who surrenders, or which --side.")
            named = [battle.acting]
        yielding = [each for each in battle.present() if each in named or each.side is self.side]
        meet_fate(battle, yielding, Fate.SURRENDERED)
        return self.but(who=tuple(each.id for each in named))

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "who":
            return {who.id: who.name for who in battle.present()}
        return None

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if battle.actor:
            yield Offer(cls(), f"{battle.acting.name} surrenders", chore=True, asks=True)
        for side in Side:
            if battle.present(side):
                yield Offer(cls(side=side), f"The {side} surrenders", chore=True, asks=True)


class Kill(BattleCommand, words="battle kill", example="battle kill garrick"):
    """Record that someone who is out has died. Nobody dies otherwise, except in a massacre."""

    who: Annotated[str, Argument(Takes.WHO, "Who has died.")]

    def run(self, game: Game, battle: Battle) -> Self:
        who = battle.find(self.who)
        if who.fate is Fate.KILLED:
            raise Refused(f"{who.name} is already dead.")
        if not who.out:
            raise Refused(f"{who.name} is not out.")
        meet_fate(battle, [who], Fate.KILLED)
        return self.but(who=who.id)

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "who":
            return {who.id: who.name for who in fallen(battle)}
        return None

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        for who in fallen(battle)[:MOST_DEATHS_OFFERED]:
            yield Offer(cls(who=who.id), f"Record that {who.name} has died", asks=True)


class Finish(Rolling, EncounterCommand[Battle], words="battle finish", example="battle finish"):
    """Fix the result, once the table has recorded any deaths."""

    def run(self, game: Game, battle: Battle) -> None:
        finish(game, battle)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Fix the result, with no more deaths")


class EndBattle(End, words="battle end", example="battle end success"):
    """Break the whole battle off with a result or, with none, halt this fight so that nobody wins.

    After a halt, only those who are already following a fleer may chase. Halting a massacre ends
    its time limit, and victims who are still in the zone meet their doom.
    """

    needs_a_verdict = False

    def run(self, game: Game) -> None:
        if self.verdict:
            super().run(game)
            return
        battle = running(game, Battle)
        if not battle.fight.running:
            raise Refused("There is no fight to halt. Say how it all went: success or failure.")
        end_fight(battle, None, Ending.HALTED)
        proceed(game, battle)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        battle = running(game, Battle)
        if battle.fight.running:
            call_time = f"Call time: the victims still here are {battle.terms.doom}"
            yield Offer(
                cls(),
                call_time if battle.terms.victims else "Call a halt to this fight",
                chore=True,
                asks=True,
            )
        yield from super().offers(game)
