"""The start screen: the ways to begin, and the steps of a founding."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import QueryParams

from warlog.web.access.viewers import Viewer
from warlog.web.actions import Action
from warlog.web.files.folder import campaigns_in
from warlog.web.host import Host
from warlog.web.posts import Post
from warlog.web.screens.start.founding import STEPS, founding
from warlog.web.tasks.founding import Demo, MoveIn, Open, UsePack


class Saved(NamedTuple):
    """A campaign in the folder."""

    file: str
    played: date
    is_open: bool
    open: Action


def context(host: Host, viewer: Viewer, query: QueryParams) -> dict[str, object]:
    """Players learn nothing of the folder. The query's `ask` names a step of the founding."""
    if not viewer.is_gm:
        return {}
    return {
        "founding": founding(query, host.shelf) if query.get("ask") in STEPS else None,
        "is_serving": host.table is not None,
        "folder": host.folder,
        "saved": [_saved(host, file) for file in campaigns_in(host.folder)],
        "use_a_pack": Action("With a pack", Post(words=UsePack.words), opens_a_form=True),
        "move_in": Action("Choose a file", Post(words=MoveIn.words), opens_a_form=True),
        "demo": Action("Try the demo", Post.of(Demo())),
    }


def _saved(host: Host, file: Path) -> Saved:
    return Saved(
        file=file.name,
        played=date.fromtimestamp(file.stat().st_mtime),
        is_open=host.table is not None and host.folder / host.table.target == file,
        open=Action(f"Open {file.name}", Post.of(Open(campaign=file.name))),
    )
