"""Putting a file in place whole, and so that it outlasts a power cut."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def drafted(path: Path, *, replace: bool) -> Iterator[Path]:
    """An empty file to fill, which takes the name only if the block ends well.

    Unless it may `replace`, a file that has the name by then raises FileExistsError.
    """
    draft = path.parent / f".warlog-{secrets.token_hex(6)}.draft"
    draft.touch(exist_ok=False)
    try:
        yield draft
        _sync(draft, os.O_RDWR)
        if replace:
            draft.replace(path)
        else:
            _claim(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    # The name is in the folder. Windows and some shared folders cannot sync one.
    with suppress(OSError):
        _sync(path.parent, os.O_RDONLY)


def _claim(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:
        # FAT drives and some shared folders have no links. Claim the name, then fill it.
        path.touch(exist_ok=False)
        draft.replace(path)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There fsync leaves the data in the drive's cache. Not every volume can do more.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
