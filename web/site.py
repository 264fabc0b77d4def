"""The routes. The players' are at the root, and the GM's are the same under a token."""

from asyncio import sleep
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route

from warlog.domain.core.errors import FileTrouble, Refused, Unreadable, WarlogError
from warlog.web.access.guard import Guard
from warlog.web.host import Host, Stranger
from warlog.web.routes import acts, files, forms, pages, programs

_HTTP_STATUSES = {
    Refused.status: HTTPStatus.CONFLICT,
    Unreadable.status: HTTPStatus.BAD_REQUEST,
    FileTrouble.status: HTTPStatus.SERVICE_UNAVAILABLE,
}
_RETRY_SECONDS = 2
WRONG_TOKEN_SECONDS = 1


def site(host: Host) -> Starlette:
    """Every address on a page is relative, so the same routes serve under any prefix."""
    routes = [
        Route("/", pages.page),
        Route("/tip", pages.tip),
        Route("/do", programs.do, methods=["POST"]),
        Route("/act", acts.act, methods=["POST"]),
        Route("/job/{key}", acts.job),
        Route("/form", forms.form, methods=["POST"]),
        Route("/odds", forms.odds, methods=["POST"]),
        Route("/commands", pages.commands),
        Route("/entry", pages.entry),
        Route("/static/{name}", files.static),
        Route("/text", files.text, methods=["POST"]),
        Route("/upload", files.upload, methods=["POST"]),
        Route("/download/{key}", files.download),
        Route("/{page}", pages.page),
    ]
    app = Starlette(
        routes=[Mount("/gm/{token}", routes=routes), Mount("/seat/{seat}", routes=routes), *routes],
        middleware=[Middleware(Guard, host.addresses)],
        exception_handlers={WarlogError: _refusal, Stranger: _turned_away},
    )
    app.state.host = host
    return app


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, WarlogError)
    if request.method == "GET":
        # A page that finds the file or the server away has no script, so the browser must retry.
        headers = {"Refresh": str(_RETRY_SECONDS)} if isinstance(error, FileTrouble) else {}
        return PlainTextResponse(error.message, _HTTP_STATUSES[error.status], headers)
    # A browser logs any other status as an error, and a refusal is an ordinary part of play.
    return JSONResponse({"ok": False, "error": {"status": error.status, "message": error.message}})


async def _turned_away(request: Request, error: Exception) -> Response:
    """On a public address, guessing is made slow. Those who have a token never wait."""
    if Host.of(request).addresses.is_public:
        await sleep(WRONG_TOKEN_SECONDS)
    # A seat works again when its campaign is opened again, so the browser keeps trying.
    headers = {"Refresh": str(_RETRY_SECONDS)} if "seat" in request.path_params else {}
    return PlainTextResponse(str(error), HTTPStatus.FORBIDDEN, headers)
