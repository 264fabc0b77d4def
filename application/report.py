"""What a command did."""

from dataclasses import dataclass
from typing import Any

from warlog.domain.core.dice.rolls import Roll
from warlog.projections.narration import Sentence


@dataclass(frozen=True)
class Report:
    entry: int
    """The head afterwards. For play, that is the entry just written."""
    sentences: tuple[Sentence, ...]
    rolls: tuple[Roll, ...] = ()
    due: str = ""
    dry_run: bool = False

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.sentences)

    def data(self) -> dict[str, Any]:
        narrated = {"entry": self.entry, "text": self.text, "rolls": rolls_data(self.rolls)}
        narrated |= {"due": self.due, "dry_run": self.dry_run}
        warnings = [line.text.removeprefix("Warning: ") for line in self.sentences if line.warns]
        return narrated | {"warnings": warnings} if warnings else narrated


def rolls_data(rolls: tuple[Roll, ...]) -> list[dict[str, Any]]:
    return [{"label": roll.label, "faces": roll.faces, "typed": roll.typed} for roll in rolls]
