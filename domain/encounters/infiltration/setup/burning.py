"""What a burned free invoke buys: a blank zone, or a hero's access to a zone."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import AccessGained
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.zones import (
    find_house_zone,
    lay_house_zone,
    places_to_build,
)
from warlog.domain.fate.setup.burning import BurnedZone, Burning, aspect_to_burn, find_hero
from warlog.domain.fate.zones import read_place
from warlog.domain.rules.commands import Offer


class Burn(
    Burning[InfiltrationReferee],
    words="infiltration burn",
    example="infiltration burn livery strongroom --hero wren",
):
    """Burn a free invoke before the first turn: for a blank zone, or for a hero's access to one."""

    zone: BurnedZone
    hero: Annotated[str | None, Option(Takes.WHO, "Give this hero access there.")] = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        if not fight.ready:
            raise Refused("Aspects are burned once the house is built and its guards are placed.")
        burned = self.burn(referee)
        if not self.hero:
            lay_house_zone(fight, read_place(self.zone))
            return burned
        hero = find_hero(referee, self.hero)
        zone = find_house_zone(fight, self.zone)
        if fight.has_access(hero, zone.id):
            raise Refused(f"{hero.name} already has access to {zone.title}.")
        referee.record(AccessGained(who=hero.id, zone=zone.id))
        return burned.but(zone=zone.id, hero=hero.id)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        aspect = aspect_to_burn(referee)
        if not (aspect and fight.ready):
            return
        for zone, security in fight.security.items():
            hero = max(fight.heroes, key=lambda each: each.rank(security.skill))
            if not fight.has_access(hero, zone):
                summary = f"Give {hero.name} access to {fight.place_name(zone)}"
                yield Offer(cls(aspect=aspect, zone=zone, hero=hero.id), summary, asks=True)
        yield Offer(cls(aspect=aspect, zone=places_to_build(fight)[0]), "Add a blank zone")
