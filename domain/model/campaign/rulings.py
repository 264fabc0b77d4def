"""The record of a ruling on a running mission or encounter."""

from warlog.domain.core.events import Event
from warlog.domain.model.campaign.campaign import Campaign


class FigureRuled(Event[Campaign], name="ruling.figure-set"):
    """It tells of the change. The events that make it, just before, are not worded."""

    path: str
    whose: str = ""
    """The subject's name, if the figure is not the whole mission's or encounter's."""
    what: str
    """Empty where those events are worded after all."""
    value: str
    secret: bool = False
