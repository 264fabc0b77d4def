"""What one server holds: its folder, the campaign that is open, and the work that is under way."""

from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request

from warlog.application import Campaign
from warlog.application.journal.history import Watch
from warlog.projections.audience import Audience
from warlog.web.access.addresses import Addresses
from warlog.web.access.keyring import Keyring, is_the_token
from warlog.web.access.seating import Seating
from warlog.web.access.viewers import ONLOOKER, Viewer
from warlog.web.files.shelf import Shelf
from warlog.web.jobs import Jobs
from warlog.web.table import NoCampaign, Table

_NO_SEAT = (
    "That is not a seat in the campaign that is open now. If the game master has opened another, "
    "wait here until yours is back. Otherwise ask them for a new address."
)


class Stranger(Exception):
    """A request has a wrong token, or none where one is needed."""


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
    addresses: Addresses
    keyring: Keyring
    table: Table | None = None
    jobs: Jobs = field(default_factory=Jobs)
    shelf: Shelf = field(default_factory=Shelf)

    @classmethod
    def of(cls, request: Request) -> "Host":
        host: Host = request.app.state.host
        return host

    def viewer(self, request: Request) -> Viewer:
        """A wrong token is refused, and is not taken for a player."""
        if token := request.path_params.get("token"):
            if not is_the_token(token, self.token):
                raise Stranger("That is not the game master's address.")
            return Viewer(Audience.GM, self.author)
        if token := request.path_params.get("seat"):
            seat = self.table.seat_with(token) if self.table else None
            if seat is None:
                raise Stranger(_NO_SEAT)
            return Viewer(Audience.PLAYERS, seat.player, seat)
        if self.addresses.is_public:
            raise Stranger("This table is read from a seat. Ask the game master for yours.")
        return ONLOOKER

    def sender(self, request: Request) -> Viewer:
        """Whoever posts something."""
        viewer = self.viewer(request)
        if viewer is ONLOOKER:
            raise HTTPException(HTTPStatus.FORBIDDEN, "The players' address is read-only.")
        return viewer

    def require_table(self) -> Table:
        if self.table is None:
            raise NoCampaign
        return self.table

    def open(self, target: str) -> None:
        """Serve another campaign. If it cannot be read, the one that was open stays."""
        self.serve(Campaign.open(target), target)
        # After a restart, the folder may serve this campaign or the start screen.
        for each in (target, str(self.folder)):
            self.keyring.write("token", each, self.token)

    def serve(self, campaign: Campaign, target: str) -> None:
        """A campaign that cannot be read is reported now, and not on every page."""
        table = Table(campaign, target, Seating(self.keyring, target, self.addresses))
        with table.visit() as history:
            history.game()
        if self.table:
            self.table.campaign.close()
        self.table = table

    def seats(self) -> dict[str, str]:
        """Each player's address."""
        if self.table is None:
            return {}
        with self.table.visit() as history:
            return self.table.seating.seats(history.world.campaign.players)
