"""Founding a campaign, afresh or from a set-up file."""

from typing import Annotated, Any

import tomli_w

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.documents import field_name, read_toml
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import find
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Name
from warlog.domain.model.campaign.aspects import AspectsOpened
from warlog.domain.model.campaign.campaign import CampaignFounded
from warlog.domain.model.campaign.options import Options
from warlog.domain.model.factions.faction import FactionMet, Role
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.game import Game
from warlog.domain.model.missions.quests import QuestsOpened
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.regions.region import RegionCharted
from warlog.domain.model.stronghold.stronghold import STRONGHOLD, StrongholdFounded
from warlog.domain.model.stronghold.treasury import TreasuryOpened
from warlog.domain.model.stronghold.units import MILITIA
from warlog.domain.model.threats.autarch import AutarchRoused
from warlog.domain.rules.commands import GameCommand
from warlog.domain.rules.figures.figure import name, several
from warlog.domain.rules.figures.of_campaign import seat_players
from warlog.domain.rules.figures.setup_file import Findings, apply_setup

OPENING_MILITIA = 10
OPENING_DISPOSITIONS = (3, 2, 1)


class New(
    GameCommand,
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

    def run(self, game: Game) -> "New":
        """The caller draws a seed if none was given: the rules have no chance of their own."""
        document = read_toml(self.setup, "the set-up") if self.setup else {}
        findings = Findings()
        founded, title = self._founding(game, document, findings)
        _found(game, founded, title)
        if len(self.allies) > len(OPENING_DISPOSITIONS):
            raise Refused("Three factions begin as friends, at +3, +2 and +1.")
        minor = {faction.id: faction for faction in game.world.minor_factions}
        allies = [find(typed, minor, "minor faction") for typed in self.allies]
        for ally, disposition in zip(allies, OPENING_DISPOSITIONS, strict=False):
            if ally.disposition:
                raise Refused(
                    f"The three allies are different factions, and {ally.name} is named twice."
                )
            ally.shift_disposition(disposition, "An old friendship")
        apply_setup(game, document, findings)
        findings.report("The set-up")
        return self.but(file=None, seed=founded.seed, allies=tuple(ally.id for ally in allies))

    def _founding(
        self, game: Game, document: dict[str, Any], findings: Findings
    ) -> tuple[CampaignFounded, str]:
        """Take from the document what must be known first. Flags outrank it."""
        if not self.setup and not (self.name and self.players):
            raise Unreadable("A campaign needs --name and --players, or a set-up file with --from.")
        title, players, pack = "?", seat_players([*self.players] or ["?0"]), self.pack or ""
        with findings.under("name"):
            written = _take(document, "name") or _take(_peek(document, STRONGHOLD), "name")
            title = name(game, self.name or written or _required())
        with findings.under("players"):
            written = _take(document, "players")
            players = seat_players(
                several(name, repeats=True)(game, [*self.players] or written or _required())
            )
        if pack:
            game.book = game.book.with_pack(pack)
        with findings.under("pack"):
            if (tables := _take(document, "pack")) and not pack:
                text = tables if isinstance(tables, str) else tomli_w.dumps(_table(tables))
                game.book, pack = game.book.with_pack(text), text
        options = self._options(_take(document, "options") or {}, findings)
        seed = self.seed or 0
        return CampaignFounded(players=players, options=options, seed=seed, pack=pack), title

    def _options(self, written: object, findings: Findings) -> Options:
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


def _found(game: Game, founded: CampaignFounded, title: str) -> None:
    world, harder = game.world, founded.options.empire_bonus
    world.create("campaign", founded)
    world.create(STRONGHOLD, StrongholdFounded(name=title))
    world.stronghold.change_army(MILITIA, OPENING_MILITIA, "The founding")
    world.create("treasury", TreasuryOpened())
    world.create("aspects", AspectsOpened())
    world.create("autarch", AutarchRoused())
    world.create("quests", QuestsOpened())
    for faction in game.book.all(FactionListing).values():
        bonus = harder if faction.role is Role.EMPIRE else 0
        army = dict(faction.units.pairs) | (dict(faction.tragedy_units.pairs) if harder else {})
        met = FactionMet(
            name=faction.name,
            role=faction.role,
            ratings=Tally.of({conflict: rating + bonus for conflict, rating in faction.ratings}),
            army=Tally.of({unit: count for unit, count in army.items() if count}),
            trade=faction.trade,
            luxurious=faction.luxurious,
        )
        world.create(faction.id, met)
    for region in game.book.all(RegionListing).values():
        charted = RegionCharted(
            name=region.name,
            owner=region.owner,
            yields=region.yields,
            capital_of=region.owner if region.capital else "",
            rampart=region.rampart,
        )
        world.create(region.id, charted)


def _peek(document: dict[str, Any], key: str) -> dict[str, Any]:
    tables = (value for each, value in document.items() if field_name(each) == key)
    return next((table for table in tables if isinstance(table, dict)), {})


def _take(document: dict[str, Any], key: str) -> Any:
    return next((document.pop(each) for each in list(document) if field_name(each) == key), None)


def _table(written: object) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise Unreadable("This is a table of keys and values.")
    return written


def _required() -> str:
    raise Unreadable("This is required.")
