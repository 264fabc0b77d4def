"""What can happen in any Fate fight."""

from __future__ import annotations

from typing import Any

from warlog.domain.core.events import A, Creation, Event
from warlog.domain.fate.facts import Fact
from warlog.domain.fate.state import Fight, Opening, Turn
from warlog.domain.fate.tasks import Task
from warlog.domain.fate.zones import Zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.checks import Check, Defence, Effort, Outcome
from warlog.domain.model.fate.terms import Slot, Track
from warlog.domain.model.missions.mission import Stakes


class FightOpened(Creation[A]):
    """Each kind names its own subclass, whose `create` passes `figures` to its aggregate."""

    stakes: Stakes
    in_mission: bool
    party: int
    autarch_points: int
    heroes: tuple[Character, ...]
    aspects: tuple[Aspect, ...] = ()
    scenario: str = ""

    @property
    def figures(self) -> dict[str, Any]:
        by_id = {
            "characters": {each.id: each for each in self.heroes},
            "aspects": {each.id: each for each in self.aspects},
        }
        return {name: value for name, value in self if name != "heroes"} | by_id


class Entered(Event[Fight], name="fate.entered"):
    """Someone joins the fight."""

    character: Character
    late: bool = False
    """Whether play had begun."""

    def apply(self, fight: Fight) -> None:
        fight.characters[self.character.id] = self.character


class Dismissed(Event[Fight], name="fate.dismissed"):
    """Struck out during set-up, as if never there."""

    who: str
    name: str

    def apply(self, fight: Fight) -> None:
        del fight.characters[self.who]
        fight.waiting = []
        fight.turn = None


class Transformed(Event[Fight], name="fate.transformed"):
    """A character is replaced by what they have become."""

    character: Character
    how: str = ""
    """In words, after the name: `takes the form of a wolf`."""

    def apply(self, fight: Fight) -> None:
        fight.characters[self.character.id] = self.character


class ZoneLaid(Event[Fight], name="fate.zone-laid"):
    """A new zone, or a change to one that is down."""

    zone: Zone

    def apply(self, fight: Fight) -> None:
        fight.zones[self.zone.id] = self.zone


class Moved(Event[Fight], name="fate.moved"):
    who: str
    zone: str
    placed: bool = False
    """Put there, not gone there."""

    def apply(self, fight: Fight) -> None:
        fight.change(self.who, zone=self.zone)


class OrderSet(Event[Fight], name="fate.order-set"):
    """The order of those who are still to take a turn."""

    order: tuple[str, ...]
    anew: bool = True
    """Whether an exchange begins with it. Otherwise it only reorders those who wait."""

    def apply(self, fight: Fight) -> None:
        fight.waiting = list(self.order)
        if self.anew:
            fight.last_turn = fight.turn or fight.last_turn
            fight.turn = None
            fight.delaying = []
            fight.spent = []
            fight.between_exchanges = True


class TurnBegan(Event[Fight], name="fate.turn-began"):
    who: str
    """Nobody, while the fight waits for something else."""
    ahead_of: str = ""
    """Whose turn it was to be. They come next."""

    def apply(self, fight: Fight) -> None:
        if not self.ahead_of:
            fight.last_turn = fight.turn or fight.last_turn
            fight.turns += 1
        waiting = [self.ahead_of, *fight.waiting]
        fight.waiting = [each for each in waiting if each not in ("", self.who)]
        fight.turn = Turn(who=self.who) if self.who else None


class TurnUsed(Event[Fight], name="fate.turn-used"):
    """Part of a turn is spent: its move, or its action."""

    turn: Turn

    def apply(self, fight: Fight) -> None:
        if fight.actor == self.turn.who:
            fight.turn = self.turn
            fight.between_exchanges = False
        fight.last_turn = None
        fight.openings = []


class Passed(Event[Fight], name="fate.passed"):
    who: str


class Delayed(Event[Fight], name="fate.delayed"):
    who: str
    waiting: tuple[str, ...]

    def apply(self, fight: Fight) -> None:
        fight.waiting = list(self.waiting)
        fight.turn = None
        fight.delaying.append(self.who)


class CheckRolled(Event[Fight], name="fate.check-rolled"):
    """A check is open, and can be changed until it is settled."""

    check: Check
    hints: tuple[str, ...] = ()
    """Stunts that would apply, if the story allows or their price is paid."""

    def apply(self, fight: Fight) -> None:
        fight.check = self.check


class CheckChanged(Event[Fight], name="fate.check-swayed"):
    """An invoke, a boost or the like has changed one side of the open check."""

    effort: Effort
    how: str
    """In words, after the name: `invokes "Knee-deep Mud"`."""
    margin: int

    def apply(self, fight: Fight) -> None:
        if fight.check:
            fight.check = fight.check.with_effort(self.effort)


class DefenceChosen(Event[Fight], name="fate.defence-chosen"):
    """A later target of an attack says how they will meet it."""

    defence: Defence

    def apply(self, fight: Fight) -> None:
        check = fight.check
        if check and self.defence.who in check.others:
            fight.check = check.but(chosen=(*check.chosen, self.defence))


class CheckSettled(Event[Fight], name="fate.check-settled"):
    outcome: Outcome
    total: int
    against: int

    def apply(self, fight: Fight) -> None:
        fight.last_check = fight.check
        fight.check = None


