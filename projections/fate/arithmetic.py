"""A check's sum, with every term named."""

from warlog.domain.core.english import listed, signed, spaced
from warlog.domain.model.fate.checks import Effort, Outcome

OUTCOMES = {
    Outcome.FAIL: "failure",
    Outcome.TIE: "a tie",
    Outcome.SUCCESS: "success",
    Outcome.STYLE: "success with style",
}


def sum_of(effort: Effort, name: str) -> str:
    """`Mira: Fighting +4, rolled -00- (-2) = 2.` `name` is that of whoever made the effort."""
    terms = [_rank(effort)]
    if effort.faces:
        terms.append(_roll(effort))
    for source, amount in effort.modifiers:
        terms.append(f"{source} {amount:+d}" if amount else source)
    total = f" = {effort.total}" if len(terms) > 1 else ""
    whose = (effort.by or name) if effort.who else "Against"
    return f"{whose}: {', '.join(terms)}{total}."


def verdict(outcome: Outcome, margin: int) -> str:
    """`success by 2`, or `a tie`."""
    if not margin:
        return OUTCOMES[outcome]
    return f"{OUTCOMES[outcome]} by {abs(margin)}"


def _rank(effort: Effort) -> str:
    if not effort.skill:
        return str(effort.rank)
    return f"{spaced(effort.skill).title()} {signed(effort.rank)}"


def _roll(effort: Effort) -> str:
    value = signed(effort.roll)
    if effort.passed_over:
        value += f", over {listed(effort.passed_over)}, by {effort.drawn_by}"
    return f"rolled {effort.faces} ({value})"
