"""What several of a battle's commands are built from."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.encounters.warfare.actions.decline import require_no_question
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.actions.bases import Acting

Groups = Annotated[
    tuple[str, ...],
    Argument(
        Takes.VALUE,
        "As in 2cavalry+militia:infantry. By default, the likeliest spread.",
        metavar="GROUP",
    ),
]


class OnTurn(Acting[WarfareReferee]):
    """Refuses, in the battle's own words, to act while something else is due."""

    def perform(self, referee: WarfareReferee) -> Self:
        require_no_question(referee.fight)
        return super().perform(referee)
