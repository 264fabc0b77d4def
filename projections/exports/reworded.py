"""Telling an encounter in the words that the table settled on, not in those that it replaced."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.encounters.diplomacy.events import IssuesRaised
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.model.world import World
from warlog.projections.exports.excerpt import Beat
from warlog.projections.narration import NarratedEntry

_WITH_PLACEHOLDERS = (Challenge.kind, Diplomacy.kind)


def in_their_last_words(beats: Iterable[Beat]) -> Iterator[NarratedEntry]:
    """Each issue, scene and setback has its last name throughout."""
    for kind, together in groupby(beats, lambda beat: beat.narrated.moment.kind):
        if kind in _WITH_PLACEHOLDERS:
            for _, encounter in groupby(together, lambda beat: beat.narrated.moment.encounter):
                yield from _listing_issues_once(_renamed_throughout(encounter))
        else:
            yield from (beat.narrated for beat in together)


def _renamed_throughout(beats: Iterable[Beat]) -> list[NarratedEntry]:
    entries: list[NarratedEntry] = []
    were: dict[str, str] = {}
    first_told: dict[str, int] = {}
    for beat in beats:
        names = _names(beat.world())
        first_told = {key: first_told.get(key, len(entries)) for key in names}
        changed = [key for key in were if key in names and names[key] != were[key]]
        for at, narrated in enumerate(entries if changed else ()):
            later = {were[key]: names[key] for key in changed if first_told[key] <= at}
            entries[at] = _renamed(narrated, later) if later else narrated
        entries.append(_without(beat.narrated, [(were[key], names[key]) for key in changed]))
        were = names
    return entries


def _names(world: World) -> dict[str, str]:
    """As a sentence writes them."""
    fight = world.encounter
    if isinstance(fight, Diplomacy):
        return {f"issue {id}": f'"{issue.name}"' for id, issue in fight.issues.items()}
    if isinstance(fight, Challenge):
        scenes = {f"scene {id}": title for id, title in fight.titles.items()}
        return scenes | {f"aspect {id}": f'"{each.name}"' for id, each in fight.aspects.items()}
    return {}


def _renamed(narrated: NarratedEntry, later: Mapping[str, str]) -> NarratedEntry:
    earlier = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, later))})(?!\w)")
    sentences = [
        each if each.is_note else each._replace(text=earlier.sub(lambda e: later[e[0]], each.text))
        for each in narrated.sentences
    ]
    return replace(narrated, sentences=tuple(sentences))


def _without(narrated: NarratedEntry, renamings: list[tuple[str, str]]) -> NarratedEntry:
    """Less the sentences that tell of them, which are those that have both names."""

    def tells_of_one(text: str) -> bool:
        return any(all(name.strip('"') in text for name in names) for names in renamings)

    sentences = [each for each in narrated.sentences if not tells_of_one(each.text)]
    return replace(narrated, sentences=tuple(sentences))


def _listing_issues_once(entries: Iterable[NarratedEntry]) -> Iterator[NarratedEntry]:
    lists: set[str] = set()
    for narrated in entries:
        sentences = [each for each in narrated.sentences if each.text not in lists]
        lists |= {each.text for each in sentences if each.topic == IssuesRaised.topic}
        yield replace(narrated, sentences=tuple(sentences))
