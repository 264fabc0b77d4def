"""Files on their way to or from a browser. A page knows each only by a random key."""

import secrets
import shutil
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import slug

MOST_KEPT = 16
_KEY_BYTES = 12


class Shelf:
    """It keeps the latest few in a temporary folder, which goes when the server stops."""

    def __init__(self) -> None:
        self._files: dict[str, Path] = {}

    def place_for(self, name: str) -> tuple[str, Path]:
        """A key, and a path at which to write a file that has much the same name."""
        while len(self._files) >= MOST_KEPT:
            oldest = self._files.pop(next(iter(self._files)))
            shutil.rmtree(oldest.parent, ignore_errors=True)
        key = secrets.token_hex(_KEY_BYTES)
        folder = Path(self._folder.name, key)
        folder.mkdir()
        parts = filter(None, map(slug, name.rsplit(".", 1)))
        self._files[key] = folder / (".".join(parts) or "file")
        return key, self._files[key]

    def __getitem__(self, key: str) -> Path:
        if key not in self._files:
            raise Refused("That file is no longer held. Choose it, or ask for it, again.")
        return self._files[key]

    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="warlog-", ignore_cleanup_errors=True)
