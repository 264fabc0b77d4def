"""Evenings of play, and starting, ending and editing them."""

import datetime
from typing import NamedTuple

from warlog.application.history.sessions import EditSession, EndSession, StartSession
from warlog.domain.model.entries import Session
from warlog.web.actions import Action
from warlog.web.view import View


class Evening(NamedTuple):
    """A session, with what may be done to it."""

    session: Session
    is_open: bool
    edit: Action | None
    end: Action | None


def context(view: View) -> dict[str, object]:
    numbers = sorted(view.history.labels.sessions, reverse=True)
    return {"evenings": [evening(view, number) for number in numbers], "start": start(view)}


def evening(view: View, number: int) -> Evening | None:
    """None for play that is in no session."""
    session = view.history.labels.sessions.get(number)
    if session is None:
        return None
    is_open = number == view.history.open_session
    as_it_is = {"session": str(number), "title": session.title, "date": session.date}
    return Evening(
        session,
        is_open,
        edit=view.form(EditSession, f"Edit session {number}", **as_it_is),
        end=view.act(EndSession(), "End the evening") if is_open else None,
    )


def start(view: View) -> Action | None:
    """It is offered while no evening is open."""
    if view.history.open_session:
        return None
    return view.form(StartSession, "Start an evening", date=datetime.date.today().isoformat())
