"""Running the log's short sentences together, so that they read as a story."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from warlog.domain.core.english import listed

_CHECK_RESULT = re.compile(r"-?\d+ against -?\d+: [^.]*\.")
_INNER_STOP = re.compile(r"[:;]|\. ")
_STEPS = ("moves to ", "marches to ")
_IRREGULAR_PLURALS = {"is": "are", "has": "have"}


class _Clause(NamedTuple):
    subject: str
    """Empty for a sentence that is left as it is."""
    predicate: str


def as_prose(sentences: Iterable[str], names: Collection[str]) -> str:
    """Sentences about one of the `names` are joined, as are those that say the same of several."""
    clauses = _join_deeds(_clauses(sentences, names))
    return " ".join(_sentence(run) for run in _runs_of_one_deed(clauses))


def _clauses(sentences: Iterable[str], names: Collection[str]) -> list[_Clause]:
    """The result of a check goes in brackets after the deed that called for it."""
    clauses: list[_Clause] = []
    for sentence in sentences:
        if clauses and clauses[-1].subject and _CHECK_RESULT.fullmatch(sentence):
            subject, deed = clauses.pop()
            clauses.append(_Clause(subject, f"{deed} ({sentence.removesuffix('.')})"))
        else:
            clauses.append(_clause(sentence, names))
    return clauses


def _clause(sentence: str, names: Collection[str]) -> _Clause:
    subjects = [name for name in names if sentence.startswith(f"{name} ")]
    is_simple = sentence.endswith(".") and not _INNER_STOP.search(sentence)
    if not subjects or not is_simple:
        return _Clause("", sentence)
    subject = max(subjects, key=len)
    return _Clause(subject, sentence.removeprefix(f"{subject} ").removesuffix("."))


def _join_deeds(clauses: list[_Clause]) -> Iterator[_Clause]:
    """What one subject does in a row becomes one clause."""
    for subject, run in groupby(clauses, lambda clause: clause.subject):
        if not subject:
            yield from run
            continue
        deeds = list(_without_repeats(clause.predicate for clause in run))
        joint = "and then" if any(" and " in deed for deed in deeds) else "and"
        yield _Clause(subject, listed(deeds, joint))


def _without_repeats(deeds: Iterable[str]) -> Iterator[str]:
    """A deed that is repeated is counted. Of several steps in a row, only the last is told."""
    for _, run in groupby(deeds, lambda deed: _STEPS if deed.startswith(_STEPS) else deed):
        alike = list(run)
        deed = alike[-1]
        match alike.count(deed):
            case 1:
                yield deed
            case 2:
                yield f"{deed}, twice"
            case times:
                yield f"{deed}, {times} times"


def _runs_of_one_deed(clauses: Iterable[_Clause]) -> list[list[_Clause]]:
    runs: list[list[_Clause]] = []
    for clause in clauses:
        if runs and _share_a_deed(runs[-1][0], clause):
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return runs


def _share_a_deed(one: _Clause, other: _Clause) -> bool:
    """Only a single deed, since only the first verb is made plural."""
    if not (one.subject and other.subject) or one.predicate != other.predicate:
        return False
    return " and " not in one.predicate and "," not in one.predicate


def _sentence(clauses: list[_Clause]) -> str:
    subject, predicate = clauses[0]
    if not subject:
        return predicate
    if len(clauses) > 1:
        verb, _, rest = predicate.partition(" ")
        predicate = f"{_plural(verb)} {rest}".strip()
    return f"{listed(clause.subject for clause in clauses)} {predicate}."


def _plural(verb: str) -> str:
    if verb in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[verb]
    if verb.endswith("ies"):
        return verb.removesuffix("ies") + "y"
    if verb.endswith(("shes", "ches", "sses")):
        return verb.removesuffix("es")
    return verb.removesuffix("s")
