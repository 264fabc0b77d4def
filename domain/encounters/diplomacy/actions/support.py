"""Gain Support: Rapport, against nothing or against one defender's Wits."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import possessive, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.actions.bases import Speaking
from warlog.domain.encounters.diplomacy.actions.move import require_attached
from warlog.domain.encounters.diplomacy.mechanics.issues import find_enemy_on_the_issue
from warlog.domain.encounters.diplomacy.mechanics.support import add_support, can_claim, claim
from warlog.domain.encounters.diplomacy.pieces import Source
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate import tags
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


class GainSupport(
    Speaking,
    Checking[DiplomacyReferee],
    words="diplomacy support",
    example='diplomacy support --dice "odile=++0- hogel=0-00"',
):
    """Argue the issue with Rapport, for 1 support, or 2 with style. Five claim it."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who stunt mana helpful hindering dice")

    defender: Annotated[str | None, Option(Takes.WHO, "By default, the best Wits there.")] = None
    unopposed: Annotated[bool, Switch("The enemies on the issue decline to defend.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.acting
        require_attached(referee.fight, who)
        defender = self._defender(referee, who)
        doing = f'argues "{referee.fight.place_name(who.zone)}"'
        attempt = Attempt(who, Skill.RAPPORT, tags=[tags.SUPPORT])
        against: Attempt | int = 0
        if defender:
            doing += f" against {defender.name}"
            against = Attempt(defender, Skill.WITS, tags=["vs-rapport"])
        about = (who.zone,)
        open_check(referee, SUPPORT, Action.OVERCOME, doing, attempt, against, self, about=about)
        return self.but(defender=defender.id if defender else None)

    def _defender(self, referee: DiplomacyReferee, speaker: Character) -> Character | None:
        if self.defender and self.unopposed:
            raise Refused("Either someone defends, or nobody does.")
        if self.defender:
            return find_enemy_on_the_issue(referee, speaker, self.defender)
        if self.unopposed:
            return None
        return _best_defender(referee.fight, speaker)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        who = referee.acting
        if not who.zone:
            return
        issue = referee.fight.place_name(who.zone)
        rapport = signed(who.rank(Skill.RAPPORT))
        against = "unopposed"
        if defender := _best_defender(referee.fight, who):
            wits = signed(defender.rank(Skill.WITS))
            against = f"against {possessive(defender.name)} Wits {wits}"
        yield Offer(cls(), f'{who.name} argues "{issue}" with Rapport {rapport}, {against}')


def resolve_support(referee: DiplomacyReferee, settled: Settled) -> None:
    """Success gains 1 support, and style 2. A side that then has enough claims the issue."""
    talks = referee.fight
    check = settled.check
    speaker = referee[check.actor.who]
    [issue] = check.about
    if settled.succeeded:
        gained = 2 if settled.outcome is Outcome.STYLE else 1
        add_support(talks, issue, speaker.side, gained, source=Source.ARGUMENT, who=speaker.id)
    # Stunts answer before a claim sends everyone off the issue.
    fire(referee, On.SUPPORT_TRIED, speaker, issue, settled)
    if check.opposition.who:
        fire(referee, On.SUPPORT_OPPOSED, referee[check.opposition.who], speaker, settled)
    claims = can_claim(talks, issue, speaker.side)
    if settled.succeeded:
        fire(referee, On.SUPPORT_WON, speaker, issue, settled, asking=not claims)
    if claims:
        claim(talks, [issue], speaker.side)


def _best_defender(talks: Diplomacy, speaker: Character) -> Character | None:
    return max(talks.facing(speaker), key=lambda each: each.rank(Skill.WITS), default=None)
