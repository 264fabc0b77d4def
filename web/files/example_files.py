"""The example files that a page offers as something to start from."""

from functools import cache
from pathlib import Path

from warlog import examples
from warlog.domain.model.fate.terms import Conflict

_MAPS_AND_FOES = {
    Conflict.DIPLOMACY: "diplomacy-tolls.toml",
    Conflict.INFILTRATION: "infiltration-counting-house.toml",
    Conflict.SKIRMISH: "skirmish-ford.toml",
    Conflict.WARFARE: "warfare-ford.toml",
}
"""None names a hero, so each fits any party."""


@cache
def example_text(name: str) -> str:
    """The contents of a file in `examples/`."""
    return Path(examples.__file__).with_name(name).read_text("utf-8")


def example_map_and_foes(conflict: Conflict) -> str:
    """A file that `mission prepare` takes for this conflict."""
    return example_text(_MAPS_AND_FOES[conflict])
