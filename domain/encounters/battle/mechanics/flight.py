"""Those who have left the zone, and who may still be caught."""

from collections.abc import Iterable

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.endings import FateMet
from warlog.domain.encounters.battle.pieces.individual import Exit, Fate, Individual
from warlog.domain.encounters.battle.state import Battle

LONGEST_HEAD_START = 1
"""In exchanges. One who has more has escaped."""


def meet_fate(battle: Battle, individuals: Iterable[Individual], fate: Fate) -> None:
    """Record that they escape, surrender, are captured or die, if there are any of them."""
    ids = tuple(each.id for each in individuals)
    if ids:
        battle.record(FateMet(who=ids, fate=fate))


def fleers(battle: Battle) -> list[Individual]:
    """Those whose flight is not settled, and has not led to another fight."""
    in_sequels = {id for sequel in battle.sequels for id in sequel.fleers}
    return [each for each in battle.members() if each.fleeing and each.id not in in_sequels]


def followers(battle: Battle, fleer: Individual) -> list[Individual]:
    """Those who have left the zone after it, and not after a mere decoy."""
    opponents = battle.members(fleer.side.other)
    return [each for each in opponents if each.able and _follows(each.exit, fleer)]


def head_start(battle: Battle, fleer: Individual) -> int:
    """The exchanges from its exit until it was first followed or, if it was not, until now."""
    assert fleer.exit is not None
    set_off = [each.exit.exchange for each in followers(battle, fleer) if each.exit]
    return min(set_off, default=battle.exchange) - fleer.exit.exchange


def winners_in_zone(battle: Battle) -> list[Individual]:
    """Those who may still set off in pursuit once the fight has ended."""
    winner = battle.fight.winner
    return battle.present(winner) if winner else []


def quarries(battle: Battle, hunter: Individual) -> list[Individual]:
    """Whom it may follow: opponents who have fled, or who have a decoy off the map."""
    if not battle.fight.allows_pursuit:
        return []
    gone = fleers(battle)
    if not battle.fight.ended:
        gone += [each for each in battle.present() if each.slipped]
    return [each for each in gone if each.side is not hunter.side]


def require_quarry(battle: Battle, hunter: Individual, typed: str) -> Individual:
    """The one who was named, if the hunter may follow it."""
    quarry = battle.find(typed)
    if not battle.fight.allows_pursuit:
        raise Refused("Those who leave this fight are not pursued.")
    if quarry.fate is Fate.ESCAPED:
        raise Refused(f"{quarry.name} has already escaped.")
    if quarry not in quarries(battle, hunter):
        raise Refused(f"{quarry.name} is not an opponent who has fled or sent a decoy away.")
    return quarry


def let_escape(battle: Battle) -> None:
    """Those whom nobody followed in time, and those whom nobody now can, escape with no roll."""
    clear = [each for each in fleers(battle) if not _can_be_caught(battle, each)]
    meet_fate(battle, clear, Fate.ESCAPED)


def _follows(exit: Exit | None, fleer: Individual) -> bool:
    return exit is not None and fleer.id in exit.following and not exit.misled


def _can_be_caught(battle: Battle, fleer: Individual) -> bool:
    fight = battle.fight
    if not fight.allows_pursuit or head_start(battle, fleer) > LONGEST_HEAD_START:
        return False
    if not fight.ended or followers(battle, fleer):
        return True
    return any(each.side is not fleer.side for each in winners_in_zone(battle))
