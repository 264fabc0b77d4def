"""Laying the map: ten zone cards, some with an obstacle, and then Hero Start."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose
from warlog.domain.core.values import Name
from warlog.domain.encounters.skirmish.events import MapCompleted, ObstaclesDealt
from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.encounters.skirmish.state import HERO_START, ZONES, Skirmish
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.zones import (
    MOST_OBSTACLES,
    free_places,
    lay_zone,
    require_layable,
)
from warlog.domain.fate.zones import (
    Zone,
    open_places,
    read_place,
)
from warlog.domain.rules.commands import Offer

MADE_UP_OBSTACLES = ("Thicket", "Rubble", "Deep Mud", "Fallen Timber")


def make_up_a_map(skirmish: Skirmish, chance: Chance) -> None:
    """Lay all that is left."""
    obstacles = skirmish.obstacle_cards or []
    if skirmish.obstacle_cards is None and not skirmish.zones:
        obstacles = list(MADE_UP_OBSTACLES[: chance.below(MOST_OBSTACLES + 1)])
    cards: list[tuple[str, ...]] = [(each,) for each in obstacles]
    cards += [()] * (ZONES - len(skirmish.zones) - len(cards))
    for card in chance.shuffled(cards):
        lay_zone(skirmish, _any_place(skirmish, chance).but(obstacles=card))
    start = _any_place(skirmish, chance).but(name=HERO_START)
    lay_zone(skirmish, start)
    skirmish.record(MapCompleted(start=start.id))


def _any_place(skirmish: Skirmish, chance: Chance) -> Zone:
    """One that keeps the map within a screen, if there is one."""
    places = free_places(skirmish)
    on_screen = [place for place in places if place.is_on_screen]
    return chance.choice(on_screen or places)


def who_lays_next(skirmish: Skirmish) -> str:
    """The sides take turns, the Autarch first. Hero Start is the heroes' to lay."""
    laid = len(skirmish.zones)
    if laid % 2 == 0 and laid < ZONES:
        return "The Autarch player"
    return "The spotlight player"


class DealObstacles(
    SettingUp[SkirmishReferee],
    words="skirmish obstacles",
    example='skirmish obstacles "Knee-deep Mud"',
):
    """Put obstacles on up to four zone cards, before any is laid."""

    obstacles: Annotated[tuple[Name, ...], Argument(Takes.TEXT, "One for each card.")]

    def run(self, referee: SkirmishReferee) -> None:
        if referee.fight.zones or not referee.fight.mapped:
            raise Refused("Obstacles go on the cards before any zone is laid.")
        if len(self.obstacles) > MOST_OBSTACLES:
            raise Refused(f"{MOST_OBSTACLES} cards at most have an obstacle.")
        referee.record(ObstaclesDealt(left=self.obstacles))


class Lay(
    SettingUp[SkirmishReferee],
    words="skirmish lay",
    example="skirmish lay 1,0 --name Ford --obstacle mud",
):
    """Lay the next zone, edge to edge. The sides take turns, and the eleventh is Hero Start."""

    at: Annotated[
        str | None, Argument(Takes.PLACE, "Its place. Left out, the rest are made up.")
    ] = None
    name: Annotated[Name | None, Option(Takes.TEXT, "What to call it.")] = None
    obstacle: Annotated[Name | None, Option(Takes.TEXT, "The obstacle on its card.")] = None

    def run(self, referee: SkirmishReferee) -> None:
        fight = referee.fight
        if not fight.map_is_unfinished:
            raise Refused("The map is complete. Burning an aspect adds a zone.")
        if self.at is not None:
            self._lay_one(fight, read_place(self.at))
        elif self.name or self.obstacle:
            raise Refused("Say where that zone goes.")
        else:
            make_up_a_map(fight, referee.game.dice.shuffle())

    def _lay_one(self, fight: Skirmish, zone: Zone) -> None:
        require_layable(fight, zone)
        if len(fight.zones) < ZONES:
            lay_zone(fight, zone.but(name=self.name or "", obstacles=self._take_card(fight)))
        elif self.obstacle:
            raise Refused(f"{HERO_START} begins with no obstacle.")
        else:
            lay_zone(fight, zone.but(name=self.name or HERO_START))
            fight.record(MapCompleted(start=zone.id))

    def _take_card(self, fight: Skirmish) -> tuple[str, ...]:
        """The obstacles on the card that is being laid."""
        cards = fight.obstacle_cards
        if not self.obstacle:
            if cards and len(cards) == ZONES - len(fight.zones):
                raise Refused(f"Only cards with obstacles are left: {listed(cards)}.")
            return ()
        if cards is None:
            obstructed = [zone for zone in fight.zones.values() if zone.obstacles]
            if len(obstructed) == MOST_OBSTACLES:
                raise Refused(f"{MOST_OBSTACLES} cards at most have an obstacle.")
            return (self.obstacle,)
        card = choose(self.obstacle, cards, "unlaid obstacle")
        left = list(cards)
        left.remove(card)
        fight.record(ObstaclesDealt(left=tuple(left)))
        return (card,)

    @classmethod
    def offers(cls, referee: SkirmishReferee) -> Iterator[Offer]:
        fight = referee.fight
        if not fight.map_is_unfinished:
            return
        card = fight.obstacle_cards[0] if fight.obstacle_cards else None
        for at in open_places(fight.zones)[:3]:
            yield Offer(cls(at=at, obstacle=card), f"{who_lays_next(fight)} lays a zone")
        yield Offer(cls(), "Make up the rest of the map")
