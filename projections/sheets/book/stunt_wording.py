"""A whole stunt in words: what it does, and on what terms."""

from collections.abc import Iterable

from warlog.domain.core.english import counted, either, listed
from warlog.domain.core.rulebook import Rulebook
from warlog.domain.model.characters.stunts import Stunt, known_stunts
from warlog.projections.page import Table
from warlog.projections.sheets.book.english import prose
from warlog.projections.sheets.book.stunt_effects import effect_in_words

NO_RULES = "The table decides what it does."


def what_it_does(book: Rulebook, stunt: Stunt) -> str:
    """Its effects, in a few sentences."""
    parts = []
    if stunt.includes:
        parts.append(f"includes {listed(book.all(Stunt)[id].name for id in stunt.includes)}")
    for effect in stunt.effects:
        parts += effect_in_words(book, stunt, effect)
    if stunt.lasts:
        parts.append("once cast, it lasts for the mission")
    if stunt.swift:
        parts.append("casting it takes no action")
    return prose(parts) or NO_RULES


def cost_of(stunt: Stunt) -> str:
    """`3 mana and 1 stress card`. Empty if it is free."""
    cost = stunt.cost
    parts = []
    if cost.mana:
        parts.append(f"{cost.mana} mana")
    if cost.fate_points:
        parts.append(counted(cost.fate_points, "fate point"))
    if cost.cards:
        parts.append(counted(cost.cards, "stress card"))
    return listed(parts)


def limits_of(stunt: Stunt) -> list[str]:
    """When, how often and where it can be used."""
    limits = []
    if stunt.when:
        limits.append(f"only if {stunt.when}")
    if stunt.once:
        limits.append("once an exchange")
    if stunt.rests:
        limits.append("not two turns running")
    if stunt.where:
        limits.append(f"only in {either(stunt.where)}")
    return limits


def stunt_line(book: Rulebook, stunt: Stunt) -> str:
    """All that it takes to play it: its effects, its cost and its limits."""
    cost = cost_of(stunt)
    return prose([what_it_does(book, stunt), cost and f"costs {cost}", *limits_of(stunt)])


def stunt_table(book: Rulebook, names: Iterable[str]) -> Table:
    """A line for each stunt of these names, with those it includes and without any it replaces."""
    held = tuple(names)
    rows = [(stunt.name, stunt_line(book, stunt)) for stunt in known_stunts(book, held)]
    rows += [(name, NO_RULES) for name in held if not known_stunts(book, (name,))]
    return Table(("Stunt", "What it does"), rows)
