"""`log`: the story so far, or the audit of who typed what."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.authors import is_a_seat
from warlog.application.journal.entry_range import EntryRange
from warlog.application.journal.stored_commands import stored_command
from warlog.application.journal.when import range_of, session_number
from warlog.application.report import rolls_data
from warlog.application.requests import For, From, InSession, Query, To
from warlog.domain.core.declarations import Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.names import begins, slug, spelling, unaccented
from warlog.domain.core.values import Amount
from warlog.domain.model.entries import Header, Kind
from warlog.domain.rules.story.subjects import find_subject, keys_of
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for
from warlog.projections.narration import NarratedEntry, detail
from warlog.projections.page import Block, Heading, Page, Paragraph, Passage

if TYPE_CHECKING:
    from warlog.application.journal.history import History


MOST_READ_AT_ONCE = 1000

Last = Annotated[Amount | None, Option(Takes.NUMBER, "Only the last so many.", short="-n")]
Audit = Annotated[bool, Switch("The audit: every entry, undone or not, and who typed what.")]


class Log(Query, words="log", example="log -n 5"):
    """Tell the entries of the present line, the oldest first."""

    open_to = Opening(Giver.ANY_PLAYER, "count about grep start to session audience")

    count: Last = None
    all: Audit = False
    about: Annotated[str | None, Option(Takes.ABOUT, "Only those that concern it.")] = None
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
        standing = set(history.line_to(history.head)) if self.all else None
        return Page(passages(story, standing), lambda: story_data(story, standing))

    def story(self, history: History, entry_range: EntryRange) -> Iterator[NarratedEntry]:
        """The entries of a range that pass the filters, the oldest first."""
        is_wanted = self._filter(history)
        backwards = self._backwards(history, entry_range)

        def wanted_among(numbers: Iterable[int]) -> Iterator[NarratedEntry]:
            return filter(is_wanted, history.story(sorted(numbers), self.audience))

        if self.count is None:
            yield from wanted_among(backwards)
            return
        # A filter may pass few, so each look back goes further than the last.
        found: list[NarratedEntry] = []
        reach = self.count
        while len(found) < self.count:
            numbers = list(islice(backwards, reach))
            if not numbers:
                break
            found = [*wanted_among(numbers), *found]
            reach = min(4 * reach, MOST_READ_AT_ONCE)
        yield from found[-self.count :]

    def _backwards(self, history: History, entry_range: EntryRange) -> Iterator[int]:
        """The numbers of the entries to look through, the latest first."""
        if not self.all:
            return history.numbers_backwards(entry_range)
        if self.session:
            session = session_number(history, self.session)
            headers = history.journal.headers(range(history.tip.number, 0, -1))
            return (each.number for each in headers if history.labels.session_of(each) == session)
        last = entry_range.last if self.to else history.tip.number
        return iter(range(last, entry_range.after, -1))

    def _filter(self, history: History) -> Callable[[NarratedEntry], bool]:
        keys, name = _named(history, self.about, self.audience) if self.about else (set(), "")
        # Accents are ignored, unless they are all that tells two heroes apart.
        alike = [hero for hero in history.world.heroes.values() if slug(hero.name) == slug(name)]
        plain = spelling if len(alike) > 1 else unaccented
        text = (self.grep or "").casefold()

        def is_wanted(narrated: NarratedEntry) -> bool:
            is_named = begins(plain(name), plain(narrated.text))
            concerns = not keys or bool(keys & narrated.about) or is_named
            typed = _command(narrated) if self.all and text else ""
            return concerns and text in f"{narrated.text}\n{typed}".casefold()

        return is_wanted


def passages(story: Iterable[NarratedEntry], standing: set[int] | None = None) -> Iterator[Block]:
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


def story_data(story: Iterable[NarratedEntry], standing: set[int] | None = None) -> dict[str, Any]:
    """The same as `passages`, for a program."""
    return {"entries": [_entry_data(narrated, standing) for narrated in story]}


def _named(history: History, typed: str, audience: Audience) -> tuple[set[str], str]:
    """Its keys and its name. What has no page is sought as it was typed."""
    game = history.game(audience=audience)
    try:
        subject = find_subject(game, typed)
    except UnknownName:
        return {unaccented(typed)}, typed
    return keys_of(game, subject), subject.name


def _command(narrated: NarratedEntry) -> str:
    """The line that was typed, of which players are told nothing."""
    if narrated.header is None:
        return ""
    return line_for(stored_command(narrated.header.command))


def _is_undone(header: Header, standing: set[int]) -> bool:
    return header.kind == Kind.ACTION and header.number not in standing


def _audit(narrated: NarratedEntry, standing: set[int]) -> str:
    header = narrated.header
    assert header
    time = header.time.replace("T", " ").replace("Z", " UTC")
    parts = [time, header.author, _command(narrated)]
    if _is_undone(header, standing):
        parts.insert(0, "(undone)")
    typed = "typed at a seat" if is_a_seat(header.author) else "typed"
    for roll in narrated.rolls:
        parts.append(f"[{roll} {typed}]" if roll.typed else f"[{roll} rolled]")
    if header.kind == Kind.MOVE:
        parts.append(f"(from {header.parent} to {header.head})")
    return " ".join(part for part in parts if part)


def _entry_data(narrated: NarratedEntry, standing: set[int] | None) -> dict[str, Any]:
    data: dict[str, Any] = {
        "entry": narrated.entry,
        "text": narrated.text or _command(narrated),
        "rolls": rolls_data(narrated.rolls),
        "season": str(narrated.moment.date),
        "session": narrated.session or None,
    }
    if header := narrated.header:
        data |= {"command": _command(narrated), "by": header.author, "time": header.time}
        if standing is not None:
            data |= {"kind": header.kind, "parent": header.parent, "head": header.head}
            data["undone"] = _is_undone(header, standing)
    return data


COMMANDS = (Log,)
