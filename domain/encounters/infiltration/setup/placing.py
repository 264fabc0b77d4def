"""Where everyone starts: the heroes Outside, and the guards in the house."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.mechanics.guards import PostedFacing, best_posts, post
from warlog.domain.encounters.infiltration.mechanics.patrols import longest_beat
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.zones import ZONES_OFFERED, find_house_zone
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.rules.commands import Offer


class Place(
    SettingUp[InfiltrationReferee],
    words="infiltration place",
    example="infiltration place guard 2,1 --facing west",
):
    """Put a guard in the house. When the last is placed, the heroes begin."""

    who: Annotated[str, Argument(Takes.WHO, "The guard.")]
    zone: Annotated[str, Argument(Takes.ZONE, "Where.")]
    facing: PostedFacing = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        who = referee.find(self.who)
        if who.ours:
            raise Refused("The heroes all start Outside.")
        if not fight.built:
            raise Refused("Guards are placed once the house is built.")
        zone = find_house_zone(fight, self.zone).id
        post(fight, who, zone, self.facing)
        return self.but(who=who.id, zone=zone, facing=fight.facings[who.id])

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        if not (fight.built and fight.unplaced):
            return
        who = fight.unplaced[0]
        for zone in best_posts(fight)[:ZONES_OFFERED]:
            placing = cls(who=who.id, zone=zone, facing=longest_beat(fight, zone))
            yield Offer(placing, f"Place {who.name} in {fight.place_name(zone)}")
