"""Where everyone starts: the heroes in Hero Start, and the foes anywhere else."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.skirmish import stunts
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.state import HERO_START, ZONES
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.zones import (
    place_character,
)
from warlog.domain.fate.zones import (
    find_zone,
    routes,
)
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer


def place(referee: SkirmishReferee, who: Character, typed: str) -> str:
    """Start someone in the zone that was typed, and return its id."""
    fight = referee.fight
    zone = find_zone(typed, fight.zones).id
    if zone == fight.start and not who.ours:
        raise Refused(f"The opposition may start anywhere but {HERO_START}.")
    if who.ours and not stunts.may_start_anywhere(referee, who):
        raise Refused(f"Heroes start in {HERO_START}, unless an aspect is burned to move one.")
    if reason := stunts.why_not_place(referee, who, zone):
        raise Refused(reason)
    place_character(fight, who, zone)
    stunts.conceal(referee, who)
    return zone


def place_the_rest(referee: SkirmishReferee, chance: Chance) -> None:
    """Each waiting foe starts somewhere in the half of the map that is far from the heroes."""
    for who in referee.fight.unplaced:
        zones = _starting_zones(referee, who)
        if not zones:
            raise Refused(f"There is no zone where {who.name} may start.")
        place(referee, who, chance.choice(zones[: ZONES // 2]))


def _starting_zones(referee: SkirmishReferee, who: Character) -> list[str]:
    """Where a foe may start, the farthest from the heroes first."""
    fight = referee.fight
    nearest_first = [zone for zone in routes(fight.zones, fight.start) if zone != fight.start]
    return [zone for zone in nearest_first[::-1] if not stunts.why_not_place(referee, who, zone)]


class Place(SettingUp[SkirmishReferee], words="skirmish place", example="skirmish place troll 2,0"):
    """Put a foe on the map. When the last is placed, the heroes appear in Hero Start."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who zone")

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
        zone = self.zone or next(iter(_starting_zones(referee, who)), referee.fight.start)
        return self.but(who=who.id, zone=place(referee, who, zone))

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        if not (fight.start and fight.unplaced):
            return
        who = fight.unplaced[0]
        for zone in _starting_zones(referee, who)[:3]:
            yield Offer(cls(who=who.id, zone=zone), f"Place {who.name}")
        yield Offer(cls(), "Place every foe")
