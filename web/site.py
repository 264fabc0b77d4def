"""The routes. The players' are at the root, and the GM's are the same under a token."""

import json
import secrets
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
)
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from warlog.application import Campaign
from warlog.domain import limits
from warlog.domain.english import signed
from warlog.domain.errors import Unreadable, WarlogError
from warlog.domain.seasons.calendar import LAST_SEASON, Date
from warlog.domain.steps import due
from warlog.domain.values import whole_number
from warlog.projections.audience import Audience
from warlog.projections.html import STYLE
from warlog.web import forms
from warlog.web.guard import Guard
from warlog.web.standings import Standings
from warlog.web.views import CHRONICLE, View

FOLDER = Path(__file__).parent
PAGES = ("realm", "encounter", "heroes", "chronicle")

_HTTP_STATUS = {1: 409, 2: 400, 3: 503}
_TEMPLATES = Environment(
    loader=FileSystemLoader(FOLDER / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {
    "signed": signed,
    "pages": PAGES,
    "seasons": [Date(n + 1) for n in range(LAST_SEASON.number)],
}


def site(campaign: Campaign, token: str, *, host: str, by: str) -> Starlette:
    table = _Table(campaign, token, by)
    shared = [
        Route("/", table.page),
        Route("/tip", table.tip),
        Route("/do", table.do, methods=["POST"]),
    ]
    shared += [Route("/form", table.form, methods=["POST"]), Route("/{page}", table.page)]
    routes = [
        Route("/static/style.css", lambda _: FileResponse(STYLE)),
        Mount("/static", StaticFiles(directory=FOLDER / "static")),
        Mount("/gm/{token}", routes=shared),
        *shared,
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(Guard, host)],
        exception_handlers={WarlogError: _refusal},
    )


class _Table:
    """Its handlers never wait in mid-command, so they share one campaign without a lock."""

    def __init__(self, campaign: Campaign, token: str, by: str) -> None:
        self._campaign, self._token, self._by = campaign, token, by
        self._standings = Standings()

    async def tip(self, request: Request) -> Response:
        self._audience(request)
        return JSONResponse({"tip": self._campaign.past().tip.number})

    async def page(self, request: Request) -> Response:
        audience, query = self._audience(request), request.query_params
        view = View.of(self._campaign.past(), audience, query.get("at"), query.get("step"))
        name = request.path_params.get("page") or (
            "encounter" if view.game.world.encounter else "realm"
        )
        if name not in PAGES:
            raise HTTPException(404)
        if name == "chronicle":
            shown = view.chronicle(
                query.get("q", ""), min(whole_number(query.get("n", CHRONICLE)), limits.NUMBER)
            )
        elif name == "realm":
            shown = view.realm(self._standings)
        else:
            shown = getattr(view, name)()
        plays = audience is Audience.GM and not view.is_past
        shown |= {"view": view, "world": view.game.world, "page": name, "due": due(view.game.world)}
        shown["buttons"] = [*map(forms.button, self._campaign.actions())] if plays else None
        shown["others"] = forms.other_commands(view.game) if plays else None
        return HTMLResponse(_TEMPLATES.get_template(f"{name}.html").render(shown))

    async def form(self, request: Request) -> Response:
        posted = await self._posted(request)
        declaration = forms.declared(posted.get("words"))
        fields = forms.fields_of(declaration, posted["fields"], self._campaign.past().game())
        return HTMLResponse(
            _TEMPLATES.get_template("form.html").render(command=declaration, fields=fields)
        )

    async def do(self, request: Request) -> Response:
        posted = await self._posted(request)
        command = forms.read_form(forms.declared(posted.get("words")), posted["fields"])
        report = self._campaign.do(command, by=self._by, expect=whole_number(posted.get("expect")))
        return JSONResponse({"ok": True, **report.data()})

    def _audience(self, request: Request) -> Audience:
        given = request.path_params.get("token")
        if given is not None and not secrets.compare_digest(
            given.encode(errors="replace"), self._token.encode()
        ):
            raise HTTPException(403, "That is not the game master's address.")
        return Audience.PLAYERS if given is None else Audience.GM

    async def _posted(self, request: Request) -> dict[str, Any]:
        if self._audience(request) is not Audience.GM:
            raise HTTPException(403, "The players' address is read-only.")
        body = b""
        async for chunk in request.stream():
            limits.at_most(limits.FILE_BYTES, len(body := body + chunk), "the size of a request")
        try:
            posted = json.loads(body)
            return dict(posted, fields=dict(posted.get("fields", {})))
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise Unreadable("Post a JSON object with words, fields and expect.") from None


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, WarlogError)
    if request.method == "GET":
        return PlainTextResponse(error.message, _HTTP_STATUS[error.status])
    # A browser logs any other status as an error, and a refusal is an ordinary part of play.
    return JSONResponse({"ok": False, "error": {"status": error.status, "message": error.message}})
