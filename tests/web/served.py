"""A real server on loopback, in a thread of the test's own process."""

import http.client
import json
import socket
import threading
from pathlib import Path
from typing import NamedTuple

import typer
import uvicorn
from starlette.datastructures import QueryParams

from warlog.cli.tools.demo import play_the_demo
from warlog.web.access.addresses import Addresses
from warlog.web.access.keyring import Keyring
from warlog.web.access.seating import Seating
from warlog.web.access.viewers import ONLOOKER
from warlog.web.host import Host
from warlog.web.routes.pages import screen_of
from warlog.web.site import site
from warlog.web.table import Table
from warlog.web.view import View

TOKEN = "token"


class Reply(NamedTuple):
    status: int
    text: str
    headers: object = None

    @property
    def json(self):
        return json.loads(self.text)


class Address:
    """A server's `port`, and its `players` and `gm` addresses."""

    def ask(self, address, body=None, **headers):
        """`address` is whole, or a path. A body that is not text or bytes is sent as JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        sent = body if isinstance(body, str | bytes | None) else json.dumps(body)
        connection.request("GET" if body is None else "POST", address.removeprefix(self.players[:-1]), sent, headers)
        response = connection.getresponse()
        reply = Reply(response.status, response.read().decode(errors="replace"), response.headers)
        connection.close()
        return reply


class Served(Address):
    """It serves the working folder. With no `target`, it opens on the start screen."""

    def __init__(self, target=None, *, listening_on="127.0.0.1", public_url=None):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.players = f"http://127.0.0.1:{self.port}/"
        self.gm = f"{self.players}gm/{TOKEN}/"
        keyring = Keyring(Path(typer.get_app_dir("warlog")))
        addresses = Addresses(public_url or self.players, listening_on, is_public=bool(public_url))
        self.host = Host(Path.cwd(), TOKEN, "the browser", play_the_demo, addresses, keyring)
        config = uvicorn.Config(site(self.host), log_level="warning", lifespan="off")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._run, args=(target, listener), daemon=True)
        self._thread.start()

    def _run(self, target, listener):
        if target:
            self.host.open(target)
        self._server.run([listener])
        if self.host.table:
            self.host.table.campaign.close()

    def seat(self, player):
        """A player's address."""
        self.ask(self.gm + "tip")
        return self.host.table.seating.seats([player])[player]

    def stop(self):
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()


def unserved(campaign):
    """A campaign as a server would hold it, for drawing its pages with no socket."""
    seating = Seating(Keyring(Path(typer.get_app_dir("warlog"))), "", Addresses("http://localhost/", "localhost"))
    seating.revision = ""
    return Table(campaign, "", seating)


def as_players_see(campaign, page, **query):
    """Less the edition, which differs for every process."""
    history = campaign.history()
    view = View.of(unserved(campaign), history, ONLOOKER, QueryParams(query))
    return screen_of(page, view).replace(history.head_cache.edition, "")
