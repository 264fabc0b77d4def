"""The actions that other Fate fights have too, under the words of the talks."""

from warlog.domain.encounters.diplomacy.actions.bases import Speaking
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.actions import advantages, focus, pass_turn


class Advantage(
    Speaking,
    advantages.MakeAdvantage[DiplomacyReferee],
    words="diplomacy advantage",
    example='diplomacy advantage "A Shared Cup" --on hogel --dice "odile=+++0 hogel=0000"',
):
    pass


class Remove(
    Speaking,
    advantages.RemoveAdvantage[DiplomacyReferee],
    words="diplomacy remove",
    example="diplomacy remove cup --skill society",
):
    pass


class Focus(
    Speaking, focus.Focus[DiplomacyReferee], words="diplomacy focus", example="diplomacy focus"
):
    pass


class Pass(
    Speaking,
    pass_turn.Pass[DiplomacyReferee],
    words="diplomacy pass",
    example="diplomacy pass",
):
    pass
