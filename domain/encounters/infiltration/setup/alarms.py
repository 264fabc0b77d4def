"""The Map Hall: the Stronghold says where the alarms go."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.cards import fit_alarm
from warlog.domain.encounters.infiltration.setup.zones import ZONES_OFFERED, find_house_zone
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.zones import routes
from warlog.domain.rules.commands import Offer


def best_alarm_zones(fight: Infiltration) -> list[str]:
    """The blank zones, those farthest from any security challenge first."""

    def distance_to_a_challenge(zone: str) -> int:
        paths = routes(fight.house, zone)
        return min(len(paths[challenge]) for challenge in fight.security)

    return sorted(fight.blank_zones, key=distance_to_a_challenge, reverse=True)


class PlaceAlarm(
    SettingUp[InfiltrationReferee], words="infiltration alarm", example="infiltration alarm 2,1"
):
    """With the Map Hall, put an alarm in a blank zone, once every card is laid."""

    zone: Annotated[str, Argument(Takes.ZONE, "A blank zone of the house.")]

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        if not fight.loose_alarms:
            raise Refused("The Stronghold has no alarm to place.")
        if fight.cards:
            raise Refused("The alarms are placed once every card is laid.")
        zone = find_house_zone(fight, self.zone).id
        if zone not in fight.blank_zones:
            raise Refused(f"An alarm needs a blank zone: {either(fight.blank_zones)}.")
        fit_alarm(fight, zone)
        return self.but(zone=zone)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        if fight.cards or not fight.loose_alarms:
            return
        for zone in best_alarm_zones(fight)[:ZONES_OFFERED]:
            yield Offer(cls(zone=zone), f"Place an alarm, by the {fight.map_hall}")
