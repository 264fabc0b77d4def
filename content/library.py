"""The rulebook: a file for each section, read when first needed, under a group's packs."""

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
    """The rulebook that the files of this folder hold, under the texts of some packs.

    `pack` is the one that a campaign was founded with, and `added` are the later ones in order.
    """

    def __init__(self, pack: str = "", *added: str) -> None:
        self._pack = pack
        self._added = added
        self._loaded: dict[type[Listing], Mapping[str, Any]] = {}
        self._malformed: list[str] = []
        """What was wrong with single tables of a pack, in the sections loaded so far."""

    def all(self, kind: type[L]) -> Mapping[str, L]:
        if kind not in self._loaded:
            self._loaded[kind] = self._listings(kind)
        return self._loaded[kind]

    def without_packs(self) -> "Library":
        return library_for()

    def with_pack(self, pack: str) -> "Library":
        return Library(pack)._checked()

    def with_added_pack(self, pack: str) -> "Library":
        return Library(self._pack, *self._added, pack)._checked()

    def differences(self, earlier: Rulebook) -> Iterator[tuple[Listing | None, Listing]]:
        for kind in every_listing().values():
            for id, listing in self.all(kind).items():
                was = earlier.all(kind).get(id)
                if listing != was:
                    yield was, listing

    def mistakes(self) -> list[str]:
        """All that is wrong with the packs. It loads every encounter."""
        from warlog.domain.stunt_check import stunt_mistakes

        sections = every_listing()
        advice = f"there is no such section. Choose {either(sorted(sections))}."
        written = [section for pack in (self._pack, *self._added) for section in _sections(pack)]
        unknown = [f"{each}: {advice}" for each in written if each not in sections]
        inconsistent = []
        for section, kind in sections.items():
            for id, listing in self.all(kind).items():
                inconsistent += [f"{section}.{id}.{each}" for each in listing.mistakes(self)]
        for id, stunt in self.all(Stunt).items():
            inconsistent += [f"{Stunt.section}.{id}.{each}" for each in stunt_mistakes(stunt)]
        return [*unknown, *self._malformed, *inconsistent]

    def _checked(self) -> "Library":
        if mistakes := self.mistakes():
            raise Mistakes("The pack", mistakes)
        return self

    def _listings(self, kind: type[L]) -> dict[str, L]:
        """A pack's table replaces the one beneath key by key, so it can change a price alone."""
        tables: Tables = {}
        listings: dict[str, L] = {}
        founding = [_built_in(kind.section), _sections(self._pack).get(kind.section, {})]
        added = [_sections(pack).get(kind.section, {}) for pack in self._added]
        for depth, layer in enumerate(founding + added):
            for id, own in layer.items():
                table = _merged(tables.get(id, {"name": spaced(id).title()}), own)
                try:
                    listing = kind.model_validate(table | {"id": id})
                except ValidationError as error:
                    self._malformed += complaints(error, under=f"{kind.section}.{id}")
                    continue
                if depth >= len(founding) and id in listings:
                    listing = _with_old_names(listing, listings[id])
                tables[id] = table
                listings[id] = listing
        return listings


def _with_old_names(listing: L, was: L) -> L:
    """Stat blocks and fights hold stunts by name, so a name that has been in play must last."""
    names = dict.fromkeys([*listing.aliases, *was.aliases, was.name])
    return listing.but(aliases=tuple(name for name in names if name != listing.name))


def _merged(beneath: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A price or an army is one figure and is replaced whole. Trade and ratings have parts."""
    if beneath.get("power") and "effects" in own:
        # A group's own version of a power is theirs whole, and does not hang on the option.
        return {"name": beneath["name"]} | own
    merged = beneath | own
    for key in _KEYS_WITH_PARTS:
        if isinstance(beneath.get(key), dict) and isinstance(own.get(key), dict):
            merged[key] = beneath[key] | own[key]
    return merged


@lru_cache(maxsize=8)
def library_for(*packs: str) -> Library:
    """The rulebook of a campaign, whose packs were each checked as they came in."""
    return Library(*packs)


@cache
def _built_in(section: str) -> Tables:
    tables: Tables = tomllib.loads((FOLDER / f"{section}.toml").read_text("utf-8"))[section]
    return tables


@lru_cache(maxsize=64)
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
