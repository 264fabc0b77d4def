"""The chronicle as one HTML file that needs nothing else, and reads and prints without scripts."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from warlog.domain.model.campaign.calendar import Date
from warlog.projections.exports.chronicle import chronicle
from warlog.projections.exports.contents import contents_of
from warlog.projections.exports.detail import Detail
from warlog.projections.exports.excerpt import Beat, Excerpt
from warlog.projections.exports.record import record
from warlog.projections.exports.replay import Replay, Replays
from warlog.projections.html.environment import new_environment
from warlog.projections.html.inlined import inlined
from warlog.projections.page import Block, Passage, Unfold, is_empty
from warlog.projections.sheets import heroes, stronghold
from warlog.projections.sheets.realm import realm_map


class Record(NamedTuple):
    """A season's record, folded away under its story."""

    blocks: Sequence[Block]

    @property
    def entries(self) -> int:
        return sum(isinstance(block, Passage) for block in self.blocks)


Part = Block | Record | Replay


def export(excerpt: Excerpt) -> Iterator[str]:
    """The file, a piece at a time."""
    game = excerpt.game
    everyone = game.world.heroes.values()
    environment = new_environment()
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    board = environment.get_template("board.html")
    replays = Replays(lambda blocks: board.render(blocks=blocks))
    arrange = _whole_record if excerpt.detail is Detail.FULL else _story
    parts = list(arrange(excerpt, replays))
    seasons = {Date(number).label for number in range(1, game.campaign.date.number + 1)}
    yield from environment.get_template("export.html").generate(
        title=excerpt.title,
        inlined=inlined(["style.css", "chronicle.css", "replay.css"], "replay.js"),
        contents=contents_of(parts, seasons),
        parts=parts,
        charts=excerpt.stats().charts(),
        realm_map=realm_map(game.world),
        stronghold=stronghold.stronghold(game),
        roster=_untitled(heroes.roster(game)),
        heroes=[(hero.name, _untitled(heroes.sheet(game, hero))) for hero in everyone],
        Record=Record,
        Replay=Replay,
    )


def _story(excerpt: Excerpt, replays: Replays) -> Iterator[Part]:
    """With a record or a replay wherever it leaves room for one. A recap leaves none."""
    blocks = _untitled(chronicle(excerpt))
    starts = [each.first for each in blocks if isinstance(each, Unfold) and not each.encounter]
    records = _records(replays.watch(excerpt.beats()), starts) if starts else {}
    for block in blocks:
        if not isinstance(block, Unfold):
            if not is_empty(block):
                yield block
        elif block.encounter in replays.by_address:
            yield replays.by_address[block.encounter]
        elif not block.encounter and block.first in records:
            yield records[block.first]


def _records(beats: Iterable[Beat], starts: Sequence[int]) -> Mapping[int, Record]:
    """By the entry that each starts from. The story has already named the season."""

    def start_of(beat: Beat) -> int:
        begun = bisect_right(starts, beat.narrated.entry)
        return starts[max(begun - 1, 0)]

    return {
        start: Record(_untitled(record(its_beats, {})))
        for start, its_beats in groupby(beats, start_of)
    }


def _whole_record(excerpt: Excerpt, replays: Replays) -> Iterator[Part]:
    """With each replay after its encounter's last entry."""
    blocks = list(record(replays.watch(excerpt.beats()), excerpt.sessions))
    by_last_entry = {replay.steps[-1].entry: replay for replay in replays.by_address.values()}
    for block in blocks:
        yield block
        if isinstance(block, Passage) and block.entry in by_last_entry:
            yield by_last_entry[block.entry]


def _untitled(blocks: Iterable[Block]) -> list[Block]:
    """Without the heading that they begin with."""
    return list(islice(blocks, 1, None))
