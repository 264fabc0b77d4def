"""What a guard does: patrolling, detecting and capturing."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.guards import post
from warlog.domain.encounters.infiltration.house import Facing, Mood
from warlog.domain.encounters.infiltration.patrols import acts_from, owes_a_step
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.suspicion import alert, set_mood
from warlog.domain.fate.actions.bases import Checking, NewAction, take_turn, use_action
from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.events import Left, Moved, TurnUsed
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

DETECT, CAPTURE = "detect", "capture"


class Patrol(
    NewAction[InfiltrationReferee], words="infiltration patrol", example="infiltration patrol"
):
    """Every unaware guard who would meet nobody takes its step, and ends its turn."""

    def run(self, referee: InfiltrationReferee) -> None:
        if not (guards := _undisturbed(referee)):
            raise Refused(
                "No guard has a quiet patrol to make now. `warlog next` says what is due."
            )
        for guard in guards:
            take_turn(referee, guard.id)
            use_action(referee)
            proceed(referee)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        if guards := _undisturbed(referee):
            who = f"{len(guards)} guards patrol" if guards[1:] else f"{guards[0].name} patrols"
            yield Offer(cls(), f"{who}, meeting nobody")


def _undisturbed(referee: InfiltrationReferee) -> list[Character]:
    fight = referee.fight
    if referee.paused() or not (fight.turn and fight.turn.fresh) or referee[fight.turn.who].ours:
        return []
    guards = (referee[id] for id in (fight.turn.who, *fight.waiting))
    return [g for g in guards if owes_a_step(fight, g) and not Detect.quarry(referee, g)]


class Confronting(Checking[InfiltrationReferee]):
    """A guard's check against a hero in its zone. It takes its free step first, if it needs it."""

    purpose: ClassVar[str]
    uses: ClassVar[Skill]
    defences: ClassVar[tuple[Skill, ...]]

    hero: Annotated[str | None, Argument(Takes.TARGET, "By default, the easiest in reach.")] = None
    defend: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best allowed.")] = None

    def run(self, referee: InfiltrationReferee) -> Self:
        who = referee.acting
        if who.ours:
            raise Refused(f"It is {who.name}'s turn, and that is for a guard to do.")
        hero = self._target(referee, who)
        defence = self.defend or max(self.defences, key=hero.rank)
        if defence not in self.defences:
            raise Refused(f"That is met with {either(each.label for each in self.defences)}.")
        if hero.zone != who.zone and (turn := referee.fight.turn):
            referee.record(TurnUsed(turn=turn.but(moved=True)))
            referee.record(Moved(who=who.id, zone=hero.zone))
        sides = (
            Attempt(referee[who.id], self.uses),
            Attempt(hero, defence, tags=[f"vs-{self.uses}"]),
        )
        doing = f"tries to {self.purpose} {hero.name}"
        open_check(referee, self.purpose, Action.OVERCOME, doing, *sides, self)
        return self.but(hero=hero.id, defend=defence)

    def _target(self, referee: InfiltrationReferee, who: Character) -> Character:
        fight = referee.fight
        near = self.quarry(referee, who) or _in_reach(referee, who)
        if not (self.hero or near):
            raise Refused(
                f"No hero is within reach of {who.name}, in {fight.place_name(who.zone)}."
            )
        hero = referee.find(self.hero) if self.hero else near[0]
        if hero not in _in_reach(referee, who):
            where = fight.place_name(who.zone)
            raise Refused(f"{hero.name} is no hero within reach of {who.name}, in {where}.")
        if reason := self.why_not(fight, who, hero):
            raise Refused(reason)
        return hero

    @classmethod
    def why_not(cls, fight: Infiltration, guard: Character, hero: Character) -> str | None:
        raise NotImplementedError

    @classmethod
    def quarry(cls, referee: InfiltrationReferee, guard: Character) -> list[Character]:
        """Those in the guard's own zone first, and then the easiest."""
        heroes = (h for h in _in_reach(referee, guard) if not cls.why_not(referee.fight, guard, h))
        return sorted(heroes, key=lambda h: (h.zone != guard.zone, max(map(h.rank, cls.defences))))

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        for hero in () if who.ours else cls.quarry(referee, who)[:2]:
            defence = max(cls.defences, key=hero.rank)
            ranks = (
                f"{s.label} {signed(c.rank(s))}" for c, s in ((who, cls.uses), (hero, defence))
            )
            summary = f"{who.name} tries to {cls.purpose} {hero.name}: {' against '.join(ranks)}"
            yield Offer(cls(hero=hero.id), summary)


