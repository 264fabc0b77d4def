"""The commands that end an action: `ok`, `absorb` and `backlash`."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import either, listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Count, Name
from warlog.domain.fate.checks.agenda import do_next, proceed, waiting_for, waits_for_a_choice
from warlog.domain.fate.checks.backlash import scorch
from warlog.domain.fate.checks.outcomes import choice_in, may_fail, may_trade, settle
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.harm import (
    Way,
    absorb,
    absorb_cheaply,
    cheapest_way,
    take_out,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Hit, Scorch
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Severity, Slot, Track
from warlog.domain.rules.commands import Offer


class Ok(FightCommand, words="ok", example="ok"):
    """Settle the open check. A tie is bought with its stress card, unless --fail."""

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
        if check := referee.fight.check:
            price = " at a price" if may_fail(referee, check) else ""
            yield Offer(cls(), f"Settle the check: {check.outcome}{price}")
            if may_fail(referee, check):
                yield Offer(cls(fail=True), "Fail instead")
            if may_trade(referee, check) and check.margin <= check.actor.cap:
                yield Offer(cls(boost=True), "Deal 1 less stress, and gain a boost")


class Absorb(FightCommand, words="absorb", example='absorb --box 2 --minor "Cracked Rib"'):
    """Take the waiting hit, settling the open check first. With no option, in the cheapest way."""

    box: Annotated[tuple[Count, ...], Option(Takes.NUMBER, "The stress box to mark.")] = ()
    minor: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A minor consequence: 2 stress.")] = ()
    major: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A major consequence: 4 stress.")] = ()
    severe: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A severe consequence: 6 stress.")] = ()
    mental: Annotated[bool, Switch("Take it as mental, where there is a choice.")] = False
    out: Annotated[bool, Switch("Be taken out instead.")] = False

    def run(self, referee: Referee) -> None:
        picked = any((self.box, self.minor, self.major, self.severe, self.mental))
        was_open = referee.fight.check is not None
        if was_open:
            settle(referee)
            proceed(referee)
        task = referee.agenda[0] if referee.agenda and not referee.fight.check else None
        if not isinstance(task, Hit):
            if picked or self.out or not was_open:
                raise Refused("No hit is waiting for a choice.", instead=Ok())
            return
        referee.take_task()
        who = referee[task.who]
        if self.out:
            take_out(referee, who.id, task.track)
        elif picked:
            absorb(referee, who.id, *self._picked(who, task))
        else:
            absorb_cheaply(referee, task)

    def _picked(self, who: Character, hit: Hit) -> tuple[Way, dict[Slot, str]]:
        track = hit.track or (Track.MENTAL if self.mental else Track.PHYSICAL)
        if self.mental and track is not Track.MENTAL:
            raise Refused("This hit is physical.")
        words: dict[Slot, str] = {}
        for severity in Severity:
            free = [s for s in who.free_slots if s.severity is severity and s.takes(track)]
            if len(getattr(self, severity)) > len(free):
                raise Refused(f"{who.name} has {len(free) or 'no'} {severity} slot free for this.")
            words |= zip(free, getattr(self, severity), strict=False)
        cheapest = cheapest_way(who, hit.but(track=track))
        if cheapest and not (words or self.box):
            return cheapest, {}
        way = Way(
            track, self._boxes(who, list(Track) if hit.both_tracks else [track]), tuple(words)
        )
        if way.absorbs < hit.stress:
            raise Refused(
                f"That absorbs {way.absorbs}, and the hit is {hit.stress}.", instead=Absorb()
            )
        return way, words

    def _boxes(self, who: Character, tracks: list[Track]) -> tuple[tuple[Track, int], ...]:
        if len(self.box) > len(tracks):
            raise Refused("One hit marks one box at most.")
        for track, box in zip(tracks, self.box, strict=False):
            if box not in (free := who.free_boxes(track)):
                raise Refused(
                    f"{who.name} has no free {track} box {box}. Free: {either(free) or 'none'}."
                )
        return tuple(zip(tracks, self.box, strict=False))

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        hit = referee.agenda[0] if referee.agenda else None
        if isinstance(hit, Hit) and not referee.fight.check:
            who = referee[hit.who]
            way = cheapest_way(who, hit)
            assert way, "A hit that is too much does not wait for a choice."
            parts = [f"{track} box {box}" for track, box in way.boxes]
            parts += [f"a {slot.severity} consequence" for slot in way.slots]
            yield Offer(cls(), f"{who.name} takes it with {listed(parts)}")
            yield Offer(cls(out=True), f"{who.name} is taken out instead")


class Backlash(FightCommand, words="backlash", example="backlash mana=1"):
    """Say what a failed backlash check takes from the caster's region, for good."""

    takes: Annotated[
        Tally, Argument(Takes.VALUE, "By default, from the richest.", metavar="RESOURCE=N,...")
    ] = Tally()
    aspect: Annotated[Name | None, Option(Takes.TEXT, "The wording of the scar it leaves.")] = None

    def run(self, referee: Referee) -> None:
        if referee.fight.check:
            settle(referee)
            proceed(referee)
        task = referee.agenda[0] if referee.agenda and not referee.fight.check else None
        if not isinstance(task, Scorch):
            raise Refused("No backlash is waiting.")
        referee.take_task()
        scorch(referee, task, self.takes, self.aspect)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        if not referee.fight.check and referee.agenda and isinstance(referee.agenda[0], Scorch):
            yield Offer(cls(), "Take the backlash from the region's richest yields")


def clear_the_way(referee: Referee) -> None:
    """Before a new action, settle the last one, unless that needs a choice."""
    fight = referee.fight
    while fight.busy and not fight.over:
        if fight.check and (choice := choice_in(referee, fight.check)):
            raise Refused(choice, instead=Ok())
        if fight.check:
            settle(referee)
        elif waits_for_a_choice(referee, referee.agenda[0], settling=True):
            task = referee.agenda[0]
            raise Refused(
                waiting_for(fight) or "", instead=Absorb() if isinstance(task, Hit) else Ok()
            )
        else:
            do_next(referee)
        proceed(referee)
    if fight.over:
        raise Refused("Settling the open check ends the fight.", instead=Ok())
    referee.new_step()
