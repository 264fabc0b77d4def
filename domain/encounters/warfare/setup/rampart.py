"""The keep or castle that guards the strategic zone."""

from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.events import RampartManned
from warlog.domain.encounters.warfare.mechanics.forces import make_stand_in
from warlog.domain.encounters.warfare.pieces import ARMOR, RampartType
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.stronghold.stronghold import STRONGHOLD


def man_the_rampart(referee: WarfareReferee) -> None:
    """Bring the defender's rampart into the battle, if it has one."""
    if kind := _defenders_rampart(referee):
        raise_rampart(referee, kind)


def raise_rampart(referee: WarfareReferee, kind: RampartType) -> None:
    """It is a character who takes only harm."""
    war = referee.fight
    hero = next(each for each in war.characters.values() if each.ours)
    rampart = make_stand_in(referee, kind.name, like=hero).but(
        side=war.defender,
        player="",
        skills=Tally.of({ARMOR: kind.armor}),
        physical=kind.boxes,
        numb=True,
        slots=kind.slots,
        aspects=kind.aspects,
        zone=STRATEGIC_ZONE,
    )
    war.record(RampartManned(rampart=rampart))


def _defenders_rampart(referee: WarfareReferee) -> RampartType | None:
    """It serves only those who hold the region, and nobody while a threat has silenced that."""
    war = referee.fight
    world = referee.game.world
    region = world.regions.get(war.stakes.region)
    if region is None or not region.rampart or region.id in world.treasury.blocked:
        return None
    holder = Side.STRONGHOLD if region.owner == STRONGHOLD else Side.AUTARCH
    if holder is not war.defender:
        return None
    return referee.game.book.all(RampartType)[region.rampart]
