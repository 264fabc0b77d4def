"""The game master's page of the players' addresses."""

from typing import NamedTuple

import segno
from markupsafe import Markup

from warlog.web.actions import Action
from warlog.web.tasks.seats import Revoke, RuleTheSeats
from warlog.web.view import View


class Seat(NamedTuple):
    player: str
    address: str
    code: Markup
    """The address as a QR code."""
    revoke: Action | None


def context(view: View) -> dict[str, object]:
    seating = view.table.seating
    rules = seating.rules
    seats = [
        Seat(player, address, _code(address), view.form(Revoke, "Revoke", player=player))
        for player, address in seating.seats(view.history.world.campaign.players).items()
    ]
    as_they_stand = {
        "absent": list(rules.absent),
        "no_typed_dice": not rules.may_type_dice,
        "read_only": rules.is_read_only,
    }
    return {
        "seats": seats,
        "rules": rules,
        "addresses": seating.addresses,
        "change": view.form(RuleTheSeats, "Change", **as_they_stand),
    }


def _code(address: str) -> Markup:
    """Black on white in either theme, which is what cameras expect."""
    return Markup(segno.make_qr(address).svg_inline(omitsize=True, light="white"))
