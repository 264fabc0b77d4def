"""Founding a campaign, afresh or from a set-up file."""

from collections.abc import Callable
from typing import Annotated, Any, Self

import tomli_w

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.documents import field_name, read_toml
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.findings import Findings
from warlog.domain.core.values import Name
from warlog.domain.model.campaign.campaign import CampaignFounded, Remarked
from warlog.domain.model.campaign.options import Options
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.campaign.opening_position import befriend, create_world
from warlog.domain.rules.campaign.packs import add_pack
from warlog.domain.rules.campaign.players import require_seatable
from warlog.domain.rules.campaign.powers import POWERS_ARE_OFF, powers_are_on
from warlog.domain.rules.commands import Founding
from warlog.domain.rules.figures.parsers import several, short_text
from warlog.domain.rules.figures.setup_file import apply_setup

# These stand in for what a set-up got wrong, so that the rest of it can still be checked.
_STAND_IN_NAME = "?"
_STAND_IN_PLAYERS = ("?0",)


class New(
    Founding,
    words="new",
    example="new highmoor.warlog --name Highmoor --players Ana,Ben,Cai --allies sunriders,crescent",
):
    """Found a campaign, or move a running one in from a set-up file."""

    file: Annotated[str | None, Argument(Takes.PATH, "The campaign file to make.")] = None
    name: Annotated[Name | None, Option(Takes.NAME, "The Stronghold's name.")] = None
    players: Annotated[
        tuple[Name, ...],
        Option(Takes.VALUE, "The Stronghold's players, one to five.", metavar="A,B,C", commas=True),
    ] = ()
    allies: Annotated[
        tuple[str, ...],
        Option(Takes.VALUE, "The factions at +3, +2 and +1.", metavar="FACTION,...", commas=True),
    ] = ()
    seed: Annotated[int | None, Option(Takes.NUMBER, "Fixes every roll that is not typed.")] = None
    option: Annotated[tuple[str, ...], Option(Takes.ASSIGNMENT, "A rule option.")] = ()
    pack: Annotated[str | None, Option(Takes.CONTENTS, "The group's own content.")] = None
    setup: Annotated[
        str | None, Option(Takes.CONTENTS, "A set-up file.", metavar="SETUP", flag="from")
    ] = None

    def seeded(self, draw: Callable[[], int]) -> Self:
        return self.but(seed=draw()) if self.seed is None else self

    def run(self, game: Game) -> Self:
        if not self.setup and not (self.name and self.players):
            raise Unreadable("A campaign needs --name and --players, or a set-up file with --from.")
        document = read_toml(self.setup, "the set-up") if self.setup else {}
        findings = Findings()
        # These four must be known first, so they are taken out of the document. Flags outrank it.
        name = self._name(game, document, findings)
        founded = CampaignFounded(
            players=self._players(game, document, findings),
            pack=self._load_pack(game, document, findings),
            options=self._options(document, findings),
            seed=self.seed or 0,
        )
        create_world(game, founded, name)
        _add_later_packs(game, document, findings)
        allies = befriend(game.world, self.allies)
        apply_setup(game, document, findings)
        findings.report("The set-up")
        self._mention_powers(game)
        return self.but(file=None, seed=founded.seed, allies=tuple(ally.id for ally in allies))

    def _mention_powers(self, game: Game) -> None:
        """A table that has typed the option knows of it."""
        typed = [Options.named(each.partition("=")[0]) for each in self.option]
        if not powers_are_on(game) and "powers" not in typed:
            game.campaign.record(Remarked(text=POWERS_ARE_OFF))

    def _name(self, game: Game, document: dict[str, Any], findings: Findings) -> str:
        written = _take(document, "name") or _take(_peek(document, STRONGHOLD), "name")
        with findings.under("name"):
            return short_text(game, _required(self.name or written))
        return _STAND_IN_NAME

    def _players(self, game: Game, document: dict[str, Any], findings: Findings) -> tuple[str, ...]:
        written = _take(document, "players")
        if self.players:
            require_seatable(self.players)
            return self.players
        with findings.under("players"):
            players = several(short_text, repeats=True)(game, _required(written))
            require_seatable(players)
            return tuple(players)
        return _STAND_IN_PLAYERS

    def _load_pack(self, game: Game, document: dict[str, Any], findings: Findings) -> str:
        """Lay the pack over the game's rulebook, and return its text."""
        written = _take(document, "pack")
        if self.pack:
            game.book = game.book.with_pack(self.pack)
            return self.pack
        if written:
            with findings.under("pack"):
                pack = _pack_text(written)
                game.book = game.book.with_pack(pack)
                return pack
        return ""

    def _options(self, document: dict[str, Any], findings: Findings) -> Options:
        written = _take(document, "options") or {}
        options = Options()
        with findings.under("options"):
            for key, value in _table(written).items():
                with findings.under(f"options.{key}"):
                    options = options.with_(key, value)
        for typed in self.option:
            key, has_value, value = typed.partition("=")
            if not has_value:
                raise Unreadable(f"Cannot read the option {typed!r}. Write KEY=VALUE.")
            options = options.with_(key, value)
        return options


def _add_later_packs(game: Game, document: dict[str, Any], findings: Findings) -> None:
    """Each comes in as `pack add` would bring it, before any figure is set."""
    written = _take(document, "added_packs") or []
    packs = written if isinstance(written, list) else [written]
    limits.at_most(limits.COUNT, len(packs), "packs in a set-up")
    for number, pack in enumerate(packs, start=1):
        with findings.under(f"added_packs[{number}]"):
            add_pack(game, _pack_text(pack))


def _pack_text(written: object) -> str:
    """A set-up holds a pack as its text, or as its tables."""
    return written if isinstance(written, str) else tomli_w.dumps(_table(written))


def _peek(document: dict[str, Any], field: str) -> dict[str, Any]:
    """The table under a key, however the key is spelt."""
    for key, value in document.items():
        if field_name(key) == field and isinstance(value, dict):
            return value
    return {}


def _take(document: dict[str, Any], field: str) -> object:
    """Remove a key, however it is spelt, and return its value."""
    for key in document:
        if field_name(key) == field:
            return document.pop(key)
    return None


def _table(written: object) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise Unreadable("This is a table of keys and values.")
    return written


def _required(written: object) -> object:
    if not written:
        raise Unreadable("This is required.")
    return written
