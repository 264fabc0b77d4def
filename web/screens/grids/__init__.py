"""The two encounters that are played on a grid: the tile battle and the hex war."""

from warlog.web.screens.grids.battle import BattleScene
from warlog.web.screens.grids.overworld import WarScene

SCENES = {"BattleScene": BattleScene, "WarScene": WarScene}
"""What their templates need, besides the encounter, the view and the lights."""
