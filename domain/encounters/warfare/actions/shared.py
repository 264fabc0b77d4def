"""The actions that other Fate fights have too, under warfare's words.

Each repeats its help, since it would otherwise inherit the docstring of `OnTurn`.
"""

from warlog.domain.encounters.warfare.actions.bases import OnTurn
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.actions import advantages, focus, pass_turn


class Remove(
    OnTurn,
    advantages.RemoveAdvantage[WarfareReferee],
    words="warfare remove",
    example="warfare remove storm --ok",
):
    """Overcome a minor advantage. Whoever keeps it up defends."""


class Focus(OnTurn, focus.Focus[WarfareReferee], words="warfare focus", example="warfare focus"):
    """Spend the action to gain a boost. It is for one who holds none."""


class Pass(OnTurn, pass_turn.Pass[WarfareReferee], words="warfare pass", example="warfare pass"):
    """End the turn without acting."""
