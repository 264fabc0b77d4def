"""Laying the map, placing everyone, and burning aspects."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.commands import Argument, Offer, Option
from warlog.domain.encounters.skirmish.skirmish import (
    HERO_START,
    MOST_OBSTACLES,
    ZONES,
    MapCompleted,
    ObstaclesDealt,
    Skirmish,
    SkirmishReferee,
)
from warlog.domain.english import listed
from warlog.domain.errors import Refused
from warlog.domain.fate.aspect_play import burn, burnable
from warlog.domain.fate.character import Character
from warlog.domain.fate.events import Moved, ZoneLaid
from warlog.domain.fate.opening import SettingUp
from warlog.domain.fate.terms import Side
from warlog.domain.fate.zones import find_zone, open_places, read_place, require_layable, routes
from warlog.domain.names import choose, find
from warlog.domain.stunts.one_offs import skirmish as stunts
from warlog.domain.values import Name


def whose_card(skirmish: Skirmish) -> str:
    autarchs = len(skirmish.zones) % 2 == 0 and len(skirmish.zones) < ZONES
    return "The Autarch player" if autarchs else "The spotlight player"


class DealObstacles(
    SettingUp, words="skirmish obstacles", example='skirmish obstacles "Knee-deep Mud"'
):
    """Put obstacles on up to four zone cards, before any is laid."""

    obstacles: Annotated[tuple[Name, ...], Argument("TEXT", "One for each card.")]

    def arrange(self, referee: SkirmishReferee) -> None:
        if referee.fight.zones or not referee.fight.mapped:
            raise Refused("Obstacles go on the cards before any zone is laid.")
        if len(self.obstacles) > MOST_OBSTACLES:
            raise Refused(f"{MOST_OBSTACLES} cards at most have an obstacle.")
        referee.record(ObstaclesDealt(left=self.obstacles))


class Lay(SettingUp, words="skirmish lay", example="skirmish lay 1,0 --name Ford --obstacle mud"):
    """Lay the next zone, edge to edge. The sides take turns, and the eleventh is Hero Start."""

    at: Annotated[str, Argument("X,Y", "Its place. The first is usually 0,0.")]
    name: Annotated[Name | None, Option("TEXT", "What to call it.")] = None
    obstacle: Annotated[Name | None, Option("TEXT", "The obstacle on its card.")] = None

    def arrange(self, referee: SkirmishReferee) -> None:
        fight, zone = referee.fight, read_place(self.at)
        if fight.start or not fight.mapped:
            raise Refused("The map is complete. Burning an aspect adds a zone.")
        require_layable(fight.zones, zone)
        last = len(fight.zones) == ZONES
        if last and self.obstacle:
            raise Refused(f"{HERO_START} begins with no obstacle.")
        name = self.name or HERO_START * last
        referee.record(ZoneLaid(zone=zone.but(name=name, obstacles=self._card(fight))))
        if last:
            referee.record(MapCompleted(start=zone.id))

    def _card(self, fight: Skirmish) -> tuple[str, ...]:
        cards = fight.obstacle_cards
        if not self.obstacle:
            if cards and len(cards) == ZONES - len(fight.zones):
                raise Refused(f"Only cards with obstacles are left: {listed(cards)}.")
            return ()
        if cards is not None:
            left = list(cards)
            left.remove(card := choose(self.obstacle, cards, "unlaid obstacle"))
            fight.record(ObstaclesDealt(left=tuple(left)))
            return (card,)
        if sum(bool(zone.obstacles) for zone in fight.zones.values()) == MOST_OBSTACLES:
            raise Refused(f"{MOST_OBSTACLES} cards at most have an obstacle.")
        return (self.obstacle,)

    @classmethod
    def options(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        if fight.mapped and not fight.start:
            card = next(iter(fight.obstacle_cards or ()), None)
            for at in open_places(fight.zones)[:3]:
                yield Offer(cls(at=at, obstacle=card), f"{whose_card(fight)} lays a zone")


def place(referee: SkirmishReferee, who: Character, typed: str) -> str:
    fight = referee.fight
    if not fight.start:
        raise Refused("The map is not complete.")
    zone = find_zone(typed, fight.zones).id
    if zone == fight.start and not who.ours:
        raise Refused(f"The opposition may start anywhere but {HERO_START}.")
    if who.ours and not stunts.may_start_anywhere(referee, who):
        raise Refused(f"Heroes start in {HERO_START}, unless an aspect is burned to move one.")
    if reason := stunts.bar_to_placing(referee, who, zone):
        raise Refused(reason)
    referee.record(Moved(who=who.id, zone=zone, placed=True))
    stunts.placed(referee, who)
    return zone


def foes_ground(referee: SkirmishReferee, who: Character) -> list[str]:
    """Where a foe may start, the farthest from the heroes first."""
    zones = list(routes(referee.fight.zones, referee.fight.start))[:0:-1]
    return [zone for zone in zones if not stunts.bar_to_placing(referee, who, zone)]


class Place(SettingUp, words="skirmish place", example="skirmish place troll 2,0"):
    """Put a foe on the map. When the last is placed, the heroes appear in Hero Start."""

    who: Annotated[str, Argument("WHO", "A foe, or a hero with Assassin's Perch.")]
    zone: Annotated[str, Argument("ZONE", "Where.")]

    def arrange(self, referee: SkirmishReferee) -> "Place":
        who = referee.find(self.who)
        return self.but(who=who.id, zone=place(referee, who, self.zone))

    @classmethod
    def options(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        for who in referee.fight.unplaced[:1] if referee.fight.start else ():
            for zone in foes_ground(referee, who)[:3]:
                yield Offer(cls(who=who.id, zone=zone), f"Place {who.name}")


class Burn(SettingUp, words="skirmish burn", example="skirmish burn scouted 1,0 --hero wren"):
    """Burn a free invoke before the first turn: to add a zone, or for one of the options."""

    aspect: Annotated[str, Argument("ASPECT", "A mission or campaign aspect.")]
    zone: Annotated[str, Argument("ZONE", "The new zone's place, or the zone concerned.")]
    hero: Annotated[str | None, Option("WHO", "Start this hero there.")] = None
    obstacle: Annotated[Name | None, Option("TEXT", "Add this obstacle there.")] = None

    def arrange(self, referee: SkirmishReferee) -> "Burn":
        fight = referee.fight
        if not (fight.ready and fight.mapped):
            raise Refused("Aspects are burned on the map, once everyone is placed.")
        if self.hero and self.obstacle:
            raise Refused("One free invoke buys one effect.")
        aspect = burn(referee, self.aspect)
        if self.hero:
            hero = find(
                self.hero, {each.id: each for each in fight.standing(Side.STRONGHOLD)}, "hero"
            )
            referee.record(
                Moved(who=hero.id, zone=find_zone(self.zone, fight.zones).id, placed=True)
            )
        elif self.obstacle:
            zone = find_zone(self.zone, fight.zones)
            referee.record(ZoneLaid(zone=zone.but(obstacles=(*zone.obstacles, self.obstacle))))
        else:
            require_layable(fight.zones, zone := read_place(self.zone))
            referee.record(ZoneLaid(zone=zone))
        return self.but(aspect=aspect.id)

    @classmethod
    def options(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        for aspect in burnable(referee)[:1] if fight.ready and fight.mapped else ():
            hero, foe = fight.standing(Side.STRONGHOLD)[0], fight.standing(Side.AUTARCH)[0]
            yield Offer(
                cls(aspect=aspect.id, zone=foe.zone, hero=hero.id), f"Start {hero.name} there"
            )
            yield Offer(cls(aspect=aspect.id, zone=foe.zone, obstacle="Snares"), "Add an obstacle")
            yield Offer(cls(aspect=aspect.id, zone=open_places(fight.zones)[0]), "Add a zone")
