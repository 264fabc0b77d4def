"""How warlog plays."""

from warlog.domain.encounters.battle.state import Battle
from warlog.domain.rules.missions.tactics import Tactics

TACTICS = Tactics[Battle](whose=lambda encounter: None, choose=lambda game, encounter: None)
