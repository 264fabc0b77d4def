"""`serve`: the campaign in a browser, at one address for the players and one for the GM."""

from __future__ import annotations

import hashlib
import secrets
import socket
import webbrowser
from contextlib import suppress
from functools import partial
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

if TYPE_CHECKING:
    from warlog.web.host import Host

EVERYWHERE = ("0.0.0.0", "::")

_TOKEN_BYTES = 18
_DIGITS_IN_FILE_NAME = 16


class Serve(Tool, words="serve", example="serve --port 8024"):
    """Play in a browser. It prints the players' address, then the GM's.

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

    def use(self, runner: CommandRunner, invocation: Invocation) -> None:
        # Imported here, so that help need not load the server.
        import uvicorn

        from warlog.web.site import site

        host = self._host(runner, invocation.options.by or "the browser")
        with self._listening() as listener:
            players = self._address(listener)
            gm = f"{players}gm/{host.token}/"
            runner.replies.say(f"Players: {players}\nGM:      {gm}")
            if runner.replies.json:
                runner.terminal.json({"ok": True, "players": players, "gm": gm})
            runner.terminal.out.flush()
            if self.open:
                # A browser that runs in the terminal would keep the server from starting.
                Thread(target=webbrowser.open, args=(gm,), daemon=True).start()
            app = site(host, listening_on=self.host)
            # The access log is off because it would hold the token.
            config = uvicorn.Config(app, access_log=False, log_level="warning", server_header=False)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])

    def _host(self, runner: CommandRunner, author: str) -> Host:
        """Where there is not just one campaign to serve, it opens on the start screen."""
        from warlog.web.host import Host
        from warlog.web.table import Table

        has_one = runner.current.chosen or len(campaigns_here()) == 1
        target = runner.current.target if has_one else None
        token = _token(target or ".", renew=self.new_token)
        host = Host(
            folder=Path.cwd(),
            token=token,
            author=author,
            play_the_demo=play_the_demo,
            on_opening=partial(_share, token),
        )
        if target:
            host.table = Table(runner.campaign, target)
            # A campaign that cannot be read is reported now, and not on every page.
            with host.table.visit() as history:
                history.game()
        return host

    def _address(self, listener: socket.socket) -> str:
        name = socket.gethostname() if self.host in EVERYWHERE else self.host
        if ":" in name:
            name = f"[{name}]"
        port = listener.getsockname()[1]
        return f"http://{name}:{port}/"

    def _listening(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server((self.host, self.port), family=family)
        except (OSError, TypeError) as error:
            raise Refused(f"Cannot listen on {self.host} port {self.port}: {error}.") from None


def _token(target: str, *, renew: bool) -> str:
    """Kept with the user's settings, not in the campaign, so that open pages survive a restart."""
    with suppress(OSError, ValueError):
        if not renew and (kept := _token_file(target).read_text().strip()):
            return kept
    token = secrets.token_urlsafe(_TOKEN_BYTES)
    _keep(token, target)
    return token


def _share(token: str, target: str) -> None:
    """After a restart the folder may serve this campaign, or the start screen."""
    _keep(token, target)
    _keep(token, ".")


def _keep(token: str, target: str) -> None:
    file = _token_file(target)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(token)


def _token_file(target: str) -> Path:
    digest = hashlib.sha256(str(Path(target).absolute()).encode(errors="replace")).hexdigest()
    return Path(typer.get_app_dir("warlog"), f"token-{digest[:_DIGITS_IN_FILE_NAME]}")


COMMANDS = (Serve,)
