"""`serve`: the campaign in a browser, at one address for the players and one for the GM."""

import hashlib
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from pydantic import Field

from warlog.cli.runner import CommandRunner, Tool
from warlog.cli.syntax.parsing import Invocation
from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused

EVERYWHERE = ("0.0.0.0", "::")

_TOKEN_BYTES = 18
_DIGITS_IN_FILE_NAME = 16


class Serve(Tool, words="serve", example="serve --port 8024"):
    """Show the campaign in a browser. It prints the players' address, then the GM's."""

    port: Annotated[
        int, Field(ge=0, le=65535), Option(Takes.NUMBER, "8024 by default. 0 picks one.")
    ] = 8024
    host: Annotated[
        str, Option(Takes.VALUE, "0.0.0.0 lets phones in the room connect.", metavar="HOST")
    ] = "127.0.0.1"
    new_token: Annotated[bool, Switch("Change the GM's address.")] = False

    def use(self, runner: CommandRunner, invocation: Invocation) -> None:
        # Imported here, so that help need not load the server.
        import uvicorn

        from warlog.web.site import site

        token = _token(runner.current.target, renew=self.new_token)
        by = invocation.options.by or "the browser"
        app = site(runner.campaign, token, host=self.host, by=by)
        # A campaign that cannot be read is reported now, and not on every page.
        with runner.campaign.visit():
            runner.campaign.history().game()
        with self._listening() as listener:
            players = self._address(listener)
            gm = f"{players}gm/{token}/"
            runner.replies.say(f"Players: {players}\nGM:      {gm}")
            if runner.replies.json:
                runner.terminal.json({"ok": True, "players": players, "gm": gm})
            runner.terminal.out.flush()
            # The access log is off because it would hold the token.
            config = uvicorn.Config(app, access_log=False, log_level="warning", server_header=False)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])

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
    digest = hashlib.sha256(str(Path(target).absolute()).encode(errors="replace")).hexdigest()
    file = Path(typer.get_app_dir("warlog"), f"token-{digest[:_DIGITS_IN_FILE_NAME]}")
    token = secrets.token_urlsafe(_TOKEN_BYTES)
    with suppress(OSError, ValueError):
        kept = file.read_text().strip() if not renew and file.exists() else ""
        if kept:
            return kept
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(token)
    return token


COMMANDS = (Serve,)
