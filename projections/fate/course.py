"""The course of a fight between people: what changed in each exchange, and how it ended."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import ClassVar

from warlog.domain.core.english import capital
from warlog.domain.fate import events
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.domain.rules.missions.end_encounter import SETTLED_AT_THE_TABLE
from warlog.projections.accounts.encounters import Feat
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.highlights import MOST_WORDS
from warlog.projections.accounts.words import ordinal, paragraph, quoted, sentence
from warlog.projections.fate.account import FightAccountant, Harm
from warlog.projections.fate.beats import Beat, sentences, worded
from warlog.projections.fate.cast import called, names_of
from warlog.projections.fate.placeholders import is_a_written_aspect
from warlog.projections.page import Block, Facts, Paragraph

JOINED = "joined the heroes"
ARRIVED = "arrived"

_CONCESSIONS = {
    "The heroes give up": "the heroes gave up",
    "The party gives up": "the heroes gave up",
    "The heroes turn back": "the heroes turned back",
    "The opposition gives up": "the opposition gave up",
}
_CAUSES = {"the price of the check": " by the strain", "breaking away": " while breaking away"}


class CourseAccountant(FightAccountant):
    """A kind overrides `follow` for its own events, and writes `tell`."""

    felled: ClassVar[str] = "took out"
    fallen: ClassVar[str] = "was taken out"

    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.beats: list[Beat] = []
        self.latecomers: set[str] = set()
        self.cut_short = ""
        """How it ended, if it was not played out: `the heroes gave up`."""
        self.cast: dict[str, Character] = {}
        """Everyone in it. It is filled just before `tell`."""
        self._invoked: dict[str, list[str]] = {}
        self._harms_seen = 0
        self._is_between_exchanges = False

    def follow(self, view: EntryView, event: object) -> None:
        """Take in one event, after this class has."""

    def tell(self, view: EntryView) -> None:
        """Fill in the account's sentences and its course."""
        raise NotImplementedError

    def note(self, view: EntryView, event: object) -> None:
        for harm in self.harms[self._harms_seen :]:
            self.beats.append(self._beat_for(harm, event))
        self._harms_seen = len(self.harms)
        match event:
            case events.CheckRolled():
                self._invoked = {}
            case events.CheckChanged():
                self._note_the_invoke(event)
            case events.Entered(late=True):
                self.latecomers.add(event.character.id)
                self.add(JOINED if event.character.ours else ARRIVED, event.character.id)
            case events.Returned():
                self.add("came back", event.who)
            case events.Left(unharmed=True, how="leaves the fight"):
                self.add("left", event.who)
            case EncounterEnded():
                self.cut_short = _cut_short(event.how)
        self.follow(view, event)

    def conclude(self, view: EntryView) -> None:
        self.cast = self.fight(view).characters
        self._is_between_exchanges = self.fight(view).between_exchanges
        self.beats = [each for each in self.beats if {each.whom, each.by} <= {"", *self.cast}]
        self.account.feats = list(self._feats_of_arms())
        self.tell(view)

    def told(self, view: EntryView, harm: Harm) -> str:
        who = called(view.name(harm.who))
        if not harm.by:
            return f"{who} {self.fallen if harm.fell else 'was hurt'}"
        return f"{called(view.name(harm.by))} {self.felled if harm.fell else 'hurt'} {who}"

    def add(self, verb: str, whom: str, by: str = "", tail: str = "") -> None:
        """Keep a beat of the present exchange."""
        self.beats.append(Beat(self.exchange, verb, whom, by, tail))

    def helped(self, who: str) -> str:
        """` with the help of "Off Balance"`, if they invoked that on the latest check."""
        aspects = self._invoked.get(who)
        return f" with the help of {quoted(aspects)}" if aspects else ""

    def name(self, id: str) -> str:
        return self.names([id])

    def names(self, ids: Iterable[str]) -> str:
        """`Mira and two Bandits`"""
        return names_of(ids, self.cast)

    def starters(self, *, ours: bool) -> str:
        """The names of one side, as the fight began."""
        side = [id for id, who in self.cast.items() if who.ours is ours]
        early = [id for id in side if id not in self.latecomers]
        return self.names(early or side)

    @property
    def falls(self) -> list[Beat]:
        """The latest of each one who is still down, in order."""
        latest = {each.whom: each for each in self.beats if each.fell}
        down = [each for each in latest.values() if self.cast[each.whom].out]
        return sorted(down, key=self.beats.index)

    @property
    def ending(self) -> str:
        """`the heroes gave up before the third exchange`, if it was not played out."""
        if not self.cut_short:
            return ""
        if self._is_between_exchanges and self.exchange:
            return f"{self.cut_short} before the {ordinal(self.exchange)} exchange"
        return f"{self.cut_short} {when(self.exchange)}"

    def dated(self, beat: Beat) -> str:
        """`in the third exchange, Wren took out Malthias`"""
        return f"{when(beat.exchange)}, {worded(beat, self.cast)}"

    def by_exchange(self) -> list[Block]:
        """A line for each exchange in which something changed, and then any early ending."""
        exchanges = groupby(self._worth_telling(), lambda each: each.exchange)
        lines = labelled(
            (_label(exchange), paragraph(sentences(list(beats), self.cast)))
            for exchange, beats in exchanges
        )
        return [*lines, *in_prose([self.ending])]

    def _worth_telling(self) -> Iterator[Beat]:
        """A foe's wounds say nothing in the exchange in which they fall."""
        falls = {(each.whom, each.exchange) for each in self.beats if each.fell}
        for beat in self.beats:
            is_doomed = (beat.whom, beat.exchange) in falls and not self.cast[beat.whom].ours
            if not (beat.wounds and is_doomed):
                yield beat

    def _beat_for(self, harm: Harm, event: object) -> Beat:
        beat = Beat(harm.exchange, "", harm.who, harm.by, fell=harm.fell, wounds=harm.wounds)
        is_mental = isinstance(event, events.Absorbed) and event.mental
        if isinstance(event, events.Left) and event.killed:
            return beat._replace(verb="died", by="")
        if harm.by and harm.fell:
            return beat._replace(verb=self.felled, tail=self.helped(harm.by))
        if harm.by:
            return beat._replace(verb="shook" if is_mental else "wounded")
        hurt = "was shaken" if is_mental else "was hurt"
        cause = _CAUSES.get(self.cause_of_harm, "")
        return beat._replace(verb=self.fallen if harm.fell else hurt, tail=cause)

    def _note_the_invoke(self, event: events.CheckChanged) -> None:
        for aspect, _ in event.effort.modifiers[-1:]:
            invoked = self._invoked.setdefault(event.effort.who, [])
            if f'"{aspect}"' in event.how and is_a_written_aspect(aspect) and aspect not in invoked:
                invoked.append(aspect)

    def _feats_of_arms(self) -> Iterator[Feat]:
        """The minions whom one person felled make one feat."""
        minions: dict[str, list[str]] = {}
        for fall in self.falls:
            if not fall.by:
                yield Feat((fall.whom,), sentence(worded(fall, self.cast)))
            elif self.cast[fall.whom].tier is Tier.MINION:
                minions.setdefault(fall.by, []).append(fall.whom)
            else:
                yield self._felling(fall.by, [fall.whom])
        for by, whom in minions.items():
            yield self._felling(by, whom)

    def _felling(self, by: str, whom: list[str]) -> Feat:
        return Feat((*whom, by), sentence(f"{self.name(by)} {self.felled} {self.names(whom)}"))


def when(exchange: int) -> str:
    """`in the third exchange`"""
    return f"in the {ordinal(exchange)} exchange" if exchange else "before play began"


def briefly(told: Iterable[str]) -> str:
    """A turning point, without any sentence that would make it too long."""
    kept: list[str] = []
    for text in told:
        if len(" ".join([*kept, text]).split()) <= MOST_WORDS:
            kept.append(text)
    return paragraph(kept)


def labelled(lines: Iterable[tuple[str, str]]) -> list[Block]:
    """One list of lines. A label that comes twice begins another."""
    lists: list[dict[str, str]] = []
    for label, text in lines:
        if not lists or label in lists[-1]:
            lists.append({})
        lists[-1][label] = text
    return [Facts(each) for each in lists]


def in_prose(told: Iterable[str]) -> list[Block]:
    """A paragraph, unless there is nothing to say."""
    text = paragraph(told)
    return [Paragraph(text)] if text else []


def _label(exchange: int) -> str:
    return capital(f"{ordinal(exchange)} exchange") if exchange else "Beforehand"


def _cut_short(how: str) -> str:
    if how == SETTLED_AT_THE_TABLE:
        return "the table settled the rest"
    return next((told for start, told in _CONCESSIONS.items() if how.startswith(start)), "")
