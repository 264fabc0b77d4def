"""A session log for people to enjoy: a recap, then the story by season, mission and exchange."""

from collections import deque
from collections.abc import Iterable, Iterator

from warlog.domain.core.english import listed, signed
from warlog.domain.model.entries import Moment
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.world import World
from warlog.domain.now import due
from warlog.projections.boards import board_of
from warlog.projections.exports.excerpt import Beat, Excerpt
from warlog.projections.exports.prose import as_prose
from warlog.projections.maps import Map
from warlog.projections.narration import NarratedEntry, Weight
from warlog.projections.page import Block, Bullets, Facts, Heading, Paragraph, Quote
from warlog.projections.phrases import army, dispositions
from warlog.projections.sheets.dashboard import mission_summary
from warlog.projections.sheets.threats import threat_table

MOST_HEADLINES = 40
PARAGRAPH = 700
"""A paragraph ends with the entry that takes it past so many characters."""

_PARTS_OF_A_MISSION = {
    "challenge": "way there",
    "diplomacy": "talks",
    "warfare": "battle",
    "overworld": "war",
}


def chronicle(excerpt: Excerpt) -> Iterator[Block]:
    """The whole of it, under its title."""
    yield Heading(excerpt.title, 1)
    yield from recap(excerpt)
    yield from story(excerpt, excerpt.beats())


def recap(excerpt: Excerpt) -> Iterator[Block]:
    """What mattered, where it left things, and what comes next."""
    yield Heading("In brief")
    yield Bullets(_in_brief(excerpt) or ["A quiet time."])
    yield Heading("Where things stand")
    yield _standing(excerpt.before, excerpt.game.world)
    yield Heading("What is next")
    yield Bullets(_what_is_next(excerpt.game))


def story(excerpt: Excerpt, beats: Iterable[Beat]) -> Iterator[Block]:
    """The beats as paragraphs, with their headings, their notes and each encounter's map."""
    writer = _StoryWriter(excerpt)
    for beat in beats:
        yield from writer.tell(beat)
    yield from writer.end_paragraph()


def _in_brief(excerpt: Excerpt) -> list[str]:
    latest: deque[str] = deque(maxlen=MOST_HEADLINES)
    for beat in excerpt.beats():
        sentences = beat.narrated.sentences
        if headlines := [each.marked for each in sentences if each.weight is Weight.HEADLINE]:
            latest.append(" ".join(headlines))
    old = excerpt.before.stronghold.developments
    built = [
        boon.name for id, boon in excerpt.game.stronghold.developments.items() if id not in old
    ]
    if built:
        return [*latest, f"Built: {listed(built)}."]
    return list(latest)


def _standing(before: World, after: World) -> Facts:
    was = before.stronghold
    now = after.stronghold
    count = _compared(str(len(after.held)), str(len(before.held)))
    return Facts(
        {
            "Date": after.campaign.date.label,
            "Stability": _compared(signed(now.stability), signed(was.stability)),
            "Regions": f"{count}: {listed(region.name for region in after.held)}",
            "Army": _compared(army(now.army), army(was.army)),
            "Factions": dispositions(after),
        }
    )


def _compared(now: str, was: str) -> str:
    return now if now == was else f"{now} (was {was})"


def _what_is_next(game: Game) -> list[str]:
    coming = [due(game.world)]
    if mission := mission_summary(game):
        coming.append(f"The mission: {mission}.")
    if not game.campaign.outcome:
        for threat, takes, cost in threat_table(game.world).rows:
            coming.append(f"{threat} ({takes}). If ignored: {cost}.")
    return coming


class _StoryWriter:
    """Gathers sentences into a paragraph until something ends it."""

    def __init__(self, excerpt: Excerpt) -> None:
        self._sessions = excerpt.sessions
        self._sentences: list[str] = []
        self._names: set[str] = set()
        self._previous: NarratedEntry | None = None
        self._mapped_encounter = ""

    def tell(self, beat: Beat) -> Iterator[Block]:
        narrated = beat.narrated
        sentences = [each for each in narrated.sentences if each.weight is not Weight.DETAIL]
        if not sentences:
            return
        yield from self._open_section(beat)
        self._previous = narrated
        self._names.update(narrated.names)
        for sentence in sentences:
            if sentence.weight is Weight.NOTE:
                yield from self.end_paragraph()
                yield Quote(sentence.text, sentence.secret)
            else:
                self._sentences.append(sentence.marked)
        yield from self._map_once(beat)
        if sum(map(len, self._sentences)) > PARAGRAPH:
            yield from self.end_paragraph()

    def end_paragraph(self) -> Iterator[Block]:
        if not self._sentences:
            return
        yield Paragraph(as_prose(self._sentences, self._names))
        self._sentences.clear()
        # The rest of the entry that is being told may go into the next paragraph.
        self._names.intersection_update(self._previous.names if self._previous else ())

    def _open_section(self, beat: Beat) -> Iterator[Block]:
        """A heading or a new exchange begins a new paragraph."""
        moment = beat.narrated.moment
        headings = list(self._headings(beat.narrated))
        if not headings and self._previous and _in_one_exchange(self._previous.moment, moment):
            return
        yield from self.end_paragraph()
        yield from headings
        if moment.exchange:
            encounter = beat.world().encounter
            word = encounter.exchange_word if encounter else Encounter.exchange_word
            self._sentences.append(f"{word} {moment.exchange}.")

    def _headings(self, narrated: NarratedEntry) -> Iterator[Block]:
        previous = self._previous
        new_season = previous is None or previous.moment.season != narrated.moment.season
        new_session = previous is None or previous.session != narrated.session
        new_mission = previous is None or new_season or not previous.mission
        new_encounter = previous is None or previous.moment.encounter != narrated.moment.encounter
        session = self._sessions.get(narrated.session)
        if new_season:
            yield Heading(narrated.moment.date.label)
        if session and new_session:
            yield Paragraph(f"({session.heading}, played on {session.date}.)")
        if narrated.mission and new_mission:
            yield Heading(narrated.mission, 3)
        if narrated.encounter and new_encounter:
            yield _encounter_heading(narrated)
        if previous and _is_afield(previous) and not _is_afield(narrated) and not new_season:
            yield Heading("Afterwards", 3)

    def _map_once(self, beat: Beat) -> Iterator[Block]:
        address = beat.narrated.moment.encounter
        if not address or address == self._mapped_encounter or _kind_of(address) == "challenge":
            return
        if board := _map_in_play(beat.world()):
            self._mapped_encounter = address
            yield from self.end_paragraph()
            yield board


def _in_one_exchange(one: Moment, other: Moment) -> bool:
    return one.encounter == other.encounter and one.exchange == other.exchange


def _is_afield(narrated: NarratedEntry) -> bool:
    return bool(narrated.mission or narrated.encounter)


def _kind_of(address: str) -> str:
    kind, _, _ = address.partition("/")
    return kind


def _encounter_heading(narrated: NarratedEntry) -> Heading:
    if not narrated.mission:
        return Heading(narrated.encounter, 3)
    kind = _kind_of(narrated.moment.encounter)
    return Heading(f"The {_PARTS_OF_A_MISSION.get(kind, kind)}", 4)


def _map_in_play(world: World) -> Map | None:
    """The map, once everyone stands on it."""
    encounter = world.encounter
    if encounter is None or not encounter.exchange:
        return None
    blocks = board_of(encounter.kind).blocks(encounter, world)
    return next((block for block in blocks if isinstance(block, Map) and block.cells), None)
