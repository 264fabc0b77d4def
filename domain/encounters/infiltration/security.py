"""What a hero does in the house: beating its security, and talking a guard down."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import listed, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import SecurityBeaten
from warlog.domain.encounters.infiltration.guards import post
from warlog.domain.encounters.infiltration.house import Facing, Mood
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.suspicion import set_mood
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.checks.suns_and_moons import burn_in_the_sun, taking_on
from warlog.domain.fate.handlers import Settled
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

SECURITY, CALM = "security", "calm"


class Resolve(
    Checking[InfiltrationReferee],
    words="infiltration resolve",
    example="infiltration resolve --dice wren=++00 --ok",
):
    """Try the security challenge in the hero's zone: its moons first, then its difficulty."""

    def run(self, referee: InfiltrationReferee) -> None:
        who = referee.acting
        fight = referee.fight
        if not who.ours:
            raise Refused(f"It is {who.name}'s turn, and security challenges are for the heroes.")
        if not (security := fight.unresolved.get(who.zone)):
            left = listed(map(fight.place_name, fight.unresolved)) or "none"
            raise Refused(f"{who.name} is at no open security challenge. Still open: {left}.")
        name = security.title or f"the security of {fight.place_name(who.zone)}"
        doing = taking_on(name, security.moons)
        attempt, against = Attempt(who, security.skill), security.opposition
        open_check(
            referee, SECURITY, Action.OVERCOME, doing, attempt, against, self, about=(who.zone,)
        )

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        if who.ours and (security := referee.fight.unresolved.get(who.zone)):
            rank = f"{security.skill.label} {signed(who.rank(security.skill))}"
            summary = f"{who.name} takes on {security.name}: {rank} against {security.opposition}"
            yield Offer(cls(), summary)


def resolve_security(referee: InfiltrationReferee, settled: Settled) -> None:
    fight, zone = referee.fight, settled.check.about[0]
    security = fight.security[zone]
    if settled.succeeded:
        now = security.but(moons=0, done=not security.moons)
        fight.record(SecurityBeaten(zone=zone, security=now, left=len(fight.unresolved) - now.done))
    burn_in_the_sun(referee, settled.check.actor.who, security.suns, fight.heroes_in(zone))


class Calm(
    Checking[InfiltrationReferee],
    words="infiltration calm",
    example="infiltration calm guard --facing north",
):
    """Talk a guard in the same zone back to its patrol, against its Wits. Not after the alarm."""

    guard: Annotated[str | None, Argument(Takes.TARGET, "By default, the most roused.")] = None
    skill: Annotated[Skill, Option(Takes.SKILL, "If the story calls for another.")] = Skill.DISGUISE
    facing: Annotated[Facing | None, Option(Takes.FACING, "Its patrol. By default, as before.")] = (
        None
    )

    def run(self, referee: InfiltrationReferee) -> Self:
        who = referee.acting
        fight = referee.fight
        if not who.ours:
            raise Refused(f"It is {who.name}'s turn, and only a hero calms a guard.")
        if fight.sounded:
            raise Refused("The alarm has sounded, and no guard can be calmed.")
        roused = _roused_beside(fight, who)
        guard = referee.find(self.guard) if self.guard else next(iter(roused), None)
        if guard is None or guard not in roused:
            raise Refused(f"That takes a suspicious or alerted guard in {who.name}'s own zone.")
        sides = Attempt(who, self.skill), Attempt(guard, Skill.WITS)
        doing, about = f"tries to calm {guard.name}", (self.facing or fight.facings[guard.id],)
        open_check(referee, CALM, Action.OVERCOME, doing, *sides, self, about=about)
        return self.but(guard=guard.id)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        fight = referee.fight
        for guard in _roused_beside(fight, who)[:2] if who.ours and not fight.sounded else ():
            ranks = signed(who.rank(Skill.DISGUISE)), signed(guard.rank(Skill.WITS))
            summary = f"{who.name} calms {guard.name}: Disguise {ranks[0]} against Wits {ranks[1]}"
            yield Offer(cls(guard=guard.id), summary)


def resolve_calming(referee: InfiltrationReferee, settled: Settled) -> None:
    fight, check = referee.fight, settled.check
    guard, facing = referee[check.opposition.who], Facing(check.about[0])
    if settled.succeeded:
        set_mood(fight, guard, Mood.UNAWARE, f"by {referee[check.actor.who].name}")
        if facing is not fight.facings[guard.id]:
            post(fight, guard, guard.zone, facing)


def _roused_beside(fight: Infiltration, who: Character) -> list[Character]:
    roused = (each for each in fight.guards_in(who.zone) if not fight.is_patrolling(each))
    return sorted(roused, key=fight.is_alerted, reverse=True)
