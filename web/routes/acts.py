"""`act`, to which a page posts every click that does something, and `job`, for what takes long."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from warlog.application.auto import Auto
from warlog.application.history.misfits import Rerunning
from warlog.application.history.undo import Undo
from warlog.application.queries.why import Why
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.errors import WarlogError
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.web.actions import Action
from warlog.web.drawing import draw
from warlog.web.host import Host
from warlog.web.jobs import Job, Reply
from warlog.web.playing import ask_as, give
from warlog.web.posts import Post
from warlog.web.tasks.task import Bench, Outcome, Task
from warlog.web.viewers import Viewer
from warlog.web.wording import title_of


async def act(request: Request) -> Response:
    """It answers with what to tell, to show or to fill in, or with a job to ask after."""
    host = Host.of(request)
    viewer = host.sender(request)
    try:
        post = await Post.sent_in(request)
        return JSONResponse(await _carry_out(host, viewer, post))
    except WarlogError as error:
        return JSONResponse(_refusal(error, viewer))


async def job(request: Request) -> Response:
    host = Host.of(request)
    viewer = host.sender(request)
    try:
        return JSONResponse(await host.jobs[request.path_params["key"]].reply())
    except WarlogError as error:
        return JSONResponse(_refusal(error, viewer))


async def _carry_out(host: Host, viewer: Viewer, post: Post) -> Reply:
    command = post.command()
    if not viewer.is_gm:
        with host.require_table().visit() as history:
            viewer.require_allowed(command, history.game(audience=viewer.audience))
    writes = command.writes if isinstance(command, Task) else not command.is_question
    if writes:
        host.jobs.require_none_writing()
        with host.require_table().visit():
            host.require_table().require_edition(post.edition)
    if command.is_question or isinstance(command, Task | Rerunning | Auto):
        work = partial(_in_a_thread, host, viewer, command, post.seen)
        return await host.jobs.start(work, writes=writes).reply()
    table = host.require_table()
    try:
        with table.visit():
            return _reply(give(table.campaign, command, viewer, post.seen), command, viewer)
    except RollsWanted:
        return {"form": post.but(seen=None, edition=None).json_for_a_page()}


async def _in_a_thread(
    host: Host, viewer: Viewer, command: Declaration, seen: int | None, job: Job
) -> Reply:
    target = host.table.target if host.table else None
    seating = host.table.seating if host.table else None
    bench = Bench(viewer, host.folder, target, seating, host.shelf, job.watch, host.play_the_demo)
    outcome = await asyncio.to_thread(_work, bench, command, seen)
    if outcome.opens:
        host.open(outcome.opens)
    return _reply(outcome, command, viewer)


def _work(bench: Bench, command: Declaration, seen: int | None) -> Outcome:
    if isinstance(command, Task):
        return command.work(bench)
    with bench.campaign() as campaign:
        if command.is_question:
            return Outcome(blocks=list(ask_as(campaign, bench.viewer, command).blocks))
        return give(campaign, command, bench.viewer, seen)


def _reply(outcome: Outcome, command: Declaration, viewer: Viewer) -> Reply:
    if outcome.blocks:
        title = title_of(type(command))
        sequel = _correction(command, viewer)
        return {"sheet": draw("answer", title=title, blocks=outcome.blocks, sequel=sequel)}
    undo = Undo(what=str(outcome.entries))
    way_back = None
    if outcome.entries:
        way_back = Action("Undo", Post.of(undo).but(seen=outcome.head))
    return {
        "told": draw("told", sentences_told=outcome.sentences, way_back=way_back),
        "page": outcome.page,
        "download": f"download/{outcome.download}" if outcome.download else "",
    }


def _correction(question: Declaration, viewer: Viewer) -> Action | None:
    """A figure that has been explained can be corrected, unless it was asked of the past."""
    if not isinstance(question, Why) or question.at or not viewer.may_try(SetFigures):
        return None
    post = Post(words=SetFigures.words, fields={"changes": [question.figure]})
    return Action("Correct it", post, opens_a_form=True)


def _refusal(error: WarlogError, viewer: Viewer) -> Reply:
    instead = None
    if error.instead and viewer.may_try(type(error.instead)):
        label = f"Instead: {title_of(type(error.instead))}"
        instead = Action(label, Post.of(error.instead), opens_a_form=True)
    return {"refused": draw("refused", message=error.message, instead=instead)}
