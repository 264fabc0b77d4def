"""Who runs a fight for the length of one command. Each kind's subclass holds what differs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Generic

from typing_extensions import TypeVar

from warlog.domain.core.errors import Refused, UnknownName
from warlog.domain.core.events import Event
from warlog.domain.core.names import called, find
from warlog.domain.fate.events import (
    BoostsChanged,
    Entered,
    Moved,
    OrderSet,
    PointsChanged,
    TurnBegan,
)
from warlog.domain.fate.handlers import Handlers, Settled
from warlog.domain.fate.state import Fight, Turn
from warlog.domain.fate.tasks import SequelKey, Task, sequel, step_to
from warlog.domain.fate.zones import Zone, find_zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.checks import Check, Effort
from warlog.domain.model.fate.terms import Severity, Side, Track
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import ExchangeBegan

F = TypeVar("F", bound=Fight, default=Fight, covariant=True)


class Referee(Generic[F]):
    """What a fight's rules are handed: the game, the fight, and the agenda of the open action."""

    def __init__(self, game: Game, fight: F, handlers: Handlers[Any]) -> None:
        self.game = game
        self.fight = fight
        self.handlers: Handlers[Referee] = handlers
        self.agenda: list[Task] = list(fight.agenda)
        self._added = 0

    @property
    def turn(self) -> Turn:
        """The turn under way. Ask only while there is one."""
        assert self.fight.turn is not None
        return self.fight.turn

    @property
    def acting(self) -> Character:
        """Whoever's turn it is, as they stand now."""
        return self[self.turn.who]

    @property
    def check(self) -> Check:
        """The open check. Ask only while there is one."""
        assert self.fight.check is not None
        return self.fight.check

    @property
    def difficulty(self) -> int:
        return self.fight.stakes.difficulty

    def record(self, event: Event[Any]) -> None:
        self.fight.record(event)

    def then(self, *tasks: Task) -> None:
        """Queue tasks behind those added by this same step, and ahead of all older ones."""
        self.agenda[self._added : self._added] = tasks
        self._added += len(tasks)

    def take_task(self) -> Task:
        """Take the first task off the agenda. Doing it is a new step."""
        self.new_step()
        return self.agenda.pop(0)

    def new_step(self) -> None:
        """What is queued from here on goes ahead of all that is on the agenda."""
        self._added = 0

    def __getitem__(self, id: str) -> Character:
        """As they stand now. A `Character` is a snapshot, so fetch it again after any change."""
        return self.fight.characters[id]

    def find(self, typed: str) -> Character:
        """One who is still in the fight. Once Guard has fallen, `guard` can mean Guard 2."""
        standing = {each.id: each for each in self.fight.standing()}
        try:
            return find(typed, standing, "one in the fight")
        except UnknownName:
            if gone := called(typed, self.fight.characters):
                raise Refused(f"{gone.name} is out of the fight.") from None
            raise

    def find_place(self, typed: str) -> str:
        """The id of a zone, or of whatever the kind has in place of zones."""
        if not self.fight.zones:
            raise Refused("There is no map. Positions are the table's affair.")
        return find_zone(typed, self.fight.zones).id

    def enter(self, *characters: Character) -> None:
        for character in characters:
            self.record(Entered(character=character, late=not self.fight.untouched))

    def give_boost(self, id: str, by: int = 1) -> None:
        """Passive opposition, whose id is empty, and the fallen gain none."""
        if id and not self[id].out:
            self.record(BoostsChanged(who=id, by=by, now=self[id].boosts + by))

    def why_not_pay_to_invoke(self, side: Side) -> str | None:
        """Why that side's fate points cannot buy an invoke in this kind of fight."""
        return None

    def give_points(self, who: Character | None, by: int) -> None:
        """To a hero, or else to the Autarch. It is refused if that would leave a debt."""
        hero = self[who.purse or who.id] if who and who.ours else None
        held = hero.fate_points if hero else self.fight.autarch_points
        if held + by < 0:
            name = hero.name if hero else "The Autarch"
            raise Refused(f"{name} has no fate point left.")
        self.record(PointsChanged(who=hero.id if hero else "", by=by, now=held + by))

    # Turns. A kind overrides what its rules change.

    def set_up_changed(self) -> None:
        """If the set-up is complete, `begin_exchange`."""

    def begin_exchange(self) -> None:
        """Also sets the first exchange's order afresh, after a late change to the set-up."""
        if not (self.fight.untouched and self.fight.exchange):
            self.record(ExchangeBegan(exchange=self.fight.exchange + 1))
        self.record(OrderSet(order=tuple(each.id for each in self.order())))

    def order(self) -> Iterable[Character]:
        """Who takes a turn in an exchange, the first first."""
        raise NotImplementedError

    def begin_turn(self, id: str) -> None:
        self.record(TurnBegan(who=id))

    def taking_turn(self, who: Character) -> None:
        """They are about to do something on their turn. What must come first happens here."""

    def end_turn(self, who: Character) -> None:
        """Their action is resolved, and the next turn is about to begin."""

    def end_exchange(self) -> None:
        """Everyone has had a turn. A kind that waits for the table here records `TurnBegan("")`."""
        self.begin_exchange()

    def why_not_step_in(self, who: Character) -> str | None:
        """Why one who is still waiting may not go ahead of their place."""
        return None

    def is_paused(self) -> bool:
        """Whether the kind is waiting for a choice of its own, so that no turn may begin."""
        return self.fight.setting_up

    def judge(self) -> None:
        """Nothing is pending. End the fight, with `conclude`, if it has been decided."""

    # What the table rules. A kind overrides these where it keeps more than a zone for each.

    def arrive(self, who: Character, at: str | None) -> None:
        """Give a place, and the exchange's last turn, to one who comes after play has begun."""
        if at is not None:
            self.put(who, at)
        elif self.fight.zones:
            self.put(who, self.fight.way_in(who))
        if who.id not in (self.fight.actor, *self.fight.waiting):
            self.record(OrderSet(order=(*self.fight.waiting, who.id), anew=False))

    def put(self, who: Character, typed: str) -> None:
        """Set someone down in a place. That is no move, so nothing hinders or notices it."""
        self.record(Moved(who=who.id, zone=self.find_place(typed), placed=True))

    def after_leaving(self, who: Character) -> None:
        """The table has sent them away. `who` is as they were just before."""

    # What happens in play.

    def after_check(self, settled: Settled) -> None:
        """Any check has had its outcome applied."""

    def why_not_attack(self, who: Character) -> str | None:
        return None

    def before_attack(self, attacker: Character, target: Character) -> None:
        """An attack is about to be rolled."""

    def fortune_in(self, check: Check, effort: Effort) -> Iterable[str]:
        """Each source of fortune that the kind's own rules give one side of a check."""
        return ()

    def taken_out(self, who: Character, track: Track | None) -> None:
        """`who` is as they were just before, still in their zone."""

    def after_sweep(self, who: Character, zone: str) -> None:
        """The open attack is on everything in a zone, not only its characters."""

    def join(self, newcomer: Character, beside: Character) -> None:
        """Someone is summoned in mid-fight. They first act in the next exchange."""
        self.enter(newcomer)

    def after_step(self, who: Character, *, passing: bool) -> None:
        """They have stepped into a zone. With `passing`, they mean to go further."""

    def hinderers(self, who: Character) -> list[Character]:
        """Each costs a stress card when `who` leaves their zone."""
        return self.fight.in_zone(who.zone, who.side.other)

    def why_not_enter(self, who: Character, zone: str) -> str | None:
        """Why they may not step into this zone from their own."""
        return None

    def steps(self, who: Character, to: str, *, passing: bool) -> Iterable[Task]:
        """What one step of a move comes to."""
        return sequel(SequelKey.LEAVE, who.id), step_to(who.id, to, passing=passing)

    def slowed_by(self, who: Character, zone: Zone) -> int:
        """How many of a zone's obstacles count against them."""
        return len(zone.obstacles)

    def together(self, one: Character, other: Character) -> bool:
        """Whether they can lend each other boosts and the help of a relationship."""
        return not other.out

    def within_reach(self, aspect: Aspect, who: Character) -> bool:
        """Whether they can invoke it from where they are."""
        return True

    def words_for_harm(self, who: Character) -> dict[Severity, str]:
        """What to call their consequences, where the usual words would not fit."""
        return {}

    def more_aspects(self) -> Iterable[Aspect]:
        """Fixed aspects of the kind's own, such as those of units."""
        return ()
