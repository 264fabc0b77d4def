"""An evening in 200 words, which with the table's own notes fits one Discord message."""

from collections.abc import Iterator, Sequence

from warlog.domain.core.english import listed
from warlog.domain.model.game import Game
from warlog.projections.accounts.asides import Aside
from warlog.projections.accounts.encounters import EncounterAccount
from warlog.projections.accounts.outcomes import party
from warlog.projections.accounts.seasons import MissionAccount, SeasonAccount
from warlog.projections.accounts.summary import Summary, what_is_coming
from warlog.projections.accounts.words import paragraph, so_many
from warlog.projections.page import Block, Dim, Facts, Paragraph, Quote

MOST_WORDS = 200
MOST_CHARACTERS = 1700
"""Leaves a message room for the title and the markup."""
_WORDS_OF_A_TITLE = 20
_MOST_NEWS = 3
_AROUND_A_NOTE = 15
"""Characters of markup."""


def recap(seasons: Sequence[SeasonAccount], game: Game) -> Iterator[Block]:
    """What mattered, how it went, what it cost and what is coming. It has no title."""
    summary = Summary(seasons, game.world)
    lead = summary.lead
    close = summary.close(what_is_coming(game))
    room = MOST_WORDS - _WORDS_OF_A_TITLE - len(f"{lead} {_text_of(close)}".split())
    middle = _middle(summary, game, room)
    notes = [each for season in seasons for each in season.everything if isinstance(each, Quote)]
    told = _that_fit(notes, MOST_CHARACTERS - len(lead + middle + _text_of(close)))
    if not (lead or middle or notes or close.pairs):
        lead = "Nothing has happened yet."
    yield from (Paragraph(text) for text in [lead] if text)
    opens_with_a_note = len(told) > 1
    yield from told[:1] if opens_with_a_note else ()
    yield from (Paragraph(text) for text in [middle] if text)
    yield from told[opens_with_a_note:]
    if left_out := len(notes) - len(told):
        yield Paragraph(Dim(f"(The story has {so_many(left_out, 'more note')}.)"))
    yield close


def _middle(summary: Summary, game: Game, room: int) -> str:
    """Upkeep is always told. The rest is told as far as there is room, the most telling first."""
    upkeep = paragraph([*summary.fortunes.newcomers(), *summary.fortunes.upkeep()])
    room -= len(upkeep.split())
    sides, turning_point, standout = _the_fight(summary, game)
    before, after = _news(summary)
    kept = set()
    for text in (turning_point, sides, *before, *after, standout):
        if len(text.split()) <= room:
            room -= len(text.split())
            kept.add(text)
    in_order = (*before, sides, turning_point, standout, *after)
    return paragraph([upkeep, *(text for text in in_order if text in kept)])


def _the_fight(summary: Summary, game: Game) -> tuple[str, str, str]:
    """Of the evening's last encounter. A span of several missions has no room for one."""
    if len(summary.missions) > 1:
        return "", "", ""
    encounters = [each for season in summary.seasons for each in season.encounters]
    in_the_mission = summary.missions[0].encounters if summary.missions else encounters
    played = [each for each in in_the_mission if each.sides]
    if played:
        return played[-1].sides, played[-1].turning_point, played[-1].standout
    ended = [each for each in summary.missions if each.ending and each.seats]
    return paragraph(_who_went(each, game) for each in ended), "", ""


def _who_went(mission: MissionAccount, game: Game) -> str:
    names = party(mission, game.world)
    return f"{names} went alone" if len(mission.seats) == 1 else f"{names} made up the party"


def _news(summary: Summary) -> tuple[list[str], list[str]]:
    """The latest of it: what came before the last encounter, and what came after."""
    items = [each for season in summary.seasons for each in season.everything]
    fights = [at for at, each in enumerate(items) if isinstance(each, EncounterAccount)]
    fought = max(fights, default=0)
    news = [(at, each) for at, each in enumerate(items) if isinstance(each, Aside) and each.is_news]
    latest = news[-_MOST_NEWS:]
    before = [each.marked for at, each in latest if at < fought]
    after = [each.marked for at, each in latest if at >= fought]
    return before, after


def _that_fit(notes: list[Quote], room: int) -> list[Quote]:
    """The last and the first are kept before those between."""
    kept = set()
    for at in dict.fromkeys([len(notes) - 1, *range(len(notes))] if notes else []):
        length = len(notes[at].text) + _AROUND_A_NOTE
        if length <= room:
            room -= length
            kept.add(at)
    return [note for at, note in enumerate(notes) if at in kept]


def _text_of(facts: Facts) -> str:
    return listed(f"{label} {value}" for label, value in facts.pairs)
