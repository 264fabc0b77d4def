"""What a burned free invoke buys: a zone, an obstacle, or a head start for a hero."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.fate.setup.burning import (
    BurnedObstacle,
    BurnedZone,
    Burning,
    aspect_to_burn,
    find_hero,
)
from warlog.domain.fate.setup.zones import (
    add_obstacle,
    lay_zone,
    place_character,
)
from warlog.domain.fate.zones import (
    find_zone,
    open_places,
    read_place,
)
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer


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
            hero = find_hero(referee, self.hero)
            zone = find_zone(self.zone, fight.zones).id
            place_character(fight, hero, zone)
            return burned.but(hero=hero.id, zone=zone)
        if self.obstacle:
            return burned.but(zone=add_obstacle(fight, self.zone, self.obstacle))
        lay_zone(fight, read_place(self.zone))
        return burned

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        aspect = aspect_to_burn(referee)
        if not (aspect and fight.ready and fight.mapped):
            return
        hero = fight.standing(Side.STRONGHOLD)[0]
        foe = fight.standing(Side.AUTARCH)[0]
        yield Offer(
            cls(aspect=aspect, zone=foe.zone, hero=hero.id), f"Start {hero.name} there", asks=True
        )
        yield Offer(
            cls(aspect=aspect, zone=foe.zone, obstacle="Snares"), "Add an obstacle", asks=True
        )
        yield Offer(cls(aspect=aspect, zone=open_places(fight.zones)[0]), "Add a zone", asks=True)
