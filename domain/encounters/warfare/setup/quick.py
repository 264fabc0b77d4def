"""Making up a side's forces, where the table does not choose them."""

from collections.abc import Sequence

from warlog.domain.encounters.warfare.mechanics.armies import lent_commanders, unit_limit
from warlog.domain.encounters.warfare.mechanics.forces import (
    attach_champion,
    detachments_of,
    enlist,
    field_beast,
)
from warlog.domain.encounters.warfare.mechanics.posts import fewest_champions
from warlog.domain.encounters.warfare.mechanics.reserve import Recruit, Reserve
from warlog.domain.encounters.warfare.pieces import Post
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.stronghold.units import UnitType


def share_out(referee: WarfareReferee, side: Side) -> None:
    """Give a part to all on one side who have none."""
    war = referee.fight
    if not war.people(side):
        return
    lent_blocks = {block.id for block in lent_commanders(referee, side).values()}
    idle = [who for who in war.people(side) if _could_lead(war, who)]
    _give_loans(referee, [who for who in idle if who.block in lent_blocks])
    reserve = Reserve(referee, side)
    _fill_forces(referee, reserve, [who for who in idle if who.block not in lent_blocks])
    for beast in reserve.beasts():
        field_beast(referee, side, beast)
    _make_champions_of_the_rest(war, side)


def _could_lead(war: Warfare, who: Character) -> bool:
    """Whether they are no champion, and have no units but those of a stunt."""
    force = war.led_by(who.id)
    if force is None:
        return who.id not in war.champions
    wings = {each.id for each in detachments_of(war, force)}
    units = [unit for unit in war.units.values() if unit.force == force.id or unit.force in wings]
    return force.post is Post.COMMANDER and all(unit.gift or unit.lost for unit in units)


def _give_loans(referee: WarfareReferee, commanders: Sequence[Character]) -> None:
    for who in commanders:
        if loan := Reserve(referee, who.side, who).take_best(unit_limit(referee, who)):
            enlist(referee, who, loan)


def _fill_forces(
    referee: WarfareReferee, reserve: Reserve, commanders: Sequence[Character]
) -> None:
    """The best commanders fill their forces first, and like units serve together."""
    kinds = referee.game.book.all(UnitType)

    def best_first(who: Character) -> tuple[int, int]:
        return -who.rank(Skill.COMMAND), -who.rank(Skill.TACTICS)

    def heaviest_first_and_ranged_last(recruit: Recruit) -> tuple[bool, int, Recruit]:
        kind = kinds[recruit.kind]
        return kind.ranged is not None, -kind.armor, recruit

    army = reserve.take_best(sum(unit_limit(referee, who) for who in commanders))
    army.sort(key=heaviest_first_and_ranged_last)
    for who in sorted(commanders, key=best_first):
        if not army:
            break
        limit = unit_limit(referee, who)
        enlist(referee, who, army[:limit])
        del army[:limit]


def _make_champions_of_the_rest(war: Warfare, side: Side) -> None:
    """Each joins the force that has the fewest."""
    for who in war.unassigned:
        host = fewest_champions(war, war.afield(side))
        if host and who.side is side:
            attach_champion(war, who, host)
