"""The moments that have names, for a field that takes a WHEN."""

from warlog.domain.model.campaign.calendar import Date
from warlog.web.view import View


def named_moments(view: View) -> dict[str, str]:
    """Marks, evenings and seasons, the latest of each first. Players are shown no marks."""
    history = view.history
    labels = history.labels
    marks = reversed(labels.marks.values()) if view.viewer.is_gm else ()
    sessions = reversed(labels.sessions.values())
    seasons = map(
        Date, range(history.world.campaign.date.number, history.header(1).moment.season - 1, -1)
    )
    return {
        **{mark.name: f"Mark: {mark.name}" for mark in marks},
        **{f"session:{each.number}": each.heading for each in sessions},
        **{str(date): date.label for date in seasons},
    }
