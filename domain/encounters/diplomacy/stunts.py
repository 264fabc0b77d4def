"""The stunts that only the talks have: Commanding Word."""

from collections.abc import Iterator

from warlog.domain.encounters.diplomacy.mechanics.issues import find_open_issue
from warlog.domain.encounters.diplomacy.mechanics.support import add_support, can_claim, claim
from warlog.domain.encounters.diplomacy.pieces import Source
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.handlers import Target, Use


def more_support(referee: DiplomacyReferee, use: Use) -> None:
    """On the issue that was just argued. It may be enough to claim it."""
    talks = referee.fight
    issue = find_open_issue(talks, use.about).id
    side = use.who.side
    add_support(talks, issue, side, use.n, source=Source.ARGUMENT, who=use.who.id)
    if can_claim(talks, issue, side):
        claim(talks, [issue], side)


def while_it_is_open(referee: DiplomacyReferee, use: Use) -> Iterator[Target]:
    """It takes no target, and is of no use once the issue is claimed."""
    if not referee.fight.issues[use.about].claimed_by:
        yield ()
