"""The things that changed in a fight, and how several of them are told together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.model.characters.character import Character
from warlog.projections.accounts.words import clauses, quoted
from warlog.projections.fate.cast import names_of

Cast = Mapping[str, Character]

_SAID_ONCE = ("was", "were", "wounded", "shook")


class Beat(NamedTuple):
    """`by` did `verb` to `whom`. With no `by`, `whom` is the subject: `was taken out`."""

    exchange: int
    verb: str
    whom: str
    by: str = ""
    tail: str = ""
    """What ends its clause: ` by the strain`."""
    fell: bool = False
    wounds: tuple[str, ...] = ()


class _Clause(NamedTuple):
    subjects: tuple[str, ...]
    verb: str
    objects: tuple[str, ...] = ()
    tail: str = ""


def worded(beat: Beat, cast: Cast) -> str:
    """`Wren took out Malthias`"""
    [text] = sentences([beat], cast)
    return text


def sentences(beats: Sequence[Beat], cast: Cast) -> Iterator[str]:
    """Each one's wounds are named together, and so is what one subject did in a row."""
    joined = _alike_joined(list(_clauses(beats)))
    for subjects, run in groupby(joined, lambda each: each.subjects):
        said = [_predicate(each, cast) for each in run]
        yield f"{names_of(subjects, cast)} {_joined(said)}".strip()


def predicates(beats: Sequence[Beat], cast: Cast) -> str:
    """All that befell one person, without their name: `was hurt ("Cut") and taken out`."""
    return _joined([_predicate(each, cast) for each in _clauses(beats)])


def _clauses(beats: Sequence[Beat]) -> Iterator[_Clause]:
    """The wounds that others dealt someone make one clause, and so do those that nobody did."""
    told = set()
    for beat in beats:
        alike = [beat]
        if beat.wounds:
            alike = [each for each in beats if each.wounds and _sufferer(each) == _sufferer(beat)]
            if _sufferer(beat) in told:
                continue
            told.add(_sufferer(beat))
        wounds = dict.fromkeys(wound for each in alike for wound in each.wounds)
        tail = beat.tail if all(each.tail == beat.tail for each in alike) else ""
        if wounds:
            tail += f" ({quoted(wounds)})"
        if beat.by:
            strikers = tuple(dict.fromkeys(each.by for each in alike))
            yield _Clause(strikers, beat.verb, (beat.whom,), tail)
        else:
            yield _Clause((beat.whom,), beat.verb, tail=tail)


def _sufferer(beat: Beat) -> tuple[str, bool]:
    return beat.whom, bool(beat.by)


def _alike_joined(apart: list[_Clause]) -> list[_Clause]:
    """`Mira and Tam got away`, or `Mira took out two minions`."""
    joined: list[_Clause] = []
    for clause in apart:
        last = joined[-1] if joined else None
        if last is None or (last.verb, last.tail) != (clause.verb, clause.tail):
            joined.append(clause)
        elif not clause.objects:
            joined[-1] = last._replace(subjects=(*last.subjects, *clause.subjects))
        elif last.subjects == clause.subjects:
            joined[-1] = last._replace(objects=(*last.objects, *clause.objects))
        else:
            joined.append(clause)
    return joined


def _predicate(clause: _Clause, cast: Cast) -> str:
    verb = clause.verb
    if len(set(clause.subjects)) > 1 and verb.startswith("was "):
        verb = f"were {verb.removeprefix('was ')}"
    objects = names_of(clause.objects, cast)
    return f"{verb} {objects}{clause.tail}" if objects else f"{verb}{clause.tail}"


def _joined(said: list[str]) -> str:
    """A first word that repeats is said once: `was taken out and captured`."""
    phrases = []
    for word, run in groupby(said, lambda text: text.partition(" ")[0]):
        texts = list(run)
        if word in _SAID_ONCE:
            phrases.append(f"{word} {listed(text.partition(' ')[2] for text in texts)}")
        else:
            phrases += texts
    has_lists = any(" and " in phrase for phrase in phrases)
    return clauses(phrases) if has_lists else listed(phrases)
