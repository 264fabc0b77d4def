"""What a story calls the people in a fight. Nobody is known by a number or a stock name."""

from collections import Counter
from collections.abc import Iterable, Mapping

from warlog.domain.core.english import listed
from warlog.domain.core.names import unnumbered
from warlog.domain.model.characters.character import Character
from warlog.projections.accounts.words import so_many

_STOCK_NAMES = ("Boss", "Delegate", "Guard", "Leader", "Lieutenant", "Minion")
_ONE_TO_A_SIDE = ("Boss", "Leader")
_PLURALS = {
    "Shaman": "Shamans",
    "Human": "Humans",
    "man": "men",
    "lf": "lves",
    "Thief": "Thieves",
    "ry": "ries",
    "py": "pies",
    "ch": "ches",
    "sh": "shes",
    "s": "ses",
    "x": "xes",
}
"""By how a name ends. The first that fits is taken."""


def called(name: str) -> str:
    """By the name alone: `Malthias`, `the leader`, or `a Bandit` for `Bandit 2`."""
    if name in _ONE_TO_A_SIDE:
        return f"the {name.lower()}"
    stem = unnumbered(name)
    return name if stem == name and stem not in _STOCK_NAMES else _one(stem)


def counted_alike(names: Iterable[str], among: Iterable[str]) -> str:
    """By the names alone: `two Bandits and Slinger`, or `a Bandit` for one among several."""
    alike = Counter(map(unnumbered, among))
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(unnumbered(name), []).append(name)
    told = []
    for stem, members in groups.items():
        if len(members) > 1:
            told.append(so_many(len(members), stem, _plural_of(stem)))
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
    stem = unnumbered(first.name)
    if first.is_hero:
        return first.name
    if len(members) > 1:
        return so_many(len(members), stem, _as_a_noun(_plural_of(stem), stem))
    return _one(stem) if in_the_fight > 1 else called(first.name)


def _kind_of(who: Character) -> tuple[bool, str]:
    return who.is_hero, who.id if who.is_hero else unnumbered(who.name)


def _one(stem: str) -> str:
    noun = _as_a_noun(stem.removeprefix("The "), stem)
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def _as_a_noun(word: str, stem: str) -> str:
    return word.lower() if stem in _STOCK_NAMES else word


def _plural_of(name: str) -> str:
    """`Watchmen`, or `Initiates of the Orange Robes`."""
    noun, of, rest = name.removeprefix("The ").partition(" of ")
    for ending, plural in _PLURALS.items():
        if noun.endswith(ending):
            return f"{noun.removesuffix(ending)}{plural}{of}{rest}"
    return f"{noun}s{of}{rest}"
