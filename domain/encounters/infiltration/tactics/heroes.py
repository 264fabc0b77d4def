"""The heroes share out the security challenges, beat them, and get away."""

from warlog.domain.encounters.infiltration.actions.calm import Calm
from warlog.domain.encounters.infiltration.actions.disable import Disable
from warlog.domain.encounters.infiltration.actions.end import Concede, Withdraw
from warlog.domain.encounters.infiltration.actions.move import Move
from warlog.domain.encounters.infiltration.actions.resolve import Resolve
from warlog.domain.encounters.infiltration.actions.shared import Advantage, Attack, Focus, Pass
from warlog.domain.encounters.infiltration.mechanics.moves import stretch_towards
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.tactics.jobs import job_of
from warlog.domain.fate.actions.advantages import EASIER_BY, best_skill
from warlog.domain.fate.actions.invokes import INVOKE
from warlog.domain.fate.legal_actions import STALEMATE
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.commands import Command

SAFE_LEAD = 1
"""A hero who is this far ahead of a challenge, with free invokes, prepares no more."""
INVOKES_PER_DIFFICULTY = 2
"""How many the party lays by, for each point of the difficulty."""
LAST_EXCHANGE_TO_WAIT = 6
"""Until then the party may stay Outside to prepare."""


def take_turn(referee: InfiltrationReferee) -> Command:
    """The turn of the hero who is acting."""
    who = referee.acting
    fight = referee.fight
    if fight.exchange > STALEMATE and fight.between_exchanges:
        return Concede()
    if not fight.unresolved:
        return _get_away(referee, who)
    if command := _deal_with_a_guard(referee, who) or _disable_the_alarm(referee, who):
        return command
    job = job_of(fight, who)
    if job is None:
        return _stand_by(referee, who)
    security = fight.unresolved[job]
    lead = who.rank(security.skill) + INVOKE * _invokes_laid_by(fight) - security.opposition
    can_wait = who.zone == fight.outside and fight.exchange <= LAST_EXCHANGE_TO_WAIT
    wants_help = who.zone == job and lead < SAFE_LEAD
    if (can_wait or wants_help) and (advantage := _advantage(referee, who)):
        return advantage
    return Resolve() if who.zone == job else _head_for(referee, who, job)


def _deal_with_a_guard(referee: InfiltrationReferee, who: Character) -> Command | None:
    """Calm or strike an alerted one in their zone, if either is more likely to work than not."""
    fight = referee.fight
    for guard in referee.hinderers(who):
        if not fight.sounded and who.rank(Skill.DISGUISE) >= guard.rank(Skill.WITS):
            return Calm(guard=guard.id)
        if who.rank(Skill.FIGHTING) > guard.rank(Skill.FIGHTING):
            return Attack(targets=(guard.id,), skill=Skill.FIGHTING)
    return None


def _disable_the_alarm(referee: InfiltrationReferee, who: Character) -> Command | None:
    if referee.fight.sounded or who.rank(Skill.THIEVERY) < referee.difficulty:
        return None
    return next((offer.command for offer in Disable.offers(referee)), None)


def _stand_by(referee: InfiltrationReferee, who: Character) -> Command:
    """One with no job makes advantages for the others, and leaves when that grows dangerous."""
    fight = referee.fight
    if who.zone != fight.outside:
        if any(map(fight.is_alerted, fight.guards)):
            return _get_away(referee, who)
    elif fight.sounded:
        return Withdraw()
    return _advantage(referee, who) or _wait(referee)


def _get_away(referee: InfiltrationReferee, who: Character) -> Command:
    fight = referee.fight
    if who.zone != fight.outside:
        return _head_for(referee, who, fight.outside)
    if fight.escaped:
        return Withdraw()
    # Only one who has gone in can come back, and success needs somebody to.
    doors = neighbours(fight.zones, fight.outside)
    return _head_for(referee, who, min(doors, key=lambda zone: len(fight.guards_in(zone))))


def _head_for(referee: InfiltrationReferee, who: Character, goal: str) -> Command:
    if referee.turn.moved:
        return _wait(referee)
    return Move(to=stretch_towards(referee, who, goal))


def _advantage(referee: InfiltrationReferee, who: Character) -> Command | None:
    """Only one that is likely to be made, since a failure is a blunder."""
    is_likely = who.rank(best_skill(who)) > referee.difficulty - EASIER_BY
    has_enough = _invokes_laid_by(referee.fight) >= INVOKES_PER_DIFFICULTY * referee.difficulty
    if has_enough or not is_likely or not any(Advantage.offers(referee)):
        return None
    return Advantage(text="Careful Groundwork", holder="nobody")


def _wait(referee: InfiltrationReferee) -> Command:
    return Focus() if any(Focus.offers(referee)) else Pass()


def _invokes_laid_by(fight: Infiltration) -> int:
    minor = [each for each in fight.aspects.values() if each.scope is Scope.MINOR]
    return sum(each.invokes for each in minor if each.side is Side.STRONGHOLD)
