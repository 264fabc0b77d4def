"""The rulebook: a file for each section, read when first needed, under a group's pack."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from warlog.domain.catalogue import every_listing
from warlog.domain.core.documents import field_name, plain_keys, read_toml
from warlog.domain.core.english import either, spaced
from warlog.domain.core.errors import Mistakes, complaints
from warlog.domain.core.names import slug
from warlog.domain.core.rulebook import L, Listing, Rulebook
from warlog.domain.model.characters.stunts import Stunt

FOLDER = Path(__file__).parent

_KEYS_WITH_PARTS = ("trade", "ratings")

Tables = dict[str, dict[str, Any]]


class Library(Rulebook):
    """The rulebook that the files of this folder hold. `pack` is the text of a pack."""

    def __init__(self, pack: str = "") -> None:
        self._pack = pack
        self._loaded: dict[type[Listing], Mapping[str, Any]] = {}
        self._malformed: list[str] = []
        """What was wrong with single tables of the pack, in the sections loaded so far."""

    def all(self, kind: type[L]) -> Mapping[str, L]:
        if kind not in self._loaded:
            self._loaded[kind] = dict(self._listings(kind))
        return self._loaded[kind]

    def with_pack(self, pack: str) -> "Library":
        library = Library(pack)
        if mistakes := library.mistakes():
            raise Mistakes("The pack", mistakes)
        return library

    def mistakes(self) -> list[str]:
        """All that is wrong with the pack. It loads every encounter."""
        from warlog.domain.stunt_check import stunt_mistakes

        sections = every_listing()
        advice = f"there is no such section. Choose {either(sorted(sections))}."
        unknown = [f"{each}: {advice}" for each in _sections(self._pack) if each not in sections]
        inconsistent = []
        for section, kind in sections.items():
            for id, listing in self.all(kind).items():
                inconsistent += [f"{section}.{id}.{each}" for each in listing.mistakes(self)]
        for id, stunt in self.all(Stunt).items():
            inconsistent += [f"{Stunt.section}.{id}.{each}" for each in stunt_mistakes(stunt)]
        return [*unknown, *self._malformed, *inconsistent]

    def _listings(self, kind: type[L]) -> Iterator[tuple[str, L]]:
        """A pack's table replaces the built-in one key by key, so it can change a price alone."""
        built_in = _built_in(kind.section)
        own = _sections(self._pack).get(kind.section, {})
        for id in built_in | own:
            named = {"name": spaced(id).title()} | built_in.get(id, {})
            table = _merged(named, own.get(id, {}))
            try:
                yield id, kind.model_validate(table | {"id": id})
            except ValidationError as error:
                self._malformed += complaints(error, under=f"{kind.section}.{id}")
                if id in built_in:
                    yield id, kind.model_validate(built_in[id] | {"id": id})


def _merged(built_in: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A price or an army is one figure and is replaced whole. Trade and ratings have parts."""
    merged = built_in | own
    for key in _KEYS_WITH_PARTS:
        if key in built_in and isinstance(own.get(key), dict):
            merged[key] = built_in[key] | own[key]
    return merged


@lru_cache(maxsize=8)
def library_for(pack: str) -> Library:
    """The rulebook of a campaign, whose pack was checked when it was founded."""
    return Library(pack)


@cache
def _built_in(section: str) -> Tables:
    tables: Tables = tomllib.loads((FOLDER / f"{section}.toml").read_text("utf-8"))[section]
    return tables


@lru_cache(maxsize=8)
def _sections(pack: str) -> dict[str, Tables]:
    """A pack's tables, by section and id."""
    sections: dict[str, Tables] = {}
    for section, tables in read_toml(pack, "the pack").items():
        if not _holds_tables(tables):
            raise Mistakes("The pack", [f"{section}: this holds tables, such as [{section}.NAME]"])
        by_id = {slug(id): plain_keys(table) for id, table in tables.items()}
        sections[field_name(section)] = by_id
    return sections


def _holds_tables(section: object) -> bool:
    return isinstance(section, dict) and all(isinstance(each, dict) for each in section.values())
