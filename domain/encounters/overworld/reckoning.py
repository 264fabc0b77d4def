"""What a war leaves behind: the lost, the captive and the ground held."""

from collections import Counter

from warlog.domain.core.events import Event
from warlog.domain.core.values import Value
from warlog.domain.encounters.overworld.figures import defaults
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Commander, Rider, Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Result
from warlog.domain.model.regions.region import Troops
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.rules.missions.casualties import tallied


class Account(Value):
    """How one side came out of it."""

    side: Side
    lost: tuple[tuple[str, int], ...] = ()
    """By kind of unit. Armies that were not mustered are counted under no kind."""
    captives: tuple[str, ...] = ()
    freed: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    withdrawal: int = 0
    """In days."""


class WarReckoned(Event[War], name="overworld.war-reckoned"):
    winner: Side | None
    rounds: int
    accounts: tuple[Account, ...]

    def apply(self, war: War) -> None:
        for id in war.cornered:
            war.change(id, at=None)
        war.cornered, war.opening = {}, None


def reckon(game: Game, war: War, won: bool | None) -> Result:
    winner = {True: Side.PLAYERS, False: Side.GM, None: None}[won]
    ours, theirs = (_account(game, war, side, winner) for side in Side)
    war.record(WarReckoned(winner=winner, rounds=war.exchange, accounts=(ours, theirs)))
    captives = (war.units[id] for id in ours.captives)
    own = (a.troops for a in war.every(Army) if a.troops and a.troops.owner == STRONGHOLD)
    return Result(
        success=bool(won),
        casualties=_casualties(war),
        captured=tuple(each.id for each in captives if isinstance(each, Commander) and each.hero),
        fielded=tuple(dict.fromkeys(troops.unit for troops in own)),
    )


def _account(game: Game, war: War, side: Side, winner: Side | None) -> Account:
    lost: Counter[str] = Counter()
    for army in war.every(Army):
        if army.first_side is side:
            lost[army.troops.unit if army.troops else ""] += army.units_lost
    held = [*war.captives, *(war.unit(id, Rider) for id in war.cornered)]
    taken = tuple(each.id for each in held if each.side is side)
    return Account(
        side=side,
        lost=tuple((+lost).items()),
        captives=() if side is winner else taken,
        freed=taken if side is winner else (),
        regions=tuple(sorted(_regions(war, side) - _regions(war, side.other))),
        withdrawal=defaults(game.book).withdrawal if side.other is winner else 0,
    )


def _regions(war: War, side: Side) -> set[str]:
    return {war.regions[army.hex] for army in war.on_map(Army, side) if army.at in war.regions}


def _casualties(war: War) -> tuple[Troops, ...]:
    return tallied(
        (army.troops.owner, army.troops.unit)
        for army in war.every(Army)
        if army.troops
        for _ in range(army.units_lost)
    )
