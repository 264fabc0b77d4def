"""The actions that are the same in other conflicts."""

from warlog.domain.encounters.diplomacy.attaching import Speaking
from warlog.domain.fate import advantages, turns


class Advantage(
    Speaking,
    advantages.MakeAdvantage,
    words="diplomacy advantage",
    example='diplomacy advantage "A Shared Cup" --on hogel --dice "odile=+++0 hogel=0000"',
):
    pass


class Remove(
    Speaking,
    advantages.RemoveAdvantage,
    words="diplomacy remove",
    example="diplomacy remove cup --skill society",
):
    pass


class Focus(Speaking, advantages.Focus, words="diplomacy focus", example="diplomacy focus"):
    pass


class Pass(Speaking, turns.Pass, words="diplomacy pass", example="diplomacy pass"):
    pass
