"""The colours of the terminal, by Rich's names for them."""

from warlog.projections.narration import Sentence, Weight
from warlog.projections.page import tone_of

_BY_TONE = {"good": "green", "bad": "red", "dim": "dim", "strong": "bold", "": ""}
_BY_WEIGHT = {
    Weight.HEADLINE: "bold",
    Weight.STORY: "",
    Weight.DETAIL: "dim",
    Weight.NOTE: "italic",
}


def style_of(text: str) -> str:
    """That of its tone, if it has one."""
    return _BY_TONE[tone_of(text)]


def style_of_sentence(sentence: Sentence) -> str:
    """A warning stands out, whatever its weight."""
    return "yellow" if sentence.warns else _BY_WEIGHT[sentence.weight]
