"""What hangs over the Stronghold, and what ignoring it would cost."""

from collections.abc import Iterator

from warlog.domain.core.english import capital, either
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Ending, Plot, Threat, ThreatKind
from warlog.domain.model.threats.scheme import Scheme
from warlog.domain.model.world import World
from warlog.domain.rules.seasons.declare_scheme import SCHEMES_A_YEAR, next_scheme
from warlog.domain.rules.threats.cancel import cancellers
from warlog.domain.rules.threats.pending import is_planned
from warlog.domain.rules.threats.threat_effects import blows_of
from warlog.projections import phrases
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph, Table


def threats(game: Game) -> Iterator[Block]:
    """What is pending, what is in force, and what each track will bring next."""
    autarch = game.world.autarch
    yield Heading("Threats and schemes", 1)
    yield pending(game.world)
    yield Facts(
        {
            "In force": "; ".join(map(_scheme, autarch.lasting.values())),
            "Schemes this year": f"{autarch.declared_this_year} of {SCHEMES_A_YEAR}",
        }
    )
    yield Table(("Track", "Level", "Next scheme"), [_track_row(game, each) for each in Conflict])


def pending(world: World) -> Block:
    """The table of threats, or a sentence that there are none."""
    table = threat_table(world)
    return table if table.rows else Paragraph("Nothing is pending.")


def threat_table(world: World) -> Table:
    """Each threat, and then the scheme: what answering it takes, and what ignoring it costs."""
    rows = [_threat_row(world, threat) for threat in world.autarch.threats.values()]
    if world.autarch.plot:
        rows.append(_plot_row(world, world.autarch.plot))
    return Table(("Threat", "Takes", "If ignored"), rows)


def aspects(game: Game) -> Iterator[Block]:
    """The campaign's, and then those that are still to be worded."""
    world = game.world
    rows = []
    for aspect in world.aspects.aspects.values():
        on = world.name_of(aspect.on) if aspect.on else ""
        rows.append((aspect.name, aspect.side.label, str(aspect.invokes), on))
    for owed in world.aspects.owed:
        rows.append((f"(to word) {owed.cause}", owed.side.label, str(owed.invokes), ""))
    yield Heading("Campaign aspects", 1)
    yield Table(("Aspect", "Side", "Free invokes", "On"), rows) if rows else Paragraph("None.")


def _threat_row(world: World, threat: Threat) -> tuple[str, str, str]:
    takes = f"{threat.conflict} {threat.difficulty}"
    if is_planned(world, threat):
        takes += ", the mission"
    elif able := [boon.name for boon in cancellers(world, threat)]:
        takes += f", or {either(able)}"
    on_region = threat.kind is ThreatKind.REGION
    cost = phrases.blows(blows_of(threat, Ending.IGNORED), on_region=on_region)
    return capital(phrases.threat(world, threat)), takes, Bad(cost)


def _plot_row(world: World, plot: Plot) -> tuple[str, str, str]:
    scheme = plot.scheme
    aimed = f" ({world.name_of(plot.target)})" if plot.target else ""
    takes = f"{scheme.track} {world.empire.difficulty(scheme.track)}"
    return f"Scheme: {scheme.name}{aimed}", takes, Bad(phrases.blows(scheme.lands))


def _track_row(game: Game, track: Conflict) -> tuple[str, str, str]:
    level = game.world.autarch.tracks.get(track, 0)
    coming = next_scheme(game, track)
    return track.label, str(level), _scheme(coming) if coming else ""


def _scheme(scheme: Scheme) -> str:
    return f"{scheme.name}: {phrases.blows(scheme.lands)}"
