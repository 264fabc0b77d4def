"""The pages, and the tip that tells them when to be drawn again."""

from http import HTTPStatus

from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from warlog.application.history.amend import Amend
from warlog.domain.model.campaign.calendar import LAST_SEASON, Date
from warlog.web.access.viewers import Viewer
from warlog.web.drawing import draw
from warlog.web.frame.entry import entry_sheet
from warlog.web.frame.palette import palette
from warlog.web.frame.panel import panel
from warlog.web.frame.timeline import timeline
from warlog.web.host import Host
from warlog.web.lights import Lights
from warlog.web.posts import Call
from warlog.web.screens import SCREENS, TABS, season, start
from warlog.web.view import View

_START = "start"
_SEASONS = [Date(number) for number in range(1, LAST_SEASON.number + 1)]


async def page(request: Request) -> Response:
    """With none named, it is the one that suits the moment."""
    host = Host.of(request)
    viewer = host.viewer(request)
    name = request.path_params.get("page")
    if name is not None and not _has_a_page(viewer, name):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    table = host.table
    if table is None or name == _START:
        return HTMLResponse(_start_screen(host, viewer, request.query_params))
    with table.visit() as history:
        view = View.of(table, history, viewer, request.query_params)
        return HTMLResponse(screen_of(name or _usual(view), view))


async def commands(request: Request) -> Response:
    """The palette. With `forgotten`, its commands are put in after the entry that is viewed."""
    host = Host.of(request)
    viewer = host.sender(request)
    table = host.require_table()
    with table.visit() as history:
        view = View.of(table, history, viewer, request.query_params)
        amending = None
        if "forgotten" in request.query_params:
            amending = Call(words=Amend.words, fields={"entry": view.entry, "after": True})
        groups = palette(view, amending)
        return HTMLResponse(draw("palette", groups=groups, after=view.entry if amending else None))


async def entry(request: Request) -> Response:
    """The sheet of the entry that is viewed."""
    host = Host.of(request)
    viewer = host.viewer(request)
    table = host.require_table()
    with table.visit() as history:
        view = View.of(table, history, viewer, request.query_params)
        return HTMLResponse(draw("entry", entry=entry_sheet(view)))


async def tip(request: Request) -> Response:
    """What a page asks again and again, to learn whether it is out of date."""
    host = Host.of(request)
    host.viewer(request)
    if host.table is None:
        return JSONResponse({"tip": 0}, headers={"Warlog-Edition": ""})
    with host.table.visit() as history:
        headers = {
            "Warlog-Edition": host.table.edition,
            "Warlog-Seats": host.table.seating.revision,
        }
        return JSONResponse({"tip": history.tip.number}, headers=headers)


def _has_a_page(viewer: Viewer, name: str) -> bool:
    if name == _START:
        return viewer.is_gm
    return name in SCREENS and SCREENS[name].is_for(viewer)


def _usual(view: View) -> str:
    if view.viewer.seat:
        return "turn"
    if view.world.encounter:
        return "encounter"
    return "season" if view.viewer.author else "realm"


def _start_screen(host: Host, viewer: Viewer, query: QueryParams) -> str:
    """It holds the tip of any campaign that is open, or it would be drawn again at every poll."""
    moment: dict[str, object] = {"tip": 0, "edition": ""}
    if host.table:
        with host.table.visit() as history:
            moment = {"tip": history.tip.number, "edition": host.table.edition}
    context = start.context(host, viewer, query)
    return draw("screens/start", viewer=viewer, tab=_START, **moment, **context)


def screen_of(name: str, view: View) -> str:
    """One of `SCREENS`, whole."""
    screen = SCREENS[name]
    return draw(
        f"screens/{name}",
        page=name,
        tab=screen.tab,
        tabs=("turn", *TABS) if view.viewer.seat else TABS,
        seasons=_SEASONS,
        view=view,
        viewer=view.viewer,
        world=view.world,
        lights=view.once(Lights),
        panel=panel(view, season.on_things(view.world), is_alone=name == "turn"),
        timeline=timeline(view),
        just_replaced=view.history.tip.number == view.table.replaced_at,
        **screen.context(view),
    )
