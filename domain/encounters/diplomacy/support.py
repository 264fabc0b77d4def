"""Gain Support: Rapport, against nothing or against one defender's Wits."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.english import possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.attaching import (
    Speaking,
    enemy_on_the_issue,
    require_attached,
)
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.checks import Action, Outcome
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

SUPPORT = "support"


def best_defender(talks: Diplomacy, speaker: Character) -> Character | None:
    return max(talks.facing(speaker), key=lambda each: each.rank(Skill.WITS), default=None)


class GainSupport(
    Speaking,
    Checking[DiplomacyReferee],
    words="diplomacy support",
    example='diplomacy support --dice "odile=++0- hogel=0-00"',
):
    """Argue the issue with Rapport, for 1 support, or 2 with style. Five claim it."""

    defender: Annotated[str | None, Option(Takes.WHO, "By default, the best Wits there.")] = None
    unopposed: Annotated[bool, Switch("The enemies on the issue decline to defend.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.acting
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
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        who = referee.acting
        if who.zone:
            issue, defender = referee.fight.place_name(who.zone), best_defender(referee.fight, who)
            against = (
                f"against {possessive(defender.name)} Wits {signed(defender.rank(Skill.WITS))}"
                if defender
                else "unopposed"
            )
            rapport = signed(who.rank(Skill.RAPPORT))
            yield Offer(cls(), f'{who.name} argues "{issue}" with Rapport {rapport}, {against}')


def resolve_support(referee: DiplomacyReferee, settled: Settled) -> None:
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
