"""What the log knows of one subject, season by season."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, NamedTuple

from warlog.domain.core.english import listed
from warlog.domain.core.events import Event
from warlog.domain.encounters import KINDS
from warlog.domain.model.campaign import campaign
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.characters import hero
from warlog.domain.model.factions import faction
from warlog.domain.model.missions import mission
from warlog.domain.model.story.subjects import Subject, link_key
from warlog.domain.model.stronghold import stronghold, treasury
from warlog.domain.model.threats import autarch
from warlog.domain.model.world import World
from warlog.projections.accounts.encounters import EncounterAccount
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.outcomes import called
from warlog.projections.accounts.seasons import Chronicler, MissionAccount, SeasonAccount
from warlog.projections.narration import Weight

_NO_DEEDS = (
    campaign.MissionPlanned,
    faction.RatingChanged,
    hero.AssetChanged,
    hero.RelationshipFormed,
    hero.TraitWorded,
    mission.MissionBrokenOff,
    mission.MissionEnded,
    mission.MissionOpened,
    treasury.Blocked,
    treasury.Traded,
)
"""These are on the sheet already, are told with their mission, or are too many to tell."""


class Deed(NamedTuple):
    entry: int
    date: Date
    text: str


class Pasts(NamedTuple):
    """The seasons, and each subject's deeds in order."""

    seasons: list[SeasonAccount]
    deeds: dict[Subject, list[Deed]]


class Annals(NamedTuple):
    """A stretch of the log, read once, in which any subject's deeds can be looked up."""

    seasons: list[SeasonAccount]
    told: list[tuple[set[str], Deed]]
    """Each deed, after the keys of those whom it concerns."""

    def deeds(self, keys: Set[str], world: World) -> list[Deed]:
        """In order. `keys` are all that the subject may be called."""
        deeds = [deed for concerned, deed in self.told if not concerned.isdisjoint(keys)]
        for season in self.seasons:
            deeds += _afield(season, keys, world)
        return sorted(deeds, key=lambda deed: deed.entry)


def annals_of(views: Iterable[EntryView]) -> Annals:
    """Of some entries of one line."""
    chronicler = Chronicler()
    told: list[tuple[set[str], Deed]] = []
    for view in views:
        chronicler.see(view)
        told += _told(view)
    return Annals(chronicler.close(), told)


def pasts_of(keys: Mapping[Subject, Set[str]], views: Iterable[EntryView], world: World) -> Pasts:
    """From one reading of the log. `keys` are all that each subject may be called."""
    annals = annals_of(views)
    deeds = {subject: annals.deeds(its_keys, world) for subject, its_keys in keys.items()}
    return Pasts(annals.seasons, deeds)


def by_season(deeds: Iterable[Deed]) -> Iterator[tuple[Date, str]]:
    """One text for each season. A deed that is repeated in it is counted."""
    seasons: dict[Date, Counter[str]] = {}
    for deed in deeds:
        seasons.setdefault(deed.date, Counter())[deed.text] += 1
    for date, counts in seasons.items():
        told = (text if count == 1 else f"{text} ({count} times)" for text, count in counts.items())
        yield date, " ".join(told)


def _told(view: EntryView) -> Iterator[tuple[set[str], Deed]]:
    """Each deed of one entry, after the keys of those whom it concerns."""
    if view.is_founding:
        return
    for recorded in view.events:
        kind, _, _ = recorded.originator_id.partition("/")
        if kind in KINDS or isinstance(recorded.event, _NO_DEEDS):
            continue
        sentences, about = view.told(recorded)
        concerned = {*about, *_named_by(recorded.event)}
        for sentence in sentences:
            if sentence.weight in (Weight.HEADLINE, Weight.STORY):
                yield concerned, Deed(view.number, view.moment.date, sentence.marked)


def _named_by(event: Event[Any]) -> list[str]:
    """The keys of the things from the rulebook that an event names."""
    match event:
        case hero.StuntLearned(stunt=stunt):
            return [link_key(stunt.name)]
        case autarch.EffectTookHold(scheme=scheme):
            return [link_key(scheme.name)]
        case stronghold.DevelopmentBuilt(development=boon):
            return [link_key(boon.name)]
        case stronghold.ArtifactGained(artifact=artifact):
            return [link_key(artifact.name)]
        case autarch.SchemeDeclared(plot=plot):
            return [link_key(plot.scheme.name)]
        case autarch.SchemeEnded(name=name) | autarch.EffectLifted(name=name):
            return [link_key(name)]
        case autarch.ThreatEnded(by=name) | stronghold.UnitMustered(name=name):
            return [link_key(name)]
    return []


def _afield(season: SeasonAccount, keys: Set[str], world: World) -> Iterator[Deed]:
    for each in season.missions:
        if text := _mission(each, keys, world):
            yield Deed(each.first_entry, season.date, text)
    for encounter in season.lone_encounters:
        if text := _lone_encounter(encounter, keys):
            yield Deed(encounter.first_entry, season.date, text)
    for encounter in season.encounters:
        is_a_hero = not keys.isdisjoint(encounter.players)
        if not is_a_hero and not keys.isdisjoint(encounter.cast):
            yield Deed(encounter.first_entry, season.date, f"Took part in {called(encounter)}.")
        for feat in encounter.feats:
            if not keys.isdisjoint(feat.ids):
                yield Deed(encounter.first_entry, season.date, feat.text)


def _mission(account: MissionAccount, keys: Set[str], world: World) -> str:
    brief = account.brief
    result = _result(account.success, over=account.ending is not None)
    if seat := next((each for each in account.seats if each.hero in keys), None):
        return f"{brief.title}, played by {seat.player}: {result}."
    target = brief.plan.target
    concerned = (brief.region, brief.enemy, target, f"{brief.plan.type}:{target}")
    if keys.isdisjoint(concerned):
        return ""
    party = listed(world.name_of(seat.hero) for seat in account.seats)
    return f"{brief.title}{f', by {party}' if party else ''}: {result}."


def _lone_encounter(encounter: EncounterAccount, keys: Set[str]) -> str:
    for id, player in encounter.players.items():
        if id in keys:
            played = f", played by {player}" if player else ""
            return f"{encounter.title}{played}: {_result(encounter.won, over=encounter.over)}."
    return ""


def _result(won: bool | None, *, over: bool) -> str:
    if not over:
        return "under way"
    if won is None:
        return "undecided"
    return "won" if won else "lost"
