"""How two moments differ, in words: their figures, their encounters and their notes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from warlog.domain.core.english import capital
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.domain.rules.figures.groups.story import PEOPLE, THREADS
from warlog.domain.rules.figures.paths import Place
from warlog.domain.rules.figures.running import running_places, subject_name
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.projections.boards import board_of
from warlog.projections.changes import changes, sentence, snapshot
from warlog.projections.narration import Sentence


class Difference(NamedTuple):
    """One thing that is not as it was."""

    figure: str
    before: Any
    after: Any
    text: str


class _Subject(NamedTuple):
    """Someone or something in a mission or an encounter."""

    group: str
    id: str

    @classmethod
    def of(cls, place: Place) -> "_Subject":
        return cls(place.group.name, place.subject)

    def __str__(self) -> str:
        return f"{self.group}.{self.id}"


def in_words(found: Iterable[Difference]) -> list[str]:
    """A sentence for each. Those that read alike, as of four units of archers, are counted."""
    counts = Counter(each.text for each in found)
    return [text if count == 1 else f"{text} ({count} times)" for text, count in counts.items()]


def in_lasting_figures(before: World, after: World) -> Iterator[Difference]:
    """A person or a thread that only one moment has is named, without its other figures."""
    for change in changes(snapshot(before), snapshot(after)):
        place = change.place
        is_in_both = all(place.subject in place.group.subjects(each) for each in (before, after))
        if is_in_both or place.figure.name == "name" or place.group not in (PEOPLE, THREADS):
            yield Difference(str(place), change.before, change.after, sentence(change, after))


def in_the_mission(before: World, after: World) -> Iterator[Difference]:
    """In the one that is under way at either moment."""
    old = before.mission
    new = after.mission
    if old and new and old.address == new.address:
        yield from _in_running_figures(before, after, "mission")
    elif old or new:
        was = old.title if old else None
        now = new.title if new else None
        text = f"The mission under way: from {was or 'none'} to {now or 'none'}."
        yield Difference("mission.title", was, now, text)


def in_an_encounter(before: World | None, after: World | None) -> Iterator[Difference]:
    """Each world holds the encounter, as it runs or as it ended. None if it was not played."""
    old = before.encounter if before else None
    new = after.encounter if after else None
    encounter = new or old
    assert encounter, "one of the two holds it"
    path = f"encounters.{encounter.address}" if encounter.over else "encounter"
    found = []
    if _standing(old) != _standing(new):
        text = f"From {_standing(old)} to {_standing(new)}."
        found.append(Difference("encounter.result", _standing(old), _standing(new), text))
    if before and after and old and new:
        found += _in_running_figures(before, after, "encounter")
        if _awaited(before) != _awaited(after):
            text = _awaited(after) or "Nothing waits for an answer."
            found.append(Difference("encounter.due", _awaited(before), _awaited(after), text))
        board = board_of(encounter.kind)
        if not found and board.figures(old) != board.figures(new):
            found.append(Difference("encounter", None, None, "Its board differs."))
    is_named_for_its_kind = encounter.kind in encounter.title.casefold()
    name = encounter.title if is_named_for_its_kind else f"{encounter.title} ({encounter.kind})"
    for each in found:
        yield each._replace(
            figure=path + each.figure.removeprefix("encounter"),
            text=f"{name}. {each.text}",
        )


def in_notes(before: Iterable[Sentence], after: Iterable[Sentence]) -> Iterator[Difference]:
    old = Counter(before)
    new = Counter(after)
    for note in (old - new).elements():
        yield Difference("notes", note.text, None, f"{_kind_of(note)} gone: {note.text}")
    for note in (new - old).elements():
        yield Difference("notes", None, note.text, f"{_kind_of(note)} added: {note.text}")


def _kind_of(note: Sentence) -> str:
    return "Secret note" if note.secret else "Note"


def _awaited(world: World) -> str | None:
    """The choice that an open action waits for, such as how to absorb a hit."""
    encounter = world.encounter
    if encounter and not encounter.over and encounter.awaits_an_answer:
        return manifest_of(encounter.kind).due(encounter)
    return None


def _standing(encounter: Encounter | None) -> str:
    if encounter is None:
        return "not played"
    if not encounter.over:
        return "under way"
    if encounter.won is None:
        # A challenge phase never has a winner.
        return "played" if encounter.kind == "challenge" else "undecided"
    return "won" if encounter.won else "lost"


def _in_running_figures(before: World, after: World, root: str) -> Iterable[Difference]:
    """Someone or something that only one moment has is named once, without its figures."""
    old = _places(before, root)
    new = _places(after, root)
    old_subjects = _subjects(before, old)
    new_subjects = _subjects(after, new)
    found: list[tuple[str, Difference]] = []
    for subject, name in old_subjects.items():
        if subject not in new_subjects:
            found.append((subject.id, Difference(str(subject), name, None, f"Gone: {name}.")))
    for subject, name in new_subjects.items():
        if subject not in old_subjects:
            found.append((subject.id, Difference(str(subject), None, name, f"New: {name}.")))
    alone = old_subjects.keys() ^ new_subjects.keys()
    # A list of subjects, such as the aspects, only says again who has come and gone.
    lists_of_subjects = {subject.group for subject in old_subjects | new_subjects}
    for change in changes(snapshot(before, old), snapshot(after, new)):
        place = change.place
        if _Subject.of(place) not in alone and str(place) not in lists_of_subjects:
            text = capital(sentence(change, after))
            found.append((place.subject, Difference(str(place), change.before, change.after, text)))
    return _each_once(found)


def _each_once(by_subject: Iterable[tuple[str, Difference]]) -> Iterable[Difference]:
    """Several groups may hold one subject, as a guard is a character too."""
    first: dict[tuple[str, str], Difference] = {}
    for subject, difference in by_subject:
        first.setdefault((subject, difference.text), difference)
    return first.values()


def _places(world: World, root: str) -> list[Place]:
    return [place for place in running_places(world) if place.path[0] == root]


def _subjects(world: World, places: list[Place]) -> dict[_Subject, str]:
    """With their names."""
    return {_Subject.of(each): subject_name(world, each) for each in places if each.subject}