class AgendaLeft(Event[Fight], name="fate.agenda-left"):
    """What remains of the action while the fight waits for the table."""

    agenda: tuple[Task, ...] = ()

    def apply(self, fight: Fight) -> None:
        fight.agenda = self.agenda


class Counted(Event[Fight]):
    """A count that someone holds has changed, `by` so much, to `now`."""

    who: str
    by: int
    now: int


class BoostsChanged(Counted, name="fate.boosts-changed"):
    def apply(self, fight: Fight) -> None:
        fight.change(self.who, boosts=self.now)


class ManaChanged(Counted, name="fate.mana-changed"):
    doubled: bool = False
    """Whether a foe's power made it cost twice as much."""

    def apply(self, fight: Fight) -> None:
        fight.change(self.who, mana=self.now)


class PointsChanged(Counted, name="fate.points-changed"):
    """With no `who`, the Autarch's."""

    def apply(self, fight: Fight) -> None:
        if self.who:
            fight.change(self.who, fate_points=self.now)
        else:
            fight.autarch_points = self.now


class CardsTaken(Event[Fight], name="fate.cards-taken"):
    """Stress cards are drawn. The stress is recorded next."""

    who: str
    cards: tuple[str, ...]
    cause: str


class Struck(Event[Fight], name="fate.struck"):
    """Stress is dealt. How it is absorbed is recorded later."""

    who: str
    stress: int
    track: Track | None
    cause: str = ""


class Unharmed(Event[Fight], name="fate.unharmed"):
    """An attack has hit, and deals no stress."""

    who: str
    cause: str


class AspectForfeited(Event[Fight], name="fate.aspect-forfeited"):
    """A foe's power makes a hero rewrite an aspect. The table words it."""

    who: str
    foe: str
    power: str


class Absorbed(Event[Fight], name="fate.absorbed"):
    """Stress is taken on boxes and as consequences."""

    who: str
    boxes: tuple[tuple[Track, int], ...] = ()
    consequences: tuple[tuple[Slot, str], ...] = ()
    mental: bool = False

    def apply(self, fight: Fight) -> None:
        was = fight.characters[self.who]
        of_the_mind = self.consequences if self.mental else ()
        fight.change(
            self.who,
            marked=was.marked + self.boxes,
            consequences=was.consequences + self.consequences,
            of_the_mind=was.of_the_mind + of_the_mind,
        )


class Left(Event[Fight], name="fate.left"):
    """Someone is out of the fight."""

    who: str
    how: str = "is taken out"
    killed: bool = False
    unharmed: bool = False
    """Whether they walked away, and were not taken out."""

    def apply(self, fight: Fight) -> None:
        fight.change(self.who, out=True, boosts=0, zone="")
        fight.waiting = [each for each in fight.waiting if each != self.who]
        if self.killed:
            fight.killed.append(self.who)
        if self.unharmed:
            fight.walked_away.append(self.who)


class AspectMade(Event[Fight], name="fate.aspect-made"):
    aspect: Aspect

    def apply(self, fight: Fight) -> None:
        fight.aspects[self.aspect.id] = self.aspect


class AspectDrawnOn(Event[Fight], name="fate.aspect-drawn-on"):
    """Its free invokes were spent, burned or added to."""

    aspect: str
    name: str
    invokes: int

    def apply(self, fight: Fight) -> None:
        fight.aspects[self.aspect] = fight.aspects[self.aspect].but(invokes=self.invokes)


class Burned(Event[Fight], name="fate.burned"):
    """One free invoke, for an effect. What becomes of the aspect is recorded next."""

    aspect: str
    name: str


class AspectGone(Event[Fight], name="fate.aspect-gone"):
    aspect: str
    name: str

    def apply(self, fight: Fight) -> None:
        del fight.aspects[self.aspect]


class OpeningsChanged(Event[Fight], name="fate.openings-changed"):
    """The stunts that may now be used in answer to something."""

    openings: tuple[Opening, ...] = ()

    def apply(self, fight: Fight) -> None:
        fight.openings = list(self.openings)


class StuntUsed(Event[Fight], name="fate.stunt-used"):
    who: str
    stunt: str
    name: str
    spent: bool = False
    """Whether that uses it up for the exchange."""

    def apply(self, fight: Fight) -> None:
        if self.spent:
            fight.spent.append((self.who, self.stunt))


class Remembered(Event[Fight], name="fate.remembered"):
    """A stunt notes something for the rest of the fight."""

    fact: Fact

    def apply(self, fight: Fight) -> None:
        fight.remembered.append(self.fact)


class Returned(Event[Fight], name="fate.returned"):
    """Someone who was out is back, with the harm that they had."""

    who: str

    def apply(self, fight: Fight) -> None:
        fight.change(self.who, out=False)
        fight.forget_exit(self.who)


class FightRuled(Event[Fight], name="fate.ruled"):
    """The table has changed what belongs to no character. Whatever is None stays as it is."""

    autarch_points: int | None = None
    exchange: int | None = None
    zone: Zone | None = None
    aspect: Aspect | None = None

    def apply(self, fight: Fight) -> None:
        if self.autarch_points is not None:
            fight.autarch_points = self.autarch_points
        if self.exchange is not None:
            fight.exchange = self.exchange
        if self.zone:
            fight.zones[self.zone.id] = self.zone
        if self.aspect:
            fight.aspects[self.aspect.id] = self.aspect
