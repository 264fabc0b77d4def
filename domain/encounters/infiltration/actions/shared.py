"""The actions that other Fate fights have too, under an infiltration's words."""

from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.actions import advantages, attack, focus, pass_turn


class Attack(
    attack.Attack[InfiltrationReferee],
    words="infiltration attack",
    example="infiltration attack guard --skill fighting --ok",
):
    pass


class Advantage(
    advantages.MakeAdvantage[InfiltrationReferee],
    words="infiltration advantage",
    example='infiltration advantage "Doused Lamps" --skill stealth',
):
    pass


class Remove(
    advantages.RemoveAdvantage[InfiltrationReferee],
    words="infiltration remove",
    example="infiltration remove lamps --skill wits",
):
    pass


class Focus(
    focus.Focus[InfiltrationReferee], words="infiltration focus", example="infiltration focus"
):
    pass


class Pass(
    pass_turn.Pass[InfiltrationReferee],
    words="infiltration pass",
    example="infiltration pass",
):
    """End the turn without acting. An unaware guard still takes its patrol step."""
