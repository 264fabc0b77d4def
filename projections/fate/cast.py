"""What a story calls the people in a fight. Nobody is known by a number or a stock name."""

from collections import Counter
from collections.abc import Iterable, Mapping

from warlog.domain.core.english import listed
from warlog.domain.model.characters.character import Character
from warlog.projections.accounts.words import so_many
from warlog.projections.fate.account import plural_of

_STOCK_NAMES = ("Boss", "Delegate", "Guard", "Leader", "Lieutenant", "Minion")
_ONE_TO_A_SIDE = ("Boss", "Leader")


def called(name: str) -> str:
    """By the name alone: `Malthias`, `the leader`, or `a Bandit` for `Bandit 2`."""
    if name in _ONE_TO_A_SIDE:
        return f"the {name.lower()}"
    stem = _stem(name)
    return name if stem == name and stem not in _STOCK_NAMES else _one(stem)


def counted_alike(names: Iterable[str], among: Iterable[str]) -> str:
    """By the names alone: `two Bandits and Slinger`, or `a Bandit` for one among several."""
    alike = Counter(map(_stem, among))
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(_stem(name), []).append(name)
    told = []
    for stem, members in groups.items():
        if len(members) > 1:
            told.append(so_many(len(members), stem, plural_of(stem)))
        else:
            told.append(_one(stem) if alike[stem] > 1 else members[0])
    return listed(told)


def names_of(ids: Iterable[str], cast: Mapping[str, Character]) -> str:
    """`Malthias, a Bandit and two minions`. Anyone who is not in the cast is left out."""
    alike = Counter(_kind_of(who) for who in cast.values())
    groups: dict[tuple[bool, str], list[Character]] = {}
    for id in dict.fromkeys(ids):
        if id in cast:
            groups.setdefault(_kind_of(cast[id]), []).append(cast[id])
    return listed(_group(members, alike[kind]) for kind, members in groups.items())


def _group(members: list[Character], in_the_fight: int) -> str:
    first = members[0]
    stem = _stem(first.name)
    if first.is_hero:
        return first.name
    if len(members) > 1:
        return so_many(len(members), stem, _as_a_noun(plural_of(stem), stem))
    return _one(stem) if in_the_fight > 1 else called(first.name)


def _kind_of(who: Character) -> tuple[bool, str]:
    return who.is_hero, who.id if who.is_hero else _stem(who.name)


def _stem(name: str) -> str:
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdigit() else name


def _one(stem: str) -> str:
    noun = _as_a_noun(stem.removeprefix("The "), stem)
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def _as_a_noun(word: str, stem: str) -> str:
    return word.lower() if stem in _STOCK_NAMES else word
