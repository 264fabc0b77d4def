"""The campaigns in the folder that is served. No other file is opened or made from a page."""

from pathlib import Path

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import new_id, slug

_SUFFIX = ".warlog"
_LONGEST_STEM = 48
"""In any alphabet, this leaves room for a number and a draft's affixes in a file's name."""


def campaigns_in(folder: Path) -> list[Path]:
    """Those that are not hidden, the last played first."""
    files = [each for each in folder.glob(f"*{_SUFFIX}") if not each.name.startswith(".")]
    return sorted(filter(Path.is_file, files), key=lambda file: -file.stat().st_mtime)


def campaign_called(folder: Path, name: str) -> Path:
    """The name is sought among those that are there, and is never joined to a path."""
    for file in campaigns_in(folder):
        if file.name == name:
            return file
    raise Refused(f"This folder has no campaign called {name!r}.")


def unused_file(folder: Path, name: str) -> Path:
    """It keeps only the name's letters and digits, and is numbered if that file is taken."""
    taken = {each.stem.casefold() for each in folder.iterdir() if each.suffix.lower() == _SUFFIX}
    stem = slug(name)[:_LONGEST_STEM] or "campaign"
    return folder / f"{new_id(stem, taken)}{_SUFFIX}"
