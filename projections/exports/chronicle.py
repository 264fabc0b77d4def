"""A session log for people to enjoy: a recap, then the story by season, mission and exchange."""

from collections import deque
from collections.abc import Iterable, Iterator

from warlog.domain.core.english import listed, signed
from warlog.domain.model.world import World
from warlog.domain.steps import due
from warlog.projections.encounters import board_of
from warlog.projections.exports.excerpt import Beat, Excerpt
from warlog.projections.exports.prose import woven
from warlog.projections.maps import Map
from warlog.projections.narration import NarratedEntry, Weight
from warlog.projections.page import Block, Bullets, Facts, Heading, Paragraph, Quote
from warlog.projections.phrases import army
from warlog.projections.sheets.dashboard import mission_line
from warlog.projections.sheets.threats import threat_table

MOST_HEADLINES = 40
PARAGRAPH = 700
"""A paragraph ends with the entry that takes it past so many characters."""

_CALLED = {"challenge": "way there", "diplomacy": "talks", "warfare": "battle", "overworld": "war"}


def chronicle(excerpt: Excerpt) -> Iterator[Block]:
    yield Heading(excerpt.title, 1)
    yield from recap(excerpt)
    yield from story(excerpt, excerpt.beats())


def recap(excerpt: Excerpt) -> Iterator[Block]:
    game, before, after = excerpt.game, excerpt.before, excerpt.game.world
    narrated = (beat.narrated.sentences for beat in excerpt.beats())
    by_entry = (
        " ".join(e.text for e in lines if e.weight is Weight.HEADLINE) for lines in narrated
    )
    headlines = deque(filter(None, by_entry), MOST_HEADLINES)
    was, now = before.stronghold, after.stronghold
    built = [boon.name for id, boon in now.developments.items() if id not in was.developments]
    yield Heading("In brief")
    yield Bullets([*headlines, *[f"Built: {listed(built)}."] * bool(built)] or ["A quiet time."])
    yield Heading("Where things stand")
    yield Facts(
        {
            "Date": after.campaign.date.label,
            "Stability": _since(signed(now.stability), signed(was.stability)),
            "Regions": _since(str(len(after.held)), str(len(before.held)))
            + f": {listed(r.name for r in after.held)}",
            "Army": _since(army(now.army), army(was.army)),
            "Factions": ", ".join(
                f"{f.name} {signed(f.disposition)}" for f in after.minor_factions
            ),
        }
    )
    yield Heading("What is next")
    threats = [
        f"{what} ({takes}). If ignored: {cost}." for what, takes, cost in threat_table(after).rows
    ]
    planned = [f"The mission: {line}." for line in [mission_line(game)] if line]
    yield Bullets([due(after), *planned, *([] if after.campaign.outcome else threats)])


def story(excerpt: Excerpt, beats: Iterable[Beat]) -> Iterator[Block]:
    prose: list[str] = []
    names: set[str] = set()
    previous: NarratedEntry | None = None
    drawn = ""

    def flush() -> Iterator[Block]:
        if prose:
            yield Paragraph(woven(prose, names))
            prose.clear()
            names.intersection_update(previous.names if previous else ())

    for narrated, world, _ in beats:
        lines = [line for line in narrated.sentences if line.weight is not Weight.DETAIL]
        if not lines:
            continue
        turning = list(_headings(excerpt, previous, narrated))
        if turning or _exchange(narrated) != (previous and _exchange(previous)):
            yield from flush()
            yield from turning
            prose += [f"{_exchange_word(world())} {narrated.moment.exchange}."] * bool(
                narrated.moment.exchange
            )
        previous = narrated
        names.update(narrated.names)
        for line in lines:
            if line.weight is Weight.NOTE:
                yield from flush()
                yield Quote(line.text, line.secret)
            else:
                prose.append(line.text)
        if narrated.moment.encounter != drawn and (field := _field(world())):
            drawn = narrated.moment.encounter
            yield from flush()
            yield field
        if sum(map(len, prose)) > PARAGRAPH:
            yield from flush()
    yield from flush()


def _headings(
    excerpt: Excerpt, previous: NarratedEntry | None, narrated: NarratedEntry
) -> Iterator[Block]:
    new_season = previous is None or previous.moment.season != narrated.moment.season
    if new_season:
        yield Heading(narrated.moment.date.label)
    session = excerpt.sessions.get(narrated.session)
    if session and (previous is None or previous.session != narrated.session):
        yield Paragraph(f"({session.heading}, played on {session.date}.)")
    if narrated.mission and (new_season or not (previous and previous.mission)):
        yield Heading(narrated.mission, 3)
    if narrated.encounter and not (
        previous and previous.moment.encounter == narrated.moment.encounter
    ):
        kind = narrated.moment.encounter.partition("/")[0]
        yield (
            Heading(f"The {_CALLED.get(kind, kind)}", 4)
            if narrated.mission
            else Heading(narrated.encounter, 3)
        )
    if (
        previous
        and (previous.mission or previous.encounter)
        and not (narrated.mission or narrated.encounter or new_season)
    ):
        yield Heading("Afterwards", 3)


def _exchange(narrated: NarratedEntry) -> tuple[str, int]:
    return narrated.moment.encounter, narrated.moment.exchange


def _exchange_word(world: World) -> str:
    return world.encounter.exchange_word if world.encounter else "Exchange"


def _field(world: World) -> Map | None:
    """The map, once everyone stands on it."""
    fight = world.encounter
    if fight is None or not fight.exchange or fight.kind == "challenge":
        return None
    blocks = board_of(fight.kind).blocks(fight, world)
    return next((block for block in blocks if isinstance(block, Map) and block.cells), None)


def _since(now: str, was: str) -> str:
    return now if now == was else f"{now} (was {was})"
