"""The Orb of Scrying: a guard watches one zone from afar, and the heroes do not know which."""

from collections.abc import Iterator

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import ZoneScried
from warlog.domain.encounters.infiltration.mechanics.suspicion import alert
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled, Target, Use
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.fate.zones import find_zone
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill

ORB = "orb"
SCRYING = "scrying"
"""Both the sequel that opens the check to evade an orb, and that check's purpose."""


def point_by_chance(referee: Referee[Infiltration]) -> None:
    """An orb starts on a zone picked by chance, which its holder may change."""
    fight = referee.fight
    for guard in fight.guards:
        if special(referee, guard, ORB) and guard.id not in fight.scried:
            zone = referee.game.dice.shuffle().choice(list(fight.house))
            referee.record(ZoneScried(who=guard.id, zone=zone))


def point(referee: Referee[Infiltration], use: Use) -> None:
    """The guard picks the zone, before the first turn."""
    if use.who.ours or not use.target or not referee.fight.untouched:
        raise Refused(f"The {use.stunt.name} is given a zone to watch, before the first turn.")
    zone = find_zone(" ".join(use.target), referee.fight.house)
    referee.record(ZoneScried(who=use.who.id, zone=zone.id))


def zones_to_watch(referee: Referee[Infiltration], use: Use) -> Iterator[Target]:
    """That of the first security challenge."""
    if referee.fight.untouched and not use.who.ours:
        yield (next(iter(referee.fight.security)),)


def watch_for(referee: Referee[Infiltration], hero: Character) -> None:
    """A hero who enters a watched zone must evade the orb, unless they have access there."""
    fight = referee.fight
    if fight.has_access(hero, hero.zone):
        return
    for guard in fight.scrying(hero.zone):
        referee.then(sequel(SCRYING, hero.id, guard.id))


def try_to_evade(referee: Referee[Infiltration], task: Sequel) -> None:
    """Stealth against the difficulty. There is no need once the holder is alerted."""
    hero = referee[task.who]
    [holder] = task.about
    if hero.out or referee.fight.is_alerted(referee[holder]):
        return
    doing = "tries to evade the Orb of Scrying"
    attempt = Attempt(hero, Skill.STEALTH)
    against = referee.difficulty
    open_check(referee, SCRYING, Action.OVERCOME, doing, attempt, against, about=(holder,))


def resolve_evasion(referee: Referee[Infiltration], settled: Settled) -> None:
    """Failure alerts the holder, and nobody else."""
    [holder] = settled.check.about
    if not settled.succeeded:
        alert(referee.fight, [referee[holder]], "by the Orb of Scrying")
