"""What a burned free invoke buys: a zone or an obstacle."""

from collections.abc import Iterator
from typing import Self

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.setup.zones import (
    extend_battlefield,
    ground_is_fixed,
    places_in_front,
    require_unfixed_ground,
)
from warlog.domain.fate.setup.burning import BurnedObstacle, BurnedZone, Burning, aspect_to_burn
from warlog.domain.fate.setup.zones import add_obstacle
from warlog.domain.fate.zones import read_place
from warlog.domain.rules.commands import Offer


class Burn(
    Burning[WarfareReferee],
    words="warfare burn",
    example="warfare burn scouted 0,1 --obstacle Stakes",
):
    """Burn a free invoke to add a zone or an obstacle, before any force is placed."""

    zone: BurnedZone
    obstacle: BurnedObstacle = None

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        if not war.mapped:
            raise Refused("Aspects are burned once the map is complete.")
        require_unfixed_ground(war)
        burned = self.burn(referee)
        if self.obstacle:
            return burned.but(zone=add_obstacle(war, self.zone, self.obstacle))
        extend_battlefield(war, read_place(self.zone))
        return burned

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        aspect = aspect_to_burn(referee)
        if not aspect or not war.mapped or ground_is_fixed(war):
            return
        last_laid = list(war.zones)[-1]
        yield Offer(cls(aspect=aspect, zone=places_in_front(war)[0].id), "Add a zone", asks=True)
        yield Offer(
            cls(aspect=aspect, zone=last_laid, obstacle="Stakes"), "Add an obstacle", asks=True
        )
