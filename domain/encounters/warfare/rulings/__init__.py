"""How the table overrules warfare."""

from warlog.domain.encounters.warfare.rulings.field import FIELD
from warlog.domain.encounters.warfare.rulings.forces import FORCES
from warlog.domain.encounters.warfare.rulings.harm import harm
from warlog.domain.encounters.warfare.rulings.kinds import KINDS, follow_the_giants
from warlog.domain.encounters.warfare.rulings.units import UNITS
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.rulings import shared
from warlog.domain.fate.rulings.characters import CHARACTERS
from warlog.domain.fate.rulings.scene import ASPECTS, CHECK, ZONES
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.manifest import Rulings


def _carry_on(game: Game, war: Warfare) -> None:
    follow_the_giants(war)
    shared.carry_on(game, war)


RULINGS = Rulings(
    figures=(FIELD, CHARACTERS, FORCES, UNITS, KINDS, ASPECTS, ZONES, CHECK),
    harm=harm,
    carry_on=_carry_on,
)
