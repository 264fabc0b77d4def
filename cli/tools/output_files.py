"""Writing a file that was asked for, whole or not at all, and never over a campaign."""

import os
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from warlog.domain.core.errors import FileTrouble, Refused
from warlog.store.files import drafted

_SQLITE = b"SQLite format 3\x00"


def require_free(path: Path, force: bool) -> None:
    if not os.path.lexists(path):
        return
    if not force:
        raise Refused(f"{path} already exists. Add --force to replace it.")
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                raise FileTrouble(f"{path} is a campaign, and a campaign is never overwritten.")


def write_text(path: Path, pieces: Iterable[str], *, force: bool) -> None:
    try:
        require_free(path, force)
        is_device = path.exists() and not path.is_file()
        with (
            nullcontext(path) if is_device else drafted(path, replace=True) as draft,
            draft.open("w", encoding="utf-8", newline="") as file,
        ):
            file.writelines(pieces)
    except OSError as error:
        raise FileTrouble(f"Cannot write {path}: {error.strerror}.") from None


def write_folder(folder: Path, notes: dict[str, str], *, force: bool) -> list[str]:
    """Other notes in its subfolders are left alone, and their names are returned."""
    try:
        for name in notes:
            require_free(folder / name, force)
        for name, text in notes.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_text(folder / name, [text], force=force)
    except OSError as error:
        raise FileTrouble(f"Cannot write {folder}: {error.strerror}.") from None
    subfolders = {Path(name).parent for name in notes} - {Path()}
    there = (each.relative_to(folder) for sub in subfolders for each in (folder / sub).glob("*.md"))
    return sorted(each.as_posix() for each in there if each.as_posix() not in notes)
