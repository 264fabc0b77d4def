"""Opening a check: the rank, stunts, fortune and roll of each side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.fate import tags
from warlog.domain.fate.checks.draws import with_its_roll
from warlog.domain.fate.checks.fortune import (
    with_fortune,
    with_fortune_of_the_kind,
    with_misfortune,
)
from warlog.domain.fate.events import CheckRolled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_checks import could_apply, deal_out, with_stunts
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import Pull, Tie
from warlog.domain.model.characters.stunts import Stat, Stunt
from warlog.domain.model.fate.checks import Action, Check, Effort
from warlog.domain.model.stronghold.developments import Drawn
from warlog.domain.rules.campaign.rulings import ruling


class Declared(Protocol):
    """What the table adds to a check as it is declared. A command that opens one has these."""

    stunt: tuple[str, ...]
    mana: int
    helpful: bool
    hindering: bool
    bonus: int
    why: str | None


@dataclass(frozen=True)
class Attempt:
    """What one side is about to roll."""

    who: Character
    skill: str
    modifiers: Sequence[tuple[str, int]] = ()
    tags: Sequence[str] = ()
    by: str = ""
    """Units that make the effort under `who`. Only stunts for units then apply."""
    rank: int | None = None
    """Theirs, in that case."""
    drawn: Drawn | None = None
    """What developments know it as, if the skill does not say."""
    fortune: Sequence[str] = ()
    """The name of each source of fortune."""
    owing: Effort | None = None
    """An earlier roll of the same action, whose price is paid after this one."""
    stunts: Sequence[Stunt] = ()
    """Those that were declared for it beforehand, with `mana` beyond their price."""
    mana: int = 0

    @property
    def whose(self) -> str:
        """As in "Mira's", or with units "Odile's (2 cavalry)"."""
        name = possessive(self.who.name)
        return f"{name} ({self.by})" if self.by else name


def open_check(
    referee: Referee,
    purpose: str,
    action: Action,
    doing: str,
    attempt: Attempt | Effort,
    against: Attempt | int,
    how: Declared | None = None,
    **remembered: Any,
) -> None:
    """Roll both sides, and leave the check open. `purpose` is the key of its resolver.

    An `Effort` has been rolled already, and a number is passive opposition. `remembered` are
    further fields of the check.
    """
    both = ((attempt, action), (against, Action.DEFEND))
    sides = [(each, its_action) for each, its_action in both if isinstance(each, Attempt)]
    extras = _extras(referee, how, sides)
    if isinstance(attempt, Effort):
        actor = attempt
    else:
        actor = _roll(referee, attempt, action, extras[0], _reason(attempt, action, doing, against))
    if isinstance(against, int):
        opposition = Effort(side=actor.side.other, rank=against)
    else:
        if action is Action.ATTACK:
            source = tags.MAGICAL if actor.castings else tags.MUNDANE
            against = replace(against, tags=(*against.tags, source))
        reason = f"{against.whose} defence against {referee[actor.who].name}"
        opposition = _roll(referee, against, Action.DEFEND, extras[-1], reason)
    if how:
        ruled = ruling(referee.game.campaign, how.bonus, how.why)
        actor = actor.but(modifiers=(*actor.modifiers, *ruled))
    check = Check(purpose=purpose, doing=doing, actor=actor, opposition=opposition, **remembered)
    check = with_fortune_of_the_kind(referee, check)
    hints = tuple(_hint(stunt) for _, stunt in could_apply(referee, check))
    referee.record(CheckRolled(check=check, hints=hints))


def _reason(attempt: Attempt, action: Action, doing: str, against: Attempt | int) -> str:
    """What the actor's roll is for."""
    if action is Action.ATTACK and isinstance(against, Attempt):
        return f"{attempt.whose} attack on {against.who.name}"
    return f"{attempt.whose} {attempt.skill.title()}, as {attempt.who.name} {doing}"


@dataclass
class _Extras:
    """One side's share of what was declared."""

    stunts: Sequence[Stunt] = ()
    mana: int = 0
    tie: Tie | None = None


def _extras(
    referee: Referee, how: Declared | None, sides: list[tuple[Attempt, Action]]
) -> list[_Extras]:
    """A stunt goes to whoever holds it, and the mana to the first side that has one."""
    if how is None:
        return [_Extras(attempt.stunts, attempt.mana) for attempt, _ in sides]
    named = deal_out(referee, how.stunt, [_unrolled(*side) for side in sides])
    extras = [_Extras(stunts) for stunts in named]
    if how.helpful or how.hindering:
        position, tie = _tie(referee, how, [attempt for attempt, _ in sides])
        extras[position].tie = tie
    if how.mana:
        fuelled = next((each for each in extras if each.stunts), None)
        if fuelled is None:
            raise Refused("Mana goes into a stunt or spell. Name it with --stunt.")
        fuelled.mana = how.mana
    return extras


def _bears_on(referee: Referee, tie: Tie, attempt: Attempt) -> bool:
    """It is for one skill, used in person. A relationship needs the other to be there."""
    if tie.skill != attempt.skill or attempt.by:
        return False
    if not tie.other:
        return True
    other = referee.fight.characters.get(tie.other)
    return other is not None and referee.together(attempt.who, other)


def _unrolled(attempt: Attempt, action: Action) -> Effort:
    who = attempt.who
    return Effort(
        side=who.side,
        who=who.id,
        by=attempt.by,
        action=action,
        skill=attempt.skill,
        rank=who.rank(attempt.skill) if attempt.rank is None else attempt.rank,
        tags=tuple(attempt.tags),
        modifiers=tuple((name, amount) for name, amount in attempt.modifiers if amount),
    )


def _roll(
    referee: Referee, attempt: Attempt, action: Action, extras: _Extras, reason: str
) -> Effort:
    """Stunts are paid for first, then the dice are rolled, and fortune comes last."""
    who = attempt.who
    tie = extras.tie
    is_hindered = tie is not None and tie.pull is Pull.HINDERING
    effort = _unrolled(attempt, action).but(hindered=is_hindered)
    if owing := attempt.owing:
        effort = effort.but(cards=owing.cards + owing.pushed, castings=owing.castings)
    effort, fortunes = with_stunts(referee, effort, extras.stunts, extras.mana)
    effort = with_its_roll(referee, effort, attempt.drawn, reason)
    if tie and effort.hindered:
        return with_misfortune(referee, effort, tie.text)
    if tie:
        times = 1 if tie.other else stat(referee, who, Stat.ASSET_FORTUNE, 1)
        fortunes += [tie.text] * times
    for source in (*attempt.fortune, *fortunes):
        effort = with_fortune(referee, effort, source)
    return effort


def _hint(stunt: Stunt) -> str:
    return f"{stunt.name} (if {stunt.when})" if stunt.when else stunt.name


def _tie(referee: Referee, how: Declared, sides: list[Attempt]) -> tuple[int, Tie]:
    """The relationship or asset that the check uses, and whose: the actor's if it can be."""
    if how.helpful and how.hindering:
        raise Refused("A check uses one helpful or hindering aspect at most.")
    pull = Pull.HELPFUL if how.helpful else Pull.HINDERING
    for position, side in enumerate(sides):
        for tie in side.who.ties:
            if tie.pull is pull and _bears_on(referee, tie, side):
                return position, tie
    actor = sides[0]
    raise Refused(
        f"{actor.who.name} has no {pull} asset for {actor.skill.title()}, "
        "and no such bond with anyone who is here."
    )
