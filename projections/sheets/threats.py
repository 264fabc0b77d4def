"""What hangs over the Stronghold, and what ignoring it would cost."""

from collections.abc import Iterator

from warlog.domain.core.english import capital, listed
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Ending, ThreatKind
from warlog.domain.model.world import World
from warlog.domain.rules.seasons.schemes import SCHEMES_A_YEAR, next_scheme
from warlog.domain.rules.threats.cancel import cancellers
from warlog.domain.rules.threats.draw import is_planned
from warlog.domain.rules.threats.effects import blows_of
from warlog.projections import phrases
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph, Table


def threat_table(world: World) -> Table:
    rows = []
    for threat in world.autarch.threats.values():
        able = listed((boon.name for boon in cancellers(world, threat)), "or")
        takes = f"{threat.conflict} {threat.difficulty}"
        if is_planned(world, threat):
            takes += ", the mission"
        elif able:
            takes += f", or {able}"
        on_region = threat.kind is ThreatKind.REGION
        cost = Bad(phrases.blows(blows_of(threat, Ending.IGNORED), on_region=on_region))
        rows.append((capital(phrases.threat(world, threat)), takes, cost))
    if plot := world.autarch.plot:
        scheme, aimed = plot.scheme, f" ({world.name_of(plot.target)})" if plot.target else ""
        takes = f"{scheme.track} {world.empire.difficulty(scheme.track)}"
        rows.append((f"Scheme: {scheme.name}{aimed}", takes, Bad(phrases.blows(scheme.lands))))
    return Table(("Threat", "Takes", "If ignored"), rows)


def threats(game: Game) -> Iterator[Block]:
    autarch = game.world.autarch
    yield Heading("Threats and schemes", 1)
    pending = threat_table(game.world)
    yield pending if pending.rows else Paragraph("Nothing is pending.")
    lasting = (f"{each.name}: {phrases.blows(each.lands)}" for each in autarch.lasting.values())
    declared = f"{autarch.declared_this_year} of {SCHEMES_A_YEAR}"
    yield Facts({"In force": "; ".join(lasting), "Schemes this year": declared})
    rows = []
    for track in Conflict:
        scheme = next_scheme(game, track)
        coming = f"{scheme.name}: {phrases.blows(scheme.lands)}" if scheme else ""
        rows.append((track.label, str(autarch.tracks.get(track, 0)), coming))
    yield Table(("Track", "Level", "Next scheme"), rows)


def aspects(game: Game) -> Iterator[Block]:
    held = game.world.aspects
    yield Heading("Campaign aspects", 1)
    rows = [
        (each.name, each.side.label, str(each.invokes), each.on and game.world.name_of(each.on))
        for each in held.aspects.values()
    ]
    rows += [
        (f"(to word) {each.cause}", each.side.label, str(each.invokes), "") for each in held.owed
    ]
    yield Table(("Aspect", "Side", "Free invokes", "On"), rows) if rows else Paragraph("None.")
