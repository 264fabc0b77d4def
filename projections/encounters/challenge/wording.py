"""The words for the challenge phase's own events."""

from warlog.domain.encounters.challenge import challenge
from warlog.domain.encounters.challenge.challenge import Ending, Scene
from warlog.domain.english import counted, either, listed
from warlog.domain.fate.fight import Fight
from warlog.projections.fate.wording import opening
from warlog.projections.telling import Lines, Said, Teller, detail, tells


def terms(scene: Scene) -> str:
    symbols = f"{counted(scene.suns, 'sun')}, {counted(scene.moons, 'moon')}"
    return f"difficulty {scene.difficulty}, {either(s.label for s in scene.skills)}; {symbols}"


@tells(challenge.ChallengeOpened)
def opened(event: challenge.ChallengeOpened, teller: Teller[Fight]) -> Said:
    return opening(event, teller, "The challenge phase begins")


@tells(challenge.SceneOpened)
def scene_opened(event: challenge.SceneOpened, teller: Teller[Fight]) -> Lines:
    yield f"A scene opens for {listed(map(teller.name, event.heroes))}: {event.scene.title}."
    if event.scene.is_challenge:
        yield detail(f"It has {terms(event.scene)}.")


@tells(challenge.SceneChanged)
def scene_changed(event: challenge.SceneChanged, _: Teller[Fight]) -> Lines:
    if event.how:
        yield f"{event.how}."
        yield detail(f"{event.scene.title} now has {terms(event.scene)}.")


@tells(challenge.SceneClosed)
def scene_closed(event: challenge.SceneClosed, teller: Teller[Fight]) -> Said:
    how = {
        Ending.COMPLETED: "is overcome",
        Ending.FAILED: "ends badly",
        Ending.DROPPED: "is left unfinished",
    }
    title = teller.subject.place_name(event.scene)
    return f"{title} {how[event.ending]}." if event.ending in how else detail(f"{title} closes.")
