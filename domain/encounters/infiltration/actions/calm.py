"""Talking a roused guard back to its patrol."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.english import possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.mechanics.guards import post
from warlog.domain.encounters.infiltration.mechanics.suspicion import set_mood
from warlog.domain.encounters.infiltration.pieces import Facing, Mood
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

CALM = "calm"
GUARDS_OFFERED = 2

NewFacing = Annotated[Facing | None, Option(Takes.FACING, "Its patrol. By default, as before.")]


class Calm(
    Checking[InfiltrationReferee],
    words="infiltration calm",
    example="infiltration calm guard --facing north",
):
    """Talk a guard in the same zone back to its patrol, against its Wits. Not after the alarm."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "guard facing who stunt mana helpful hindering dice")

    guard: Annotated[str | None, Argument(Takes.TARGET, "By default, the most roused.")] = None
    skill: Annotated[Skill, Option(Takes.SKILL, "If the story calls for another.")] = Skill.DISGUISE
    facing: NewFacing = None

    def run(self, referee: InfiltrationReferee) -> Self:
        who = referee.acting
        fight = referee.fight
        if reason := _why_not_calm(fight, who):
            raise Refused(reason)
        roused = _roused_beside(fight, who)
        guard = referee.find(self.guard) if self.guard else next(iter(roused), None)
        if guard is None or guard not in roused:
            whose = possessive(who.name)
            raise Refused(f"That takes a suspicious or alerted guard in {whose} own zone.")
        doing = f"tries to calm {guard.name}"
        attempt = Attempt(who, self.skill)
        defence = Attempt(guard, Skill.WITS)
        facing = self.facing or fight.facings[guard.id]
        open_check(referee, CALM, Action.OVERCOME, doing, attempt, defence, self, about=(facing,))
        return self.but(guard=guard.id)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        if _why_not_calm(referee.fight, who):
            return
        disguise = signed(who.rank(Skill.DISGUISE))
        for guard in _roused_beside(referee.fight, who)[:GUARDS_OFFERED]:
            wits = signed(guard.rank(Skill.WITS))
            summary = f"{who.name} calms {guard.name}: Disguise {disguise} against Wits {wits}"
            yield Offer(cls(guard=guard.id), summary)


def resolve_calming(referee: InfiltrationReferee, settled: Settled) -> None:
    """Success makes the guard unaware, however roused it was."""
    if not settled.succeeded:
        return
    fight = referee.fight
    hero = referee[settled.check.actor.who]
    guard = referee[settled.check.opposition.who]
    set_mood(fight, guard, Mood.UNAWARE, f"by {hero.name}")
    facing = Facing(settled.check.about[0])
    if facing is not fight.facings[guard.id]:
        post(fight, guard, guard.zone, facing)


def _why_not_calm(fight: Infiltration, who: Character) -> str | None:
    if not who.ours:
        return f"It is {possessive(who.name)} turn, and only a hero calms a guard."
    if fight.sounded:
        return "The alarm has sounded, and no guard can be calmed."
    return None


def _roused_beside(fight: Infiltration, hero: Character) -> list[Character]:
    """The alerted first."""
    roused = [each for each in fight.guards_in(hero.zone) if not fight.is_patrolling(each)]
    return sorted(roused, key=fight.is_alerted, reverse=True)
