"""Files: the site's own, those that are chosen on a page, and those that are downloaded."""

from http import HTTPStatus
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response

from warlog.application.input.text_files import TextReader
from warlog.application.seats.rights import GMS_ALONE
from warlog.domain.core import limits
from warlog.domain.core.values import tidy_name
from warlog.projections.html import STYLE
from warlog.web.host import Host
from warlog.web.posts import body_of

# Python would ask the Windows registry, which often calls a script text/plain.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC_FILES = {
    file.name: file
    for file in (STYLE, *(Path(__file__).parents[1] / "static").iterdir())
    if file.suffix in _MEDIA_TYPES
}


async def static(request: Request) -> Response:
    file = _STATIC_FILES.get(request.path_params["name"])
    if file is None:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return FileResponse(file, media_type=_MEDIA_TYPES[file.suffix])


async def text(request: Request) -> Response:
    """A chosen file's contents, however it was saved."""
    Host.of(request).sender(request)
    warnings: list[str] = []
    data = await body_of(request, limits.FILE_BYTES)
    contents = TextReader(None, warnings.append).contents(data, _name_of(request))
    return JSONResponse({"value": contents, "warnings": warnings})


async def upload(request: Request) -> Response:
    """Put a chosen campaign or dump on the shelf, for a task to use."""
    host = Host.of(request)
    if not host.sender(request).is_gm:
        raise HTTPException(HTTPStatus.FORBIDDEN, GMS_ALONE)
    key, path = host.shelf.place_for(_name_of(request))
    with path.open("wb") as file:
        async for chunk in request.stream():
            file.write(chunk)
            limits.at_most(limits.JOURNAL_BYTES, file.tell(), "the size of a campaign")
    return JSONResponse({"value": key, "warnings": []})


async def download(request: Request) -> Response:
    host = Host.of(request)
    host.sender(request)
    file = host.shelf[request.path_params["key"]]
    return FileResponse(file, media_type="application/octet-stream", filename=file.name)


def _name_of(request: Request) -> str:
    return tidy_name(request.query_params.get("name") or "The file")
