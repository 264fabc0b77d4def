"""The files that a line names. Neither warlog's shell nor a Windows console expands `~` or `*`."""

import os
from glob import glob
from pathlib import Path


def from_home(path: str) -> str:
    """With a leading `~/` written out."""
    if not path.startswith(("~/", f"~{os.sep}")):
        return path
    return os.path.expanduser(path)  # noqa: PTH111 Path's may raise.


def matching(typed: str, folder: Path) -> list[str]:
    """The files that a pattern such as `*.json` names. Anything else is left as it is."""
    if "*" not in typed or "\n" in typed:
        return [typed]
    return sorted(glob(typed, root_dir=folder)) or [typed]  # noqa: PTH207 It may be absolute.


def find_file(typed: str, folder: Path) -> Path | None:
    """It is sought in the folder first. None means that contents were typed in place of a name."""
    if "\n" in typed:
        return None
    for path in (folder / typed, Path(typed)):
        if os.path.exists(path):  # noqa: PTH110 Path.exists raises on a long name.
            return path
    return None if "=" in typed else Path(typed)
