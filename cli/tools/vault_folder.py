"""A folder of notes that people write in too. Only warlog's part of each is ever changed."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from warlog.domain.core.errors import FileTrouble
from warlog.projections.exports.obsidian import marks
from warlog.projections.exports.obsidian.marks import Note
from warlog.store.files import drafted


@dataclass
class Update:
    """What became of the notes that were there, each by its path within the folder."""

    removed: list[str] = field(default_factory=list)
    """They are not in the export, and held nothing of anyone else's."""
    emptied: list[str] = field(default_factory=list)
    """They are not in the export, and people had written in them."""
    adopted: list[str] = field(default_factory=list)
    """They had no marks, so all that they held is still there."""
    outdated: list[str] = field(default_factory=list)
    """An export with no marks wrote them, and this one has nothing to put in them."""
    others: list[str] = field(default_factory=list)
    """All that lie beside the notes of the export, and are not of it."""


class VaultFolder:
    """It need not exist yet."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def placed(self) -> dict[str, str]:
        """The path of each marked note, by its key. Of several copies it is the shortest."""
        texts = self._texts()
        keys = {path: marks.key_of(texts[path]) for path in sorted(texts, key=len, reverse=True)}
        return {key: path for path, key in keys.items() if key}

    def update(self, notes: list[Note]) -> Update:
        """All is read before any is written, and each note is replaced whole or not at all."""
        before = self._texts()
        update = Update()
        after = dict(self._rewritten(before, notes, update))
        for path, text in after.items():
            if text != before.get(path):
                self._write(path, text)
        untouched = sorted(before.keys() - after.keys())
        update.outdated = [path for path in untouched if marks.is_from_an_old_export(before[path])]
        subfolders = {Path(note.path).parent for note in notes} - {Path()}
        beside = [path for path in untouched if Path(path).parent in subfolders]
        update.others = sorted({*beside, *update.outdated, *update.emptied})
        return update

    def _rewritten(
        self, before: dict[str, str], notes: list[Note], update: Update
    ) -> Iterator[tuple[str, str]]:
        """The marked notes come first, since a secret that has to go is in one of them."""
        by_key = {note.key: note for note in notes}
        found = set()
        for path, text in before.items():
            key = marks.key_of(text)
            if key in by_key:
                found.add(key)
                yield path, marks.with_note(text, by_key[key])
            elif key:
                left = marks.without_note(text)
                (update.emptied if left else update.removed).append(path)
                yield path, left
        # To Windows and macOS, two names that differ only in their case are one file.
        spellings = {path.casefold(): path for path in before}
        for note in notes:
            if note.key in found:
                continue
            path = spellings.get(note.path.casefold(), note.path)
            with _trouble("read", self._root / path):
                text = _read(self._root / path) if (self._root / path).exists() else ""
            if "\0" in text:
                raise FileTrouble(f"{self._root / path} is not UTF-8 text. Move it out of the way.")
            if text.strip() and not marks.key_of(text):
                update.adopted.append(path)
            yield path, marks.with_note(text, note)

    def _texts(self) -> dict[str, str]:
        """Hidden folders are passed over, and so is one that holds an export of its own."""
        texts: dict[str, str] = {}
        for folder, subfolders, names in os.walk(self._root):
            here = dict(self._read_all(Path(folder, name) for name in sorted(names)))
            if Path(folder) != self._root and _is_an_export(here.values(), subfolders):
                subfolders.clear()
                continue
            subfolders[:] = sorted(each for each in subfolders if not each.startswith("."))
            texts |= here
        return texts

    def _read_all(self, files: Iterable[Path]) -> Iterator[tuple[str, str]]:
        for file in files:
            if file.suffix == ".md" and file.is_file():
                with _trouble("read", file):
                    text = _read(file)
                yield file.relative_to(self._root).as_posix(), text

    def _write(self, path: str, text: str) -> None:
        """With no text, the note is removed."""
        file = self._root / path
        with _trouble("write", file):
            if not text:
                file.unlink()
                return
            file.parent.mkdir(parents=True, exist_ok=True)
            with drafted(file.resolve(), replace=True) as draft:
                draft.write_bytes(text.encode(errors="surrogateescape"))
                if file.exists():
                    shutil.copymode(file, draft)


def _is_an_export(texts: Iterable[str], subfolders: list[str]) -> bool:
    """The campaign's note alone may just have been moved there."""
    return "Factions" in subfolders and marks.INDEX in map(marks.key_of, texts)


def _read(file: Path) -> str:
    """Bytes that are not UTF-8 are written back as they were, and so are its line endings."""
    return file.read_bytes().decode(errors="surrogateescape")


@contextmanager
def _trouble(verb: str, file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileTrouble(f"Cannot {verb} {file}: {error.strerror}.") from None
