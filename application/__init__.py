"""warlog for Python programs. Everything that this package exports is public.

with Campaign.open("highmoor.warlog") as campaign:
    print(campaign.do(commands.Muster(unit="militia")).text)
"""

from typing import TYPE_CHECKING, Any

from warlog.domain.core.errors import (
    AmbiguousName,
    FileTrouble,
    Refused,
    UnknownName,
    Unreadable,
    WarlogError,
)

if TYPE_CHECKING:
    from warlog.application.campaign import Campaign
    from warlog.application.report import Report

__all__ = [
    "AmbiguousName",
    "Campaign",
    "FileTrouble",
    "Refused",
    "Report",
    "UnknownName",
    "Unreadable",
    "WarlogError",
]


def __getattr__(name: str) -> Any:
    """The database loads only when a campaign is wanted, so that help and completion are quick."""
    if name not in ("Campaign", "Report"):
        raise AttributeError(name)
    from warlog.application import campaign

    return getattr(campaign, name)
