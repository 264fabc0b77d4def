"""The commanders who come to a battle besides the heroes."""

from collections.abc import Iterator
from typing import Self

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import new_id
from warlog.domain.encounters.warfare.events import ChampionReleased
from warlog.domain.encounters.warfare.mechanics.armies import LOWEST_UNIT_LIMIT, lent_commanders
from warlog.domain.encounters.warfare.mechanics.forces import disband
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.events import Dismissed
from warlog.domain.fate.setup.cast import AddFoe, Dismiss
from warlog.domain.fate.setup.foes import Foe, bring_in, make_foe
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast, leaders_for
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict, Side, Skill
from warlog.domain.rules.commands import Offer


def bring_commanders(referee: WarfareReferee, scenario: Scenario | None) -> None:
    """One for each hero: those of a faction's leaders who are fit to lead, then lieutenants."""
    if scenario and bring_cast(referee, scenario):
        return
    war = referee.fight
    leaders = leaders_for(referee, war.stakes.enemy, Conflict.WARFARE)
    fit = [each for each in leaders if each.skills[Skill.COMMAND] > LOWEST_UNIT_LIMIT]
    for leader in fit[: war.party]:
        bring_in(referee, Foe(name=leader.id))
    if len(fit) < war.party:
        bring_in(referee, Foe(name="Captain", tier=Tier.LIEUTENANT, count=war.party - len(fit)))


def bring_lent_commanders(referee: WarfareReferee) -> None:
    """Those who come with a lender's units, on either side, unless they are here already."""
    present = {each.block for each in referee.fight.characters.values()}
    for side in Side:
        for block in lent_commanders(referee, side).values():
            if block.id not in present:
                referee.enter(_lent_commander(referee, block, side))


def _lent_commander(referee: WarfareReferee, block: StatBlock, side: Side) -> Character:
    """One who comes to the Stronghold spends the first hero's fate points."""
    who = make_foe(referee, Foe(name=block.id))
    who = who.but(id=new_id(who.name, referee.game.world.names()), side=side)
    if not who.ours:
        return who
    hero = referee.fight.people(side)[0]
    return who.but(player=hero.player, purse=hero.purse or hero.id)


class AddCommander(
    AddFoe[WarfareReferee],
    words="warfare foe",
    example="warfare foe Voss --tier lieutenant --cap 3",
):
    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if not referee.fight.people(Side.AUTARCH):
            yield Offer(cls(name="Warlord"), "Add a commander, under a name of your own")


class DismissCommander(
    Dismiss[WarfareReferee], words="warfare dismiss", example="warfare dismiss captain-2"
):
    """Take out of the set-up anyone who is no hero. Their units go back to the army."""

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        who = referee.find(self.who)
        force = war.led_by(who.id)
        leads_a_wing = force and force.detached_from
        if who.is_hero or who.id == war.rampart_id or leads_a_wing:
            raise Refused(f"{who.name} cannot be left out.")
        if force:
            disband(war, force)
        elif who.id in war.champions:
            war.record(ChampionReleased(who=who.id))
        war.record(Dismissed(who=who.id, name=who.name))
        return self.but(who=who.id)
