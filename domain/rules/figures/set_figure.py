"""The `set` command: correcting figures by hand."""

import re
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused, Unreadable, WarlogError
from warlog.domain.core.values import Text, plain_dashes
from warlog.domain.model.campaign.campaign import ReasonGiven
from warlog.domain.model.characters.hero import HeroRenamed
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.roster import heroes_called
from warlog.domain.rules.commands import GameCommand, Rolling
from warlog.domain.rules.figures.assignment import Assignment, Operator, assign, built_shorthand
from warlog.domain.rules.figures.running import any_place_at, is_running, ruling_on, subject_name
from warlog.domain.rules.missions.manifest import carry_on

_ASSIGNMENT = re.compile(r"([^=]+?)\s*([-+\u2212]?=)(.*)", re.DOTALL)


class SetFigures(
    Rolling, GameCommand, words="set", example='set stability-=1 --why "The flood we forgot"'
):
    """Correct any figure, in a fight too, with the reason logged.

    `=` assigns; `+=` and `-=` adjust a number or a list. A key is a dotted path of `show --json`,
    or a short one: stability, units.militia, disposition.gravewood, owner.green-vale,
    built.barracks, troll.skills.lore, mira.fate_points, turn.
    """

    changes: Annotated[tuple[Text, ...], Argument(Takes.ASSIGNMENT, "The figures to change.")]
    why: Annotated[Text, Option(Takes.TEXT, "The reason. Players never see it.")]

    def run(self, game: Game) -> "SetFigures":
        if not self.changes:
            raise Unreadable("Name a figure to set, as in stability=-2.")
        game.campaign.record(ReasonGiven(why=self.why))
        names = {id: hero.name for id, hero in game.world.heroes.items()}
        changes = tuple(_make_change(game, change) for change in self.changes)
        _record_renames(game.world, names)
        carry_on(game)
        return self.but(changes=changes)


def _make_change(game: Game, typed: str) -> str:
    """Returns the change with its path in full."""
    key, operator, value = _read_assignment(typed)
    place = any_place_at(game, key.split("."))
    subject = place.group.subjects(game.world).get(place.subject)
    name = subject_name(game.world, place)
    try:
        assign(game, place, operator, value)
    except WarlogError as error:
        raise type(error)(f"{place}: {error.message}") from None
    if is_running(place):
        game.campaign.record(ruling_on(game.world, place, subject, name))
    return f"{place}{operator}{value}"


def _read_assignment(typed: str) -> Assignment:
    found = _ASSIGNMENT.fullmatch(typed)
    if not found:
        raise Unreadable(f"Cannot read {typed!r}. Write KEY=VALUE, KEY+=N or KEY-=N.")
    key, operator, value = found.groups()
    return built_shorthand(key, value) or Assignment(key, Operator(plain_dashes(operator)), value)


def _record_renames(world: World, names_before: dict[str, str]) -> None:
    """It comes after all of a command's changes, so that two heroes can swap names."""
    for id, was in names_before.items():
        hero = world.heroes[id]
        if hero.name == was:
            continue
        if len(heroes_called(world, hero.name)) > 1:
            raise Refused(f"The name {hero.name} is taken. Give {was} another.")
        hero.record(HeroRenamed(was=was, name=hero.name))
