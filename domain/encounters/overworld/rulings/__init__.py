"""The table overruling a war: its figures, harm, and what follows any ruling."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.mechanics.damage import deal_damage
from warlog.domain.encounters.overworld.mechanics.presence import send_away, take_stock
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Rider, Unit
from warlog.domain.encounters.overworld.referee import end_if_routed
from warlog.domain.encounters.overworld.rulings.features import ADVANTAGES, CACHES, PERILS
from warlog.domain.encounters.overworld.rulings.units import ARMIES, ATTACHES, COMMANDERS
from warlog.domain.encounters.overworld.rulings.war import WAR
from warlog.domain.encounters.overworld.rulings.whereabouts import RIDERS, UNITS
from warlog.domain.encounters.overworld.setup.sheets import (
    follow_the_sheet,
    follow_the_tables_aspects,
)
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game
from warlog.domain.rules.missions.latecomers import lost_to_the_fight
from warlog.domain.rules.missions.manifest import Rulings


def _harm(game: Game, war: War, typed: str, damage: int, track: Track) -> str:
    """As with a peril, nobody is there to capture those aboard an army that falls."""
    if track is Track.MENTAL:
        raise Refused("A hex war has no mental damage. Leave out --mental.")
    unit = war.find(typed, Unit)
    if not isinstance(unit, Army):
        raise Refused(
            f"Only an army has HP. `overworld dismiss {unit.id}` takes {unit.name} out of the war, "
            f"and `set {unit.id}.at=none` makes them a captive."
        )
    deal_damage(war, unit, damage)
    return unit.id


def _carry_on(game: Game, war: War) -> None:
    """A hero who is now dead or captive leaves, as does a dead person. The war is judged afresh."""
    for commander in war.every(Commander):
        if commander.person:
            follow_the_sheet(game, war, commander, game.world.people[commander.person])
        if not commander.hero:
            follow_the_tables_aspects(game, war, commander)
            continue
        follow_the_sheet(game, war, commander, game.world.heroes[commander.id])
        status = lost_to_the_fight(game.world, commander.id)
        if status and not commander.dismissed:
            send_away(war, commander, status.value)
    for rider in war.every(Rider):
        if rider.person and game.world.people[rider.person].profile.dead and not rider.dismissed:
            send_away(war, rider, Status.DEAD.value)
    take_stock(war)
    end_if_routed(game, war)


RULINGS = Rulings(
    figures=(WAR, UNITS, ARMIES, RIDERS, COMMANDERS, ATTACHES, CACHES, PERILS, ADVANTAGES),
    harm=_harm,
    carry_on=_carry_on,
)
