"""Gain Support: Rapport, against nothing or against one defender's Wits."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.commands import Offer, Option, Switch
from warlog.domain.encounters.diplomacy.attaching import (
    Speaking,
    enemy_on_the_issue,
    require_attached,
)
from warlog.domain.encounters.diplomacy.diplomacy import Diplomacy
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.english import possessive, signed
from warlog.domain.errors import Refused
from warlog.domain.fate.character import Character
from warlog.domain.fate.checks import Action, Outcome
from warlog.domain.fate.commands import Checking
from warlog.domain.fate.referee import Settled
from warlog.domain.fate.rolling import Attempt, open_check
from warlog.domain.fate.settling import resolves
from warlog.domain.fate.terms import Skill
from warlog.domain.stunts.stunt import On
from warlog.domain.stunts.triggers import fire

SUPPORT = "support"


def best_defender(talks: Diplomacy, speaker: Character) -> Character | None:
    return max(talks.facing(speaker), key=lambda each: each.rank(Skill.WITS), default=None)


class GainSupport(
    Speaking,
    Checking,
    words="diplomacy support",
    example='diplomacy support --dice "odile=++0- hogel=0-00"',
):
    """Argue the issue with Rapport, for 1 support, or 2 with style. Five claim it."""

    defender: Annotated[str | None, Option("WHO", "By default, the best Wits there.")] = None
    unopposed: Annotated[bool, Switch("The enemies on the issue decline to defend.")] = False

    def act(self, referee: DiplomacyReferee, who: Character) -> Self:
        talks = referee.fight
        require_attached(talks, who)
        if self.defender and self.unopposed:
            raise Refused("Either someone defends, or nobody does.")
        defender = None if self.unopposed else best_defender(talks, who)
        if self.defender:
            defender = enemy_on_the_issue(referee, who, self.defender)
        against = Attempt(defender, Skill.WITS, tags=["vs-rapport"]) if defender else 0
        doing = f'argues "{talks.place_name(who.zone)}"'
        doing += f" against {defender.name}" if defender else ""
        attempt = Attempt(who, Skill.RAPPORT)
        open_check(
            referee, SUPPORT, Action.OVERCOME, doing, attempt, against, self, about=(who.zone,)
        )
        return self.but(defender=defender and defender.id)

    @classmethod
    def choices(cls, referee: DiplomacyReferee, who: Character) -> Iterator[Offer]:
        if who.zone:
            issue, defender = referee.fight.place_name(who.zone), best_defender(referee.fight, who)
            against = (
                f"against {possessive(defender.name)} Wits {signed(defender.rank(Skill.WITS))}"
                if defender
                else "unopposed"
            )
            rapport = signed(who.rank(Skill.RAPPORT))
            yield Offer(cls(), f'{who.name} argues "{issue}" with Rapport {rapport}, {against}')


@resolves(SUPPORT, style_boost=False)
def _outcome(referee: DiplomacyReferee, settled: Settled) -> None:
    check = settled.check
    speaker, (issue,) = referee[check.actor.who], check.about
    if settled.succeeded:
        gained = 2 if settled.outcome is Outcome.STYLE else 1
        referee.add_support(issue, speaker.side, gained, who=speaker.id)
    # Stunts answer before a claim sends everyone off the issue.
    fire(referee, On.SUPPORT_TRIED, speaker, issue, settled)
    if check.opposition.who:
        fire(referee, On.SUPPORT_OPPOSED, referee[check.opposition.who], speaker, settled)
    carried = referee.has_carried(issue, speaker.side)
    if settled.succeeded:
        fire(referee, On.SUPPORT_WON, speaker, issue, settled, asking=not carried)
    if carried:
        referee.claim([issue], speaker.side)
