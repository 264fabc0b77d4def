"""`serve`."""

from __future__ import annotations

import hashlib
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import Field

from warlog.cli.tool import Tool
from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import Refused

if TYPE_CHECKING:
    from warlog.cli.runner import CommandRunner
    from warlog.cli.syntax.parsing import Invocation

EVERYWHERE = ("0.0.0.0", "::")


class Serve(Tool, words="serve", example="serve --port 8024"):
    """Show the campaign in a browser. It prints the players' address, then the GM's."""

    port: Annotated[
        int, Field(ge=0, le=65535), Option(Takes.NUMBER, "8024 by default. 0 picks one.")
    ] = 8024
    host: Annotated[
        str, Option(Takes.VALUE, "0.0.0.0 lets phones in the room connect.", metavar="HOST")
    ] = "127.0.0.1"
    new_token: Annotated[bool, Switch("Change the GM's address.")] = False

    def use(self, runner: CommandRunner, line: Invocation) -> None:
        import uvicorn

        from warlog.web.site import site

        token = _token(runner.target, renew=self.new_token)
        app = site(runner.campaign, token, host=self.host, by=line.by or "the browser")
        with runner.campaign.visit():
            runner.campaign.history().game()
        with self._listening() as listener:
            name = socket.gethostname() if self.host in EVERYWHERE else self.host
            players = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}/"
            runner.say(f"Players: {players}\nGM:      {players}gm/{token}/")
            if runner.json:
                runner.terminal.json(
                    {"ok": True, "players": players, "gm": f"{players}gm/{token}/"}
                )
            runner.terminal.out.flush()
            # The access log is off because it would hold the token.
            config = uvicorn.Config(app, access_log=False, log_level="warning", server_header=False)
            with suppress(KeyboardInterrupt):
                uvicorn.Server(config).run([listener])

    def _listening(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server((self.host, self.port), family=family)
        except (OSError, TypeError) as error:
            raise Refused(f"Cannot listen on {self.host} port {self.port}: {error}.") from None


def _token(target: str, *, renew: bool) -> str:
    """Kept with the user's settings, not in the campaign, so that open pages survive a restart."""
    key = hashlib.sha256(str(Path(target).absolute()).encode(errors="replace")).hexdigest()[:16]
    file, token = Path(typer.get_app_dir("warlog"), f"token-{key}"), secrets.token_urlsafe(18)
    with suppress(OSError, ValueError):
        if not renew and file.exists() and (kept := file.read_text().strip()):
            return kept
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(token)
    return token


COMMANDS = (Serve,)
