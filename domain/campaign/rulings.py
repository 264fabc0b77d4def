"""A bonus that the table rules on the spot."""

from typing import Annotated

from warlog.domain.campaign.campaign import Campaign, ReasonGiven
from warlog.domain.commands import Option
from warlog.domain.errors import Unreadable
from warlog.domain.values import Number, Text

Bonus = Annotated[Number, Option("N", "What the table rules on the spot.")]
Why = Annotated[Text | None, Option("TEXT", "The reason for --bonus. Players never see it.")]


def ruling(campaign: Campaign, bonus: int, why: str | None) -> list[tuple[str, int]]:
    """The modifier to add, if any. Its name does not give the reason away."""
    if bool(bonus) != bool(why):
        raise Unreadable("--bonus and --why go together.")
    if not why:
        return []
    campaign.record(ReasonGiven(why=why))
    return [("the table's ruling", bonus)]
