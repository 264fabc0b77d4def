"""A battle's stunts are things in the surroundings. A triumph may trigger each of them once."""

from warlog.domain.encounters.battle.events.attacks import OpeningsLeft
from warlog.domain.encounters.battle.pieces.blow import Blow, Opening
from warlog.domain.encounters.battle.pieces.terms import Stunt
from warlog.domain.encounters.battle.state import Battle


def stunts_left(battle: Battle) -> list[Stunt]:
    return [stunt for stunt in battle.terms.stunts if stunt.name not in battle.fight.stunts_used]


def openings_from(blow: Blow) -> list[Opening]:
    """One for each triumph: the attacker's first, and then the defender's."""
    attack = blow.attack
    openings = []
    if blow.check.triumph:
        openings.append(Opening(who=attack.attacker, against=attack.target))
    for contest in blow.contests:
        if contest.check.triumph:
            openings.append(Opening(who=attack.target, against=attack.attacker))
    return openings


def keep_openings(battle: Battle, openings: list[Opening]) -> None:
    """Wait for those of these that can still be used, and for no others."""
    usable = [opening for opening in openings if _is_usable(battle, opening)]
    if usable != battle.fight.openings:
        battle.record(OpeningsLeft(openings=tuple(usable)))


def close_opening(battle: Battle) -> None:
    """The first opening has been used or passed up."""
    keep_openings(battle, battle.fight.openings[1:])


def _is_usable(battle: Battle, opening: Opening) -> bool:
    """It needs a stunt to trigger, and both parties on their feet."""
    if not stunts_left(battle):
        return False
    return all(battle.roster[id].places for id in (opening.who, opening.against))
