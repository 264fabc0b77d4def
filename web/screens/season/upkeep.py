"""Upkeep: the pool as dice to pick, and all that can be done with those that are picked."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.stronghold.resources import Pool, Resource
from warlog.domain.rules.stronghold.feeding import food_needed
from warlog.web.screens.season.barter import Deal, deals, reroll
from warlog.web.screens.season.basket import Basket, basket_in
from warlog.web.screens.season.wares import Ware, wares
from warlog.web.view import View


class Die(NamedTuple):
    """Its id names its face, so a pick never slides to another when the pool changes."""

    id: str
    face: int
    is_picked: bool


class Upkeep(NamedTuple):
    """The whole of its card."""

    dice: dict[Resource, list[Die]]
    picked: Pool
    food_needed: int
    wares: list[Ware]
    basket: Basket
    deals: list[Deal]


def upkeep(view: View) -> Upkeep | None:
    """While it is open."""
    world = view.world
    if world.campaign.step is not Step.UPKEEP or world.encounter:
        return None
    dice = {resource: list(_dice(view, resource)) for resource in Resource}
    picked = Pool.of({each: [die.face for die in dice[each] if die.is_picked] for each in dice})
    basket = basket_in(view, picked or world.treasury.pool)
    return Upkeep(
        dice=dice,
        picked=picked,
        food_needed=food_needed(world),
        wares=wares(view, basket),
        basket=basket,
        deals=[reroll(view, picked), *deals(view, picked)],
    )


def _dice(view: View, resource: Resource) -> Iterator[Die]:
    faces = view.world.treasury.pool[resource]
    for position, face in enumerate(faces):
        id = f"{resource}-{face}-{faces[:position].count(face)}"
        yield Die(id, face, id in view.query.getlist("die"))
