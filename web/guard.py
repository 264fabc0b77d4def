"""Who may ask: no foreign Host or Origin. And what a page may load: only this site's own files."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._shared = app, host not in _LOOPBACK
        machine = socket.gethostname().casefold()
        self._names = {*_LOOPBACK, host.casefold(), *[machine, f"{machine}.local"] * self._shared}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refused = scope["type"] == "http" and not self._admits(Headers(scope=scope))
        app = (
            PlainTextResponse("That host or origin is not this table's.", 403)
            if refused
            else self._app
        )
        await app(scope, receive, guarded)

    def _admits(self, headers: Headers) -> bool:
        host = headers.get("host", "")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return False
        try:
            name = urlsplit(f"//{host}").hostname or ""
            # Another site can point its own name at this machine, but it cannot be an address.
            return name in self._names or (self._shared and bool(ip_address(name)))
        except ValueError:
            return False
