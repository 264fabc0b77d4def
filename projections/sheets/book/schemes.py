"""A scheme's page."""

from collections.abc import Iterator

from warlog.domain.core.english import counted, signed
from warlog.domain.model.game import Game
from warlog.domain.model.threats.scheme import Blow, Scheme, Shape, TargetKind
from warlog.domain.rules.seasons.declare_scheme import next_scheme
from warlog.domain.rules.threats.threat_effects import FREE_INVOKES
from warlog.projections.page import Bad, Block, Facts, Heading
from warlog.projections.sheets.book.english import higher, prose

_ASPECT = f"gains a campaign aspect with {FREE_INVOKES} free invokes"
_BLOWS = {
    Shape.STABILITY: "the Stronghold's stability {moves}",
    Shape.DISPOSITION: "that faction's disposition {moves}",
    Shape.BLOCK: "its target gives no dice or trade for a season",
    Shape.ASPECT: f"the Autarch {_ASPECT}",
    Shape.SKIRMISH_BONUS: "the difficulty of skirmish threats is {higher}",
    Shape.REGION_DRAWS: "each region has {draws} a season",
    Shape.FACTION_DRAWS: "each faction has {draws} a season",
    Shape.REGIONS_TO_EMPIRE: "the Stronghold loses {regions} to the Empire",
    Shape.REGIONS_TO_REBELS: "the Stronghold loses {regions} to rebels",
    Shape.KILL_HERO: "that hero dies",
    Shape.DEFEAT: "the capital falls, and the campaign is lost",
}
_AIMS = {
    TargetKind.FACTION: "a minor faction",
    TargetKind.LEAST_FRIENDLY_FACTION: "the least friendly minor faction",
    TargetKind.HERO: "a hero",
    TargetKind.REGION: "one of the Stronghold's regions, but not its capital",
}


def sheet(game: Game, id: str) -> Iterator[Block]:
    """One that is afoot or in force keeps the terms that it was declared with."""
    autarch = game.world.autarch
    scheme = autarch.lasting.get(id) or game.book.all(Scheme)[id]
    if autarch.plot and autarch.plot.scheme.id == id:
        scheme = autarch.plot.scheme
    rises = f"The Empire's {scheme.track} rating rises by 1."
    yield Heading(scheme.name, 1)
    yield Facts(
        {
            "Kind": f"{scheme.track.label} scheme, level {scheme.level}",
            "State": _state(game, scheme),
            "Aimed at": _aim(scheme),
            "When declared": rises if scheme.raises_rating else "",
            "Takes": f"{scheme.track} {game.world.empire.difficulty(scheme.track)}, as of now",
            "If it lands": prose(_landing(scheme)) or "Nothing.",
            "If foiled": f"The Stronghold {_ASPECT}.",
        }
    )


def _state(game: Game, scheme: Scheme) -> str:
    autarch = game.world.autarch
    plot = autarch.plot
    if plot and plot.scheme.id == scheme.id:
        against = f" against {game.world.name_of(plot.target)}" if plot.target else ""
        return Bad(f"declared{against}")
    if scheme.id in autarch.lasting:
        return Bad("landed, and in force")
    level = autarch.tracks.get(scheme.track, 0)
    if scheme.level <= level:
        return "declared earlier, and over"
    wait = f", and not before year {scheme.level}" if scheme.level > game.campaign.date.year else ""
    if next_scheme(game, scheme.track) == scheme:
        return f"next on its track{wait}"
    if scheme.level == level + 1:
        return "replaced by another of its level"
    return f"{counted(scheme.level - level, 'level')} away{wait}"


def _aim(scheme: Scheme) -> str:
    if scheme.aim is TargetKind.FACTION and scheme.highest_disposition is not None:
        return f"{_AIMS[scheme.aim]} at disposition {signed(scheme.highest_disposition)} or less"
    return _AIMS[scheme.aim] if scheme.aim else ""


def _landing(scheme: Scheme) -> Iterator[str]:
    yield from (_blow(scheme, blow) for blow in scheme.lands)
    if scheme.is_lasting:
        yield "that lasts until a mission lifts it, and only the highest such effect counts"


def _blow(scheme: Scheme, blow: Blow) -> str:
    chosen = f"its choice of {counted(blow.n, 'outlying region')}"
    return _BLOWS[blow.shape].format(
        moves=f"{'falls' if blow.n < 0 else 'rises'} by {abs(blow.n)}",
        higher=higher(blow.n),
        draws=counted(blow.n, "threat draw"),
        regions="that region" if scheme.aim else chosen,
    )
