"""Which campaign a line is about: the one that is named, or else the only one here."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from warlog import application
from warlog.application.journal.when import entry_named, number_or_mark
from warlog.domain.core.english import either
from warlog.domain.core.errors import FileTrouble, WarlogError
from warlog.domain.model.entries import Moment

if TYPE_CHECKING:
    from warlog.domain.model.world import World


class CurrentCampaign:
    """It is opened when it is first wanted, and stays open until another is named."""

    def __init__(
        self, warn: Callable[[str], None], opened: application.Campaign | None = None
    ) -> None:
        self.named: str | None = None
        """The campaign that -c gave."""
        self._warn = warn
        self._opened = opened

    @property
    def chosen(self) -> str | None:
        """The campaign that -c or the environment gave. It need not exist yet."""
        return self.named or os.environ.get("WARLOG_CAMPAIGN")

    @property
    def target(self) -> str:
        """Its file or address."""
        if self.chosen:
            return self.chosen
        found = campaigns_here()
        if len(found) > 1:
            raise FileTrouble(
                f"This folder has several campaigns. Pick one with -c: {either(found)}."
            )
        if not found:
            raise FileTrouble(
                "This folder has no campaign. Name one with -c FILE, or make one with `warlog new`."
            )
        return found[0]

    def open(self) -> application.Campaign:
        if self._opened is None:
            self._opened = application.Campaign.open(self.target)
            self._opened.send_warnings_to(self._warn)
        return self._opened

    def world_if_any(self) -> World | None:
        """None if the campaign cannot be read just now."""
        with suppress(FileTrouble), self.open().visit():
            return self.open().history().world
        return None

    def kind_at(self, entry: str | None) -> str:
        """The kind of encounter that an entry was played in, or else that is running, if any."""
        with suppress(WarlogError), self.open().visit():
            history = self.open().history()
            if entry is None:
                moment = Moment.of(history.world)
            else:
                moment = history.header(entry_named(history, number_or_mark(entry))).moment
            return moment.kind
        return ""

    def switch_to(self, named: str | None) -> None:
        """As -c does. None goes back to the environment's, or the folder's."""
        if named != self.named:
            self.close()
            self.named = named

    def close(self) -> None:
        if self._opened:
            self._opened.close()
            self._opened = None


def campaigns_here() -> list[str]:
    """The names of those in the working folder that are not hidden."""
    return sorted(path.name for path in Path().glob("*.warlog") if not path.name.startswith("."))
