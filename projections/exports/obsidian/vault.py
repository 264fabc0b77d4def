"""A note for each season and each subject, and one for the campaign that leads to them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby, islice
from pathlib import PurePosixPath

from warlog.domain.core.english import listed
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.story.subjects import Subject, without_links
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.story.subjects import in_the_world, is_secret, keys_of
from warlog.projections.accounts.deeds import by_season, pasts_of
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.exports.detail import Detail
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import markdown, spaced_out
from warlog.projections.exports.obsidian import subjects
from warlog.projections.exports.obsidian.links import Links, Titles
from warlog.projections.exports.obsidian.marks import INDEX, Note
from warlog.projections.exports.recap import recap
from warlog.projections.exports.record import record
from warlog.projections.exports.story import story
from warlog.projections.page import Block, Bullets, Facts, Heading, Paragraph, Passage, Quote
from warlog.projections.sheets.notes import FiledNote
from warlog.projections.sheets.story import related, thread_table
from warlog.projections.sheets.subjects import sheet_of

_LISTED = ("Heroes", "People", "Factions", "Regions")
"""The folders that the campaign's note lists. It has a table of the threads."""


class Vault:
    """The campaign as it stood at the end of an excerpt, which begins with its founding."""

    def __init__(
        self,
        excerpt: Excerpt,
        views: Iterable[EntryView],
        notes: Sequence[FiledNote],
        placed: Mapping[str, str],
        after: int,
    ) -> None:
        """`placed` are the paths of the notes that the folder has, by their keys.

        A season that ended by the entry `after` has a note only if it is among them.
        """
        game = excerpt.game
        self._excerpt = excerpt
        self._game = game
        self._notes = notes
        self._as_typed = {without_links(note.text): note.text for note in notes}
        written = subjects.written_of(game, notes)
        keys = {each: keys_of(game, each) for each in subjects.candidates(game, written)}
        seasons, self._deeds = pasts_of(keys, views, game.world)
        self._subjects = [
            each
            for each in keys
            if subjects.is_in_the_story(game, each, self._deeds[each], written)
        ]
        dates = {each.date for each in seasons if each.last_entry > after}
        self._seasons = [
            each for each in seasons if each.date in dates or _key(each.date) in placed
        ]
        self._dates = list(dict.fromkeys(each.date for each in self._seasons))
        self._paths = self._placed(keys, placed)

    def notes(self) -> Iterator[Note]:
        for subject in self._subjects:
            yield self._note(_key(subject), subject.name, subject.kind, self._page(subject))
        told: dict[Date, list[Block]] = defaultdict(list)
        for date, blocks in self._told():
            told[date] += blocks
        for date, blocks in told.items():
            yield self._note(_key(date), date.label, "season", [Heading(date.label, 1), *blocks])
        yield self._note(INDEX, self._excerpt.title, INDEX, self._index())

    def _placed(self, candidates: Iterable[Subject], placed: Mapping[str, str]) -> dict[str, str]:
        """A region takes its title before it has a note, so that no other note is in its way."""
        wanted = {_key(each): (subjects.FOLDERS[each.kind], each.name) for each in candidates}
        for date in self._dates:
            wanted[_key(date)] = ("Seasons", f"Year {date.year} {date.season.label}")
        wanted[INDEX] = ("", self._game.stronghold.name)
        titles = Titles(PurePosixPath(path).stem for path in placed.values())
        return {
            key: placed.get(key) or str(PurePosixPath(folder, f"{titles.claim(name)}.md"))
            for key, (folder, name) in wanted.items()
        }

    def _title(self, key: str) -> str:
        return PurePosixPath(self._paths[key]).stem

    @cached_property
    def _links(self) -> Links:
        titles = {each: self._title(_key(each)) for each in self._subjects}
        mentioned = {region.name: "" for region in self._game.world.regions.values()}
        mentioned |= {self._when(date): self._when(date) for date in self._dates}
        for subject in reversed(self._subjects):
            if subjects.FOLDERS[subject.kind] != subjects.RULES:
                mentioned[subject.name] = titles[subject]
        titles[in_the_world(self._game, STRONGHOLD)] = self._title(INDEX)
        typed: dict[str, str] = {}
        for name, subject in subjects.linked_by(self._game, self._notes):
            if subject in titles:
                typed.setdefault(name, titles[subject])
        return Links(mentioned, typed)

    def _when(self, date: Date) -> str:
        """The title of the season's note, if it has one, since that becomes a link."""
        return self._title(_key(date)) if _key(date) in self._paths else date.label

    def _note(self, key: str, name: str, kind: str, blocks: Iterable[Block]) -> Note:
        title = self._title(key)
        parts = markdown(
            map(self._with_links, blocks), lambda text: self._links.escaped(text, title)
        )
        return Note(key, self._paths[key], name, kind, "".join(spaced_out(parts)))

    def _with_links(self, block: Block) -> Block:
        """A log has the table's notes without their links, so those are put back."""
        typed = self._as_typed
        if isinstance(block, Quote):
            return block._replace(text=typed.get(block.text, block.text))
        if isinstance(block, Passage):
            sentences = [
                each._replace(text=typed.get(each.text, each.text)) for each in block.sentences
            ]
            return block._replace(sentences=sentences)
        return block

    def _page(self, subject: Subject) -> Iterator[Block]:
        yield from sheet_of(self._game, subject)
        yield from related(self._game, subject)
        yield from self._notes_on(subject)
        if deeds := self._deeds[subject]:
            yield Heading("History")
            yield Facts({self._when(date): text for date, text in by_season(deeds)})

    def _notes_on(self, subject: Subject) -> Iterator[Block]:
        keys = keys_of(self._game, subject)
        notes = [note for note in self._notes if note.keys & keys]
        if notes:
            yield Heading("Notes")
        for date, of_the_season in groupby(notes, lambda note: note.date):
            yield Paragraph(f"{self._when(date)}:")
            for note in of_the_season:
                revealed = f" (Revealed in {note.revealed.label}.)" if note.revealed else ""
                yield Quote(note.text + revealed, note.is_untold)

    def _told(self) -> Iterator[tuple[Date, list[Block]]]:
        """A season that was returned to comes twice."""
        excerpt = self._excerpt
        if excerpt.detail is Detail.FULL:
            for date, beats in groupby(excerpt.beats(), lambda beat: beat.narrated.moment.date):
                if date in self._dates:
                    without_the_date = islice(record(beats, excerpt.sessions), 1, None)
                    yield date, list(without_the_date)
            return
        for season in self._seasons:
            if excerpt.detail is Detail.RECAP:
                blocks = recap([season], self._game)
            else:
                blocks = story([season], self._game, excerpt.sessions)
            yield season.date, list(map(_without_what_is_next, blocks))

    def _index(self) -> Iterator[Block]:
        game = self._game
        yield Heading(self._excerpt.title, 1)
        yield from recap(self._seasons, game)
        yield Heading("Seasons")
        yield Bullets([self._when(date) for date in self._dates])
        yield Heading("Pages")
        yield Facts({folder: listed(self._names_in(folder)) for folder in _LISTED})
        yield thread_table(game, game.world.threads.values())
        yield from self._notes_on(in_the_world(game, STRONGHOLD))

    def _names_in(self, folder: str) -> Iterator[str]:
        for each in self._subjects:
            if subjects.FOLDERS[each.kind] == folder:
                yield f"(secret) {each.name}" if is_secret(self._game, each) else each.name


def _key(of: Subject | Date) -> str:
    return f"{of.kind}:{of.id}" if isinstance(of, Subject) else f"season:{of}"


def _without_what_is_next(block: Block) -> Block:
    """That is true only of today, so the campaign's note has it and no season's does."""
    if isinstance(block, Facts):
        return Facts({label: value for label, value in block.pairs if label != "Next"})
    return block
