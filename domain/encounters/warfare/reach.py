"""What can be done on the board of a battle."""

from collections.abc import Iterator

from warlog.domain.encounters.warfare.actions.assault import Clash, Volley
from warlog.domain.encounters.warfare.actions.attack import Attack
from warlog.domain.encounters.warfare.actions.breach import Breach
from warlog.domain.encounters.warfare.actions.move import Move
from warlog.domain.encounters.warfare.actions.shared import Remove
from warlog.domain.encounters.warfare.mechanics.group_choices import in_words
from warlog.domain.encounters.warfare.mechanics.movement import hindering_commanders, paths_from
from warlog.domain.encounters.warfare.mechanics.targeting import possible_plans, target_of
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.setup.burning import Burn
from warlog.domain.encounters.warfare.setup.placing import Place
from warlog.domain.encounters.warfare.setup.zones import (
    MADE_UP_OBSTACLES,
    Lay,
    Obstruct,
    places_in_front,
)
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate import reach
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Reach, Spot


def _to_be_placed(war: Warfare) -> list[str]:
    return [force.commander for force in war.unplaced] if war.mapped and war.setting_up else []


def _set_up(referee: WarfareReferee, who: Character | None) -> Iterator[Reach]:
    war = referee.fight
    if not war.untouched:
        return
    yield from reach.offered(referee, Burn, Spot.ASPECT, lambda burn: burn.aspect)
    if not war.mapped:
        for place in places_in_front(war):
            yield reach.at(place.id, Lay(at=place.id), f"Lay a zone at {place.id}")
    elif war.setting_up:
        for zone in war.zones.values():
            if who:
                summary = f"Place {who.name} in {zone.title}"
                yield reach.at(zone.id, Place(who=who.id, zone=zone.id), summary)
            obstruct = Obstruct(zone=zone.id, obstacle=MADE_UP_OBSTACLES[0])
            yield reach.at(zone.id, obstruct, f"Put an obstacle on {zone.title}", asks=True)


def _on_a_turn(referee: WarfareReferee, who: Character) -> Iterator[Reach]:
    war = referee.fight
    force = war.led_by(who.id)
    if force and force in war.afield():
        yield from _assaults(referee, who)
        for zone, path in paths_from(war, force, who.zone).items():
            if path:
                summary = f"{who.name} marches to {war.place_name(zone)}"
                cards = sum(len(hindering_commanders(war, each)) for each in reach.along(who, path))
                move = Move(to=(zone,))
                yield reach.going(zone, move, summary, is_free=len(path) == 1, cards=cards)
    yield from reach.offered(referee, Breach, Spot.TOKEN, lambda _: war.rampart_id)
    yield from reach.blows(referee, who, Attack)
    yield from reach.removals(referee, who, Remove)
    yield from reach.late_moves(referee, Move)


def _assaults(referee: WarfareReferee, who: Character) -> Iterator[Reach]:
    """Each in its likeliest spread. The free move may come before a clash."""
    war = referee.fight
    for command in (Clash, Volley):
        for plan in possible_plans(referee, command().outline(referee)):
            target = referee[target_of(war, plan.assault)]
            groups = "; ".join(in_words(war, group) for group in plan.assault.groups)
            summary = f"{who.name}'s {command.manner} on {target.name}: {groups}"
            yield Reach(Spot.TOKEN, target.id, Offer(command(target=target.id), summary))
    for zone in neighbours(war.zones, who.zone):
        for force in war.forces_in(zone, who.side.other):
            enemy = war.commander_of(force)
            summary = f"{who.name} marches to {war.place_name(zone)}, and clashes with {enemy.name}"
            yield Reach(Spot.TOKEN, enemy.id, Offer(Clash(target=enemy.id), summary))


REACHES = reach.fight_reaches(between_turns=_set_up, on_a_turn=_on_a_turn, in_hand=_to_be_placed)
