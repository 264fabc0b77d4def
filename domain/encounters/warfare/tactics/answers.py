"""The choices that a battle stops for, and what its checks are worth."""

from typing import Any

from warlog.domain.encounters.warfare.actions.move import Move
from warlog.domain.encounters.warfare.mechanics.decisions import who_decides
from warlog.domain.encounters.warfare.mechanics.movement import can_deny_the_win
from warlog.domain.encounters.warfare.mechanics.strikes import STRIKE
from warlog.domain.encounters.warfare.mechanics.sweeps import UNIT_SWEPT
from warlog.domain.encounters.warfare.pieces import Matter
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tactics import shared
from warlog.domain.fate.tactics.sways import worth_of
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Command

_A_UNIT = 8
_A_STRESS_CARD = 2


def whose(war: Warfare) -> Side | None:
    """A question is for whoever is asked, on whoever's turn it comes."""
    if shared.is_stalemate(war):
        return war.attacker
    if not war.busy and (asked := war.decisions or war.openings):
        return war.characters[asked[0].who].side
    return shared.whose(war)


def answer(war: Warfare) -> Command | None:
    """A last step that denies the attacker the win. The first offer is right for the rest."""
    force = war.led_by(who_decides(war, Matter.LAST_WORD) or "")
    if war.busy or force is None or war.turn is None or war.turn.moved:
        return None
    return Move(to=(STRATEGIC_ZONE,)) if can_deny_the_win(war, force) else None


def worth_in_battle(referee: Referee[Any], check: Check, margin: int) -> float:
    """A strike removes a unit or does not, however wide its margin."""
    if check.purpose not in (STRIKE, UNIT_SWEPT):
        return worth_of(referee, check, margin)
    if margin == 0 and check.purpose == STRIKE:
        return _A_UNIT - _A_STRESS_CARD
    return _A_UNIT if margin > 0 else 0
