"""The move command: how much of the turn a move takes."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import slug
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions.bases import ByCharacter, may_act, take_turn
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import StuntUsed, TurnUsed
from warlog.domain.fate.mechanics.movement import (
    Path,
    cost_of,
    free_zones,
    movement_points,
    paths_from,
    read_path,
    walk,
    walk_unopposed,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Turn
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_moves import points_from_spell
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Stat
from warlog.domain.model.stronghold.developments import Quantity
from warlog.domain.rules.commands import Offer


class Move(ByCharacter[R]):
    """Move by the cheapest path. One zone is free, before or after the action.

    To move after acting, name the mover with --as before the next one acts.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "to who stunt mana dice")

    to: Annotated[tuple[str, ...], Argument(Takes.ZONE, "Where to, as X,Y or by name; or a route.")]
    unopposed: Annotated[bool, Switch("The enemies let them go.")] = False
    stunt: Annotated[str | None, Option(Takes.STUNT, "A spell that speeds the move.")] = None
    mana: Annotated[Amount, Option(Takes.NUMBER, "Mana beyond the spell's own price.")] = 0

    def run(self, referee: R) -> Self:
        if not referee.fight.zones:
            raise Refused("There is no map. Positions are the table's affair.")
        turn = self._turn(referee)
        who = referee[turn.who]
        path = read_path(referee, who, self.to)
        if self.stunt:
            points = points_from_spell(referee, who, self.stunt, self.mana)
        else:
            points = movement_points(referee, who)
        referee.record(TurnUsed(turn=self.spent(referee, who, turn, path, points)))
        credit_developments(referee, who, path)
        if self.unopposed:
            walk_unopposed(referee, who, path)
        else:
            walk(referee, who, path)
        return self.but(to=path, who=who.id)

    def _turn(self, referee: R) -> Turn:
        """The last turn, if its owner is named to move after acting. Otherwise the present one."""
        last = referee.fight.last_turn
        if last and self.who:
            named = referee.find(self.who).id
            if named == last.who and named != referee.fight.actor:
                return last
        take_turn(referee, self.who)
        return referee.turn

    @classmethod
    def may_offer(cls, referee: R) -> bool:
        return may_act(referee)

    @classmethod
    def spent(cls, referee: R, who: Character, turn: Turn, path: Path, points: int) -> Turn:
        """The turn after this move, which is refused if it is not legal."""
        if turn.moved:
            raise Refused(f"{who.name} has already moved this turn.")
        cost = cost_of(referee, who, path)
        if len(path) > 1 and cost > points:
            raise Refused(
                f"The way to {path[-1]} costs {cost}, and {who.name} has {points} movement."
            )
        if len(path) <= free_zones(referee, who):
            return turn.but(moved=True)
        if turn.acted or turn.must_attack:
            zones = counted(len(path), "zone")
            raise Refused(f"A move of {zones} takes the action, and that is spent.")
        return turn.but(moved=True, acted=True)

    @classmethod
    def goals(cls, referee: R, who: Character) -> list[str]:
        """The zones worth heading for. `next` suggests the way to the nearest."""
        return [each.zone for each in referee.fight.standing(who.side.other)]

    @classmethod
    def offers(cls, referee: R) -> Iterator[Offer]:
        who = referee.acting
        zones = referee.fight.zones
        if not zones or referee.turn.moved:
            return
        cheapest = paths_from(referee, who)
        goals = cls.goals(referee, who)
        to_the_nearest_goal = next((path for id, path in cheapest.items() if id in goals), ())
        onward = _as_far_as_they_can(referee, who, to_the_nearest_goal)
        single_steps = [(each,) for each in neighbours(zones, who.zone)]
        for path in dict.fromkeys([onward, *single_steps]):
            if not path:
                continue
            end = path[-1]
            free = ", free" if len(path) <= free_zones(referee, who) else ""
            to = (end,) if cheapest[end] == path else path
            yield Offer(cls(to=to), f"{who.name} moves to {zones[end].title}{free}")


def _as_far_as_they_can(referee: Referee, who: Character, path: tuple[str, ...]) -> tuple[str, ...]:
    points = movement_points(referee, who)
    while len(path) > 1 and cost_of(referee, who, path) > points:
        path = path[:-1]
    return path


def credit_developments(referee: Referee, who: Character, path: Path) -> None:
    """Say so, if it is only thanks to one that the move is free."""
    if stat(referee, who, Stat.FREE_MOVE, 1) < len(path) <= free_zones(referee, who):
        for name, _ in referee.game.stronghold.bonuses(Quantity.FREE_MOVE):
            referee.record(StuntUsed(who=who.id, stunt=slug(name), name=name))
