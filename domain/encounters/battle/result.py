"""What a battle comes to, and what of that the campaign keeps."""

from warlog.domain.encounters.battle.events.endings import ResultFixed
from warlog.domain.encounters.battle.mechanics.people import send_people_home
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.pieces.outcomes import Survivor
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.rules.missions.casualties import tallied
from warlog.domain.rules.missions.end_encounter import conclude


def fallen(battle: Battle) -> list[Individual]:
    """The characters who are out, and neither dead nor dismissed."""
    out = [each for each in _characters(battle) if each.out]
    return [each for each in out if each.fate not in (Fate.KILLED, Fate.DISMISSED)]


def finish(game: Game, battle: Battle) -> None:
    """End the battle in favour of the side that holds more hotspots."""
    band = _hotspots_held(battle, Side.BAND)
    enemy = _hotspots_held(battle, Side.ENEMY)
    if band == enemy:
        conclude(game, won=None, how="Nobody has won")
        return
    winner = Side.BAND if band > enemy else Side.ENEMY
    conclude(game, won=winner is Side.BAND, how=f"The {winner} has won")


def wrap_up(game: Game, battle: Battle, won: bool | None) -> Result:
    """A unit is lost unless it could still fight. A loser's character who could not is captured."""
    send_people_home(game, battle)
    winner = _winner(won)
    units = [each for each in battle.roster.values() if each.profile.unit]
    lost = tallied((each.profile.owner, each.profile.unit) for each in units if each.lost)
    captured = [each for each in _characters(battle) if _is_captured(each, winner)]
    killed = [each for each in _characters(battle) if each.fate is Fate.KILLED]
    battle.record(
        ResultFixed(
            winner=winner,
            region=battle.stakes.region,
            days=_days_of_withdrawal(battle, winner),
            lost=lost,
            out=tuple(each.id for each in fallen(battle) if each not in captured),
            captured=tuple(each.id for each in captured),
            killed=tuple(each.id for each in killed),
            survivors=_survivors(battle),
        )
    )
    fielded = dict.fromkeys(each.profile.unit for each in units if each.side is Side.BAND)
    return Result(
        success=winner is Side.BAND,
        casualties=lost,
        captured=tuple(each.id for each in captured if each.profile.character in game.world.heroes),
        killed=tuple(each.profile.character for each in killed if each.profile.character),
        fielded=tuple(fielded),
    )


def _winner(won: bool | None) -> Side | None:
    if won is None:
        return None
    return Side.BAND if won else Side.ENEMY


def _characters(battle: Battle) -> list[Individual]:
    """Everyone who is not a unit."""
    return [each for each in battle.roster.values() if not each.profile.unit]


def _is_captured(who: Individual, winner: Side | None) -> bool:
    if who.fate is Fate.CAPTURED:
        return True
    if who.fate in (Fate.KILLED, Fate.DISMISSED):
        return False
    return who.side.other is winner and who.lost


def _survivors(battle: Battle) -> tuple[Survivor, ...]:
    able = [each for each in battle.roster.values() if each.able]
    return tuple(Survivor(who=each.id, hits=each.hits, markers=each.markers) for each in able)


def _hotspots_held(battle: Battle, side: Side) -> int:
    return list(battle.holders.values()).count(side)


def _days_of_withdrawal(battle: Battle, winner: Side | None) -> int:
    """One, and one more for each hotspot that the winner holds beyond the majority."""
    if winner is None:
        return 0
    majority = len(battle.hotspots) // 2 + 1
    return 1 + max(0, _hotspots_held(battle, winner) - majority)
