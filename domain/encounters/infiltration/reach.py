"""What can be done on an infiltration's board."""

from collections.abc import Iterator

from warlog.domain.encounters.infiltration.actions.calm import Calm
from warlog.domain.encounters.infiltration.actions.confront import Capture, Detect
from warlog.domain.encounters.infiltration.actions.disable import Disable
from warlog.domain.encounters.infiltration.actions.move import Move
from warlog.domain.encounters.infiltration.actions.reinforce import Reinforce
from warlog.domain.encounters.infiltration.actions.resolve import Resolve
from warlog.domain.encounters.infiltration.actions.shared import Attack, Remove
from warlog.domain.encounters.infiltration.actions.traps import Disarm
from warlog.domain.encounters.infiltration.mechanics.moves import way_to
from warlog.domain.encounters.infiltration.pieces import Facing
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.alarms import PlaceAlarm
from warlog.domain.encounters.infiltration.setup.burning import Burn
from warlog.domain.encounters.infiltration.setup.placing import Place
from warlog.domain.encounters.infiltration.setup.zones import Lay, places_to_build
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate import reach
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.missions.reach import Reach, Spot


def _to_be_placed(fight: Infiltration) -> list[str]:
    return [who.id for who in fight.unplaced] if fight.built and fight.setting_up else []


def _between_turns(referee: InfiltrationReferee, who: Character | None) -> Iterator[Reach]:
    fight = referee.fight
    if fight.arriving:
        for zone in fight.house:
            summary = f"A guard arrives in {fight.place_name(zone)}"
            yield reach.at(zone, Reinforce(zones=(zone,)), summary)
    elif fight.setting_up:
        yield from _set_up(fight, who)
    elif fight.untouched:
        yield from reach.offered(referee, Burn, Spot.ASPECT, lambda burn: burn.aspect)


def _set_up(fight: Infiltration, guard: Character | None) -> Iterator[Reach]:
    if fight.cards:
        for place in places_to_build(fight):
            yield reach.at(place, Lay(at=place), f"Lay {fight.cards[0].described} at {place}")
        return
    for zone in fight.house:
        name = fight.place_name(zone)
        if fight.loose_alarms:
            yield reach.at(zone, PlaceAlarm(zone=zone), f"Place an alarm in {name}")
        if guard:
            for facing in Facing:
                summary = f"Place {guard.name} in {name}, facing {facing}"
                yield reach.at(zone, Place(who=guard.id, zone=zone, facing=facing), summary)


def _on_a_turn(referee: InfiltrationReferee, who: Character) -> Iterator[Reach]:
    fight = referee.fight
    if fight.arriving:
        return
    yield from reach.offered(referee, Resolve, Spot.PLACE, lambda _: who.zone)
    yield from reach.offered(referee, Disable, Spot.PLACE, lambda _: who.zone)
    yield from reach.offered(referee, Capture, Spot.TOKEN, lambda capture: capture.hero)
    yield from reach.offered(referee, Detect, Spot.TOKEN, lambda detect: detect.hero)
    yield from reach.offered(referee, Calm, Spot.TOKEN, lambda calm: calm.guard)
    yield from reach.offered(referee, Disarm, Spot.ASPECT, lambda disarm: disarm.trap)
    yield from reach.blows(referee, who, Attack)
    yield from reach.removals(referee, who, Remove)
    yield from reach.late_moves(referee, Move)
    if not (fight.is_patrolling(who) or fight.has_moved(who)):
        yield from _moves(referee, who)


def _moves(referee: InfiltrationReferee, who: Character) -> Iterator[Reach]:
    for zone in referee.fight.zones:
        if zone == who.zone:
            continue
        step = reach.walking(referee, who, way_to(referee, who, zone), Move(to=(zone,)))
        if who.ours and zone == referee.fight.outside:
            summary = f"{who.name} escapes, and does not come back"
            step = step._replace(offer=step.offer._replace(summary=summary, asks=True))
        yield step


REACHES = reach.fight_reaches(
    between_turns=_between_turns, on_a_turn=_on_a_turn, in_hand=_to_be_placed
)
