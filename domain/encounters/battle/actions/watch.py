"""Keeping watch, which is all that an ambushed side can do until it is aware."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.bases import Acting, Checking, require_revealed
from warlog.domain.encounters.battle.events.turns import Tried
from warlog.domain.encounters.battle.mechanics.checks import roll_check
from warlog.domain.encounters.battle.mechanics.journeys import (
    Journey,
    make_journey,
    plan_journey,
    read_stops,
)
from warlog.domain.encounters.battle.mechanics.movement import EndFacing, paths_for
from warlog.domain.encounters.battle.mechanics.paths import adjacent_floor, shortest_paths
from warlog.domain.encounters.battle.mechanics.suggestions import suggested_moves
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.check import Attempt
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.referee import spend_action
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

WATCH_STEPS = 1


class Watch(Acting, Checking, words="battle watch", example="battle watch --dice 4,4,5"):
    """The turn of the unaware: check study, and on a success take one step and any facing.

    The enemy steps toward the nearest decoy. The band steps where it likes, or stays.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to facing who dice")

    to: Annotated[str | None, Argument(Takes.TILE, "Where to step.")] = None
    facing: EndFacing = None

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        spend_action(battle)
        journey = self._plan_step(battle, who)
        check = roll_check(game.dice, who, Score.STUDY, self.modifiers)
        battle.record(Tried(attempt=Attempt.WATCH, check=check))
        if check.success:
            make_journey(battle, journey, self.facing)

    def _plan_step(self, battle: Battle, who: Individual) -> Journey:
        here = require_revealed(who)
        typed = read_stops([self.to]) if self.to else []
        if who.side is Side.BAND:
            return plan_journey(battle, who, typed or [here], WATCH_STEPS)
        allowed = [*_steps_toward_a_decoy(battle, who, here), here]
        stops = typed or allowed[:1]
        journey = plan_journey(battle, who, stops, WATCH_STEPS)
        if stops[0] not in allowed:
            raise Refused(f"{who.name} steps toward the nearest decoy or stays: {either(allowed)}.")
        return journey

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if who.side is Side.BAND:
            for move in suggested_moves(battle, who, WATCH_STEPS):
                yield Offer(cls(to=move.stops[0]), f"Keep watch, and step {move.where}")
        yield Offer(cls(), "Keep watch")


def _steps_toward_a_decoy(battle: Battle, who: Individual, start: Area) -> list[Area]:
    """Those that shorten the way to a nearest decoy, the straightest first."""
    paths = paths_for(battle, who, start)
    decoys = [area for each in battle.present(who.side.other) for area in each.decoys]
    in_reach = [area for area in decoys if area in paths]
    nearest = min((len(paths[area]) for area in in_reach), default=0)
    steps = []
    for decoy, step in product(in_reach, adjacent_floor(battle.zone, start)):
        if len(shortest_paths(battle.zone, decoy)[step]) < nearest:
            rows_and_columns = abs(step.x - decoy.x) + abs(step.y - decoy.y)
            steps.append((rows_and_columns, step))
    return list(dict.fromkeys(step for _, step in sorted(steps)))
