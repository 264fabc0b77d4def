"""Whether a strategic action is worth taking, and what it is aimed at."""

from warlog.domain.encounters.overworld.actions.strategy import Strategy
from warlog.domain.encounters.overworld.mechanics.orders import ready_controllers
from warlog.domain.encounters.overworld.pieces.listings import Success, defaults
from warlog.domain.encounters.overworld.pieces.sides import GM, Side
from warlog.domain.encounters.overworld.pieces.units import Attribute, Commander
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game

MOST_ADVANTAGES_HELD = 8
HIGHEST_FACE_NEEDED = 3
"""A roll that needs no more succeeds two times in three, which repays the risk of a setback."""


def best_strategy(game: Game, war: War) -> Strategy | None:
    """Helpful and hostile advantages are made by turns, since one of each counts in a fight."""
    held = [each for each in war.advantages.values() if each.side is war.side]
    ready = ready_controllers(war)
    if not ready or len(held) >= MOST_ADVANTAGES_HELD:
        return None
    harmful = sum(each.effect.hostile for each in held)
    hostile = harmful < len(held) - harmful
    strategy = Strategy(name="Harrying" if hostile else "Battle Plan", hostile=hostile)
    if war.side is Side.GM:
        return strategy.but(who=GM)
    commanders = war.on_map(Commander, Side.PLAYERS)
    for player in ready:
        commander = next((each for each in commanders if each.controller == player), None)
        if commander and (skill := _promising_skill(game, commander)):
            return strategy.but(who=player, skill=skill)
    return None


def _promising_skill(game: Game, commander: Commander) -> str | None:
    """Their best, if it is likely enough to succeed."""
    needed = min(each.lowest for each in game.book.all(Success).values())
    bonus = defaults(game.book).skill_bonus
    for attribute in sorted(Attribute, key=commander.rating, reverse=True):
        skills = commander.skills_of(attribute)
        if skills and HIGHEST_FACE_NEEDED + commander.rating(attribute) + bonus >= needed:
            return skills[0]
    return None
