"""What a seat opens on: whose turn it is, what can be done with what odds, and their hero."""

from collections.abc import Iterator

from warlog.domain.fate.actions.invokes import Invoke
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.manifest import referee_of
from warlog.domain.model.characters.hero import Hero
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Spot
from warlog.projections.boards import board_of
from warlog.projections.page import Block
from warlog.projections.sheets.heroes import sheet
from warlog.web.actions import Action
from warlog.web.lights import Lights
from warlog.web.screens.hands import hands
from warlog.web.screens.season.party import party
from warlog.web.view import View

MOST_PLACES = 12
"""More than these are better picked on the board."""


def context(view: View) -> dict[str, object]:
    at_places = list(_aimed_at(view, Spot.PLACE))
    checks = [action for action in at_places if action.is_a_check]
    moves = [action for action in at_places if not action.is_a_check]
    return {
        "party": party(view),
        "hands": hands(view),
        "aimed": [*checks, *_aimed_at(view, Spot.TOKEN), *_aimed_at(view, Spot.ASPECT)],
        "moves": moves if len(moves) <= MOST_PLACES else [],
        "heroes": [(hero, _figures(view, hero)) for hero in _heroes(view)],
    }


def _aimed_at(view: View, spot: Spot) -> Iterator[Action]:
    lights = view.once(Lights)
    for id in lights.lit(spot):
        offers = (reach.offer for reach in lights.on(spot, id))
        yield from filter(None, (view.offered(each, _label(view, each)) for each in offers))


def _label(view: View, offer: Offer) -> str:
    """On the board an invoke is found under its aspect. Here it must name it."""
    if not isinstance(offer.command, Invoke):
        return offer.summary
    aspect = all_aspects(referee_of(view.game))[offer.command.aspect]
    return f'{offer.summary}, on "{aspect.name}"'


def _heroes(view: View) -> list[Hero]:
    """The player's own, and then those of the absent."""
    seat = view.viewer.seat
    assert seat is not None
    world = view.world
    players = {id: each.player for id, each in world.mission.seats.items()} if world.mission else {}
    if world.encounter:
        players = {id: world.encounter.player_of(id) for id in world.heroes} | players
    played = [world.heroes[id] for id, player in players.items() if player in seat.players]
    return sorted(played, key=lambda hero: players[hero.id] != seat.player)


def _figures(view: View, hero: Hero) -> list[Block]:
    encounter = view.world.encounter
    in_the_fight = (
        board_of(encounter.kind).fighter(encounter, hero.id, view.game) if encounter else ()
    )
    _heading, *of_the_sheet = sheet(view.game, hero)
    return list(in_the_fight) or of_the_sheet
