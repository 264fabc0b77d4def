"""Running the log's short sentences together, so that they read as a story."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from warlog.domain.core.english import listed

_RESULT = re.compile(r"-?\d+ against -?\d+: [^.]*\.")
_PLURAL = {"is": "are", "has": "have"}


class _Clause(NamedTuple):
    subject: str
    """Empty for a sentence that is left as it is."""
    rest: str


def woven(sentences: Iterable[str], names: Collection[str]) -> str:
    """Sentences about one of the `names` are joined, as are those that say the same of several."""
    by_subject = groupby(_clauses(sentences, names), lambda clause: clause.subject)
    joined = (clause for subject, run in by_subject for clause in _of_one(subject, list(run)))
    return " ".join(_of_several(list(run)) for _, run in groupby(joined, _sameness))


def _clauses(sentences: Iterable[str], names: Collection[str]) -> list[_Clause]:
    clauses: list[_Clause] = []
    for sentence in sentences:
        subject = max(
            (name for name in names if sentence.startswith(f"{name} ")), key=len, default=""
        )
        if clauses and clauses[-1].subject and _RESULT.fullmatch(sentence):
            clauses[-1] = clauses[-1]._replace(rest=f"{clauses[-1].rest} ({sentence[:-1]})")
        elif subject and sentence.endswith(".") and not re.search(r"[:;]|\. ", sentence):
            clauses.append(_Clause(subject, sentence[len(subject) + 1 : -1]))
        else:
            clauses.append(_Clause("", sentence))
    return clauses


def _of_one(subject: str, clauses: list[_Clause]) -> Iterator[_Clause]:
    if not subject:
        yield from clauses
        return
    deeds = []
    for _, run in groupby((clause.rest for clause in clauses), _journey_or_deed):
        *earlier, deed = run
        repeats = earlier.count(deed) + 1
        deeds.append(deed + {1: "", 2: ", twice"}.get(repeats, f", {repeats} times"))
    yield _Clause(subject, listed(deeds, "and" if " and " not in "".join(deeds) else "and then"))


def _journey_or_deed(rest: str) -> str:
    """Of several steps in a row, only the last is told."""
    return "journey" if rest.startswith(("moves to ", "marches to ")) else rest


def _sameness(clause: _Clause) -> object:
    simple = clause.subject and " and " not in clause.rest and "," not in clause.rest
    return clause.rest if simple else object()


def _of_several(clauses: list[_Clause]) -> str:
    subject, rest = clauses[0]
    if not subject:
        return rest
    if len(clauses) > 1:
        verb, _, others = rest.partition(" ")
        plural = _PLURAL.get(verb) or re.sub("(?<=[sc]h|ss)es$|s$", "", re.sub("ies$", "y", verb))
        rest = f"{plural} {others}".strip()
    return f"{listed(each.subject for each in clauses)} {rest}."
