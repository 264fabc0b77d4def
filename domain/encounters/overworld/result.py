"""What a war leaves behind: the lost, the captive and the ground held."""

from collections import Counter

from warlog.domain.encounters.overworld.events.ending import Account, WarReckoned
from warlog.domain.encounters.overworld.pieces.listings import defaults
from warlog.domain.encounters.overworld.pieces.sides import Side, winning_side
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Rider
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.missions.casualties import tallied


def wrap_up(game: Game, war: War, won: bool | None) -> Result:
    """Record how each side came out of it, and report what that means for the campaign."""
    winner = winning_side(won)
    ours = _account(game, war, Side.PLAYERS, winner)
    theirs = _account(game, war, Side.GM, winner)
    war.record(WarReckoned(winner=winner, rounds=war.exchange, accounts=(ours, theirs)))
    heroes = {each.id for each in war.every(Commander) if each.hero}
    return Result(
        success=winner is Side.PLAYERS,
        casualties=_casualties(war),
        captured=tuple(id for id in ours.captives if id in heroes),
        fielded=_fielded(war),
    )


def _account(game: Game, war: War, side: Side, winner: Side | None) -> Account:
    """The winner's captives go free, and the loser withdraws."""
    taken = _taken_from(war, side)
    has_won = winner is side
    has_lost = winner is side.other
    held_alone = _regions_entered(war, side) - _regions_entered(war, side.other)
    return Account(
        side=side,
        lost=_units_lost(war, side),
        captives=() if has_won else taken,
        freed=taken if has_won else (),
        regions=tuple(sorted(held_alone)),
        withdrawal=defaults(game.book).withdrawal if has_lost else 0,
    )


def _taken_from(war: War, side: Side) -> tuple[str, ...]:
    """A commander who is still cornered counts as a captive."""
    cornered = [war.unit(id, Rider) for id in war.cornered]
    return tuple(each.id for each in war.captives + cornered if each.side is side)


def _units_lost(war: War, side: Side) -> tuple[tuple[str, int], ...]:
    lost: Counter[str] = Counter()
    for army in war.every(Army):
        if army.first_side is side:
            kind = army.troops.unit if army.troops else ""
            lost[kind] += army.units_lost
    return tuple((kind, count) for kind, count in lost.items() if count > 0)


def _regions_entered(war: War, side: Side) -> set[str]:
    return {war.regions[army.hex] for army in war.on_map(Army, side) if army.at in war.regions}


def _casualties(war: War) -> tuple[Troops, ...]:
    losses = []
    for army in war.every(Army):
        if army.troops:
            losses += [(army.troops.owner, army.troops.unit)] * army.units_lost
    return tallied(losses)


def _fielded(war: War) -> tuple[str, ...]:
    """The kinds of unit that the Stronghold sent."""
    mustered = [army.troops for army in war.every(Army) if army.troops]
    return tuple(dict.fromkeys(each.unit for each in mustered if each.owner == STRONGHOLD))
