"""Who has which seat at one campaign, and what the game master allows them."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from pydantic import ValidationError

from warlog.application.journal.history import History
from warlog.application.seats.rights import SeatRights
from warlog.domain.core.values import Value
from warlog.web.access.addresses import Addresses
from warlog.web.access.keyring import Keyring, is_the_token, new_token

_DIGITS_IN_KIND = 16


class SeatRules(Value):
    """They hold for every seat."""

    absent: tuple[str, ...] = ()
    may_type_dice: bool = True
    is_read_only: bool = False


class Asked(NamedTuple):
    """A player's plea to have an entry taken back."""

    entry: int
    declined_at: int | None = None
    """The head at which the game master let it stand."""


class _Kept(Value):
    table_id: str = ""
    tokens: dict[str, str] = {}
    rules: SeatRules = SeatRules()


class Seating:
    """It survives a restart. Tasks change it from their own threads.

    The seats belong to one campaign at one path. Another that is copied there has its own.
    """

    def __init__(self, keyring: Keyring, target: str, addresses: Addresses) -> None:
        self._keyring = keyring
        self._target = target
        self.addresses = addresses
        self.pleas: dict[str, Asked] = {}
        """Each player's latest."""
        self._lock = Lock()
        self._kept = _Kept()
        self.revision = new_token()
        """It changes with anything that the pages show of the seats."""
        self._kind = ""
        self._edition = ""

    def follow(self, history: History) -> None:
        """Take up the seats of the campaign that is in the file now."""
        edition = history.head_cache.edition
        if edition == self._edition:
            return
        kind = _kind_for(history)
        with self._lock:
            self._edition = edition
            if kind != self._kind:
                self._take_up(kind)

    @property
    def table_id(self) -> str:
        """A page knows by this that it has been given another campaign. It is no secret."""
        return self._kept.table_id

    @property
    def rules(self) -> SeatRules:
        return self._kept.rules

    def seats(self, players: Sequence[str]) -> dict[str, str]:
        """Each player's address. One who has just joined is given one."""
        with self._lock:
            tokens = self._kept.tokens
            if added := {player: new_token() for player in players if player not in tokens}:
                self._keep(tokens=tokens | added)
            return {player: self.addresses.seat(self._kept.tokens[player]) for player in players}

    def rights_of(self, token: str, players: Sequence[str]) -> SeatRights | None:
        """None unless it is the token of one of these players."""
        for player, kept in self._kept.tokens.items():
            if is_the_token(token, kept) and player in players:
                rules = self.rules
                absent = frozenset(rules.absent)
                return SeatRights(player, absent, rules.may_type_dice, rules.is_read_only)
        return None

    def revoke(self, player: str) -> None:
        """Their address stops working, and they have a new one."""
        with self._lock:
            self._keep(tokens=self._kept.tokens | {player: new_token()})

    def rule(self, rules: SeatRules) -> None:
        with self._lock:
            self._keep(rules=rules)

    def plead(self, player: str, entry: int) -> None:
        with self._lock:
            self._note(player, Asked(entry))

    def decline(self, player: str, head: int) -> None:
        with self._lock:
            if asked := self.pleas.get(player):
                self._note(player, asked._replace(declined_at=head))

    def _take_up(self, kind: str) -> None:
        self._kind = kind
        self._kept = _Kept()
        self.pleas = {}
        self.revision = new_token()
        with suppress(ValidationError):
            self._kept = _Kept.model_validate_json(self._keyring.read(kind, self._target))
        if not self._kept.table_id:
            self._keep(table_id=new_token())

    def _note(self, player: str, asked: Asked) -> None:
        self.pleas = self.pleas | {player: asked}
        self.revision = new_token()

    def _keep(self, **changes: object) -> None:
        self._kept = self._kept.but(**changes)
        self._keyring.write(self._kind, self._target, self._kept.model_dump_json())
        self.revision = new_token()


def _kind_for(history: History) -> str:
    """Every backup and copy of a campaign has the same first entry, even if that was amended."""
    founding = history.header(1)
    digest = hashlib.sha256(f"{founding.time} {founding.command}".encode(errors="replace"))
    return f"seats-{digest.hexdigest()[:_DIGITS_IN_KIND]}"
