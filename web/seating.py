"""Who has which seat at one campaign, and what the game master allows them."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from pydantic import ValidationError

from warlog.application.seats.rights import SeatRights
from warlog.domain.core.values import Value
from warlog.web.addresses import Addresses
from warlog.web.keyring import Keyring, is_the_token, new_token

_KIND = "seats"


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
    tokens: dict[str, str] = {}
    rules: SeatRules = SeatRules()


class Seating:
    """It survives a restart. Tasks change it from their own threads."""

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
        with suppress(ValidationError):
            self._kept = _Kept.model_validate_json(keyring.read(_KIND, target))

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

    def _note(self, player: str, asked: Asked) -> None:
        self.pleas = self.pleas | {player: asked}
        self.revision = new_token()

    def _keep(self, **changes: object) -> None:
        self._kept = self._kept.but(**changes)
        self._keyring.write(_KIND, self._target, self._kept.model_dump_json())
        self.revision = new_token()
