"""`do`, by which a program plays."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from warlog.application.requests import Edit
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import whole_number
from warlog.domain.rules.commands import Command
from warlog.web.host import Host
from warlog.web.posts import Post


async def do(request: Request) -> Response:
    """Play the posted command, and answer as --json does."""
    host = Host.of(request)
    viewer = host.sender(request)
    post = await Post.sent_in(request)
    table = host.require_table()
    host.jobs.require_none_writing()
    with table.visit():
        table.require_edition(post.edition)
        if not issubclass(post.declaration, Command | Edit):
            raise Unreadable(f"There is no command {post.words!r} to play here.")
        report = viewer.play(table.campaign, post.read(), expect=whole_number(post.expect))
        return JSONResponse({"ok": True, **report.data()})
