"""What a battle comes to, and what of that the campaign keeps."""

from warlog.domain.core.events import Event
from warlog.domain.core.values import Value
from warlog.domain.encounters.battle.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.victory import days_of_withdrawal, overall_winner
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.model.regions.region import Troops
from warlog.domain.rules.missions.casualties import tallied
from warlog.domain.rules.missions.end_encounter import conclude


class Survivor(Value):
    """As the fighting left it. Hits then refill, and one marker heals each day."""

    who: str
    hits: int
    markers: int = 0


class ResultFixed(Event[Battle], name="battle.result-fixed"):
    winner: Side | None
    region: str = ""
    days: int = 0
    lost: tuple[Troops, ...] = ()
    out: tuple[str, ...] = ()
    captured: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    survivors: tuple[Survivor, ...] = ()

    def apply(self, battle: Battle) -> None:
        for who in battle.roster.values():
            who.hits = who.profile.strength
        for id in self.captured:
            battle.roster[id].fate = Fate.CAPTURED


def fallen(battle: Battle) -> list[Individual]:
    """The characters who are out and not dead."""
    characters = (each for each in battle.roster.values() if not each.profile.unit)
    return [each for each in characters if each.out and each.fate is not Fate.KILLED]


def finish(game: Game, battle: Battle) -> None:
    winner = overall_winner(battle)
    how = f"The {winner} has won" if winner else "Nobody has won"
    conclude(game, None if winner is None else winner is Side.BAND, how)


def wrap_up(game: Game, battle: Battle, won: bool | None) -> Result:
    winner = {True: Side.BAND, False: Side.ENEMY, None: None}[won]
    everyone = list(battle.roster.values())
    units = [each for each in everyone if each.profile.unit]
    characters = [each for each in everyone if not each.profile.unit]

    def is_taken(who: Individual) -> bool:
        beaten = who.side.other is winner and not who.able
        return who.fate is Fate.CAPTURED or (beaten and who.fate is not Fate.KILLED)

    captured = [each for each in characters if is_taken(each)]
    killed = [each for each in characters if each.fate is Fate.KILLED]
    lost = tallied((each.profile.owner, each.profile.unit) for each in units if not each.able)
    battle.record(
        ResultFixed(
            winner=winner,
            region=battle.stakes.region,
            days=days_of_withdrawal(battle, winner),
            lost=lost,
            out=tuple(each.id for each in fallen(battle) if not is_taken(each)),
            captured=tuple(each.id for each in captured),
            killed=tuple(each.id for each in killed),
            survivors=tuple(
                Survivor(who=each.id, hits=each.hits, markers=each.markers)
                for each in everyone
                if each.able
            ),
        )
    )
    return Result(
        success=won is True,
        casualties=lost,
        captured=tuple(e.id for e in captured if e.profile.character in game.world.heroes),
        killed=tuple(each.profile.character for each in killed if each.profile.character),
        fielded=tuple(dict.fromkeys(each.profile.unit for each in units if each.side is Side.BAND)),
    )
