"""What happened in an infiltration: its security challenges, the alarm, and who got away."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from warlog.domain.core.english import capital
from warlog.domain.encounters.infiltration import events
from warlog.domain.encounters.infiltration.actions.confront import CAPTURE, DETECT
from warlog.domain.encounters.infiltration.actions.resolve import SECURITY
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.events import CheckSettled, Left
from warlog.domain.model.fate.checks import Check, Outcome
from warlog.projections.accounts.encounters import Feat
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import number, ordinal, out_of, sentence, so_many
from warlog.projections.fate.beats import Beat
from warlog.projections.fate.cast import called
from warlog.projections.fate.course import (
    ARRIVED,
    CourseAccountant,
    briefly,
    in_prose,
    labelled,
    when,
)
from warlog.projections.page import Block


@dataclass
class SecurityAccount:
    """The attempts on one security challenge."""

    failures: int = 0
    by: str = ""
    """Who beat it."""
    exchange: int = 0
    entry: int = 0
    help: str = ""


class InfiltrationAccountant(CourseAccountant):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self.security: dict[str, SecurityAccount] = defaultdict(SecurityAccount)
        self.captures: dict[str, Beat] = {}
        self.alarm: Beat | None = None
        self._exits: dict[str, Beat] = {}
        self._spotted: set[str] = set()
        self._captor = ""

    def is_a_fall(self, event: Left) -> bool:
        return super().is_a_fall(event) and not isinstance(event, events.Captured)

    def watch(self, view: EntryView) -> None:
        self._captor = ""
        super().watch(view)

    def follow(self, view: EntryView, event: object) -> None:
        match event:
            case CheckSettled() if self.check:
                self._settled(self.check, event.outcome)
            case events.SecurityBeaten() if event.security.done and self.check:
                self._beaten(view, event.zone, self.check)
            case events.SecurityRuled(reopened=True) | events.SecurityRemoved():
                self.security.pop(event.zone, None)
            case events.AlarmSounded():
                self.add(f"sounded the alarm {_where(_house(view), event.zone)}", event.who)
                self.alarm = self.beats[-1]
            case events.AlarmRuled():
                self.add("the alarm sounded" if event.sounded else "the alarm fell silent", "")
                self.alarm = self.beats[-1] if event.sounded else None
            case events.AlarmDisabled() if self.check:
                place = _where(_house(view), event.zone)
                self.add(f"disabled the alarm {place}", self.check.actor.who)
            case events.Captured():
                self._captured(view, event)
            case events.Escaped():
                self.add("got away", event.who)
                self._exits[event.who] = self.beats[-1]
            case events.ExitForgotten():
                self._forget_the_exit(event.who)
            case Left(how="never goes in"):
                self.add("stayed outside", event.who)

    def tell(self, view: EntryView) -> None:
        house = _house(view)
        account = self.account
        # Guards come in every exchange, and are told only when they do something.
        self.beats = [each for each in self.beats if each.verb != ARRIVED]
        account.sides = sentence(self._sides(view, house))
        account.turning_point = briefly(self._turning_point(house))
        account.standout = sentence(self._standout(house))
        account.feats += self._feats(house)
        account.course = [*self._challenges(house), *self.by_exchange()]

    def _challenges(self, house: Infiltration) -> list[Block]:
        """Those that were beaten come first, in that order."""
        tried = [zone for zone in house.security if self._was_tried(house, zone)]
        tried.sort(key=lambda zone: (zone in house.unresolved, self.security[zone].entry))
        lines = [(capital(_called(house, zone)), self._line(house, zone)) for zone in tried]
        others = len(house.security) - len(tried)
        is_worth_saying = others and tried and self.account.over
        rest = f"{so_many(others, 'other challenge')} went unbeaten" if is_worth_saying else ""
        return [*labelled(lines), *in_prose([rest])]

    def _settled(self, check: Check, outcome: Outcome) -> None:
        target = check.opposition.who
        if outcome is Outcome.FAIL:
            if check.purpose == SECURITY:
                self.security[check.about[0]].failures += 1
        elif check.purpose == CAPTURE:
            self._captor = check.actor.who
        elif check.purpose == DETECT and target not in self._spotted:
            self._spotted.add(target)
            self.add("spotted", target, check.actor.who)

    def _beaten(self, view: EntryView, zone: str, check: Check) -> None:
        security = self.security[zone]
        security.by = check.actor.who
        security.exchange = self.exchange
        security.entry = view.number
        security.help = self.helped(security.by)
        self.weigh_check(check, f"{view.name(security.by)} beat {_called(_house(view), zone)}")

    def _captured(self, view: EntryView, event: events.Captured) -> None:
        check = self.check
        if self._captor and check and check.opposition.who == event.who:
            self.add("captured", event.who, self._captor, self.helped(self._captor))
            captor = called(view.name(self._captor))
            self.weigh_check(check, f"{captor} captured {view.name(event.who)}")
        elif event.how.startswith("gives up"):
            self.add("surrendered", event.who)
        else:
            self.add("was captured", event.who)
        self.captures[event.who] = self.beats[-1]
        self._exits[event.who] = self.beats[-1]

    def _forget_the_exit(self, who: str) -> None:
        """A capture or an escape that the table has taken back is not told."""
        undone = self._exits.pop(who, None)
        self.beats = [each for each in self.beats if each is not undone]

    def _sides(self, view: EntryView, house: Infiltration) -> str:
        ours = self.starters(ours=True)
        if not (ours and house.built and house.security):
            return ""
        text = f"{ours} had {so_many(len(house.security), 'security challenge')} to beat"
        if house.stakes.region:
            text += f" in {view.name(house.stakes.region)}"
        guards = self.starters(ours=False)
        return f"{text}, with {guards} on watch" if guards else text

    def _was_tried(self, house: Infiltration, zone: str) -> bool:
        return house.security[zone].done or bool(self.security[zone].failures)

    def _line(self, house: Infiltration, zone: str) -> str:
        security = self.security[zone]
        failures = so_many(security.failures, "failed attempt")
        if not house.security[zone].done:
            return f"Unbeaten after {failures}."
        if security.by not in self.cast:
            return "Beaten."
        after = f", after {failures}" if security.failures else ""
        beaten = f"{self.name(security.by)} beat it {when(security.exchange)}"
        return sentence(f"{beaten}{security.help}{after}")

    def _beaters(self, house: Infiltration) -> dict[str, str]:
        """By zone."""
        done = [zone for zone, each in house.security.items() if each.done]
        return {
            zone: self.security[zone].by for zone in done if self.security[zone].by in self.cast
        }

    def _turning_point(self, house: Infiltration) -> Iterator[str]:
        """How far they got, the alarm, and what became of them."""
        if not (house.exchange and house.security):
            return
        yield self._progress(house)
        captures = [self.captures[id] for id in house.captured if id in self.captures]
        if self.alarm and house.sounded:
            yield f"the alarm sounded {when(self.alarm.exchange)}"
        if len(house.captured) == len(captures) == 1 and captures[0].by:
            yield self.dated(captures[0])
        elif house.captured:
            verb = "was" if len(set(house.captured)) == 1 else "were"
            last = max((each.exchange for each in captures), default=0)
            time = f" by the end of the {ordinal(last)} exchange" if last else ""
            yield f"{self.names(house.captured)} {verb} captured{time}"
        if house.escaped:
            yield f"{self.names(house.escaped)} got away"
        yield self.ending

    def _progress(self, house: Infiltration) -> str:
        beaters = self._beaters(house)
        beaten = len(house.security) - len(house.unresolved)
        if house.unresolved:
            had = "beat" if self.account.over else "had so far beaten"
            return f"they {had} {number(beaten) if beaten else 'none'} of them"
        if len(beaters) < beaten:
            return "they beat every one"
        zone = max(beaters, key=lambda each: self.security[each].entry)
        what = f"the last of them, {_called(house, zone)}" if beaten > 1 else _called(house, zone)
        return f"{when(self.security[zone].exchange)}, {self.name(beaters[zone])} beat {what}"

    def _standout(self, house: Infiltration) -> str:
        beaten = Counter(self._beaters(house).values())
        id = foremost(beaten)
        if not id:
            return ""
        return f"{self.name(id)} beat {out_of(beaten[id], len(house.security))} security challenges"

    def _feats(self, house: Infiltration) -> Iterator[Feat]:
        for id, count in Counter(self._beaters(house).values()).items():
            what = so_many(count, "security challenge")
            yield Feat((id,), sentence(f"{self.name(id)} beat {what}"))
        for id, capture in self.captures.items():
            if id in house.captured and capture.by:
                text = f"{self.name(capture.by)} captured {self.name(id)}"
                yield Feat((id, capture.by), sentence(text))


def _house(view: EntryView) -> Infiltration:
    assert isinstance(view.encounter, Infiltration)
    return view.encounter


def _called(house: Infiltration, zone: str) -> str:
    """By its title, or else by its skill and place."""
    security = house.security[zone]
    return security.title or f"{security.name} {_where(house, zone)}"


def _where(house: Infiltration, id: str) -> str:
    """`in the Vault`, or `in the north-east of the house`."""
    zone = house.zones[id]
    if zone.name:
        has_an_article = zone.name.casefold().startswith("the ") or "'s " in zone.name
        return f"in {zone.name}" if has_an_article else f"in the {zone.name}"
    rooms = house.house.values()
    down = _third(zone.y, [each.y for each in rooms], "north", "south")
    across = _third(zone.x, [each.x for each in rooms], "west", "east")
    return f"in the {'-'.join(filter(None, (down, across))) or 'middle'} of the house"


def _third(at: int, all_places: list[int], low: str, high: str) -> str:
    """The outer third of a range that a place is in, if it is in either."""
    third = (max(all_places) - min(all_places)) / 3
    if at < min(all_places) + third:
        return low
    return high if at > max(all_places) - third else ""


ACCOUNTANT = InfiltrationAccountant
