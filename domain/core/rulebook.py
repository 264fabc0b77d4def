"""The games' figures as rules see them: sections of listings, by id."""

from collections.abc import Iterator, Mapping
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
            cls.section, cls.noun = section, noun

    def mistakes(self, book: "Rulebook") -> Iterator[str]:
        """What is wrong with it in the light of the other listings, each as `key: what`."""
        return iter(())


class Rulebook:
    """The built-in content with a group's pack laid over it."""

    def all(self, kind: type[L]) -> Mapping[str, L]:
        raise NotImplementedError

    def with_pack(self, pack: str) -> "Rulebook":
        """The built-in content under this pack, which is checked first."""
        raise NotImplementedError

    def find(self, kind: type[L], typed: str) -> L:
        listings = self.all(kind)
        if typed in listings:
            return listings[typed]
        spellings = (
            (id, name) for id, each in listings.items() for name in (each.name, *each.aliases)
        )
        return listings[match(typed, spellings, kind.noun)]
