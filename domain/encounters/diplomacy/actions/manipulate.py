"""Manipulate, the attack of the talks."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import either, signed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.actions.bases import Speaking
from warlog.domain.encounters.diplomacy.actions.friends import friendship_of
from warlog.domain.encounters.diplomacy.actions.move import require_attached
from warlog.domain.encounters.diplomacy.events import KnockedOff
from warlog.domain.encounters.diplomacy.mechanics.issues import find_enemy_on_the_issue
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.checks.rulings import Ruling, needs_a_ruling, reason_for_the_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.mechanics.attacks import deal_stress
from warlog.domain.fate.stunts.triggers import fire
from warlog.domain.fate.tags import against
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill, Track
from warlog.domain.rules.commands import Offer

MANIPULATE = "manipulate"


class Manipulate(
    Speaking,
    Checking[DiplomacyReferee],
    words="diplomacy manipulate",
    example='diplomacy manipulate wren --dice "taichu=0000 wren=0000" --ok',
):
    """Attack an enemy on the same issue, Society against Wits. Success also knocks them off it."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "target who stunt mana helpful hindering dice")

    is_an_attack = True

    target: Annotated[str | None, Argument(Takes.TARGET, "Left out, the only enemy there.")] = None
    skill: Annotated[Skill | None, Option(Takes.SKILL, "Another than Society, as a ruling.")] = None
    defend: Annotated[Skill | None, Option(Takes.SKILL, "Another than Wits, as a ruling.")] = None
    mental: Annotated[bool, Switch("Deal mental stress, as it does anyway.")] = False
    physical: Annotated[bool, Switch("Deal physical stress, as a ruling.")] = False
    why: Ruling = None

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.acting
        require_attached(referee.fight, who)
        target = self._target(referee, who)
        if friendship := friendship_of(referee, who, target):
            raise Refused(f'"{friendship.name}" keeps {who.name} from manipulating {target.name}.')
        if self.mental and self.physical:
            raise Refused("The stress is mental or physical, not both.")
        skill = self.skill or Skill.SOCIETY
        defend = self.defend or Skill.WITS
        track = Track.PHYSICAL if self.physical else Track.MENTAL
        if (skill, defend, track) != (Skill.SOCIETY, Skill.WITS, Track.MENTAL) and not self.why:
            raise needs_a_ruling(self, "To manipulate is Society against Wits, for mental stress.")
        doing = f"works on {target.name}"
        attempt = Attempt(who, skill, tags=[track.value])
        defence = Attempt(target, defend, tags=[against(skill), track.value])
        how = self.but(why=reason_for_the_check(referee, self.why, self.bonus))
        open_check(referee, MANIPULATE, Action.ATTACK, doing, attempt, defence, how, track=track)
        return self.but(target=target.id)

    def _target(self, referee: DiplomacyReferee, who: Character) -> Character:
        if self.target:
            return find_enemy_on_the_issue(referee, who, self.target)
        enemies = referee.fight.facing(who)
        if not enemies:
            issue = referee.fight.place_name(who.zone)
            raise Refused(f'No enemy is on "{issue}" for {who.name} to manipulate.')
        if len(enemies) > 1:
            names = either(each.name for each in enemies)
            raise Refused(f"Say whom: {names}.", instead=self.but(target=enemies[0].id))
        return enemies[0]

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        who = referee.acting
        society = signed(who.rank(Skill.SOCIETY))
        for target in sorted(referee.fight.facing(who), key=lambda each: each.rank(Skill.WITS)):
            if not friendship_of(referee, who, target):
                summary = f"{who.name} manipulates {target.name} with Society {society}"
                yield Offer(cls(target=target.id), summary)


def resolve_manipulation(referee: DiplomacyReferee, settled: Settled) -> None:
    """Any success knocks the target off the issue, even if the cap leaves no stress."""
    deal_stress(referee, settled)
    if settled.succeeded:
        attacker = referee[settled.check.actor.who]
        target = referee[settled.check.opposition.who]
        referee.record(KnockedOff(who=target.id, issue=target.zone))
        fire(referee, On.HIT, attacker, target, settled)
