"""The tokens of a campaign's addresses. They are kept with the user's settings, never in it."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

_TOKEN_BYTES = 18
_DIGITS_IN_FILE_NAME = 16


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def is_the_token(given: str, token: str) -> bool:
    """It takes as long however much of it is right."""
    return secrets.compare_digest(given.encode(errors="replace"), token.encode())


class Keyring:
    """Small private files, one of each kind for each campaign.

    If they cannot be written, the addresses hold until the server stops.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, kind: str, target: str) -> str:
        """It is empty if nothing has been kept."""
        with suppress(OSError, ValueError):
            return self._file(kind, target).read_text("utf-8").strip()
        return ""

    def write(self, kind: str, target: str, text: str) -> None:
        file = self._file(kind, target)
        draft = file.with_suffix(".new")
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(mode=0o600)
            draft.write_text(text, "utf-8")
            draft.replace(file)

    def gms_token(self, target: str, *, renew: bool = False) -> str:
        """The same as last time, so that open pages survive a restart."""
        token = "" if renew else self.read("token", target)
        if not token:
            token = new_token()
            self.write("token", target, token)
        return token

    def _file(self, kind: str, target: str) -> Path:
        digest = hashlib.sha256(str(Path(target).absolute()).encode(errors="replace")).hexdigest()
        return self._folder / f"{kind}-{digest[:_DIGITS_IN_FILE_NAME]}"
