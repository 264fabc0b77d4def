"""warlog for Python programs. Everything that this package exports is public.

with Campaign.open("highmoor.warlog") as campaign:
    print(campaign.do(commands.Muster(unit="militia")).text)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from warlog.domain.core.errors import (
    AmbiguousName,
    FileTrouble,
    Refused,
    UnknownName,
    Unreadable,
    WarlogError,
)

if TYPE_CHECKING:
    from warlog.application import commands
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
    "commands",
]

# The database loads only when a campaign is wanted, so that help and completion are quick. Type
# checkers are not shown this function, or they would take any name for one that it supplies.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "commands":
            return import_module("warlog.application.commands")
        if name == "Campaign":
            return import_module("warlog.application.campaign").Campaign
        if name == "Report":
            return import_module("warlog.application.report").Report
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
