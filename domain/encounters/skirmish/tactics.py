"""How warlog plays a skirmish: it takes the best blow within a step, or else closes in."""

from warlog.domain.encounters.skirmish.actions.shared import Attack, Focus, Move, Pass
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.fate.mechanics.best_attacks import Blow
from warlog.domain.fate.mechanics.movement import cost_of, free_zones, movement_points, paths_from
from warlog.domain.fate.tactics.blows import best_blow
from warlog.domain.fate.tactics.shared import fight_tactics
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Command

_A_POOR_SHOT = 1 / 3
"""A blow that is worth less than this share of one at close quarters is given up to close in."""


def take_turn(referee: SkirmishReferee) -> Command:
    """Move if there is a better place to be, and then strike."""
    who, turn = referee.acting, referee.turn
    may_move = referee.fight.zones and not (turn.moved or turn.must_attack)
    if may_move and (path := _way_to_go(referee, who)):
        return Move(to=path)
    if best := best_blow(referee, who):
        return _attack(best.blow)
    if not turn.must_attack and any(Focus.offers(referee)):
        return Focus()
    return Pass()


def _attack(blow: Blow) -> Attack:
    if blow.stunt:
        return Attack(targets=(blow.target.id,), stunt=(blow.stunt.id,))
    return Attack(targets=(blow.target.id,), skill=blow.weapon)


def _way_to_go(referee: SkirmishReferee, who: Character) -> tuple[str, ...]:
    """Nobody breaks away from an enemy, since that costs stress cards."""
    if referee.hinderers(who):
        return ()

    def merit_after(path: tuple[str, ...]) -> float:
        best = best_blow(referee, who.but(zone=path[-1]) if path else who)
        return best.merit if best else 0

    enemies = {each.zone for each in referee.fight.standing(who.side.other)}
    clear = [path for path in paths_from(referee, who).values() if enemies.isdisjoint(path[:-1])]
    free = free_zones(referee, who)
    steps = [path for path in clear if len(path) <= free and _can_walk(referee, who, path)]
    merits = {path: merit_after(path) for path in steps}
    step = max(merits, key=merits.__getitem__)
    charge = next((path for path in clear if path and path[-1] in enemies), ())
    if charge in merits or merits[step] > _A_POOR_SHOT * merit_after(charge):
        return step
    while not _can_walk(referee, who, charge):
        charge = charge[:-1]
    return charge


def _can_walk(referee: SkirmishReferee, who: Character, path: tuple[str, ...]) -> bool:
    return len(path) <= 1 or cost_of(referee, who, path) <= movement_points(referee, who)


TACTICS = fight_tactics(take_turn)
