"""Burning a free invoke before a fight, to change its ground."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.fate.aspects import all_aspects, burnable, remove_aspect, set_invokes
from warlog.domain.fate.commands import R
from warlog.domain.fate.events import Burned
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side

BurnedZone = Annotated[str, Argument(Takes.ZONE, "The new zone's place, or the zone concerned.")]


BurnedObstacle = Annotated[Name | None, Option(Takes.TEXT, "Add this obstacle there.")]


class Burning(SettingUp[R]):
    """A kind says when burning is allowed and what it buys."""

    aspect: Annotated[str, Argument(Takes.ASPECT, "A mission or campaign aspect.")]

    def burn(self, referee: R) -> Self:
        """Burn one free invoke. The aspect goes with its last."""
        aspect = find(self.aspect, all_aspects(referee), "aspect")
        if aspect not in burnable(referee):
            held = f"{counted(aspect.invokes, 'free invoke')} for the {aspect.side.label}"
            raise Refused(
                "Only the Stronghold's free invokes on mission and campaign aspects can be burned. "
                f'"{aspect.name}" is a {aspect.scope} aspect with {held}.'
            )
        referee.record(Burned(aspect=aspect.id, name=aspect.name))
        if aspect.invokes > 1:
            set_invokes(referee, aspect, aspect.invokes - 1)
        else:
            remove_aspect(referee, aspect)
        return self.but(aspect=aspect.id)


def aspect_to_burn(referee: Referee) -> str | None:
    """The id of the aspect that offers burn, if any can be."""
    return next((aspect.id for aspect in burnable(referee)), None)


def find_hero(referee: Referee, typed: str) -> Character:
    """The hero for whom an aspect is burned."""
    heroes = {each.id: each for each in referee.fight.standing(Side.STRONGHOLD)}
    return find(typed, heroes, "hero")
