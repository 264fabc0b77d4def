"""How the table overrules the challenge phase: its scenes, and how many are completed."""

from collections.abc import Mapping

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge.events import CompletedRuled, SceneRuled
from warlog.domain.encounters.challenge.pieces import Ending, Scene
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.fate.rulings.shared import FIGURES, carry_on, harm
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.figures import Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import number, one_of, optional, several, short_text
from warlog.domain.rules.missions.manifest import Rulings, running

_LOWEST_DIFFICULTY = -9


def _the_phase(world: World) -> Mapping[str, Challenge]:
    return {"": world.encounter} if isinstance(world.encounter, Challenge) else {}


def _scenes(world: World) -> Mapping[str, Scene]:
    return world.encounter.scenes if isinstance(world.encounter, Challenge) else {}


def _restate(game: Game, scene: Scene) -> None:
    if scene.is_challenge and not scene.skills:
        raise Refused(f"A challenge needs a skill. Name one or more in {scene.id}.skills.")
    running(game, Challenge).record(SceneRuled(scene=scene))


def _plain(name: str, parse: Parser) -> Figure[Scene]:
    def write(game: Game, scene: Scene, value: object) -> None:
        _restate(game, scene.but(**{name: value}))

    return Figure(name, parse=parse, read=lambda scene: getattr(scene, name), write=write)


def _set_difficulty(game: Game, scene: Scene, difficulty: int | None) -> None:
    """With none it is an advantage scene, which takes no complication."""
    complicable = scene.complicable and difficulty is not None
    _restate(game, scene.but(difficulty=difficulty, complicable=complicable))


def _set_ending(game: Game, scene: Scene, ending: Ending) -> None:
    """It closes as if it had been played to that end, but its suns hurt nobody."""
    referee: ChallengeReferee = referee_of(game)
    if ending in (Ending.COMPLETED, Ending.FAILED) and not scene.is_challenge:
        raise Refused(f"{scene.title} is an advantage scene, which is done or dropped.")
    finish_the_action(referee)
    if scene.id not in referee.fight.scenes:
        raise Refused(f"The open check ends {scene.title}. Set check.total to change how.")
    if ending is Ending.FAILED:
        referee.fail_scene(scene)
    else:
        referee.close_scene(scene.id, ending)


_PHASE: Group[Challenge] = Group(
    name="encounter",
    subjects=_the_phase,
    figures=(
        Figure(
            "completed",
            words="count of completed challenges",
            parse=number(),
            read=lambda challenge: challenge.completed,
            write=lambda game, challenge, count: challenge.record(CompletedRuled(completed=count)),
        ),
    ),
)
_SCENES: Group[Scene] = Group(
    name="encounter.scenes",
    noun="open scene",
    subjects=_scenes,
    figures=(
        _plain("title", short_text),
        Figure(
            "difficulty",
            parse=optional(number(_LOWEST_DIFFICULTY)),
            read=lambda scene: scene.difficulty,
            write=_set_difficulty,
        ),
        Figure(
            "skills",
            parse=several(one_of(Skill, "skill")),
            read=lambda scene: list(scene.skills),
            write=lambda game, scene, skills: _restate(game, scene.but(skills=tuple(skills))),
        ),
        _plain("suns", number()),
        _plain("moons", number()),
        Figure(
            "ending",
            self_telling=True,
            parse=one_of(Ending, "ending"),
            read=lambda scene: None,
            write=_set_ending,
        ),
    ),
)

RULINGS = Rulings(figures=(*FIGURES, _PHASE, _SCENES), harm=harm, carry_on=carry_on)
