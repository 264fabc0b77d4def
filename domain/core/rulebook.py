"""The games' figures as rules see them: sections of listings, by id."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import ClassVar, TypeVar

from warlog.domain.core.names import match
from warlog.domain.core.values import Name, Value

L = TypeVar("L", bound="Listing")


class Listing(Value):
    """One table of a content file or a pack, such as `[units.militia]`."""

    section: ClassVar[str]
    noun: ClassVar[str]

    id: str
    name: Name
    aliases: tuple[Name, ...] = ()

    def __init_subclass__(cls, section: str = "", noun: str = "") -> None:
        super().__init_subclass__()
        if section:
            cls.section = section
            cls.noun = noun

    @property
    def spellings(self) -> list[tuple[str, str]]:
        """Its id with each name that it goes by, as `match` takes them."""
        return [(self.id, name) for name in (self.name, *self.aliases)]

    def mistakes(self, book: "Rulebook") -> Iterator[str]:
        """What is wrong with it in the light of the other listings, each as `key: what`."""
        return iter(())


class Rulebook:
    """The built-in content with a group's packs laid over it."""

    def all(self, kind: type[L]) -> Mapping[str, L]:
        """Every listing of one section, by id."""
        raise NotImplementedError

    def without_packs(self) -> "Rulebook":
        """The built-in content alone."""
        raise NotImplementedError

    def with_pack(self, pack: str) -> "Rulebook":
        """The built-in content under this pack, which is checked first."""
        raise NotImplementedError

    def with_added_pack(self, pack: str) -> "Rulebook":
        """This rulebook under one more pack, which is checked first."""
        raise NotImplementedError

    def differences(self, earlier: "Rulebook") -> Iterator[tuple[Listing | None, Listing]]:
        """Each listing that is new or changed, after what it was. It loads every encounter."""
        raise NotImplementedError

    def find(self, kind: type[L], typed: str) -> L:
        """The listing that a person means by an id, a name or an alias."""
        listings = self.all(kind)
        if typed in listings:
            return listings[typed]
        spellings = chain.from_iterable(each.spellings for each in listings.values())
        return listings[match(typed, spellings, kind.noun)]
