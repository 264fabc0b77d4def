"""Which subjects have a note, and which of them the table's links lead to."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from warlog.domain.core.errors import AmbiguousName, UnknownName
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.game import Game
from warlog.domain.model.story.subjects import Subject, SubjectKind, linked_names
from warlog.domain.rules.story.subjects import every_subject, find_subject, keys_of, namesakes
from warlog.projections.accounts.deeds import Deed
from warlog.projections.sheets.notes import FiledNote

RULES = "Rules"
FOLDERS = {
    SubjectKind.HERO: "Heroes",
    SubjectKind.REGION: "Regions",
    SubjectKind.FACTION: "Factions",
    SubjectKind.PERSON: "People",
    SubjectKind.THREAD: "Threads",
    SubjectKind.LEADER: "People",
    SubjectKind.FOE: "People",
    SubjectKind.DEVELOPMENT: RULES,
    SubjectKind.UNIT: RULES,
    SubjectKind.QUEST: RULES,
    SubjectKind.SCHEME: RULES,
    SubjectKind.SPELL: RULES,
    SubjectKind.STUNT: RULES,
}
_OF_THE_CAMPAIGN = (
    SubjectKind.HERO,
    SubjectKind.REGION,
    SubjectKind.FACTION,
    SubjectKind.PERSON,
    SubjectKind.THREAD,
)


def written_of(game: Game, notes: Iterable[FiledNote]) -> set[str]:
    """The keys of all that the table's notes, threads and people point to."""
    world = game.world
    keys = {key for note in notes for key in note.keys}
    keys |= {key for thread in world.threads.values() for key in thread.about}
    return keys | {*world.people, *(person.profile.region for person in world.people.values())}


def candidates(game: Game, written: set[str]) -> Iterator[Subject]:
    """The campaign's own, and whatever in the rulebook the table has written of."""
    for subject in every_subject(game, FOLDERS):
        if subject.kind is SubjectKind.FOE and subject.id not in game.book.all(StatBlock):
            continue
        if subject.kind in _OF_THE_CAMPAIGN or keys_of(game, subject) & written:
            yield subject


def is_in_the_story(game: Game, subject: Subject, deeds: Sequence[Deed], written: set[str]) -> bool:
    """A region is if the Stronghold holds it, something befell it, or it was written of."""
    if subject.kind is not SubjectKind.REGION:
        return True
    is_held = any(region.id == subject.id for region in game.world.held)
    return is_held or bool(deeds) or bool(keys_of(game, subject) & written)


def linked_by(game: Game, notes: Iterable[FiledNote]) -> Iterator[tuple[str, Subject]]:
    """Each `[[Name]]`, with what it may mean, the likeliest first."""
    for note in notes:
        for name in linked_names(note.text):
            yield from ((name, subject) for subject in namesakes(game, name))
            with suppress(AmbiguousName, UnknownName):
                subject = find_subject(game, name)
                # The start of a name means only what it found on the day that it was typed.
                if keys_of(game, subject) & note.keys:
                    yield name, subject
