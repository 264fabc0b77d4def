"""What one server holds: its folder, the campaign that is open, and the work that is under way."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request

from warlog.application import Campaign
from warlog.application.journal.history import Watch
from warlog.domain.core.errors import Refused
from warlog.projections.audience import Audience
from warlog.web.jobs import Jobs
from warlog.web.shelf import Shelf
from warlog.web.table import Table
from warlog.web.viewers import ONLOOKER, Viewer


@dataclass
class Host:
    """Campaigns are made and opened only in its `folder`."""

    folder: Path
    token: str
    """The game master's."""
    author: str
    """The name that the game master's entries are logged under."""
    play_the_demo: Callable[[Campaign, Watch], None]
    """The demo is a script, and only the terminal reads those."""
    on_opening: Callable[[str], None]
    """Hears of each campaign that is opened from a page."""
    table: Table | None = None
    jobs: Jobs = field(default_factory=Jobs)
    shelf: Shelf = field(default_factory=Shelf)

    @classmethod
    def of(cls, request: Request) -> "Host":
        host: Host = request.app.state.host
        return host

    def viewer(self, request: Request) -> Viewer:
        """A wrong token is refused, and is not taken for a player."""
        given = request.path_params.get("token")
        if given is None:
            return ONLOOKER
        if not secrets.compare_digest(given.encode(errors="replace"), self.token.encode()):
            raise HTTPException(HTTPStatus.FORBIDDEN, "That is not the game master's address.")
        return Viewer(Audience.GM, self.author)

    def sender(self, request: Request) -> Viewer:
        """Whoever posts something."""
        viewer = self.viewer(request)
        if viewer is ONLOOKER:
            raise HTTPException(HTTPStatus.FORBIDDEN, "The players' address is read-only.")
        return viewer

    def require_table(self) -> Table:
        if self.table is None:
            raise Refused("No campaign is open yet.")
        return self.table

    def open(self, target: str) -> None:
        """Serve another campaign. If it cannot be read, the one that was open stays."""
        table = Table(Campaign.open(target), target)
        with table.visit() as history:
            history.game()
        if self.table:
            self.table.campaign.close()
        self.table = table
        self.on_opening(target)
