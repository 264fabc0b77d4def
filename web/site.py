"""The routes. The players' are at the root, and the GM's are the same under a token."""

import json
import secrets
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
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

from warlog.application import Campaign
from warlog.domain.core import limits
from warlog.domain.core.english import signed
from warlog.domain.core.errors import FileTrouble, Refused, Unreadable, WarlogError
from warlog.domain.core.values import whole_number
from warlog.domain.model.campaign.calendar import LAST_SEASON, Date
from warlog.domain.steps import due
from warlog.projections.audience import Audience
from warlog.projections.html import STYLE
from warlog.web import forms
from warlog.web.guard import Guard
from warlog.web.standings import Standings
from warlog.web.views import CHRONICLE, View

FOLDER = Path(__file__).parent
PAGES = ("realm", "encounter", "heroes", "chronicle")

Endpoint = Callable[[Request], Awaitable[Response]]

# Python would ask the Windows registry, which often calls a script text/plain.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC = {
    file.name: file
    for file in (STYLE, *(FOLDER / "static").iterdir())
    if file.suffix in _MEDIA_TYPES
}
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
        Route("/", table.get(table.page)),
        Route("/tip", table.get(table.tip)),
        Route("/do", table.post(table.do), methods=["POST"]),
        Route("/form", table.post(table.form), methods=["POST"]),
        Route("/{page}", table.get(table.page)),
    ]
    routes = [Route("/static/{name}", _static), Mount("/gm/{token}", routes=shared), *shared]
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
        self._edition = campaign.history().head_cache.edition
        self._replaced_at: int | None = None

    def get(self, handler: Callable[[Request, Audience], Response]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            audience = self._audience(request)
            with self._visit():
                return handler(request, audience)

        return endpoint

    def post(self, handler: Callable[[dict[str, Any]], Response]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            posted = await self._posted(request)
            with self._visit():
                return handler(posted)

        return endpoint

    def tip(self, request: Request, audience: Audience) -> Response:
        tip = self._campaign.history().tip.number
        return JSONResponse({"tip": tip}, headers={"Warlog-Edition": self._edition})

    def page(self, request: Request, audience: Audience) -> Response:
        query = request.query_params
        view = View.of(self._campaign.history(), audience, query.get("at"), query.get("step"))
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
        shown["just_replaced"] = view.history.tip.number == self._replaced_at
        shown["buttons"] = [*map(forms.button, self._campaign.actions())] if plays else None
        shown["others"] = forms.other_commands(view.game) if plays else None
        return HTMLResponse(_TEMPLATES.get_template(f"{name}.html").render(shown))

    def form(self, posted: dict[str, Any]) -> Response:
        declaration = forms.declared(posted.get("words"))
        fields = forms.fields_of(declaration, posted["fields"], self._campaign.history().game())
        return HTMLResponse(
            _TEMPLATES.get_template("form.html").render(command=declaration, fields=fields)
        )

    def do(self, posted: dict[str, Any]) -> Response:
        if posted.get("edition", self._edition) != self._edition:
            raise Refused("The campaign has been reloaded since this page was drawn. Look again.")
        command = forms.read_form(forms.declared(posted.get("words")), posted["fields"])
        report = self._campaign.do(command, by=self._by, expect=whole_number(posted.get("expect")))
        return JSONResponse({"ok": True, **report.data()})

    @contextmanager
    def _visit(self) -> Iterator[None]:
        """What is kept by entry number goes when the journal is replaced."""
        with self._campaign.visit():
            history = self._campaign.history()
            if history.head_cache.edition != self._edition:
                self._edition = history.head_cache.edition
                self._replaced_at = history.tip.number
                self._standings = Standings()
            yield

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


async def _static(request: Request) -> Response:
    file = _STATIC.get(request.path_params["name"])
    if file is None:
        raise HTTPException(404)
    return FileResponse(file, media_type=_MEDIA_TYPES[file.suffix])


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, WarlogError)
    if request.method == "GET":
        # A page that finds the file or the server away has no script, so the browser must retry.
        headers = {"Refresh": "2"} if isinstance(error, FileTrouble) else {}
        return PlainTextResponse(error.message, _HTTP_STATUS[error.status], headers)
    # A browser logs any other status as an error, and a refusal is an ordinary part of play.
    return JSONResponse({"ok": False, "error": {"status": error.status, "message": error.message}})
