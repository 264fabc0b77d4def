"""A check's sum, with every term named."""

from warlog.domain.core.english import listed, signed, spaced
from warlog.domain.model.fate.checks import Effort, Outcome


def sum_of(effort: Effort, name: str) -> str:
    terms = (
        [f"{spaced(effort.skill).title()} {signed(effort.rank)}"]
        if effort.skill
        else [str(effort.rank)]
    )
    if effort.faces:
        best = (
            f", over {listed(effort.passed_over)}, by {effort.drawn_by}"
            if effort.passed_over
            else ""
        )
        terms.append(f"rolled {effort.faces} ({signed(effort.roll)}{best})")
    terms += [f"{source} {amount:+d}" if amount else source for source, amount in effort.modifiers]
    total = f" = {effort.total}" if len(terms) > 1 else ""
    return f"{effort.by or name if effort.who else 'Against'}: {', '.join(terms)}{total}."


def verdict(outcome: Outcome, margin: int) -> str:
    words = {Outcome.FAIL: "failure", Outcome.TIE: "a tie", Outcome.SUCCESS: "success"}
    return words.get(outcome, "success with style") + (f" by {abs(margin)}" if margin else "")
