"""The commands that end an action: `ok`, `absorb` and `backlash`."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import either, listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count, Name
from warlog.domain.fate.checks.agenda import do_next, proceed, waiting_for, waits_for_a_choice
from warlog.domain.fate.checks.backlash import scorch
from warlog.domain.fate.checks.outcomes import (
    choice_in,
    may_fail,
    settle,
    trade_is_a_choice,
)
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.harm import (
    Absorption,
    absorb,
    absorb_cheaply,
    cheapest_absorption,
    take_out,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Hit, Scorch, Task
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Severity, Slot, Track
from warlog.domain.rules.commands import Offer


class Ok(FightCommand, words="ok", example="ok"):
    """Settle the open check. A tie is bought with its stress card, unless --fail."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "boost fail dice")

    boost: Annotated[bool, Switch("On an attack with style, trade a shift for a boost.")] = False
    fail: Annotated[bool, Switch("On a tie, fail instead of paying.")] = False

    def run(self, referee: Referee) -> None:
        if referee.fight.check:
            settle(referee, boost=self.boost, fail=self.fail)
        elif self.boost or self.fail:
            raise Refused(f"No check is open. {waiting_for(referee.fight)}")
        else:
            do_next(referee)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        check = referee.fight.check
        if check is None:
            return
        if may_fail(referee, check):
            yield Offer(cls(), f"Settle the check: {check.outcome} at a price")
            yield Offer(cls(fail=True), "Fail instead")
        else:
            yield Offer(cls(), f"Settle the check: {check.outcome}")
        if trade_is_a_choice(referee, check):
            yield Offer(cls(boost=True), "Deal 1 less stress, and gain a boost")


class Absorb(FightCommand, words="absorb", example='absorb --box 2 --minor "Cracked Rib"'):
    """Take the waiting hit, settling the open check first. With no option, in the cheapest way."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "box minor major severe mental out dice")

    box: Annotated[tuple[Count, ...], Option(Takes.NUMBER, "The stress box to mark.")] = ()
    minor: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A minor consequence: 2 stress.")] = ()
    major: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A major consequence: 4 stress.")] = ()
    severe: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A severe consequence: 6 stress.")] = ()
    mental: Annotated[bool, Switch("Take it as mental, where there is a choice.")] = False
    out: Annotated[bool, Switch("Be taken out instead.")] = False

    def run(self, referee: Referee) -> None:
        picked = any((self.box, self.minor, self.major, self.severe, self.mental))
        had_a_check = referee.fight.check is not None
        _settle_any_check(referee, absorbing=True)
        hit = _waiting_task(referee)
        if not isinstance(hit, Hit):
            if picked or self.out or not had_a_check:
                raise Refused("No hit is waiting for a choice.", instead=Ok())
            return
        referee.take_task()
        if self.out:
            take_out(referee, hit.who, hit.track)
        elif picked:
            self._absorb_as_picked(referee, hit)
        else:
            absorb_cheaply(referee, hit)

    def _absorb_as_picked(self, referee: Referee, hit: Hit) -> None:
        who = referee[hit.who]
        track = self._track(hit)
        words = self._consequences(who, track)
        cheapest = cheapest_absorption(who, hit.but(track=track))
        if cheapest and not (words or self.box):
            absorb(referee, who.id, cheapest)
            return
        boxes = self._boxes(who, list(Track) if hit.both_tracks else [track])
        absorption = Absorption(track, boxes, tuple(words))
        if absorption.absorbs < hit.stress:
            too_little = f"That absorbs {absorption.absorbs}, and the hit is {hit.stress}."
            raise Refused(too_little, instead=Absorb())
        absorb(referee, who.id, absorption, words)

    def _track(self, hit: Hit) -> Track:
        if not self.mental:
            return hit.track or Track.PHYSICAL
        if hit.track is Track.PHYSICAL:
            raise Refused("This hit is physical.")
        return Track.MENTAL

    def _consequences(self, who: Character, track: Track) -> dict[Slot, str]:
        """The typed wordings, each in a free slot of its severity."""
        typed = {
            Severity.MINOR: self.minor,
            Severity.MAJOR: self.major,
            Severity.SEVERE: self.severe,
        }
        usable = [slot for slot in who.free_slots if slot.takes(track)]
        words: dict[Slot, str] = {}
        for severity, wordings in typed.items():
            free = [slot for slot in usable if slot.severity is severity]
            if len(wordings) > len(free):
                count = len(free) or "no"
                raise Refused(f"{who.name} has {count} {severity} slot free for this.")
            words.update(zip(free, wordings, strict=False))
        return words

    def _boxes(self, who: Character, tracks: list[Track]) -> tuple[tuple[Track, int], ...]:
        if len(self.box) > len(tracks):
            raise Refused("One hit marks one box at most.")
        boxes = tuple(zip(tracks, self.box, strict=False))
        for track, box in boxes:
            if box not in who.free_boxes(track):
                free = either(who.free_boxes(track)) or "none"
                raise Refused(f"{who.name} has no free {track} box {box}. Free: {free}.")
        return boxes

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        hit = _waiting_task(referee)
        if not isinstance(hit, Hit):
            return
        who = referee[hit.who]
        absorption = cheapest_absorption(who, hit)
        assert absorption, "A hit that is too much does not wait for a choice."
        parts = [f"{track} box {box}" for track, box in absorption.boxes]
        parts += [f"a {slot.severity} consequence" for slot in absorption.slots]
        yield Offer(cls(), f"{who.name} takes it with {listed(parts)}", asks=bool(absorption.slots))
        yield Offer(cls(out=True), f"{who.name} is taken out instead", asks=True)


class Backlash(FightCommand, words="backlash", example="backlash mana=1"):
    """Say what a failed backlash check takes from the caster's region, for good."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "takes aspect dice")

    takes: Annotated[Tally, Argument(Takes.AMOUNTS, "By default, from the richest.")] = Tally()
    aspect: Annotated[Name | None, Option(Takes.TEXT, "The wording of the scar it leaves.")] = None

    def run(self, referee: Referee) -> None:
        _settle_any_check(referee)
        task = _waiting_task(referee)
        if not isinstance(task, Scorch):
            raise Refused("No backlash is waiting.")
        referee.take_task()
        scorch(referee, task, self.takes, self.aspect)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        if isinstance(_waiting_task(referee), Scorch):
            yield Offer(cls(), "Take the backlash from the region's richest yields", asks=True)


def clear_the_way(referee: Referee) -> None:
    """Before a new action, settle the last one, unless that needs a choice."""
    fight = referee.fight
    while fight.busy and not fight.over:
        if fight.check:
            if choice := choice_in(referee, fight.check):
                raise Refused(choice, instead=Ok())
            settle(referee)
        else:
            task = referee.agenda[0]
            if waits_for_a_choice(referee, task, settling=True):
                way_on = Absorb() if isinstance(task, Hit) else Ok()
                raise Refused(waiting_for(fight) or "", instead=way_on)
            do_next(referee)
        proceed(referee)
    if fight.over:
        raise Refused("Settling the open check ends the fight.", instead=Ok())
    referee.new_step()


def _settle_any_check(referee: Referee, *, absorbing: bool = False) -> None:
    if referee.fight.check:
        settle(referee)
        proceed(referee, absorbing=absorbing)


def _waiting_task(referee: Referee) -> Task | None:
    """What the table must decide next, unless a check comes first."""
    if referee.fight.check or not referee.agenda:
        return None
    return referee.agenda[0]
