"""Setting figures by hand."""

import re
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused, Unreadable, WarlogError
from warlog.domain.core.names import slug, spelling
from warlog.domain.core.values import Text, plain_dashes, whole_number, yes_or_no
from warlog.domain.model.campaign.campaign import ReasonGiven, Remarked
from warlog.domain.model.characters.hero import HeroRenamed
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.creation import heroes_called
from warlog.domain.rules.commands import GameCommand
from warlog.domain.rules.figures.figure import as_list
from warlog.domain.rules.figures.paths import Place, place_at

_ASSIGNMENT = re.compile(r"([^=]+?)\s*([-+\u2212]?)=(.*)", re.DOTALL)


def unabridged(key: str, value: object) -> tuple[str, str, object] | None:
    """`built.barracks=yes` as a change to the list of developments."""
    head, _, development = key.partition(".")
    if slug(head) == "built" and development:
        return "stronghold.developments", "+" if yes_or_no(value) else "-", development
    return None


def assign(game: Game, place: Place, sign: str, value: object) -> None:
    """With a sign, add to or take from a number or a list."""
    now = place.read(game.world)
    if sign and place.cell and (now is None or isinstance(now, list)):
        raise Unreadable("Inside a table, only a number that is there can be adjusted.")
    if sign == "+" and isinstance(now, list):
        value = [*now, *as_list(value)]
    elif sign and isinstance(now, list):
        value = _without(game, place, now, value)
    elif sign and isinstance(now, int) and not isinstance(now, bool):
        value = now + whole_number(value) * (1 if sign == "+" else -1)
    elif sign and now is not None:
        raise Unreadable("Only a number or a list can be adjusted.")
    place.write(game, value)


def _without(game: Game, place: Place, held: list[object], typed: object) -> list[object]:
    """Each item named takes away one like it, so `pool.food-=6` takes a single die."""

    def meaning(item: object) -> object:
        [parsed] = place.figure.parse(game, [item])
        return spelling(parsed) if isinstance(parsed, str) else parsed

    left = list(held)
    for item in as_list(typed):
        meant = meaning(item)
        if alike := [each for each in left if meaning(each) == meant]:
            left.remove(alike[0])
        else:
            game.campaign.record(Remarked(text=f"There is no {item} in {place} to take away."))
    return left


def _record_renames(world: World, before: dict[str, str]) -> None:
    """It comes after all of a command's changes, so that two heroes can swap names."""
    for id, was in before.items():
        hero = world.heroes[id]
        if hero.name != was:
            if len(heroes_called(world, hero.name)) > 1:
                raise Refused(f"The name {hero.name} is taken. Give {was} another.")
            hero.record(HeroRenamed(was=was, name=hero.name))


class Correct(GameCommand, words="set", example='set stability-=1 --why "The flood we forgot"'):
    """Correct any lasting figure, with the reason logged.

    `=` assigns; `+=` and `-=` adjust a number or a list. A key is a dotted path of `show --json`,
    or a short one: stability, units.militia, disposition.gravewood, owner.green-vale,
    built.barracks.
    """

    changes: Annotated[tuple[Text, ...], Argument(Takes.ASSIGNMENT, "The figures to change.")]
    why: Annotated[Text, Option(Takes.TEXT, "The reason. Players never see it.")]

    def run(self, game: Game) -> "Correct":
        if not self.changes:
            raise Unreadable("Name a figure to set, as in stability=-2.")
        game.campaign.record(ReasonGiven(why=self.why))
        names = {id: hero.name for id, hero in game.world.heroes.items()}
        changes = tuple(self._change(game, change) for change in self.changes)
        _record_renames(game.world, names)
        return self.but(changes=changes)

    @staticmethod
    def _change(game: Game, change: str) -> str:
        found = _ASSIGNMENT.fullmatch(change)
        if not found:
            raise Unreadable(f"Cannot read {change!r}. Write KEY=VALUE, KEY+=N or KEY-=N.")
        key, sign, value = unabridged(found[1], found[3]) or found.groups()
        place = place_at(game, key.split("."))
        try:
            assign(game, place, plain_dashes(sign), value)
        except WarlogError as error:
            raise type(error)(f"{place}: {error.message}") from None
        return f"{place}{plain_dashes(sign)}={value}"
