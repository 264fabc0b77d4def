"""Where the server can be reached."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from warlog.domain.core.errors import Unreadable

EVERYWHERE = ("0.0.0.0", "::")
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain")
"""What routers put after a machine's name. None of them can be registered."""
_ELSEWHERE = ("192.0.2.1", 9)
"""An address that is set aside for examples, and so lies on no local network."""


@dataclass(frozen=True)
class Addresses:
    """`players` is the root of them all, and ends with a slash."""

    players: str
    listening_on: str
    is_public: bool = False
    """Whether a proxy serves it beyond the room. Then reading needs a seat too."""

    @classmethod
    def of(cls, host: str, port: int, public_url: str | None = None) -> Self:
        if public_url:
            return cls(f"{public_url.rstrip('/')}/", host, is_public=True)
        name = _on_the_local_network() if host in EVERYWHERE else host
        return cls(f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/", host)

    def gm(self, token: str) -> str:
        return f"{self.players}gm/{token}/"

    def seat(self, token: str) -> str:
        return f"{self.players}seat/{token}/"

    @property
    def is_shared(self) -> bool:
        """Whether other machines can connect."""
        return self.listening_on not in _LOOPBACK

    @property
    def origin(self) -> str:
        """As a browser writes it."""
        url = urlsplit(self.players.casefold())
        return f"{url.scheme}://{url.netloc.removesuffix(':443')}"

    @property
    def names(self) -> set[str]:
        """The hosts that a request may name."""
        names = {*_LOOPBACK, self.listening_on.casefold(), urlsplit(self.players).hostname or ""}
        if self.is_shared:
            machine = socket.gethostname().casefold()
            short, _, _ = machine.partition(".")
            names |= {machine, short, *(f"{short}.{domain}" for domain in _HOME_DOMAINS)}
        return names


def require_https(url: str) -> None:
    """Tokens are in the address, so beyond the room it must be encrypted."""
    with suppress(ValueError):
        parts = urlsplit(url)
        is_bare = not (parts.query or parts.fragment or parts.username)
        if parts.scheme == "https" and parts.hostname and parts.port != 0 and is_bare:
            return
    raise Unreadable(f"--public-url is an address such as https://example.org/, not {url!r}.")


def _on_the_local_network() -> str:
    """Connecting a datagram socket sends nothing. It only has the system pick a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return socket.gethostname()
