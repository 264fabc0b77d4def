"""What each effect of a development or an artifact does, in words."""

from warlog.domain.model.stronghold.developments import (
    Bonus,
    Cancels,
    DrawMode,
    Drawn,
    Draws,
    Effect,
    Fortifies,
    Permission,
    Permits,
    Quantity,
    Teaches,
)
from warlog.projections.sheets.book.english import higher, more

_CHECKS = {
    Drawn.SPELL: "a hero's check with a spell",
    Drawn.BACKLASH: "a hero's backlash check",
    Drawn.MELEE: "a hero's Fighting attack",
    Drawn.SHOOTING: "a hero's Marksmanship attack",
    Drawn.CLASH: "a strike by the Stronghold's units in a clash",
}
_MODES = {
    DrawMode.REDRAW: "may be rolled again, free, and the second roll stands",
    DrawMode.BEST_OF_2: "is rolled twice, and the better roll stands",
    DrawMode.BEST_OF_3: "is rolled three times, and the best roll stands",
}
_PERMISSIONS = {
    Permission.PLACE_ALARMS: "in an infiltration, the Stronghold places the alarms",
    Permission.PASS_GUARDS: "in an infiltration, a hero may pass guards unnoticed, "
    "for a stress card each",
    Permission.SEARING_ATTACKS: "each sun on a hero's Fighting or Marksmanship attack "
    "deals 1 stress",
}


def boon_in_words(effect: Effect) -> str:
    """A sentence, still to be given its capital and its full stop."""
    match effect:
        case Cancels():
            limit = f"whose difficulty is {effect.limit} or less"
            return f"once a year, it cancels one {effect.conflict} threat {limit}"
        case Draws():
            check = _CHECKS.get(effect.check, f"a hero's {effect.check.label} check")
            return f"{check} {_MODES[effect.mode]}"
        case Bonus():
            return _bonus(effect.quantity, effect.amount)
        case Permits():
            return _PERMISSIONS[effect.permission]
        case Teaches():
            return f"every hero picks one more {effect.skill.label} stunt"
        case Fortifies():
            return f"it is built in one region, as a {effect.kind} that attackers must get past"


def _bonus(quantity: Quantity, amount: int) -> str:
    zones = more(amount, "zone")
    boxes = more(amount, "physical stress box", "physical stress boxes")
    return {
        Quantity.MANA: f"the mana that a bound hero sets out with is {higher(amount)}",
        Quantity.PHYSICAL_BOXES: f"every hero has {boxes}",
        Quantity.ALLIANCE_GAIN: f"the disposition won by an alliance is {higher(amount)}",
        Quantity.FREE_MOVE: f"a hero can move {zones} and still act",
        Quantity.ZONES_PER_TURN: f"laying out an infiltration, the Stronghold lays {zones} a turn",
        Quantity.HEIST_DICE: f"a heist brings home {more(amount, 'die', 'dice')}",
        Quantity.SABOTAGE_LOSS: f"the stability that a sabotage takes away is {higher(amount)}",
    }[quantity]
