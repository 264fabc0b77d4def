"""How warlog plays a battle."""

from dataclasses import replace

from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.encounters.warfare.tactics.answers import answer, whose, worth_in_battle
from warlog.domain.encounters.warfare.tactics.turns import take_turn
from warlog.domain.fate.tactics.shared import fight_tactics
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

_IN_ANY_FIGHT = fight_tactics(take_turn, worth_in_battle)


def _choose(game: Game, war: Warfare) -> Command | None:
    return answer(war) or _IN_ANY_FIGHT.choose(game, war)


TACTICS = replace(_IN_ANY_FIGHT, whose=whose, choose=_choose)
