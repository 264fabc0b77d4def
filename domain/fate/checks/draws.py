"""The dice of one effort: a single roll, the best of several, or a second try."""

from __future__ import annotations

from warlog.domain.core.dice.draws import Draw
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.fate import tags
from warlog.domain.fate.referee import Referee
from warlog.domain.model.fate.checks import Action, Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.developments import DrawMode, Drawn, Permission

_ATTACKS = {Skill.FIGHTING.value: Drawn.MELEE, Skill.MARKSMANSHIP.value: Drawn.SHOOTING}


def rerolled(referee: Referee, effort: Effort) -> Effort:
    """Only the roll is replaced, even by a worse one."""
    if not effort.faces:
        raise Refused("Passive opposition has no roll to take again.")
    reason = f"{possessive(referee[effort.who].name)} second try at {effort.skill.title()}"
    return _showing(effort, _draw(referee, effort, reason)).but(passed_over=())


def searing_artifact(referee: Referee, effort: Effort) -> str | None:
    """The artifact that turns each sun of this effort into stress."""
    by_hero = referee[effort.who].is_hero and not effort.by
    if by_hero and effort.action is Action.ATTACK and effort.skill in _ATTACKS:
        return referee.game.stronghold.permit(Permission.SEARING_ATTACKS)
    return None


def with_its_roll(referee: Referee, effort: Effort, known_as: Drawn | None, reason: str) -> Effort:
    """One roll, or the best of several where a development gives them."""
    source, mode = _best_draw(referee, effort, known_as) or ("", None)
    draws = [_draw(referee, effort, reason)]
    for _ in range(mode.draws - 1 if mode else 0):
        draws.append(_draw(referee, effort, f"{reason}, once more by {source}"))
    best = max(draws, key=lambda draw: draw.value)
    draws.remove(best)
    return _showing(effort, best).but(
        passed_over=tuple(map(str, draws)), drawn_by=source, may_redraw=mode is DrawMode.REDRAW
    )


def _best_draw(
    referee: Referee, effort: Effort, known_as: Drawn | None
) -> tuple[str, DrawMode] | None:
    """Developments help the heroes, and whoever leads the Stronghold's units in a clash."""
    who = referee[effort.who]
    if not who.ours or not (who.is_hero or known_as is Drawn.CLASH):
        return None
    kind = known_as or _known_as(effort)
    return referee.game.stronghold.best_draw(kind) if kind else None


def _known_as(effort: Effort) -> Drawn | None:
    if effort.by:
        return None
    if tags.SPELL in effort.tags:
        return Drawn.SPELL
    if effort.action is Action.ATTACK and effort.skill in _ATTACKS:
        return _ATTACKS[effort.skill]
    return next((each for each in Drawn if each.value == effort.skill), None)


def _draw(referee: Referee, effort: Effort, reason: str) -> Draw:
    symbols = bool(searing_artifact(referee, effort))
    return referee.game.dice.fate(effort.who, Purpose.CHECK, symbols=symbols, reason=reason)


def _showing(effort: Effort, draw: Draw) -> Effort:
    return effort.but(faces=str(draw), roll=draw.value, suns=draw.suns)
