"""How warlog plays a battle. The band is the Stronghold's side."""

from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.tactics.decisions import choose, whose
from warlog.domain.encounters.battle.tactics.secrets import forget_secrets
from warlog.domain.rules.missions.tactics import Tactics

TACTICS = Tactics[Battle](whose=whose, choose=choose, forget_secrets=forget_secrets)
