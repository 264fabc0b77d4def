"""The routes. The players' are at the root, and the GM's are the same under a token."""

from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route

from warlog.application import Campaign
from warlog.domain.core.errors import FileTrouble, Refused, Unreadable, WarlogError
from warlog.projections.html import STYLE
from warlog.web.endpoints import Endpoints
from warlog.web.guard import Guard

# Python would ask the Windows registry, which often calls a script text/plain.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC_FILES = {
    file.name: file
    for file in (STYLE, *Path(__file__).with_name("static").iterdir())
    if file.suffix in _MEDIA_TYPES
}
_HTTP_STATUSES = {
    Refused.status: HTTPStatus.CONFLICT,
    Unreadable.status: HTTPStatus.BAD_REQUEST,
    FileTrouble.status: HTTPStatus.SERVICE_UNAVAILABLE,
}
_RETRY_SECONDS = 2


def site(campaign: Campaign, token: str, *, host: str, by: str) -> Starlette:
    """The application that serves one campaign. What is played through it is logged as `by`'s."""
    endpoints = Endpoints(campaign, token, by)
    shared = [
        Route("/", endpoints.page),
        Route("/tip", endpoints.tip),
        Route("/do", endpoints.do, methods=["POST"]),
        Route("/form", endpoints.form, methods=["POST"]),
        Route("/{page}", endpoints.page),
    ]
    return Starlette(
        routes=[Route("/static/{name}", _static), Mount("/gm/{token}", routes=shared), *shared],
        middleware=[Middleware(Guard, host)],
        exception_handlers={WarlogError: _refusal},
    )


async def _static(request: Request) -> Response:
    file = _STATIC_FILES.get(request.path_params["name"])
    if file is None:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return FileResponse(file, media_type=_MEDIA_TYPES[file.suffix])


async def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, WarlogError)
    if request.method == "GET":
        # A page that finds the file or the server away has no script, so the browser must retry.
        headers = {"Refresh": str(_RETRY_SECONDS)} if isinstance(error, FileTrouble) else {}
        return PlainTextResponse(error.message, _HTTP_STATUSES[error.status], headers)
    # A browser logs any other status as an error, and a refusal is an ordinary part of play.
    return JSONResponse({"ok": False, "error": {"status": error.status, "message": error.message}})
