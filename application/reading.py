"""Reading the log, and going through an encounter again."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.catalogue import declarations
from warlog.application.report import rolls_data
from warlog.application.requests import For, From, InSession, Query, To
from warlog.application.stored_commands import stored_command
from warlog.application.stretch import Stretch
from warlog.application.when import is_reserved, session_number, span_of, stretch_of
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
    from warlog.application.past import Past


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

    def answer(self, past: Past) -> Page:
        if self.all and self.audience is Audience.PLAYERS:
            raise Refused("The audit is for the game master alone.")
        stretch = stretch_of(past, self.start, self.to, self.session, self.audience)
        story = self.story(past, stretch)
        standing = set(past.journal.back_from(past.head)) if self.all else None
        return Page(
            passages(story, standing), lambda: {"entries": [_data(t, standing) for t in story]}
        )

    def story(self, past: Past, stretch: Stretch) -> Iterator[NarratedEntry]:
        wanted = self._wanted(past)
        numbers: Iterable[int]
        if self.all and self.session:
            session = session_number(past, self.session)
            headers = past.journal.headers(range(past.tip.number, 0, -1))
            numbers = (header.number for header in headers if header.session == session)
        elif self.all:
            last = stretch.last if self.to else past.tip.number
            numbers = range(last, stretch.after, -1)
        else:
            numbers = takewhile(lambda n: n > stretch.after, past.journal.back_from(stretch.last))
        backwards = iter(numbers)
        if self.count is None:
            yield from filter(wanted, past.story(list(backwards)[::-1], self.audience))
            return
        found: deque[NarratedEntry] = deque()
        reach = self.count
        while len(found) < self.count and (chunk := list(islice(backwards, reach))):
            found.extendleft(list(filter(wanted, past.story(chunk[::-1], self.audience)))[::-1])
            reach = min(4 * reach, 1000)
        yield from list(found)[len(found) - min(len(found), self.count) :]

    def _wanted(self, past: Past) -> Callable[[NarratedEntry], bool]:
        id, name = _named(past, self.about, self.audience) if self.about else ("", "")
        # Accents are ignored, unless they are all that tells two heroes apart.
        alike = [hero for hero in past.world.heroes.values() if slug(hero.name) == slug(name)]
        plain = spelling if len(alike) > 1 else unaccented
        text = (self.grep or "").casefold()

        def wanted(told: NarratedEntry) -> bool:
            concerns = not id or id in told.about or begins(plain(name), plain(told.text))
            typed = _command(told) if self.all and text else ""
            return concerns and text in f"{told.text}\n{typed}".casefold()

        return wanted


class Replay(Query, words="replay", example="replay skirmish"):
    """Tell an encounter again, finished or not. By default, the latest."""

    what: Annotated[
        str | None, Argument(Takes.SUBJECT, "Its kind or title, or a WHEN within it.")
    ] = None
    step: Annotated[bool, Switch("Show the board after each entry.")] = False
    audience: For = Audience.GM

    def answer(self, past: Past) -> Page:
        numbers = self._entries(past)
        story = past.story(numbers, self.audience)
        blocks = self._stepped(past, numbers) if self.step else passages(story, None)
        return Page(blocks, lambda: {"entries": [_data(told, None) for told in story]})

    def _entries(self, past: Past) -> list[int]:
        within, words = Stretch(0, past.head), slug(self.what or "encounter")
        if self.what and (is_reserved(self.what) or words in past.marks()):
            within, words = span_of(past, self.what, self.audience).stretch, "encounter"
            copy = past.counterpart(within.last, past.head)
            if copy and past.header(copy).original == past.header(within.last).original:
                within = Stretch(past.counterpart(within.after, copy), copy)
        numbers: list[int] = []
        address = ""
        for header in past.backwards(past.head if past.is_on_line(within.last) else within.last):
            if header.moment.encounter != address:
                if self._fits(past, address, numbers, words, within):
                    break
                address, numbers = header.moment.encounter, []
            numbers.append(header.number)
        else:
            raise Refused(f"There is no {'such ' if self.what else ''}encounter to replay.")
        return numbers[::-1]

    def _fits(self, past: Past, address: str, back: list[int], words: str, within: Stretch) -> bool:
        if not address or back[-1] > within.last or back[0] < within.after:
            return False
        if words == "encounter" or begins(words, slug(address)):
            return True
        return begins(words, slug(past.world_at(back[-1]).at(address).title))

    def _stepped(self, past: Past, numbers: list[int]) -> Iterator[Block]:
        hidden = past.hidden_notes()
        for entry, world in past.walk(numbers):
            for told in self.audience.story([narrate(entry, world, hidden)]):
                encounter = world.at(told.moment.encounter)
                assert isinstance(encounter, Encounter)
                yield Passage(told.entry, told.lines)
                yield from board(self.audience.encounter(encounter), self.audience.world(world))
                yield Pause()


def passages(story: Iterable[NarratedEntry], standing: set[int] | None) -> Iterator[Block]:
    """With the `standing` entries given, each passage also says who typed what."""
    season = None
    for told in story:
        if told.moment.season != season:
            season = told.moment.season
            yield Heading(told.moment.date.label)
        if standing is None:
            yield Passage(told.entry, told.lines or [detail(_command(told))])
        else:
            yield Passage(told.entry, told.lines, _audit(told, standing))
    if season is None:
        yield Paragraph("No entry fits.")


def _named(past: Past, typed: str, audience: Audience) -> tuple[str, str]:
    """A foe of a finished encounter is no longer in the world, so it is sought as it was typed."""
    names = audience.world(past.world).names()
    try:
        id = match(typed, names.items(), "hero or place")
    except UnknownName:
        return unaccented(typed), typed
    return id, names[id]


def _command(told: NarratedEntry) -> str:
    if told.header is None:
        return ""
    declarations(stored_words(told.header.command).partition(" ")[0])
    return line_for(stored_command(told.header.command))


def _is_undone(told: NarratedEntry, standing: set[int]) -> bool:
    return bool(told.header and told.header.kind == Kind.ACTION and told.entry not in standing)


def _audit(told: NarratedEntry, standing: set[int]) -> str:
    header = told.header
    assert header
    parts = [header.time.replace("T", " ").replace("Z", " UTC"), header.author, _command(told)]
    parts += [f"[{roll} {'typed' if roll.typed else 'rolled'}]" for roll in told.rolls]
    parts += [f"(from {header.parent} to {header.head})"] * (header.kind == Kind.MOVE)
    return " ".join(filter(None, ["(undone)" * _is_undone(told, standing), *parts]))


def _data(told: NarratedEntry, standing: set[int] | None) -> dict[str, Any]:
    data: dict[str, Any] = {"entry": told.entry, "text": told.text or _command(told)}
    data |= {"rolls": rolls_data(told.rolls), "season": str(told.moment.date)}
    data["session"] = told.session or None
    if header := told.header:
        data |= {"command": _command(told), "by": header.author, "time": header.time}
        if standing is not None:
            data |= {"kind": header.kind, "parent": header.parent, "head": header.head}
            data["undone"] = _is_undone(told, standing)
    return data


COMMANDS = (Log, Replay)
