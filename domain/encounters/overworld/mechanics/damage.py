"""Armies losing HP."""

from warlog.domain.encounters.overworld.events.combat import ArmyDestroyed, HpChanged
from warlog.domain.encounters.overworld.pieces.units import Army
from warlog.domain.encounters.overworld.state import War


def deal_damage(war: War, army: Army, damage: int) -> bool:
    """At 0 HP an army leaves the map. Returns whether it has."""
    hp = max(0, army.hp - damage)
    war.record(HpChanged(army=army.id, by=hp - army.hp, hp=hp))
    if hp > 0:
        return False
    war.record(ArmyDestroyed(army=army.id, stranded=war.ids_aboard(army)))
    return True
