"""What a guard does on meeting a hero: detecting them, and capturing them."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either, possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.mechanics.patrols import acts_from
from warlog.domain.encounters.infiltration.mechanics.suspicion import alert, set_mood
from warlog.domain.encounters.infiltration.pieces import Mood
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import hidden_by
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.events import Left, Moved, TurnUsed
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Action, Check
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

DETECT = "detect"
CAPTURE = "capture"
HEROES_OFFERED = 2


class Confronting(Checking[InfiltrationReferee]):
    """A guard's check against a hero in its zone. It takes its free step first, if it needs it."""

    purpose: ClassVar[str]
    """That of its check, which is also the verb for it."""
    skill: ClassVar[Skill]
    defences: ClassVar[tuple[Skill, ...]]

    hero: Annotated[str | None, Argument(Takes.TARGET, "By default, the easiest in reach.")] = None
    defend: Annotated[Skill | None, Option(Takes.SKILL, "By default, the best allowed.")] = None

    def run(self, referee: InfiltrationReferee) -> Self:
        guard = referee.acting
        if guard.ours:
            raise Refused(f"It is {possessive(guard.name)} turn, and that is for a guard to do.")
        hero = self._target(referee, guard)
        if reason := self.why_not_confront(referee.fight, guard, hero):
            raise Refused(reason)
        defend = self.defend or self._usual_defence(referee, hero)
        if defend not in self.defences:
            raise Refused(f"That is met with {either(each.label for each in self.defences)}.")
        if hero.zone != guard.zone:
            referee.record(TurnUsed(turn=referee.turn.but(moved=True)))
            referee.record(Moved(who=guard.id, zone=hero.zone))
        doing = f"tries to {self.purpose} {hero.name}"
        attempt = Attempt(referee[guard.id], self.skill, tags=[self.purpose])
        defence = Attempt(hero, defend, tags=[f"vs-{self.skill}"])
        open_check(referee, self.purpose, Action.OVERCOME, doing, attempt, defence, self)
        return self.but(hero=hero.id, defend=defend)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        guard = referee.acting
        if guard.ours:
            return
        attempt = f"{cls.skill.label} {signed(guard.rank(cls.skill))}"
        for hero in cls.targets_for(referee, guard)[:HEROES_OFFERED]:
            defend = cls._usual_defence(referee, hero)
            ranks = f"{attempt} against {defend.label} {signed(hero.rank(defend))}"
            summary = f"{guard.name} tries to {cls.purpose} {hero.name}: {ranks}"
            yield Offer(cls(hero=hero.id), summary)

    @classmethod
    def why_not_confront(cls, fight: Infiltration, guard: Character, hero: Character) -> str | None:
        """Why the guard may not try this on a hero who is within its reach."""
        raise NotImplementedError

    @classmethod
    def targets_for(cls, referee: InfiltrationReferee, guard: Character) -> list[Character]:
        """Whom it may try this on: those in its own zone first, and then the easiest."""

        def how_hard(hero: Character) -> tuple[bool, int]:
            return hero.zone != guard.zone, hero.rank(cls._usual_defence(referee, hero))

        in_reach = _in_reach(referee, guard)
        heroes = [each for each in in_reach if not cls.why_not_confront(referee.fight, guard, each)]
        return sorted(heroes, key=how_hard)

    def _target(self, referee: InfiltrationReferee, guard: Character) -> Character:
        in_reach = _in_reach(referee, guard)
        where = referee.fight.place_name(guard.zone)
        if self.hero:
            hero = referee.find(self.hero)
            if hero not in in_reach:
                raise Refused(f"{hero.name} is no hero within reach of {guard.name}, in {where}.")
            return hero
        if not in_reach:
            raise Refused(f"No hero is within reach of {guard.name}, in {where}.")
        # If none of them may be confronted, the refusal gives the reason for the first.
        heroes = self.targets_for(referee, guard) or in_reach
        return heroes[0]

    @classmethod
    def choice_of_defence(cls, _: Check) -> tuple[Skill, ...]:
        return cls.defences

    @classmethod
    def _usual_defence(cls, referee: InfiltrationReferee, hero: Character) -> Skill:
        """The skill that hid them, or else their best."""
        aspects = referee.fight.aspects.values()
        cover = [each for each in aspects if each.on == hero.id and each.side is hero.side]
        skill = hidden_by(referee, cover)
        if skill and skill in cls.defences:
            return skill
        return max(cls.defences, key=hero.rank)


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

    purpose = DETECT
    skill = Skill.WITS
    defences = (Skill.STEALTH, Skill.DISGUISE)

    @classmethod
    def why_not_confront(cls, fight: Infiltration, guard: Character, hero: Character) -> str | None:
        if fight.has_access(hero, hero.zone):
            return f"{hero.name} has access to {fight.place_name(hero.zone)}."
        return None


def resolve_detection(referee: InfiltrationReferee, settled: Settled) -> None:
    """Success alerts every guard in the hero's zone. Failure does nothing."""
    if settled.succeeded:
        hero = referee[settled.check.opposition.who]
        alert(referee.fight, referee.fight.guards_in(hero.zone), f"at the sight of {hero.name}")


class Capture(
    Confronting,
    words="infiltration capture",
    example='infiltration capture tam --dice "watchman-2=+000 tam=0000" --ok',
):
    """An alerted guard's Fighting against a hero's Fighting or Athletics. Success removes both.

    The guard steps up to a hero next door.
    """

    purpose = CAPTURE
    skill = Skill.FIGHTING
    defences = (Skill.FIGHTING, Skill.ATHLETICS)

    @classmethod
    def why_not_confront(cls, fight: Infiltration, guard: Character, hero: Character) -> str | None:
        if fight.is_alerted(guard):
            return None
        return f"{guard.name} is {fight.mood(guard)}, and only an alerted guard captures."


def resolve_capture(referee: InfiltrationReferee, settled: Settled) -> None:
    """On success the guard leaves with the captive, and its free invokes go too."""
    if not settled.succeeded:
        return
    guard = referee[settled.check.actor.who]
    hero = referee[settled.check.opposition.who]
    referee.capture(hero, "is captured")
    set_mood(referee.fight, guard, Mood.UNAWARE)
    referee.record(Left(who=guard.id, how=f"leads {hero.name} away", unharmed=True))
