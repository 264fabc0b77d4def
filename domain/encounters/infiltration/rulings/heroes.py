"""The figures of the party: where each hero has access, and who is captured or has escaped."""

from collections.abc import Callable

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.infiltration.events import AccessGained, AccessLost, ExitForgotten
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.rulings.subjects import (
    house_zones,
    require_built,
    the_infiltration,
    zones_typed,
)
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import bring_back, finish_the_action
from warlog.domain.model.characters.character import Character
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.parsers import several
from warlog.domain.rules.missions.latecomers import lost_to_the_fight
from warlog.domain.rules.missions.manifest import running


def _any_hero(game: Game, typed: object) -> str:
    """They need not be in the fight still."""
    everyone = running(game, Infiltration).characters
    heroes = {id: each for id, each in everyone.items() if each.ours}
    return find(str(typed), heroes, "hero in the infiltration").id


def _set_access(game: Game, fight: Infiltration, id: str, zones: list[str]) -> None:
    held = list(fight.access.get(id, ()))
    for zone in held:
        if zone not in zones:
            fight.record(AccessLost(who=id, zone=zone))
    for zone in zones:
        if zone not in held:
            fight.record(AccessGained(who=id, zone=zone))


def _way_out(
    name: str, leave: Callable[[InfiltrationReferee, Character], None]
) -> Figure[Infiltration]:
    """A list of the heroes who left in one way. No hero is on two such lists."""

    def read(fight: Infiltration) -> list[str]:
        return list(getattr(fight, name))

    def write(game: Game, fight: Infiltration, ids: list[str]) -> None:
        referee: InfiltrationReferee = referee_of(game)
        require_built(fight)
        added = [id for id in ids if id not in read(fight)]
        struck_off = [id for id in read(fight) if id not in ids]
        finish_the_action(referee)
        for id in struck_off:
            _take_back(referee, referee[id])
        for id in added:
            if id not in read(fight):
                referee.record(ExitForgotten(who=id))
                leave(referee, referee[id])

    return Figure(name, self_telling=True, parse=several(_any_hero), read=read, write=write)


def _take_back(referee: InfiltrationReferee, hero: Character) -> None:
    """They are in the fight again, unless their sheet keeps them out of it."""
    if lost_to_the_fight(referee.game.world, hero.id):
        referee.record(ExitForgotten(who=hero.id, struck_off=True))
        return
    bring_back(referee, hero)
    if referee.fight.untouched:
        referee.set_up_changed()


def _capture(referee: InfiltrationReferee, hero: Character) -> None:
    referee.capture(hero, "is captured")


def _escape(referee: InfiltrationReferee, hero: Character) -> None:
    if status := lost_to_the_fight(referee.game.world, hero.id):
        raise Refused(f"{hero.name} is {status}. Set {hero.id}.status=free first.")
    referee.let_escape(hero)


THE_PARTY: Group[Infiltration] = Group(
    name="encounter",
    subjects=the_infiltration,
    figures=(
        Figure(
            "access",
            self_telling=True,
            key=_any_hero,
            absent=[],
            parse=house_zones,
            items=zones_typed,
            read=lambda fight: {hero: list(zones) for hero, zones in fight.access.items()},
            write=_set_access,
        ),
        _way_out("captured", _capture),
        _way_out("escaped", _escape),
    ),
)
