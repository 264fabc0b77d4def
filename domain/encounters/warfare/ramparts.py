"""The keep or castle that guards the strategic zone."""

from warlog.domain.core.rulebook import Listing
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Amount, Name
from warlog.domain.encounters.warfare.assaults import ARMOR
from warlog.domain.encounters.warfare.events import RampartManned
from warlog.domain.encounters.warfare.mustering import stand_in
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.model.fate.terms import Side, Slot
from warlog.domain.model.stronghold.stronghold import STRONGHOLD


class RampartType(Listing, section="ramparts", noun="rampart"):
    armor: Amount
    boxes: Amount
    slots: tuple[Slot, ...] = ()
    aspects: tuple[Name, ...] = ()


def man_the_rampart(referee: Referee[Warfare]) -> None:
    """It serves only those who hold the region, and nobody while a threat has silenced that."""
    war, world = referee.fight, referee.game.world
    region, defender = world.regions.get(war.stakes.region), war.attacker.other
    if not (region and region.rampart) or region.id in world.treasury.blocked:
        return
    if (region.owner == STRONGHOLD) == (defender is Side.STRONGHOLD):
        kind = referee.game.book.all(RampartType)[region.rampart]
        hero = next(each for each in war.characters.values() if each.ours)
        rampart = stand_in(referee, kind.name, hero).but(
            side=defender,
            player="",
            skills=Tally.of({ARMOR: kind.armor}),
            physical=kind.boxes,
            numb=True,
            slots=kind.slots,
            aspects=kind.aspects,
            zone=STRATEGIC_ZONE,
        )
        war.record(RampartManned(rampart=rampart))
