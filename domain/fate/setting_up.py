"""Changing a fight's set-up: its opposition, and what burning an aspect buys."""

from typing import Annotated, Any, Self

from warlog.domain.characters.opposition import Tier
from warlog.domain.commands import Argument, Option, Switch
from warlog.domain.english import counted
from warlog.domain.errors import Refused
from warlog.domain.fate.aspect_play import all_aspects, burnable, remove_aspect, set_invokes
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.events import Burned, Dismissed, ZoneLaid
from warlog.domain.fate.foes import Foe, bring_in
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.terms import Track
from warlog.domain.fate.zones import find_zone
from warlog.domain.names import find
from warlog.domain.tally import Tally
from warlog.domain.values import Amount, Count, Name

BurnedZone = Annotated[str, Argument("ZONE", "The new zone's place, or the zone concerned.")]
BurnedObstacle = Annotated[Name | None, Option("TEXT", "Add this obstacle there.")]


class SettingUp(FightCommand):
    """A change to the set-up, which is open until someone acts."""

    def play(self, referee: Any) -> Self | None:
        if not referee.fight.untouched:
            raise Refused("The set-up is closed, since play has begun.")
        resolved = self.arrange(referee)
        referee.set_up_changed()
        return resolved

    def arrange(self, referee: Any) -> Self | None:
        raise NotImplementedError


class AddFoe(SettingUp):
    """Add a foe: a stat block by name, one built by hand, or one made up for a skill cap."""

    name: Annotated[Name, Argument("NAME", "A stat block's name, or a new one.")]
    tier: Annotated[Tier | None, Option("TIER", "A leader by default; minions if several.")] = None
    skills: Annotated[Tally, Option("SKILL=RANK,...", "Left out, they are made up.")] = Tally()
    cap: Annotated[Amount | None, Option("N", "The top rank. By default, the difficulty.")] = None
    no_skill: Annotated[bool, Switch("A minion with every skill at the cap.")] = False
    stunts: Annotated[
        tuple[Name, ...], Option("STUNT", "A stunt, listed or not.", flag="stunt")
    ] = ()
    aspects: Annotated[tuple[Name, ...], Option("TEXT", "An aspect.", flag="aspect")] = ()
    count: Annotated[Count, Option("N", "How many.")] = 1
    mana: Annotated[Amount | None, Option("N", "By default, a caster's Channeling.")] = None
    bound_to: Annotated[str, Option("REGION", "What its backlash harms.")] = ""
    physical: Annotated[Amount | None, Option("N", "Physical boxes, if not the usual.")] = None
    mental: Annotated[Amount | None, Option("N", "Mental boxes, if not the usual.")] = None
    big_bad: Annotated[Track, Option("TRACK", "Where Big Bad's boxes go.")] = Track.PHYSICAL
    as_given: Annotated[bool, Switch("Accept one that breaks its tier's limits.")] = False

    def arrange(self, referee: Any) -> None:
        bring_in(referee, self.foe)

    @property
    def foe(self) -> Foe:
        return Foe.model_validate({name: value for name, value in self if name in Foe.model_fields})


class Dismiss(SettingUp):
    """Take a foe out of the set-up."""

    who: Annotated[str, Argument("WHO", "The foe.")]

    def arrange(self, referee: Referee[Any]) -> Self:
        who = referee.find(self.who)
        if who.ours:
            raise Refused(f"{who.name} is one of the heroes.")
        referee.record(Dismissed(who=who.id, name=who.name))
        return self.but(who=who.id)


class Burning(SettingUp):
    """A kind says when burning is allowed and what it buys."""

    aspect: Annotated[str, Argument("ASPECT", "A mission or campaign aspect.")]

    def burn(self, referee: Referee[Any]) -> Self:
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


def add_obstacle(referee: Referee[Any], typed: str, obstacle: str) -> str:
    zone = find_zone(typed, referee.fight.zones)
    referee.record(ZoneLaid(zone=zone.but(obstacles=(*zone.obstacles, obstacle))))
    return zone.id
