"""Text as people really save it: with a BOM, as UTF-16, in a Windows code page."""

import codecs
import re
import unicodedata
from pathlib import Path

from warlog.domain import limits
from warlog.domain.errors import Unreadable

_NOT_LATIN = re.compile(r"[^\x00-\x7f]{5}")


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    if len(data) > limit:
        raise Unreadable(
            f"The limit on the size of such a file is {limit:,} bytes, and {path} is past it."
        )
    return data


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    data = read_bytes(path, limit)
    if data.startswith(b"PK\x03\x04"):
        from warlog.application.workbooks import as_csv

        return as_csv(data, str(path))
    return decoded(data, str(path))


def decoded(data: bytes, name: str) -> str:
    text = _characters(data).removeprefix("\ufeff").rstrip("\x1a")
    if "\x00" in text:
        raise Unreadable(f"{name} is not a text file.")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def encoding_of(start: bytes) -> str:
    """The Unicode encoding that a file's first bytes suggest."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:200].count(0) > len(start[:200]) / 4:
        return "utf-16-be" if start[:200:2].count(0) > start[1:200:2].count(0) else "utf-16-le"
    return "utf-8-sig"


def _characters(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:
        western = data.decode("cp1252", errors="replace")
    # Detection goes wrong on a few accents in a short file, so it only gets other alphabets.
    if _NOT_LATIN.search(western):
        from charset_normalizer import from_bytes

        return str(from_bytes(data).best() or western)
    return western
