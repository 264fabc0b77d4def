"""The figures of the guards: each one's state and facing, who is coming, and what is scried."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.infiltration.events import GuardsCalled, ScryingEnded, ZoneScried
from warlog.domain.encounters.infiltration.mechanics.guards import post
from warlog.domain.encounters.infiltration.mechanics.suspicion import AS_RULED, set_mood
from warlog.domain.encounters.infiltration.pieces import Facing, Mood
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.rulings.subjects import house_zone, the_infiltration
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.model.characters.character import Character
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import number, one_of, optional
from warlog.domain.rules.missions.manifest import running


class Guard(NamedTuple):
    """One who is still in the fight. They have no facing until they are placed."""

    who: Character
    mood: Mood
    facing: Facing | None

    @property
    def name(self) -> str:
        return self.who.name


def _guards(world: World) -> Mapping[str, Guard]:
    fight = world.encounter
    if not isinstance(fight, Infiltration):
        return {}
    return {
        each.id: Guard(each, fight.mood(each), fight.facings.get(each.id)) for each in fight.guards
    }


def _set_state(game: Game, guard: Guard, mood: Mood) -> None:
    set_mood(running(game, Infiltration), guard.who, mood, AS_RULED)


def _set_facing(game: Game, guard: Guard, facing: Facing) -> None:
    who = guard.who
    if not who.zone:
        raise Refused(f"{who.name} has no place yet. Set {who.id}.zone first.")
    post(running(game, Infiltration), who, who.zone, facing)


GUARDS: Group[Guard] = Group(
    name="encounter.guards",
    noun="guard",
    subjects=_guards,
    figures=(
        Figure(
            "state",
            self_telling=True,
            parse=one_of(Mood, "state of a guard"),
            read=lambda guard: guard.mood,
            write=_set_state,
        ),
        Figure(
            "facing",
            self_telling=True,
            parse=one_of(Facing, "facing"),
            read=lambda guard: guard.facing,
            write=_set_facing,
        ),
    ),
)


def _set_arriving(game: Game, fight: Infiltration, count: int) -> None:
    referee: InfiltrationReferee = referee_of(game)
    if count == fight.arriving:
        return
    if not fight.arriving:
        raise Refused("No guard is due now. `infiltration foe` brings one in at any time.")
    if count:
        referee.record(GuardsCalled(arriving=count))
    else:
        finish_the_action(referee)
        referee.end_reinforcements()


def _any_guard(game: Game, typed: object) -> str:
    return find(str(typed), _guards(game.world), "guard").who.id


def _set_scried(game: Game, fight: Infiltration, id: str, zone: str | None) -> None:
    if zone:
        fight.record(ZoneScried(who=id, zone=zone))
    elif id in fight.scried:
        fight.record(ScryingEnded(who=id))


THE_WATCH: Group[Infiltration] = Group(
    name="encounter",
    subjects=the_infiltration,
    figures=(
        Figure(
            "arriving",
            words="number of guards who are due",
            parse=number(0, limits.COUNT),
            read=lambda fight: fight.arriving,
            write=_set_arriving,
        ),
        Figure(
            "scried",
            self_telling=True,
            concealed=lambda fight: True,
            key=_any_guard,
            absent=None,
            parse=optional(house_zone),
            read=lambda fight: dict(fight.scried),
            write=_set_scried,
        ),
    ),
)
