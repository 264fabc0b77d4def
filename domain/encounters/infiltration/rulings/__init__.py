"""How the table overrules an infiltration."""

from warlog.domain.encounters.infiltration.rulings.guards import GUARDS, THE_WATCH
from warlog.domain.encounters.infiltration.rulings.heroes import THE_PARTY
from warlog.domain.encounters.infiltration.rulings.house import ALARMS, SECURITY
from warlog.domain.fate.rulings.shared import FIGURES, carry_on, harm
from warlog.domain.rules.missions.manifest import Rulings

RULINGS = Rulings(
    figures=(*FIGURES, SECURITY, ALARMS, GUARDS, THE_WATCH, THE_PARTY),
    harm=harm,
    carry_on=carry_on,
)
