"""A command's form, drawn again at each change, and the odds of an action."""

import asyncio

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from warlog.application.seats.rights import GMS_ALONE
from warlog.domain.core.errors import Refused
from warlog.domain.rules.commands import Command
from warlog.projections.odds.actions import odds_of
from warlog.web.drawing import draw
from warlog.web.forms.form import form_for
from warlog.web.host import Host
from warlog.web.odds import in_brief, in_full
from warlog.web.posts import Post
from warlog.web.view import View


async def form(request: Request) -> Response:
    """It holds what was posted, and says what that would do."""
    host = Host.of(request)
    viewer = host.sender(request)
    post = await Post.sent_in(request)
    if not viewer.may_try(post.declaration):
        raise Refused(GMS_ALONE)
    if host.table is None:
        return JSONResponse({"sheet": draw("form", form=form_for(post, None))})
    with host.table.visit() as history:
        query = QueryParams({} if post.at is None else {"at": post.at})
        view = View.of(host.table, history, viewer, query)
        return JSONResponse({"sheet": draw("form", form=form_for(post, view))})


async def odds(request: Request) -> Response:
    """They are asked for after the page is drawn, since they can take a moment."""
    host = Host.of(request)
    viewer = host.sender(request)
    command = (await Post.sent_in(request)).read()
    if not isinstance(command, Command):
        raise Refused("That has no odds.")
    table = host.require_table()
    with table.visit() as history:
        view = View.of(table, history, viewer, QueryParams())
        viewer.require_allowed(command, view.game)
        stage = view.stage
    with stage.set() as copy:
        found = await asyncio.to_thread(odds_of, copy, command)
    return JSONResponse({"brief": in_brief(found), "full": in_full(found)})
