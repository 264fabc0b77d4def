"""`serve`: the campaign in a browser, with an address for the GM and for each player."""

from __future__ import annotations

import socket
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import Field

from warlog.cli.current_campaign import campaigns_here
from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.cli.tools.demo import play_the_demo
from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.web.access.addresses import Addresses, require_https
from warlog.web.access.keyring import Keyring

if TYPE_CHECKING:
    from warlog.web.host import Host


class Serve(Tool, words="serve", example="serve --port 8024"):
    """Play in a browser. It prints the players' address, the GM's, and each player's seat.

    In a folder with no campaign, or with several, it opens on the start screen.
    """

    port: Annotated[
        int, Field(ge=0, le=65535), Option(Takes.NUMBER, "8024 by default. 0 picks one.")
    ] = 8024
    host: Annotated[
        str, Option(Takes.VALUE, "0.0.0.0 lets phones in the room connect.", metavar="HOST")
    ] = "127.0.0.1"
    new_token: Annotated[bool, Switch("Change the GM's address.")] = False
    open: Annotated[bool, Switch("Open the GM's address in the browser.")] = False
    public_url: Annotated[
        str | None, Option(Takes.VALUE, "Where an HTTPS proxy serves it.", metavar="URL")
    ] = None

    def use(self, runner: CommandRunner, invocation: Invocation) -> None:
        # Imported here, so that help need not load the server.
        import uvicorn

        from warlog.web.site import site

        if self.public_url is not None:
            require_https(self.public_url)
        with self._listening() as listener:
            addresses = Addresses.of(self.host, listener.getsockname()[1], self.public_url)
            host = self._host(runner, addresses, invocation.options.by or "the browser")
            gm = addresses.gm(host.token)
            _announce(runner, addresses.players, gm, host.seats())
            if self.open:
                # A browser that runs in the terminal would keep the server from starting.
                Thread(target=webbrowser.open, args=(gm,), daemon=True).start()
            # The access log is off because it would hold the tokens.
            config = uvicorn.Config(
                site(host), access_log=False, log_level="warning", server_header=False
            )
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])

    def _host(self, runner: CommandRunner, addresses: Addresses, author: str) -> Host:
        """Where there is not just one campaign to serve, it opens on the start screen."""
        from warlog.web.host import Host

        has_one = runner.current.chosen or len(campaigns_here()) == 1
        target = runner.current.target if has_one else None
        keyring = Keyring(Path(typer.get_app_dir("warlog")))
        token = keyring.gms_token(target or ".", renew=self.new_token)
        host = Host(Path.cwd(), token, author, play_the_demo, addresses, keyring)
        if target:
            host.serve(runner.campaign, target)
        return host

    def _listening(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server((self.host, self.port), family=family)
        except (OSError, TypeError) as error:
            raise Refused(f"Cannot listen on {self.host} port {self.port}: {error}.") from None


def _announce(runner: CommandRunner, players: str, gm: str, seats: dict[str, str]) -> None:
    runner.replies.say(f"Players: {players}\nGM:      {gm}")
    for player, address in seats.items():
        runner.replies.say(f"{player}: {address}")
    if runner.replies.json:
        runner.terminal.json({"ok": True, "players": players, "gm": gm, "seats": seats})
    runner.terminal.out.flush()


COMMANDS = (Serve,)
