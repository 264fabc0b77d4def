"""The words for the challenge phase's own events."""

from warlog.domain.core.english import counted, either, listed
from warlog.domain.encounters.challenge import events
from warlog.domain.encounters.challenge.pieces import Ending, Scene
from warlog.domain.fate.state import Fight
from warlog.projections.fate.wording import opening, place
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail

narrates = Wordings()

narrates.nothing_of(events.SceneRuled, events.CompletedRuled)


def symbols(scene: Scene) -> str:
    """`1 sun, 0 moons`."""
    return f"{counted(scene.suns, 'sun')}, {counted(scene.moons, 'moon')}"


@narrates(events.ChallengeOpened)
def opened(event: events.ChallengeOpened, narrator: Narrator[Fight]) -> Narration:
    return opening(event, narrator, "The challenge phase begins")


@narrates(events.SceneOpened)
def scene_opened(event: events.SceneOpened, narrator: Narrator[Fight]) -> Sentences:
    heroes = listed(map(narrator.name, event.heroes))
    yield f"A scene opens for {heroes}: {event.scene.title}."
    if event.scene.is_challenge:
        yield detail(f"It has {_terms(event.scene)}.")


@narrates(events.SceneChanged)
def scene_changed(event: events.SceneChanged, _: Narrator[Fight]) -> Sentences:
    if event.how:
        yield f"{event.how}."
        yield detail(f"{event.scene.title} now has {_terms(event.scene)}.")


@narrates(events.SceneNamed)
def scene_named(event: events.SceneNamed, _: Narrator[Fight]) -> Narration:
    return f"{event.was} is now called {event.title}."


@narrates(events.SceneClosed)
def scene_closed(event: events.SceneClosed, narrator: Narrator[Fight]) -> Narration:
    title = place(narrator, event.scene)
    match event.ending:
        case Ending.COMPLETED:
            return f"{title} is overcome."
        case Ending.FAILED:
            return f"{title} ends badly."
        case Ending.DROPPED:
            return f"{title} is left unfinished."
        case Ending.DONE:
            return detail(f"{title} closes.")


@narrates(events.SetbackReworded)
def reworded(event: events.SetbackReworded, _: Narrator[Fight]) -> Narration:
    return f'The Autarch player rewords "{event.was}" as "{event.name}".'


def _terms(scene: Scene) -> str:
    skills = either(skill.label for skill in scene.skills)
    return f"difficulty {scene.difficulty}, {skills}; {symbols(scene)}"
