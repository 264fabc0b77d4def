"""How warlog plays a war. All of it is in the open, so there are no secrets to forget."""

from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.tactics.attacks import defended
from warlog.domain.encounters.overworld.tactics.decisions import choose, whose
from warlog.domain.rules.missions.tactics import Tactics

TACTICS = Tactics[War](whose=whose, choose=choose, answer=defended)
