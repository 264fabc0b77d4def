"""Changing one side of the open check, and finding which side is meant."""

from collections.abc import Callable

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.fate.events import CheckChanged
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Effort


def change_effort(referee: Referee, effort: Effort, how: str) -> None:
    """Put a changed effort in the open check. `how` says what was done, after the name."""
    margin = referee.check.with_effort(effort).margin
    referee.record(CheckChanged(effort=effort, how=how, margin=margin))


def follow_the_rank(referee: Referee, was: Character) -> None:
    """If a ruling has changed the rank that someone rolled in the open check, the check follows."""
    if referee.fight.check is None:
        return
    who = referee[was.id]
    for effort in efforts(referee):
        if effort.who != who.id or effort.by:
            continue
        rise = who.rank(effort.skill) - was.rank(effort.skill)
        if rise:
            corrected = effort.but(rank=effort.rank + rise)
            change_effort(referee, corrected, "keeps the roll, at the new rank")


def efforts(referee: Referee) -> list[Effort]:
    """Those of the open check that can still change, the actor's first."""
    check = referee.check
    return [effort for effort in (check.actor, check.opposition) if not effort.fixed]


def effort_of(
    referee: Referee, typed: str | None, able: Callable[[Effort], object], needs: str
) -> Effort:
    """The effort of whoever is named, or else the only one that is `able`."""
    found = [effort for effort in efforts(referee) if effort.who]
    if typed:
        who = find(typed, referee.fight.characters, "one in the fight")
        found = [effort for effort in found if effort.who == who.id]
        if not found:
            raise Refused(f"{who.name} has no roll to change in this check.")
    found = [effort for effort in found if able(effort)]
    if len(found) > 1:
        raise Refused(f"Say for whom: --as {found[0].who} or --as {found[1].who}.")
    if not found:
        raise Refused(needs)
    return found[0]
