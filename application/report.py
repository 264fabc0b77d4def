"""What a command did."""

from dataclasses import dataclass
from typing import Any

from warlog.domain.core.dice.rolls import Roll
from warlog.projections.narration import Sentence


@dataclass(frozen=True)
class Report:
    """The answer to a command that changes a campaign."""

    entry: int
    """The head afterwards. For play, that is the entry just written."""
    sentences: tuple[Sentence, ...]
    rolls: tuple[Roll, ...] = ()
    due: str = ""
    dry_run: bool = False
    hint: str = ""
    """Advice for whoever typed it. It is no part of the entry."""
    unlabelled: str = ""
    """Which rolls took the dice that were typed without a label, if that is not obvious."""

    @property
    def text(self) -> str:
        return "\n".join(sentence.text for sentence in self.sentences)

    def data(self) -> dict[str, Any]:
        """What --json prints."""
        data = {
            "entry": self.entry,
            "text": self.text,
            "rolls": rolls_data(self.rolls),
            "due": self.due,
            "dry_run": self.dry_run,
        }
        warnings = [each.text.removeprefix("Warning: ") for each in self.sentences if each.warns]
        if warnings:
            data["warnings"] = warnings
        if self.hint:
            data["hint"] = self.hint
        if self.unlabelled:
            data["unlabelled"] = self.unlabelled
        return data


def rolls_data(rolls: tuple[Roll, ...]) -> list[dict[str, Any]]:
    """Rolls as --json prints them."""
    return [{"label": roll.label, "faces": roll.faces, "typed": roll.typed} for roll in rolls]
