"""One character's attack on the rampart."""

from collections.abc import Iterator

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.actions.bases import Striking
from warlog.domain.encounters.warfare.mechanics.strikes import SIEGE
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.stunts.on_attacks import attack_spells, shape_of_attack
from warlog.domain.fate.tags import PHYSICAL
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.units import RangedSkill
from warlog.domain.rules.commands import Offer


class Breach(Striking, words="warfare breach", example="warfare breach --ok"):
    """Attack the rampart with Engineering, from a zone next to it; or with Earthquake.

    With --why it may use any skill or defence, and a ruled skill reaches from any zone.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who stunt mana helpful hindering dice")

    def run(self, referee: WarfareReferee) -> None:
        who = referee.acting
        declared = self.declared(referee)
        sweep = shape_of_attack(referee, who, self.stunt, None)
        quake_skill = sweep.skill if sweep.anywhere else None
        far_skill = self.ruled_skill or quake_skill
        if sweep.weapon and not far_skill:
            raise Refused("Only Siege, Engineering and an earthquake can harm a rampart.")
        if reason := _why_not_breach(referee, who, from_afar=bool(far_skill)):
            raise Refused(reason)
        rampart = referee[referee.fight.rampart_id]
        attempt = Attempt(who, far_skill or _breaching_skill(who), tags=[PHYSICAL])
        doing = f"attacks the {rampart.name}"
        defence = Attempt(rampart, self.defence)
        open_check(referee, SIEGE, Action.ATTACK, doing, attempt, defence, declared)

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        who = referee.acting
        if _why_not_breach(referee, who, from_afar=True):
            return
        skill = _breaching_skill(who)
        if who.rank(skill) > 0 and not _why_not_breach(referee, who, from_afar=False):
            yield Offer(cls(), f"{who.name} attacks the rampart with {skill.title()}")
        for stunt, _, reaches_anywhere in attack_spells(referee, who):
            if reaches_anywhere:
                yield Offer(cls(stunt=(stunt.id,)), f"{who.name} uses {stunt.name} on the rampart")


def _breaching_skill(who: Character) -> str:
    """Engineering, unless they have better Siege, as a dragon does."""
    return max((Skill.ENGINEERING.value, RangedSkill.SIEGE.value), key=who.rank)


def _why_not_breach(referee: WarfareReferee, who: Character, *, from_afar: bool) -> str | None:
    war = referee.fight
    if not war.rampart_against(who.side):
        return f"No rampart stands in {who.name}'s way."
    if not from_afar and who.zone not in neighbours(war.zones, STRATEGIC_ZONE):
        return f"That is done from a zone next to the rampart, and {who.zone} is not one."
    return referee.why_not_attack(who)
