"""Who may ask: no foreign Host or Origin. And what a page may load: only this site's own files."""

from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from warlog.web.access.addresses import Addresses

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Middleware that turns foreign requests away, and puts the safety headers on every reply."""

    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app = app
        self._addresses = addresses
        self._names = addresses.names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and not self._admits(Headers(scope=scope)):
            app = PlainTextResponse(
                "That host or origin is not this table's.", HTTPStatus.FORBIDDEN
            )
        await app(scope, receive, send_with_headers)

    def _admits(self, headers: Headers) -> bool:
        host = headers.get("host", "")
        own_origin = f"http://{host}"
        if headers.get("origin", own_origin) not in (own_origin, self._addresses.origin):
            return False
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        # Another site can point its own name at this machine, but it cannot be an address.
        return name in self._names or (self._addresses.is_shared and _is_address(name))


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
