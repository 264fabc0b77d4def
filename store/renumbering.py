"""Giving an entry the numbers that it has in another journal."""

from collections.abc import Callable

from warlog.domain.model.entries import Header, Kind
from warlog.domain.stored import stored_scope, with_scope

NewNumber = Callable[[int], int]


def with_references(header: Header, entry: NewNumber, session: NewNumber = int) -> Header:
    """With new numbers for its origin, its session and a label's scope.

    Its own number, parent and head say where it stands, and are the caller's to set.
    """
    command = header.command
    scope = stored_scope(command) if header.kind == Kind.LABEL else None
    if scope:
        scope = scope._replace(
            session=session(scope.session), after=entry(scope.after), last=entry(scope.last)
        )
        command = with_scope(command, scope)
    return header._replace(
        origin=entry(header.origin), session=session(header.session), command=command
    )
