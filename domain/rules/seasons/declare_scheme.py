"""Declaring a scheme."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import match
from warlog.domain.model.campaign.calendar import LAST_SEASON, Step
from warlog.domain.model.factions.faction import RatingChanged
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.threats.autarch import Plot, SchemeDeclared, SchemesCounted, TrackAdvanced
from warlog.domain.model.threats.scheme import Scheme, TargetKind
from warlog.domain.model.world import World
from warlog.domain.rules.characters.roster import active_heroes
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.regions.losing import exposed_regions
from warlog.domain.rules.seasons.pass_season import PassSeason, pass_season

SCHEMES_A_YEAR = 2


def next_scheme(game: Game, track: Conflict) -> Scheme | None:
    """The next level of a track, if any is left. A pack's outranks the built-in one."""
    level = game.world.autarch.tracks.get(track, 0) + 1
    schemes = reversed(list(game.book.all(Scheme).values()))
    return next((each for each in schemes if (each.track, each.level) == (track, level)), None)


def declarable(game: Game) -> list[Scheme]:
    """The next scheme of each track that could be declared now."""
    coming = filter(None, (next_scheme(game, track) for track in Conflict))
    return [scheme for scheme in coming if not _why_not_declare(game.world, scheme)]


def targets_for(world: World, scheme: Scheme) -> list[str]:
    """The ids of all that it may be aimed at."""
    match scheme.aim:
        case TargetKind.FACTION:
            return _factions_up_to(world, scheme.highest_disposition)
        case TargetKind.LEAST_FRIENDLY_FACTION:
            lowest = min((each.disposition for each in world.minor_factions), default=None)
            return _factions_up_to(world, lowest)
        case TargetKind.HERO:
            return [hero.id for hero in active_heroes(world)]
        case TargetKind.REGION:
            return [region.id for region in exposed_regions(world)]
        case _:
            return []


def _factions_up_to(world: World, highest: int | None) -> list[str]:
    factions = world.minor_factions
    return [each.id for each in factions if highest is None or each.disposition <= highest]


def _why_not_declare(world: World, scheme: Scheme) -> str | None:
    date = world.campaign.date
    if date.next() >= LAST_SEASON:
        return "The Autarch's last scheme is her wrath, and no other can be declared for it."
    if world.autarch.plot:
        return f"One scheme a season is the most, and {world.autarch.plot.scheme.name} is afoot."
    if world.autarch.declared_this_year >= SCHEMES_A_YEAR:
        return f"{SCHEMES_A_YEAR} schemes a year are the most, and both have been declared."
    if scheme.level > date.year:
        return f"The next {scheme.track} scheme is level {scheme.level}, which waits for that year."
    return None


class DeclareScheme(GameCommand, words="scheme declare", example="scheme declare infiltration"):
    """Declare the next scheme on a track, before the season's threat draws."""

    track: Annotated[Conflict, Argument(Takes.VALUE, "One of the four conflicts.", metavar="TRACK")]
    target: Annotated[str | None, Option(Takes.NAME, "Its faction, hero or region.")] = None

    def run(self, game: Game) -> "DeclareScheme":
        world = game.world
        if game.campaign.step is Step.PREPARE:
            _pass_first(game)
        scheme = next_scheme(game, self.track)
        if scheme is None:
            raise Refused(f"Every {self.track} scheme has been declared.")
        if reason := _why_not_declare(world, scheme):
            raise Refused(reason)
        target = self._target(world, scheme)
        world.autarch.record(SchemeDeclared(plot=Plot(scheme=scheme, target=target)))
        world.autarch.record(TrackAdvanced(track=scheme.track, level=scheme.level))
        world.autarch.record(SchemesCounted(this_year=world.autarch.declared_this_year + 1))
        if scheme.raises_rating:
            rating = world.empire.ratings[scheme.track] + 1
            world.empire.record(RatingChanged(conflict=scheme.track, rating=rating))
        return self.but(target=target or None)

    def _target(self, world: World, scheme: Scheme) -> str:
        targets = targets_for(world, scheme)
        if self.target:
            among = ((id, world.name_of(id)) for id in targets)
            return match(self.target, among, f"legal target of {scheme.name}")
        if len(targets) > 1:
            needs = f"{scheme.name} needs a --target: {either(targets)}."
            raise Refused(needs, instead=self.but(target=targets[0]))
        return targets[0] if targets else ""

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        schemes = {str(scheme.track): scheme for scheme in declarable(game)}
        if field == "track":
            return {track: f"{each.track.label}: {each.name}" for track, each in schemes.items()}
        scheme = schemes.get(str(given.get("track")))
        targets = targets_for(game.world, scheme) if scheme else []
        return {id: game.world.name_of(id) for id in targets}

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if game.campaign.step is not Step.AFTERMATH:
            return
        for scheme in declarable(game):
            target = next(iter(targets_for(game.world, scheme)), None)
            summary = f"The Autarch declares {scheme.name}"
            yield Offer(cls(track=scheme.track, target=target), summary, asks=target is not None)


def _pass_first(game: Game) -> None:
    """A scheme comes after the mission, so declaring one with none planned passes the season."""
    if game.campaign.plan:
        raise Refused("A mission is planned. Play it, or pass first.", instead=PassSeason())
    pass_season(game)
    if game.campaign.outcome:
        raise Refused("Passing this season ends the campaign.", instead=PassSeason())
