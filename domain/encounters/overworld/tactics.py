"""How warlog plays."""

from warlog.domain.encounters.overworld.state import War
from warlog.domain.rules.missions.tactics import Tactics

TACTICS = Tactics[War](whose=lambda encounter: None, choose=lambda game, encounter: None)
