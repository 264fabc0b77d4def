"""A bonus that the table rules on the spot."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Number, Text
from warlog.domain.model.campaign.campaign import Campaign, ReasonGiven

Bonus = Annotated[Number, Option(Takes.NUMBER, "What the table rules on the spot.")]
Why = Annotated[Text | None, Option(Takes.TEXT, "The reason for --bonus. Players never see it.")]


def ruling(campaign: Campaign, bonus: int, why: str | None) -> list[tuple[str, int]]:
    """The modifier to add, if any. Its name does not give the reason away."""
    if bool(bonus) != bool(why):
        raise Unreadable("--bonus and --why go together.")
    if not why:
        return []
    campaign.record(ReasonGiven(why=why))
    return [("the table's ruling", bonus)]


Reason = Annotated[Text | None, Option(Takes.TEXT, "The reason. Players never see it.")]


def give_reason(campaign: Campaign, why: str | None) -> None:
    """Log the reason for a ruling that may be given without one."""
    if why:
        campaign.record(ReasonGiven(why=why))
