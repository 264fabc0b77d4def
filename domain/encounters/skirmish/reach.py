"""What can be done on a skirmish's board."""

from collections.abc import Iterator

from warlog.domain.encounters.skirmish.actions.shared import Attack, Move, Remove
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.setup.burning import Burn
from warlog.domain.encounters.skirmish.setup.placing import Place
from warlog.domain.encounters.skirmish.setup.zones import Lay
from warlog.domain.encounters.skirmish.state import Skirmish
from warlog.domain.fate import reach
from warlog.domain.fate.mechanics.movement import paths_from
from warlog.domain.fate.zones import open_places
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.missions.reach import Reach, Spot


def _to_be_placed(skirmish: Skirmish) -> list[str]:
    return [who.id for who in skirmish.unplaced] if skirmish.start and skirmish.setting_up else []


def _set_up(referee: SkirmishReferee, who: Character | None) -> Iterator[Reach]:
    skirmish = referee.fight
    if not skirmish.untouched:
        return
    if skirmish.map_is_unfinished:
        for place in open_places(skirmish.zones):
            yield from _cards(skirmish, place)
    elif who and skirmish.setting_up:
        for zone in skirmish.zones.values():
            summary = f"Place {who.name} in {zone.title}"
            yield reach.at(zone.id, Place(who=who.id, zone=zone.id), summary)
    yield from reach.offered(referee, Burn, Spot.ASPECT, lambda burn: burn.aspect)


def _cards(skirmish: Skirmish, place: str) -> Iterator[Reach]:
    yield reach.at(place, Lay(at=place), f"Lay a zone at {place}")
    for obstacle in dict.fromkeys(skirmish.obstacle_cards or ()):
        yield reach.at(place, Lay(at=place, obstacle=obstacle), f'Lay "{obstacle}" at {place}')


def _on_a_turn(referee: SkirmishReferee, who: Character) -> Iterator[Reach]:
    yield from reach.blows(referee, who, Attack)
    yield from reach.removals(referee, who, Remove)
    yield from reach.late_moves(referee, Move)
    if referee.fight.zones and not referee.turn.moved:
        for zone, path in paths_from(referee, who).items():
            if path:
                yield reach.walking(referee, who, path, Move(to=(zone,)))


REACHES = reach.fight_reaches(between_turns=_set_up, on_a_turn=_on_a_turn, in_hand=_to_be_placed)
