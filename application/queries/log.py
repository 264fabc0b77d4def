"""Reading the log, and going through an encounter again."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.catalogue import declarations
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.stored_commands import stored_command
from warlog.application.journal.when import is_reserved, range_of, session_number, span_of
from warlog.application.report import rolls_data
from warlog.application.requests import For, From, InSession, Query, To
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.names import begins, match, slug, spelling, unaccented
from warlog.domain.core.values import Amount
from warlog.domain.model.entries import Kind
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.stored import stored_words
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for
from warlog.projections.narration import NarratedEntry, detail, narrate
from warlog.projections.page import Block, Heading, Page, Paragraph, Passage, Pause
from warlog.projections.sheets.mission import board

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Log(Query, words="log", example="log -n 5"):
    """Tell the entries of the present line, the oldest first."""

    count: Annotated[Amount | None, Option(Takes.NUMBER, "Only the last so many.", short="-n")] = (
        None
    )
    all: Annotated[bool, Switch("The audit: every entry, undone or not, and who typed what.")] = (
        False
    )
    about: Annotated[str | None, Option(Takes.NAME, "Only those that concern it.")] = None
    grep: Annotated[str | None, Option(Takes.TEXT, "Only those that hold this text.")] = None
    start: From = None
    to: To = None
    session: InSession = None
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        if self.all and self.audience is Audience.PLAYERS:
            raise Refused("The audit is for the game master alone.")
        entry_range = range_of(history, self.start, self.to, self.session, self.audience)
        story = self.story(history, entry_range)
        standing = set(history.journal.back_from(history.head)) if self.all else None
        return Page(
            passages(story, standing), lambda: {"entries": [_data(t, standing) for t in story]}
        )

    def story(self, history: History, entry_range: EntryRange) -> Iterator[NarratedEntry]:
        wanted = self._wanted(history)
        numbers: Iterable[int]
        if self.all and self.session:
            session = session_number(history, self.session)
            headers = history.journal.headers(range(history.tip.number, 0, -1))
            numbers = (header.number for header in headers if header.session == session)
        elif self.all:
            last = entry_range.last if self.to else history.tip.number
            numbers = range(last, entry_range.after, -1)
        else:
            numbers = takewhile(
                lambda n: n > entry_range.after, history.journal.back_from(entry_range.last)
            )
        backwards = iter(numbers)
        if self.count is None:
            yield from filter(wanted, history.story(list(backwards)[::-1], self.audience))
            return
        found: deque[NarratedEntry] = deque()
        reach = self.count
        while len(found) < self.count and (chunk := list(islice(backwards, reach))):
            found.extendleft(list(filter(wanted, history.story(chunk[::-1], self.audience)))[::-1])
            reach = min(4 * reach, 1000)
        yield from list(found)[len(found) - min(len(found), self.count) :]

    def _wanted(self, history: History) -> Callable[[NarratedEntry], bool]:
        id, name = _named(history, self.about, self.audience) if self.about else ("", "")
        # Accents are ignored, unless they are all that tells two heroes apart.
        alike = [hero for hero in history.world.heroes.values() if slug(hero.name) == slug(name)]
        plain = spelling if len(alike) > 1 else unaccented
        text = (self.grep or "").casefold()

        def wanted(narrated: NarratedEntry) -> bool:
            concerns = not id or id in narrated.about or begins(plain(name), plain(narrated.text))
            typed = _command(narrated) if self.all and text else ""
            return concerns and text in f"{narrated.text}\n{typed}".casefold()

        return wanted


class Replay(Query, words="replay", example="replay skirmish"):
    """Tell an encounter again, finished or not. By default, the latest."""

    what: Annotated[
        str | None, Argument(Takes.SUBJECT, "Its kind or title, or a WHEN within it.")
    ] = None
    step: Annotated[bool, Switch("Show the board after each entry.")] = False
    audience: For = Audience.GM

    def answer(self, history: History) -> Page:
        numbers = self._entries(history)
        story = history.story(numbers, self.audience)
        blocks = self._stepped(history, numbers) if self.step else passages(story, None)
        return Page(blocks, lambda: {"entries": [_data(narrated, None) for narrated in story]})

    def _entries(self, history: History) -> list[int]:
        within, words = EntryRange(0, history.head), slug(self.what or "encounter")
        if self.what and (is_reserved(self.what) or words in history.marks()):
            within, words = span_of(history, self.what, self.audience).entry_range, "encounter"
            copy = history.counterpart(within.last, history.head)
            if copy and history.header(copy).original == history.header(within.last).original:
                within = EntryRange(history.counterpart(within.after, copy), copy)
        numbers: list[int] = []
        address = ""
        for header in history.backwards(
            history.head if history.is_on_line(within.last) else within.last
        ):
            if header.moment.encounter != address:
                if self._fits(history, address, numbers, words, within):
                    break
                address, numbers = header.moment.encounter, []
            numbers.append(header.number)
        else:
            raise Refused(f"There is no {'such ' if self.what else ''}encounter to replay.")
        return numbers[::-1]

    def _fits(
        self, history: History, address: str, back: list[int], words: str, within: EntryRange
    ) -> bool:
        if not address or back[-1] > within.last or back[0] < within.after:
            return False
        if words == "encounter" or begins(words, slug(address)):
            return True
        return begins(words, slug(history.world_at(back[-1]).at(address).title))

    def _stepped(self, history: History, numbers: list[int]) -> Iterator[Block]:
        hidden = history.hidden_notes()
        for entry, world in history.walk(numbers):
            for narrated in self.audience.story([narrate(entry, world, hidden)]):
                encounter = world.at(narrated.moment.encounter)
                assert isinstance(encounter, Encounter)
                yield Passage(narrated.entry, narrated.sentences)
                yield from board(self.audience.encounter(encounter), self.audience.world(world))
                yield Pause()


def passages(story: Iterable[NarratedEntry], standing: set[int] | None) -> Iterator[Block]:
    """With the `standing` entries given, each passage also says who typed what."""
    season = None
    for narrated in story:
        if narrated.moment.season != season:
            season = narrated.moment.season
            yield Heading(narrated.moment.date.label)
        if standing is None:
            yield Passage(narrated.entry, narrated.sentences or [detail(_command(narrated))])
        else:
            yield Passage(narrated.entry, narrated.sentences, _audit(narrated, standing))
    if season is None:
        yield Paragraph("No entry fits.")


def _named(history: History, typed: str, audience: Audience) -> tuple[str, str]:
    """A foe of a finished encounter is no longer in the world, so it is sought as it was typed."""
    names = audience.world(history.world).names()
    try:
        id = match(typed, names.items(), "hero or place")
    except UnknownName:
        return unaccented(typed), typed
    return id, names[id]


def _command(narrated: NarratedEntry) -> str:
    if narrated.header is None:
        return ""
    declarations(stored_words(narrated.header.command).partition(" ")[0])
    return line_for(stored_command(narrated.header.command))


def _is_undone(narrated: NarratedEntry, standing: set[int]) -> bool:
    return bool(
        narrated.header and narrated.header.kind == Kind.ACTION and narrated.entry not in standing
    )


def _audit(narrated: NarratedEntry, standing: set[int]) -> str:
    header = narrated.header
    assert header
    parts = [header.time.replace("T", " ").replace("Z", " UTC"), header.author, _command(narrated)]
    parts += [f"[{roll} {'typed' if roll.typed else 'rolled'}]" for roll in narrated.rolls]
    parts += [f"(from {header.parent} to {header.head})"] * (header.kind == Kind.MOVE)
    return " ".join(filter(None, ["(undone)" * _is_undone(narrated, standing), *parts]))


def _data(narrated: NarratedEntry, standing: set[int] | None) -> dict[str, Any]:
    data: dict[str, Any] = {"entry": narrated.entry, "text": narrated.text or _command(narrated)}
    data |= {"rolls": rolls_data(narrated.rolls), "season": str(narrated.moment.date)}
    data["session"] = narrated.session or None
    if header := narrated.header:
        data |= {"command": _command(narrated), "by": header.author, "time": header.time}
        if standing is not None:
            data |= {"kind": header.kind, "parent": header.parent, "head": header.head}
            data["undone"] = _is_undone(narrated, standing)
    return data


COMMANDS = (Log, Replay)
