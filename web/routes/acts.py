"""`act`, to which a page posts every click that does something, and `job`, for what takes long."""

import asyncio
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from warlog.application.auto import Auto
from warlog.application.history.misfits import Misfits, Rerunning, RollsWantedLater
from warlog.application.history.undo import Goto, Undo
from warlog.application.queries.why import Why
from warlog.domain.core.declarations import Declaration
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.errors import WarlogError
from warlog.domain.rules.commands import Command
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.web.access.viewers import Viewer
from warlog.web.actions import Action
from warlog.web.drawing import draw
from warlog.web.host import Host
from warlog.web.jobs import Job, Reply
from warlog.web.misfits import misfits_sheet, rolls_form
from warlog.web.playing import give
from warlog.web.posts import Post
from warlog.web.tasks.task import Bench, Outcome, Task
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
    # A move is judged as it is played, so that one who is too late hears that play has moved on.
    is_a_move = isinstance(command, Command) and not command.is_question
    if not (viewer.is_gm or is_a_move):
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
            outcome = give(table.campaign, command, viewer, post.seen)
            return _reply(outcome, command, viewer, post.seen)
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
    return _reply(outcome, command, viewer, seen)


def _work(bench: Bench, command: Declaration, seen: int | None) -> Outcome:
    if isinstance(command, Task):
        return command.work(bench)
    with bench.campaign() as campaign:
        if command.is_question:
            return Outcome(blocks=list(bench.viewer.ask(campaign, command).blocks))
        try:
            return give(campaign, command, bench.viewer, seen)
        except Misfits as error:
            return Outcome(sheet=misfits_sheet(error, campaign.history()))
        except RollsWantedLater as error:
            assert isinstance(command, Rerunning)
            return Outcome(form=rolls_form(error, command, campaign.history()).json_for_a_page())


def _reply(outcome: Outcome, command: Declaration, viewer: Viewer, seen: int | None) -> Reply:
    if outcome.sheet:
        return {"sheet": outcome.sheet}
    if outcome.form:
        return {"form": outcome.form}
    if outcome.blocks:
        title = title_of(type(command))
        sequel = _correction(command, viewer)
        return {"sheet": draw("answer", title=title, blocks=outcome.blocks, sequel=sequel)}
    changes_the_line = isinstance(command, Rerunning | Goto)
    undo = Goto(when=str(seen)) if changes_the_line else Undo(what=str(outcome.entries))
    way_back = None
    if outcome.entries or changes_the_line:
        way_back = Action("Undo", Post.of(undo)).seeing(outcome.head)
    return {
        "told": draw("told", sentences_told=outcome.sentences, way_back=way_back),
        "page": outcome.page,
        "present": changes_the_line,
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
