"""Commanding Word."""

from collections.abc import Iterator

from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.handlers import Use


def more_support(referee: DiplomacyReferee, use: Use) -> None:
    issue, side = referee.open_issue(use.about).id, use.who.side
    referee.add_support(issue, side, use.n, who=use.who.id)
    if referee.has_carried(issue, side):
        referee.claim([issue], side)


def while_it_is_open(referee: DiplomacyReferee, use: Use) -> Iterator[tuple[str, ...]]:
    if not referee.fight.issues[use.about].claimed_by:
        yield ()
