"""Files and piped input as text, whichever way people saved them."""

import io
import json
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from warlog.domain.core import limits
from warlog.domain.core.errors import Unreadable

_ZIP = b"PK\x03\x04"
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_UNICODE = {"UTF-8": "utf-8", "UTF-8-SIG": "utf-8", "UTF-16LE": "utf-16", "UTF-16BE": "utf-16"}
# The detector's names, and Python's. It often takes a few Western names for another Latin code
# page, so all of those are read as Western.
_CODE_PAGES = {
    **{f"windows-{page}": "windows-1252" for page in (1250, 1252, 1254, 1257)},
    **{f"windows-{page}": f"windows-{page}" for page in (1251, 1253, 1255, 1256)},
    "KOI8-U": "koi8-u",
    "IBM866": "cp866",
    "Shift_JIS": "cp932",
    "EUC-JP": "euc-jp",
    "EUC-KR": "cp949",
    "GBK": "gb18030",
    "Big5": "big5hkscs",
}


@dataclass(frozen=True)
class TextReader:
    """What is not Unicode is read in the `encoding` that the user named, or else with a warning."""

    encoding: str | None
    warn: Callable[[str], None]

    def file(self, path: Path, limit: int = limits.FILE_BYTES) -> str:
        return self.contents(_read_bytes(path, limit), str(path))

    def contents(self, data: bytes, name: str) -> str:
        """Those of a file. A workbook is read as CSV."""
        if data.startswith(_ZIP):
            # Imported here, since openpyxl is slow to load.
            from warlog.application.input.workbooks import as_csv

            return as_csv(data, name, self.warn)
        return self.decoded(data, name)

    def decoded(self, data: bytes, name: str) -> str:
        """With Unix line ends and composed accents. `name` is what a message calls it."""
        encoding = self._encoding_of(data, name)
        try:
            text = data.decode(encoding)
        except UnicodeError:
            raise _misfit(name, encoding) from None
        if "\x00" in text:
            raise Unreadable(f"{name} is not a text file.")
        text = text.removeprefix(_BYTE_ORDER_MARK).rstrip(_DOS_END_OF_FILE)
        return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))

    def lines(self, raw: io.RawIOBase, name: str) -> Iterator[str]:
        """For input that is answered as it arrives, or is too large to hold.

        The whole lines that are waiting at first decide the encoding. A later byte that does not
        fit it is passed on escaped, and is refused where it would be stored.
        """
        buffered = io.BufferedReader(raw, limits.FILE_BYTES)
        waiting = buffered.peek()
        whole_lines, _, _ = waiting.rpartition(b"\n")
        encoding = self._encoding_of(whole_lines or waiting, name)
        with io.TextIOWrapper(buffered, encoding, errors="surrogateescape") as text:
            try:
                while line := text.readline(limits.SCRIPT_BYTES):
                    yield line.removeprefix(_BYTE_ORDER_MARK)
            except UnicodeError:
                raise _misfit(name, encoding) from None

    def _encoding_of(self, data: bytes, name: str) -> str:
        # The detector calls ASCII a code page, and knows UTF-16 only by its BOM.
        if data.isascii() or b"\x00" in data:
            return self.encoding or json.detect_encoding(data)
        # Imported here, since most input is ASCII and the detector is slow to load.
        from turbohtml.detect import Detection, detect

        found = detect(data, Detection(allowed=frozenset(_UNICODE | _CODE_PAGES))).encoding
        if found in _UNICODE:
            return _UNICODE[found]
        if self.encoding:
            return self.encoding
        if found not in _CODE_PAGES:
            raise Unreadable(f"{name} is not Unicode. --encoding NAME says what it is.")
        self.warn(
            f"{name} is not Unicode, and is taken for {_CODE_PAGES[found]}. If letters look "
            "wrong, --encoding NAME says what it is, such as windows-1250 or windows-1251."
        )
        return _CODE_PAGES[found]


def known_encoding(name: str) -> str:
    """The name, if Python can read text by it."""
    try:
        io.TextIOWrapper(io.BytesIO(), name).read()
    except (LookupError, ValueError):
        raise Unreadable(
            f"There is no encoding called {name!r}. "
            "Some are utf-8, utf-16, windows-1250, windows-1251, windows-1252 and cp932."
        ) from None
    return name


def _misfit(name: str, encoding: str) -> Unreadable:
    return Unreadable(f"{name} cannot be read as {encoding}. --encoding NAME says what it is.")


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise Unreadable(f"Cannot read {path}: {reason}.") from None
    if len(data) > limit:
        raise Unreadable(
            f"The limit on the size of such a file is {limit:,} bytes, and {path} is past it."
        )
    return data
