"""How the table overrules a battle."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.mechanics.harm import Wound, suffer
from warlog.domain.encounters.battle.referee import proceed_from_a_ruling
from warlog.domain.encounters.battle.rulings.fight import FIGHT, HOTSPOTS
from warlog.domain.encounters.battle.rulings.heroes import follow_the_sheets
from warlog.domain.encounters.battle.rulings.individuals import INDIVIDUALS
from warlog.domain.encounters.battle.rulings.profiles import PROFILES
from warlog.domain.encounters.battle.rulings.screening import SCREENING
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.manifest import Rulings


def _harm(game: Game, battle: Battle, typed: str, damage: int, track: Track) -> str:
    who = battle.find(typed)
    if track is Track.MENTAL:
        raise Refused("A tile battle has no mental damage. Leave out --mental.")
    if who.out:
        raise Refused(f"{who.name} is out already.")
    if not who.able:
        raise Refused(f"{who.name} is no longer in the battle. Set {who.id}.fate=none first.")
    suffer(battle, game.dice, Wound(who, damage=(damage,)))
    return who.id


def _carry_on(game: Game, battle: Battle) -> None:
    follow_the_sheets(game, battle)
    proceed_from_a_ruling(game, battle)


RULINGS = Rulings(
    figures=(FIGHT, PROFILES, INDIVIDUALS, SCREENING, HOTSPOTS), harm=_harm, carry_on=_carry_on
)
