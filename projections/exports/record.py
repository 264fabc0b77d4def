"""The full record: every entry on a line of its own, under its exchange, with its dice."""

from collections.abc import Iterable, Iterator, Mapping

from warlog.domain.model.entries import Session
from warlog.domain.model.world import World
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.projections.accounts.encounters import map_of
from warlog.projections.accounts.outcomes import NOUNS
from warlog.projections.exports.excerpt import Beat
from warlog.projections.maps import Map
from warlog.projections.narration import NarratedEntry
from warlog.projections.page import Block, Dim, Heading, Paragraph, Passage


def record(beats: Iterable[Beat], sessions: Mapping[int, Session]) -> Iterator[Block]:
    """It has no title. Each encounter's map is drawn once, when everyone stands on it."""
    previous: NarratedEntry | None = None
    mapped = ""
    for beat in beats:
        narrated = beat.narrated
        if not narrated.sentences:
            continue
        yield from _headings(previous, narrated, sessions)
        yield Passage(narrated.entry, narrated.sentences)
        previous = narrated
        address = narrated.moment.encounter
        if address and address != mapped and (board := _map_in_play(beat.world())):
            mapped = address
            yield board


def _headings(
    previous: NarratedEntry | None, narrated: NarratedEntry, sessions: Mapping[int, Session]
) -> Iterator[Block]:
    moment = narrated.moment
    new_season = previous is None or previous.moment.season != moment.season
    new_session = previous is None or previous.session != narrated.session
    new_mission = previous is None or new_season or not previous.mission
    new_encounter = previous is None or previous.moment.encounter != moment.encounter
    new_exchange = previous is None or new_encounter or previous.moment.exchange != moment.exchange
    if new_season:
        yield Heading(moment.date.label)
    if new_session and (session := sessions.get(narrated.session)):
        yield Paragraph(Dim(f"{session.heading}, played on {session.date}."))
    if narrated.mission and new_mission:
        yield Heading(narrated.mission, 3)
    if narrated.encounter and new_encounter:
        yield _encounter_heading(narrated)
    if moment.exchange and new_exchange:
        word = manifest_of(moment.kind).state.exchange_word
        yield Heading(f"{word} {moment.exchange}", 5 if narrated.mission else 4)
    if previous and _is_afield(previous) and not _is_afield(narrated) and not new_season:
        yield Heading("Afterwards", 3)


def _is_afield(narrated: NarratedEntry) -> bool:
    return bool(narrated.mission or narrated.encounter)


def _encounter_heading(narrated: NarratedEntry) -> Heading:
    if not narrated.mission:
        return Heading(narrated.encounter, 3)
    kind = narrated.moment.kind
    return Heading(f"The {NOUNS.get(kind, kind)}", 4)


def _map_in_play(world: World) -> Map | None:
    encounter = world.encounter
    if encounter is None or not encounter.exchange or encounter.kind == "challenge":
        return None
    return map_of(encounter, world)
