"""What a speaker does on a turn, and what an argument is worth."""

from warlog.domain.core.dice.chances import chance_to_reach
from warlog.domain.encounters.diplomacy.actions.end import Concede
from warlog.domain.encounters.diplomacy.actions.friends import friendship_of
from warlog.domain.encounters.diplomacy.actions.manipulate import Manipulate
from warlog.domain.encounters.diplomacy.actions.move import Move
from warlog.domain.encounters.diplomacy.actions.support import SUPPORT, GainSupport
from warlog.domain.encounters.diplomacy.pieces import SUPPORT_TO_CLAIM
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.encounters.diplomacy.tactics.races import best_issue, expected_support
from warlog.domain.fate.actions.use_stunt import UseStunt
from warlog.domain.fate.legal_actions import STALEMATE
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tactics.sways import worth_of
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import STYLE, Check
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.commands import Command

WORTH_OF_SUPPORT = 2.5
WORTH_OF_A_CLAIM = 4
"""Beyond the support that makes it. Both are in points of stress."""
WORTH_OF_A_STRESS_CARD = 0.5


def take_turn(referee: DiplomacyReferee) -> Command | None:
    """Take up the best issue, and then argue it, or work on an enemy if that promises more."""
    talks = referee.fight
    who = referee.acting
    if talks.exchange > STALEMATE and talks.between_exchanges:
        return Concede(side=who.side)
    if referee.turn.fresh and (issue := best_issue(talks, who)).id != who.zone:
        return Move(issue=issue.id)
    if not who.zone:
        return None
    enemies = talks.facing(who)
    arguing = WORTH_OF_SUPPORT * expected_support(who, enemies)
    targets = [each for each in enemies if not friendship_of(referee, who, each)]
    target = max(targets, key=lambda each: _expected_stress(who, each), default=None)
    if target and _expected_stress(who, target) > arguing:
        return Manipulate(target=target.id)
    return GainSupport()


def worth(referee: Referee[Diplomacy], check: Check, margin: int) -> float:
    """An argument is worth its support, and more if that claims the issue."""
    if check.purpose != SUPPORT:
        return worth_of(referee, check, margin)
    if margin < 0:
        return 0
    [issue] = check.about
    needed = _needed(referee.fight, issue, referee[check.actor.who].side)
    gained = min(2 if margin >= STYLE else 1, needed)
    claim = WORTH_OF_A_CLAIM if gained == needed else 0
    tie = WORTH_OF_A_STRESS_CARD if margin == 0 else 0
    return WORTH_OF_SUPPORT * gained + claim - tie


def press_home(referee: Referee[Diplomacy], side: Side, *, thrifty: bool) -> Command | None:
    """A stunt that adds support. One who is `thrifty` pays for it only to claim the issue."""
    talks = referee.fight
    if talks.busy:
        return None
    for opening in talks.openings:
        if opening.about not in talks.issues or referee[opening.who].side is not side:
            continue
        if thrifty and _needed(talks, opening.about, side) > 1:
            continue
        stunt = UseStunt(stunt=opening.stunt, who=opening.who)
        if any(offer.command == stunt for offer in UseStunt.offers(referee)):
            return stunt
    return None


def _needed(talks: Diplomacy, issue: str, side: Side) -> int:
    return SUPPORT_TO_CLAIM - talks.issues[issue].support(side)


def _expected_stress(who: Character, target: Character) -> float:
    """Society caps it."""
    society = who.rank(Skill.SOCIETY)
    lead = society - target.rank(Skill.WITS)
    margins = range(1, society + 1)
    return sum(chance_to_reach(margin, lead=lead, opposed=True) for margin in margins)
