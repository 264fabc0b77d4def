"""The way to the page of anything with a name."""

from typing import NamedTuple

from warlog.domain.model.story.subjects import Subject, SubjectKind
from warlog.web.view import View


class Link(NamedTuple):
    """Without an address, it is only words."""

    text: str
    address: str = ""


def link_to(view: View, subject: Subject) -> Link:
    """A hero's leads to their sheet."""
    if subject.kind is SubjectKind.HERO:
        return Link(subject.name, view.link("hero", {"id": subject.id}))
    return Link(subject.name, view.link("page", {"of": subject.key}))
