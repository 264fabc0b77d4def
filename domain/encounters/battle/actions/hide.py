"""Hiding in mid-battle."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import counted, either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.bases import Acting, Checking
from warlog.domain.encounters.battle.events.hiding import Hid
from warlog.domain.encounters.battle.events.turns import Tried
from warlog.domain.encounters.battle.mechanics.checks import roll_check
from warlog.domain.encounters.battle.mechanics.decoys import spotter
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Attempt
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.referee import spend_action
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Hide(Acting, Checking, words="battle hide", example="battle hide b9 --dice 1,2,3"):
    """Action: where no opponent has a clear view, check sneak with a penalty to become decoys."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "others who dice")

    others: Annotated[
        tuple[Area, ...], Argument(Takes.TILE, "Where the other decoys go: here, or next to here.")
    ] = ()

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        if not who.area:
            raise Refused(f"{who.name} is already hidden.")
        spend_action(battle)
        if watcher := spotter(battle, who.side, who.area, any_distance=True):
            raise Refused(f"{watcher.name} has a clear view of {who.area}.")
        decoys = self._plan_decoys(battle, who, who.area)
        modifiers = self.modifiers.with_penalty("in mid-battle")
        check = roll_check(game.dice, who, Score.SNEAK, modifiers)
        battle.record(Tried(attempt=Attempt.HIDE, check=check))
        if check.success:
            battle.record(Hid(who=who.id, decoys=decoys))

    def _plan_decoys(self, battle: Battle, who: Individual, here: Area) -> tuple[Area, ...]:
        """Those for which no area is given go where they would not be spotted at once."""
        near = [area for area in battle.zone.floor if area.distance(here) <= 1]
        spare = who.profile.decoys - 1
        if len(self.others) > spare or any(area not in near for area in self.others):
            others = counted(spare, "other")
            raise Refused(f"One decoy stays at {here}, and {others} may go at {either(near)}.")
        unseen = [area for area in near if area != here and not spotter(battle, who.side, area)]
        the_rest = islice(cycle(unseen or [here]), spare - len(self.others))
        return (here, *self.others, *the_rest)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not (battle.turn.action and who.area):
            return
        if not spotter(battle, who.side, who.area, any_distance=True):
            yield Offer(cls(), "Action: try to hide")
