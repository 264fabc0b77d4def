"""Adding individuals one command at a time, until each side has someone."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called, choose, slug
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count, Name
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.setup.file import Recruit, as_if_written
from warlog.domain.encounters.battle.setup.muster import Muster, known_figures
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

_OTHER_FIGURES = ("speed", "sight", "out_at", "decoys", "defences", "markers")
_FIGURES = (*(score.value for score in Score), *_OTHER_FIGURES)
_OFFERED = {Side.BAND: "veteran", Side.ENEMY: "bandit"}


class Add(
    BattleCommand,
    words="battle add",
    example="battle add Garrick --scores fight=11,move=12 --weapons sword",
):
    """Add an individual: a hero, a unit, a stock figure, a foe, or someone new.

    The whole name of a hero or a figure means that one. Any other name is someone new.
    """

    name: Annotated[
        Name | None,
        Argument(Takes.NAME, "Left out, it is named for its figure."),
    ] = None
    side: Annotated[
        Side | None, Option(Takes.SIDE, "Default: the enemy, or the band for a hero.")
    ] = None
    figure: Annotated[Name | None, Option(Takes.UNIT, "A unit, stock figure or foe.")] = None
    hero: Annotated[Name | None, Option(Takes.HERO, "A hero of the campaign.")] = None
    count: Annotated[Count, Option(Takes.NUMBER, "How many alike.")] = 1
    scores: Annotated[
        Tally, Option(Takes.VALUE, f"Any of {', '.join(_FIGURES)}.", metavar="NAME=N,...")
    ] = Tally()
    weapons: Annotated[tuple[Name, ...], Option(Takes.WEAPON, "What it carries.", commas=True)] = ()
    ally: Annotated[bool, Switch("On the band's side, but not one of the band.")] = False

    def run(self, game: Game, battle: Battle) -> Self:
        meant = self._as_meant(game)
        usual_side = Side.BAND if meant.hero else Side.ENEMY
        profiles = [each.profile for each in battle.roster.values()]
        muster = Muster(game, battle.stakes, profiles=profiles)
        muster.enlist(meant._recruit(), self.side or usual_side)
        for enlisted in muster.events:
            battle.record(enlisted)
        return meant

    def _as_meant(self, game: Game) -> Self:
        """With the whole name of a hero or a figure moved to its own option."""
        if not self.name or self.figure or self.hero:
            return self
        hero = called(self.name, game.world.heroes)
        if hero and self.side is not Side.ENEMY:
            return self.but(name=None, hero=hero.id)
        id = slug(self.name)
        if id in known_figures(game.book):
            return self.but(name=None, figure=id)
        return self

    def _recruit(self) -> Recruit:
        scores = {choose(name, _FIGURES, "score"): value for name, value in self.scores}
        options = {
            "name": self.name,
            "figure": self.figure,
            "hero": self.hero,
            "count": self.count,
            "weapons": self.weapons or None,
            "ally": self.ally or None,
        }
        return as_if_written(Recruit, options | scores)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if len(battle.roster) < limits.COUNT:
            yield from _offers_to_add(battle)


def empty_sides(battle: Battle) -> list[Side]:
    """Those that have nobody in this fight yet."""
    return [side for side in Side if not battle.members(side)]


def require_two_sides(battle: Battle) -> None:
    if empty := empty_sides(battle):
        add = next(_offers_to_add(battle)).command
        raise Refused(f"The {empty[0]} has nobody yet.", instead=add)


def _offers_to_add(battle: Battle) -> Iterator[Offer]:
    """A stock figure for each side, the smaller side first."""
    sides = [each.side for each in battle.roster.values()]
    for side in sorted(Side, key=sides.count):
        figure = _OFFERED[side]
        yield Offer(Add(figure=figure, side=side), f"Add a {figure} to the {side}")
