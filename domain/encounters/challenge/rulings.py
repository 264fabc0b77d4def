"""How the table overrules the challenge phase."""

from warlog.domain.fate.rulings.shared import FIGURES, carry_on, harm
from warlog.domain.rules.missions.manifest import Rulings

RULINGS = Rulings(figures=FIGURES, harm=harm, carry_on=carry_on)
