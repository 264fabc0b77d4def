"""Opening a check: the rank, stunts, fortune and roll of each side."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from warlog.domain.core.dice.draws import Draw
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.fate.checks.fortune import with_fortune, with_misfortune
from warlog.domain.fate.events import CheckRolled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import stat
from warlog.domain.fate.stunts.on_checks import could_apply, deal_out, with_stunts
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.hero import Pull, Tie
from warlog.domain.model.characters.stunts import Stat, Stunt
from warlog.domain.model.fate.checks import Action, Check, Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.developments import DrawMode, Drawn, Permission
from warlog.domain.rules.campaign.rulings import ruling

_ATTACKS = {Skill.FIGHTING.value: Drawn.MELEE, Skill.MARKSMANSHIP.value: Drawn.SHOOTING}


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
    """`purpose` is the key of the resolver that will apply the outcome.

    `remembered` are further fields of the check. An `Effort` has been rolled already.
    """
    sides = [each for each in (attempt, against) if isinstance(each, Attempt)]
    named = deal_out(referee, how.stunt if how else (), [each.who for each in sides])
    tied, tie = _tie(referee, how, sides)
    if how and how.mana and not any(named):
        raise Refused("Mana goes into a stunt or spell. Name it with --stunt.")

    def rolled(side: Attempt, action: Action, tags: Sequence[str] = ()) -> Effort:
        stunts = named[sides.index(side)]
        mana = how.mana if how and stunts is next(filter(None, named), None) else 0
        tagged = replace(side, tags=(*side.tags, *tags))
        return roll_effort(referee, tagged, action, stunts, mana, tie if side is tied else None)

    actor = rolled(attempt, action) if isinstance(attempt, Attempt) else attempt
    if isinstance(against, int):
        opposition = Effort(side=actor.side.other, rank=against)
    else:
        source = "magical" if actor.castings else "mundane"
        opposition = rolled(against, Action.DEFEND, [source] if action is Action.ATTACK else [])
    check = Check(
        purpose=purpose,
        doing=doing,
        actor=_ruled(referee, actor, how),
        opposition=opposition,
        **remembered,
    )
    hints = [
        f"{s.name} (if {s.when})" if s.when else s.name for _, s in could_apply(referee, check)
    ]
    referee.record(CheckRolled(check=check, hints=tuple(hints)))


def roll_effort(
    referee: Referee,
    attempt: Attempt,
    action: Action,
    stunts: Sequence[Stunt] = (),
    mana: int = 0,
    tie: Tie | None = None,
) -> Effort:
    who = attempt.who
    effort = Effort(
        side=who.side,
        who=who.id,
        by=attempt.by,
        action=action,
        skill=attempt.skill,
        rank=who.rank(attempt.skill) if attempt.rank is None else attempt.rank,
        tags=tuple(attempt.tags),
        modifiers=tuple(each for each in attempt.modifiers if each[1]),
        hindered=bool(tie and tie.pull is Pull.HINDERING),
    )
    if owing := attempt.owing:
        effort = effort.but(cards=owing.cards + owing.pushed, castings=owing.castings)
    effort, fortunes = with_stunts(referee, effort, stunts, mana)
    effort = _drawn(referee, effort, attempt.drawn)
    if tie and effort.hindered:
        return with_misfortune(referee, effort, tie.text)
    helped = (
        [tie.text] * (1 if tie.other else stat(referee, who, Stat.ASSET_FORTUNE, 1)) if tie else []
    )
    for source in (*attempt.fortune, *fortunes, *helped):
        effort = with_fortune(referee, effort, source)
    return effort


def rerolled(referee: Referee, effort: Effort) -> Effort:
    """Only the roll is replaced, even by a worse one."""
    if not effort.faces:
        raise Refused("Passive opposition has no roll to take again.")
    return _showing(effort, _draw(referee, effort)).but(passed_over=())


def sears(referee: Referee, effort: Effort) -> str | None:
    """The artifact that turns each sun of this effort into stress."""
    by_hero = referee[effort.who].is_hero and not effort.by
    if by_hero and effort.action is Action.ATTACK and effort.skill in _ATTACKS:
        return referee.game.stronghold.permit(Permission.SEARING_ATTACKS)
    return None


def _drawn(referee: Referee, effort: Effort, known_as: Drawn | None) -> Effort:
    kind = known_as or _known_as(referee, effort)
    helped = (
        kind
        and referee[effort.who].ours
        and (known_as is Drawn.CLASH or referee[effort.who].is_hero)
    )
    source, mode = (kind and helped and referee.game.stronghold.best_draw(kind)) or ("", None)
    draws = [_draw(referee, effort) for _ in range(mode.draws if mode else 1)]
    best = max(draws, key=lambda draw: draw.value)
    draws.remove(best)
    passed_over = tuple(map(str, draws))
    effort = effort.but(
        passed_over=passed_over, drawn_by=source, may_redraw=mode is DrawMode.REDRAW
    )
    return _showing(effort, best)


def _known_as(referee: Referee, effort: Effort) -> Drawn | None:
    if effort.by:
        return None
    if "spell" in effort.tags:
        return Drawn.SPELL
    if effort.action is Action.ATTACK and effort.skill in _ATTACKS:
        return _ATTACKS[effort.skill]
    return next((each for each in Drawn if each.value == effort.skill), None)


def _draw(referee: Referee, effort: Effort) -> Draw:
    dice = referee.game.dice
    return dice.fate(effort.who, Purpose.CHECK, symbols=bool(sears(referee, effort)))


def _showing(effort: Effort, draw: Draw) -> Effort:
    return effort.but(faces=str(draw), roll=draw.value, suns=draw.suns)


def _ruled(referee: Referee, effort: Effort, how: Declared | None) -> Effort:
    ruled = ruling(referee.game.campaign, how.bonus, how.why) if how else []
    return effort.but(modifiers=(*effort.modifiers, *ruled))


def _tie(
    referee: Referee, how: Declared | None, sides: list[Attempt]
) -> tuple[Attempt | None, Tie | None]:
    """The relationship or asset that the check uses: the actor's, or else the defender's."""
    if how is None or not (how.helpful or how.hindering):
        return None, None
    if how.helpful and how.hindering:
        raise Refused("A check uses one helpful or hindering aspect at most.")
    pull = Pull.HELPFUL if how.helpful else Pull.HINDERING
    for side in sides:
        for tie in side.who.ties:
            other = referee.fight.characters.get(tie.other)
            present = not tie.other or (other and referee.together(side.who, other))
            if (tie.pull, tie.skill) == (pull, side.skill) and present and not side.by:
                return side, tie
    who, skill = sides[0].who.name, sides[0].skill.title()
    raise Refused(
        f"{who} has no {pull} asset for {skill}, and no such bond with anyone who is here."
    )
