"""Inside Job: a whole campaign aspect is burned for access to one zone."""

from collections.abc import Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.infiltration.events import AccessGained
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.aspects import remove_aspect
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.zones import find_zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect

INSIDE_JOB = "inside-job"


def gain_access(referee: Referee[Infiltration], use: Use) -> None:
    """Its target is the aspect, and then the zone."""
    fight = referee.fight
    who = use.who
    if len(use.target) != 2:
        raise Refused(f"{use.stunt.name} takes a campaign aspect to burn, and then a zone.")
    typed_aspect, typed_zone = use.target
    aspect = find(typed_aspect, _burnable(referee, who), f"campaign aspect of the {who.side.label}")
    zone = find_zone(typed_zone, fight.house)
    if fight.has_access(who, zone.id):
        raise Refused(f"{who.name} already has access to {zone.title}.")
    pay(referee, who.id, use.stunt)
    remove_aspect(referee, aspect)
    referee.record(AccessGained(who=who.id, zone=zone.id))


def access_to_gain(referee: Referee[Infiltration], use: Use) -> Iterator[Target]:
    """The first aspect, for the first open challenge that the hero has no access to."""
    fight = referee.fight
    aspects = list(_burnable(referee, use.who))
    zones = [zone for zone in fight.unresolved if not fight.has_access(use.who, zone)]
    if aspects and zones:
        yield aspects[0], zones[0]


def _burnable(referee: Referee, who: Character) -> dict[str, Aspect]:
    if not who.ours:
        return {}
    return {each.id: each for each in referee.game.world.aspects.in_slots if each.side is who.side}
