"""The moments that have names, for a field that takes a WHEN."""

from warlog.domain.model.campaign.calendar import Date
from warlog.web.view import View


def named_moments(view: View) -> dict[str, str]:
    """Marks, evenings and seasons, the latest of each first. Players are shown no marks."""
    history = view.history
    labels = history.labels
    marks = reversed(labels.marks.values()) if view.viewer.is_gm else ()
    seasons = map(
        Date, range(history.world.campaign.date.number, history.header(1).moment.season - 1, -1)
    )
    return {
        **{mark.name: f"Mark: {mark.name}" for mark in marks},
        **{f"session:{number}": heading for number, heading in named_sessions(view).items()},
        **{str(date): date.label for date in seasons},
    }


def named_sessions(view: View) -> dict[str, str]:
    """Each evening's heading by its number, the latest first."""
    sessions = view.history.labels.sessions
    return {str(each.number): each.heading for each in reversed(sessions.values())}
