"""PLACEHOLDER"""

from typing import Any

from warlog.domain.rules.missions.reach import Reaches

REACHES = Reaches[Any](movers=lambda game, encounter: (), of=lambda game, encounter, mover: ())