def _in_reach(referee: InfiltrationReferee, guard: Character) -> list[Character]:
    """A step that a hero could hinder has to be made as a move of its own."""
    fight = referee.fight
    zones = [acts_from(fight, guard)]
    if not (fight.is_patrolling(guard) or fight.has_moved(guard) or referee.hinderers(guard)):
        zones += neighbours(fight.zones, guard.zone)
    return [each for each in fight.heroes if each.zone in zones]


class Detect(
    Confronting,
    words="infiltration detect",
    example='infiltration detect tam --defend disguise --dice "watchman-2=+000 tam=0000" --ok',
):
    """A guard's Wits against a hero's Stealth or Disguise. Success alerts every guard there.

    An unaware guard takes its patrol step first. A roused one steps up to a hero next door.
    """

    purpose, uses, defences = DETECT, Skill.WITS, (Skill.STEALTH, Skill.DISGUISE)

    @classmethod
    def why_not(cls, fight: Infiltration, guard: Character, hero: Character) -> str | None:
        belongs = fight.has_access(hero, hero.zone)
        return f"{hero.name} has access to {fight.place_name(hero.zone)}." if belongs else None


def resolve_detection(referee: InfiltrationReferee, settled: Settled) -> None:
    fight, hero = referee.fight, referee[settled.check.opposition.who]
    if settled.succeeded:
        alert(fight, fight.guards_in(hero.zone), f"at the sight of {hero.name}")


class Capture(
    Confronting,
    words="infiltration capture",
    example='infiltration capture tam --dice "watchman-2=+000 tam=0000" --ok',
):
    """An alerted guard's Fighting against a hero's Fighting or Athletics. Success removes both.

    The guard steps up to a hero next door.
    """

    purpose, uses, defences = CAPTURE, Skill.FIGHTING, (Skill.FIGHTING, Skill.ATHLETICS)

    @classmethod
    def why_not(cls, fight: Infiltration, guard: Character, hero: Character) -> str | None:
        if fight.is_alerted(guard):
            return None
        return f"{guard.name} is {fight.mood(guard)}, and only an alerted guard captures."


def resolve_capture(referee: InfiltrationReferee, settled: Settled) -> None:
    guard, hero = referee[settled.check.actor.who], referee[settled.check.opposition.who]
    if settled.succeeded:
        referee.capture(hero, "is captured")
        set_mood(referee.fight, guard, Mood.UNAWARE)
        referee.record(Left(who=guard.id, how=f"leads {hero.name} away", unharmed=True))


class Rule(
    NewAction[InfiltrationReferee],
    words="infiltration guard",
    example="infiltration guard guard suspicious",
):
    """Set a guard's state or facing, as the table rules it. It takes no turn."""

    who: Annotated[str, Argument(Takes.WHO, "The guard.")]
    mood: Annotated[
        Mood | None, Argument(Takes.VALUE, "Unaware, suspicious or alerted.", metavar="STATE")
    ] = None
    facing: Annotated[Facing | None, Option(Takes.FACING, "The way that it patrols.")] = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight, guard = referee.fight, referee.find(self.who)
        if guard.ours or fight.untouched:
            raise Refused("That is for a guard, once play has begun.")
        if self.mood in (None, fight.mood(guard)) and not self.facing:
            raise Refused(f"{guard.name} is {fight.mood(guard)}. Give another state, or --facing.")
        if self.mood and fight.sounded:
            raise Refused("The alarm has sounded, and every guard stays alerted.")
        set_mood(fight, guard, self.mood or fight.mood(guard), "as the table rules")
        if self.facing:
            post(fight, guard, guard.zone, self.facing)
        return self.but(who=guard.id)
