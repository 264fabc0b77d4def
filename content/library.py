"""The rulebook: a file for each section, read when first needed, under a group's pack."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from warlog.domain.catalogue import every_listing
from warlog.domain.core.documents import plain_keys, read_toml
from warlog.domain.core.english import either, spaced
from warlog.domain.core.errors import Mistakes, complaints
from warlog.domain.core.names import slug
from warlog.domain.core.rulebook import L, Listing, Rulebook
from warlog.domain.model.characters.stunts import Stunt

FOLDER = Path(__file__).parent

Tables = dict[str, dict[str, Any]]


class Library(Rulebook):
    def __init__(self, pack: str = "") -> None:
        self._pack = pack
        self._loaded: dict[type[Listing], Mapping[str, Any]] = {}
        self._mistakes: list[str] = []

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
        unknown = [
            f"{section}: there is no such section. Choose {either(sorted(sections))}."
            for section in _sections(self._pack)
            if section not in sections
        ]
        crossed = [
            f"{section}.{id}.{mistake}"
            for section, kind in sections.items()
            for id, listing in self.all(kind).items()
            for mistake in listing.mistakes(self)
        ]
        unplayable = [
            f"{Stunt.section}.{id}.{mistake}"
            for id, stunt in self.all(Stunt).items()
            for mistake in stunt_mistakes(stunt)
        ]
        return [*unknown, *self._mistakes, *crossed, *unplayable]

    def _listings(self, kind: type[L]) -> Iterator[tuple[str, L]]:
        """A pack's table replaces the built-in one key by key, so it can change a price alone."""
        built_in, own = _built_in(kind.section), _sections(self._pack).get(kind.section, {})
        for id in built_in | own:
            table = _merged({"name": spaced(id).title()} | built_in.get(id, {}), own.get(id, {}))
            try:
                yield id, kind.model_validate(table | {"id": id})
            except ValidationError as error:
                self._mistakes += complaints(error, under=f"{kind.section}.{id}")
                if id in built_in:
                    yield id, kind.model_validate(built_in[id] | {"id": id})


def _merged(built_in: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A price or an army is one figure and is replaced whole. Trade and ratings have parts."""
    parted = (
        key for key in ("trade", "ratings") if key in built_in and isinstance(own.get(key), dict)
    )
    return built_in | own | {key: built_in[key] | own[key] for key in parted}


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
    sections: dict[str, Tables] = {}
    for section, tables in read_toml(pack, "the pack").items():
        if not (isinstance(tables, dict) and all(isinstance(t, dict) for t in tables.values())):
            raise Mistakes("The pack", [f"{section}: this holds tables, such as [{section}.NAME]"])
        named = {slug(id): plain_keys(table) for id, table in tables.items()}
        sections[slug(section).replace("-", "_")] = named
    return sections
