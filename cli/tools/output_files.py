"""Writing a file that was asked for, whole or not at all, and never over a campaign."""

import os
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from warlog.cli.replies import Answer
from warlog.cli.runner import CommandRunner
from warlog.domain.core.declarations import Option, Switch, Takes
from warlog.domain.core.errors import FileTrouble, Refused
from warlog.store.files import drafted

_SQLITE = b"SQLite format 3\x00"

Output = Annotated[
    str | None, Option(Takes.PATH, "Write it here, not to the terminal.", short="-o")
]
Force = Annotated[bool, Switch("Replace a file that is there.")]


def deliver(
    runner: CommandRunner, pieces: Iterable[str], output: str | None = None, *, force: bool = False
) -> Answer:
    """Write the text to the file that -o names, or else into the answer."""
    if output and output != "-":
        _write_text(Path(output), pieces, force=force)
        runner.mark_kept()
        runner.replies.say(f"Wrote {output}.")
        return {"file": output}
    if runner.replies.json:
        return {"text": "".join(pieces)}
    runner.terminal.out.writelines(pieces)
    return {}


def _require_free(path: Path, *, force: bool) -> None:
    if not os.path.lexists(path):
        return
    if not force:
        raise Refused(f"{path} already exists. Add --force to replace it.")
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                raise FileTrouble(f"{path} is a campaign, and a campaign is never overwritten.")


def _write_text(path: Path, pieces: Iterable[str], *, force: bool) -> None:
    try:
        _require_free(path, force=force)
        is_device = path.exists() and not path.is_file()
        destination = nullcontext(path) if is_device else drafted(path, replace=True)
        with destination as draft, draft.open("w", encoding="utf-8", newline="") as file:
            file.writelines(pieces)
    except OSError as error:
        raise FileTrouble(f"Cannot write {path}: {error.strerror}.") from None
