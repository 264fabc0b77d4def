"""The words for the challenge phase's own events."""

from warlog.domain.core.english import counted, either, listed
from warlog.domain.encounters.challenge import state
from warlog.domain.encounters.challenge.state import Ending, Scene
from warlog.domain.fate.state import Fight
from warlog.projections.fate.wording import opening
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail

narrates = Wordings()


def terms(scene: Scene) -> str:
    symbols = f"{counted(scene.suns, 'sun')}, {counted(scene.moons, 'moon')}"
    return f"difficulty {scene.difficulty}, {either(s.label for s in scene.skills)}; {symbols}"


@narrates(state.ChallengeOpened)
def opened(event: state.ChallengeOpened, narrator: Narrator[Fight]) -> Said:
    return opening(event, narrator, "The challenge phase begins")


@narrates(state.SceneOpened)
def scene_opened(event: state.SceneOpened, narrator: Narrator[Fight]) -> Sentences:
    yield f"A scene opens for {listed(map(narrator.name, event.heroes))}: {event.scene.title}."
    if event.scene.is_challenge:
        yield detail(f"It has {terms(event.scene)}.")


@narrates(state.SceneChanged)
def scene_changed(event: state.SceneChanged, _: Narrator[Fight]) -> Sentences:
    if event.how:
        yield f"{event.how}."
        yield detail(f"{event.scene.title} now has {terms(event.scene)}.")


@narrates(state.SceneClosed)
def scene_closed(event: state.SceneClosed, narrator: Narrator[Fight]) -> Said:
    how = {
        Ending.COMPLETED: "is overcome",
        Ending.FAILED: "ends badly",
        Ending.DROPPED: "is left unfinished",
    }
    title = narrator.subject.place_name(event.scene)
    return f"{title} {how[event.ending]}." if event.ending in how else detail(f"{title} closes.")
