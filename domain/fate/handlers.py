"""The rules that a fight looks up by a key, because the key is stored or comes from content.

A key is kept in unfinished fights and written in packs, so it never changes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from warlog.domain.fate.tasks import Sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Stunt
from warlog.domain.model.fate.checks import Action, Check, Effort, Outcome
from warlog.domain.model.fate.terms import Skill

R = TypeVar("R", contravariant=True)
"""The referee that a handler is handed."""

Target = tuple[str, ...]
"""The words after a stunt's name, which say whom, where or what it is for."""


@dataclass(frozen=True)
class Settled:
    """A check whose outcome is fixed."""

    check: Check
    outcome: Outcome
    """A tie whose price was refused is a failure here."""
    boost: bool = False
    """Whether the actor chose `ok --boost`."""

    @property
    def succeeded(self) -> bool:
        tie_bought = self.outcome is Outcome.TIE and self.check.actor.action is Action.OVERCOME
        return tie_bought or self.outcome in (Outcome.SUCCESS, Outcome.STYLE)


@dataclass(frozen=True)
class Use:
    """One use of a stunt."""

    who: Character
    stunt: Stunt
    n: int = 1
    about: str = ""
    """Whom or what it answers."""
    target: Target = ()
    mana: int = 0
    style: bool = False


def without_a_target(referee: object, use: Use) -> Iterable[Target]:
    return [()]


def no_choice_of_defence(check: Check) -> Sequence[Skill]:
    return ()


def unsuggested(referee: object, use: Use) -> Iterable[Target]:
    return []


@dataclass(frozen=True)
class Resolver(Generic[R]):
    """Applies the outcome of the checks that have one purpose."""

    apply: Callable[[R, Settled], None]
    style_boost: bool = True
    """Whether an overcome with style earns a boost."""
    defence_boost: bool = True
    """Whether a defence with style earns a boost."""
    tie_costs: bool = True
    """Whether a tied overcome is bought with a stress card."""
    all_or_nothing: bool = False
    """An attack that deals no stress has no shift to trade, and buys its tie like an overcome."""
    defences: Callable[[Check], Sequence[Skill]] = no_choice_of_defence
    """The skills that its defender may choose from, with `defend`."""


@dataclass(frozen=True)
class Reaction(Generic[R]):
    """What a trigger's `do` comes to."""

    apply: Callable[[R, Use], None]
    answers: frozenset[On] = frozenset(On)
    """The happenings that are about the kind of thing that it works on."""
    targets: Callable[[R, Use], Iterable[Target]] = without_a_target
    """Those with which it would be accepted now, the best first."""


@dataclass(frozen=True)
class OneOff(Generic[R]):
    """A special that is asked for with `stunt NAME`."""

    apply: Callable[[R, Use], None]
    """It checks, pays and acts."""
    targets: Callable[[R, Use], Iterable[Target]] = unsuggested
    """Those that `next` offers now."""
    while_busy: bool = False
    """Whether it belongs to the action that is being resolved."""


@dataclass(frozen=True)
class Rider(Generic[R]):
    """A special that adds to an effort, given its holder and their mana, once its bonus fits."""

    apply: Callable[[R, Character, Effort, int], Effort]


@dataclass(frozen=True)
class Passive:
    """A special with no code of its own. The rule that it bends looks for its key."""


@dataclass(frozen=True, kw_only=True)
class Handlers(Generic[R]):
    """All that one kind of fight looks up by a key."""

    resolvers: Mapping[str, Resolver[R]] = field(default_factory=dict)
    """By a check's purpose."""
    sequels: Mapping[str, Callable[[R, Sequel], None]] = field(default_factory=dict)
    """By a sequel's key."""
    reactions: Mapping[str, Reaction[R]] = field(default_factory=dict)
    """By a trigger's `do`."""
    specials: Mapping[str, OneOff[R] | Rider[R] | Passive] = field(default_factory=dict)
    """By a special's `key`."""

    def __or__(self, other: Handlers[R]) -> Handlers[R]:
        return Handlers(
            resolvers={**self.resolvers, **other.resolvers},
            sequels={**self.sequels, **other.sequels},
            reactions={**self.reactions, **other.reactions},
            specials={**self.specials, **other.specials},
        )

    def reaction_to(self, on: On, do: str) -> Reaction[R] | None:
        """None if a trigger written so can do nothing here."""
        reaction = self.reactions.get(do)
        return reaction if reaction and on in reaction.answers else None
