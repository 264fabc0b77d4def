"""The styles and the script that an exported page carries inside it."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parent


class Inlined(NamedTuple):
    """`templates/standalone.html` writes them into the page."""

    style: str
    script: str

    @property
    def policy(self) -> str:
        """The page may fetch nothing, and may run this script and no other."""
        digest = b64encode(sha256(self.script.encode()).digest()).decode()
        return f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"


def inlined(styles: Iterable[str], script: str) -> Inlined:
    """From the files of these names in this folder."""
    return Inlined("\n".join(map(_read, styles)), _read(script))


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
