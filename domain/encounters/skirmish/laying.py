"""Laying the map, placing everyone, and burning aspects."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, find
from warlog.domain.core.values import Name
from warlog.domain.encounters.skirmish import stunts
from warlog.domain.encounters.skirmish.state import (
    HERO_START,
    MOST_OBSTACLES,
    ZONES,
    MapCompleted,
    ObstaclesDealt,
    Skirmish,
    SkirmishReferee,
)
from warlog.domain.fate.aspects import burnable
from warlog.domain.fate.events import Moved, ZoneLaid
from warlog.domain.fate.setup.bases import (
    BurnedObstacle,
    BurnedZone,
    Burning,
    SettingUp,
    add_obstacle,
)
from warlog.domain.fate.zones import (
    Zone,
    find_zone,
    open_places,
    read_place,
    require_layable,
    routes,
)
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

GROUND = ("Thicket", "Rubble", "Deep Mud", "Fallen Timber")
COLUMNS, ROWS = 5, 4


def make_up_a_map(referee: SkirmishReferee, chance: Chance) -> None:
    """Lay all that is left. It is kept within five columns if it can be, to fit a screen."""
    fight = referee.fight
    obstacles = fight.obstacle_cards or []
    if fight.obstacle_cards is None and not fight.zones:
        obstacles = list(GROUND[: chance.below(MOST_OBSTACLES + 1)])
    cards: list[tuple[str, ...]] = [(each,) for each in obstacles]
    cards += [()] * (ZONES - len(fight.zones) - len(cards))
    for card in chance.shuffled(cards):
        referee.record(ZoneLaid(zone=_any_place(fight, chance).but(obstacles=card)))
    start = _any_place(fight, chance).but(name=HERO_START)
    referee.record(ZoneLaid(zone=start))
    referee.record(MapCompleted(start=start.id))


def _any_place(fight: Skirmish, chance: Chance) -> Zone:
    places = [read_place(each) for each in open_places(fight.zones)]
    return chance.choice([z for z in places if 0 <= z.x < COLUMNS and 0 <= z.y < ROWS] or places)


def whose_card(skirmish: Skirmish) -> str:
    autarchs = len(skirmish.zones) % 2 == 0 and len(skirmish.zones) < ZONES
    return "The Autarch player" if autarchs else "The spotlight player"


class DealObstacles(
    SettingUp[SkirmishReferee],
    words="skirmish obstacles",
    example='skirmish obstacles "Knee-deep Mud"',
):
    """Put obstacles on up to four zone cards, before any is laid."""

    obstacles: Annotated[tuple[Name, ...], Argument(Takes.TEXT, "One for each card.")]

    def run(self, referee: SkirmishReferee) -> None:
        if referee.fight.zones or not referee.fight.mapped:
            raise Refused("Obstacles go on the cards before any zone is laid.")
        if len(self.obstacles) > MOST_OBSTACLES:
            raise Refused(f"{MOST_OBSTACLES} cards at most have an obstacle.")
        referee.record(ObstaclesDealt(left=self.obstacles))


class Lay(
    SettingUp[SkirmishReferee],
    words="skirmish lay",
    example="skirmish lay 1,0 --name Ford --obstacle mud",
):
    """Lay the next zone, edge to edge. The sides take turns, and the eleventh is Hero Start."""

    at: Annotated[
        str | None, Argument(Takes.PLACE, "Its place. Left out, the rest are made up.")
    ] = None
    name: Annotated[Name | None, Option(Takes.TEXT, "What to call it.")] = None
    obstacle: Annotated[Name | None, Option(Takes.TEXT, "The obstacle on its card.")] = None

    def run(self, referee: SkirmishReferee) -> None:
        fight = referee.fight
        if fight.start or not fight.mapped:
            raise Refused("The map is complete. Burning an aspect adds a zone.")
        if self.at is None:
            if self.name or self.obstacle:
                raise Refused("Say where that zone goes.")
            make_up_a_map(referee, referee.game.dice.shuffle())
            return
        require_layable(fight.zones, zone := read_place(self.at))
        last = len(fight.zones) == ZONES
        if last and self.obstacle:
            raise Refused(f"{HERO_START} begins with no obstacle.")
        name = self.name or (HERO_START if last else "")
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
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        if fight.mapped and not fight.start:
            card = next(iter(fight.obstacle_cards or ()), None)
            for at in open_places(fight.zones)[:3]:
                yield Offer(cls(at=at, obstacle=card), f"{whose_card(fight)} lays a zone")
            yield Offer(cls(), "Make up the rest of the map")


def place(referee: SkirmishReferee, who: Character, typed: str) -> str:
    fight = referee.fight
    zone = find_zone(typed, fight.zones).id
    if zone == fight.start and not who.ours:
        raise Refused(f"The opposition may start anywhere but {HERO_START}.")
    if who.ours and not stunts.may_start_anywhere(referee, who):
        raise Refused(f"Heroes start in {HERO_START}, unless an aspect is burned to move one.")
    if reason := stunts.why_not_place(referee, who, zone):
        raise Refused(reason)
    referee.record(Moved(who=who.id, zone=zone, placed=True))
    stunts.conceal(referee, who)
    return zone


def foes_ground(referee: SkirmishReferee, who: Character) -> list[str]:
    """Where a foe may start, the farthest from the heroes first."""
    zones = list(routes(referee.fight.zones, referee.fight.start))[:0:-1]
    return [zone for zone in zones if not stunts.why_not_place(referee, who, zone)]


def place_the_rest(referee: SkirmishReferee, chance: Chance) -> None:
    for who in referee.fight.unplaced:
        if not (ground := foes_ground(referee, who)):
            raise Refused(f"There is no zone where {who.name} may start.")
        place(referee, who, chance.choice(ground[: ZONES // 2]))


class Place(SettingUp[SkirmishReferee], words="skirmish place", example="skirmish place troll 2,0"):
    """Put a foe on the map. When the last is placed, the heroes appear in Hero Start."""

    who: Annotated[
        str | None, Argument(Takes.WHO, "A foe, or a perched hero. Left out, all foes.")
    ] = None
    zone: Annotated[str | None, Argument(Takes.ZONE, "By default, the farthest allowed.")] = None

    def run(self, referee: SkirmishReferee) -> Self:
        if not referee.fight.start:
            raise Refused("The map is not complete.")
        if self.who is None:
            if not referee.fight.unplaced:
                raise Refused("No foe is waiting to be placed.")
            place_the_rest(referee, referee.game.dice.shuffle())
            return self
        who = referee.find(self.who)
        zone = self.zone or next(iter(foes_ground(referee, who)), referee.fight.start)
        return self.but(who=who.id, zone=place(referee, who, zone))

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        for who in referee.fight.unplaced[:1] if referee.fight.start else ():
            for zone in foes_ground(referee, who)[:3]:
                yield Offer(cls(who=who.id, zone=zone), f"Place {who.name}")
            yield Offer(cls(), "Place every foe")


class Burn(
    Burning[SkirmishReferee], words="skirmish burn", example="skirmish burn scouted 1,0 --hero wren"
):
    """Burn a free invoke before the first turn: to add a zone, or for one of the options."""

    zone: BurnedZone
    hero: Annotated[str | None, Option(Takes.WHO, "Start this hero there.")] = None
    obstacle: BurnedObstacle = None

    def run(self, referee: SkirmishReferee) -> Self:
        fight = referee.fight
        if not (fight.ready and fight.mapped):
            raise Refused("Aspects are burned on the map, once everyone is placed.")
        if self.hero and self.obstacle:
            raise Refused("One free invoke buys one effect.")
        burned = self.burn(referee)
        if self.hero:
            hero = find(self.hero, {c.id: c for c in fight.standing(Side.STRONGHOLD)}, "hero")
            zone = find_zone(self.zone, fight.zones).id
            referee.record(Moved(who=hero.id, zone=zone, placed=True))
            return burned.but(hero=hero.id, zone=zone)
        if self.obstacle:
            return burned.but(zone=add_obstacle(referee, self.zone, self.obstacle))
        require_layable(fight.zones, new := read_place(self.zone))
        referee.record(ZoneLaid(zone=new))
        return burned

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        for aspect in burnable(referee)[:1] if fight.ready and fight.mapped else ():
            hero, foe = fight.standing(Side.STRONGHOLD)[0], fight.standing(Side.AUTARCH)[0]
            yield Offer(
                cls(aspect=aspect.id, zone=foe.zone, hero=hero.id), f"Start {hero.name} there"
            )
            yield Offer(cls(aspect=aspect.id, zone=foe.zone, obstacle="Snares"), "Add an obstacle")
            yield Offer(cls(aspect=aspect.id, zone=open_places(fight.zones)[0]), "Add a zone")
