"""The commanders who come to a battle besides the heroes."""

from warlog.domain.core.names import new_id
from warlog.domain.encounters.warfare.mechanics.armies import LOWEST_UNIT_LIMIT, lent_commanders
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.people import with_the_tables_aspects
from warlog.domain.fate.setup.foes import Foe, bring_in, make_foe
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast, leaders_for
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Conflict, Side, Skill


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
        captains = Foe(name="Captain", tier=Tier.LIEUTENANT, count=war.party - len(fit))
        bring_in(referee, captains, stock=True)


def bring_lent_commanders(referee: WarfareReferee) -> None:
    """Those who come with a lender's units, on either side, unless they are here already."""
    present = {each.block for each in referee.fight.characters.values()}
    for side in Side:
        for block in lent_commanders(referee, side).values():
            if block.id not in present:
                referee.enter(_lent_commander(referee, block, side))


def _lent_commander(referee: WarfareReferee, block: StatBlock, side: Side) -> Character:
    """One who comes to the Stronghold spends the first hero's fate points."""
    who = with_the_tables_aspects(referee.game.world, make_foe(referee, Foe(name=block.id)))
    who = who.but(id=new_id(who.name, referee.game.world.names()), side=side)
    if not who.ours:
        return who
    heroes = [each for each in referee.fight.characters.values() if each.ours]
    hero = min(heroes, key=lambda each: each.out)
    return who.but(player=hero.player, purse=hero.purse or hero.id)
