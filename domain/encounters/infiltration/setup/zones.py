"""Building the house: Outside, and then a zone for each card."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.events import CardsLeft, OutsideLaid, SecuritySet
from warlog.domain.encounters.infiltration.pieces import OUTSIDE, Card
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.cards import alarms_in_house, draw_card, furnish
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.zones import lay_zone
from warlog.domain.fate.zones import Zone, find_zone, open_places, read_place
from warlog.domain.rules.commands import Offer

ZONES_OFFERED = 3

Title = Annotated[Name | None, Option(Takes.TEXT, "The title of its security challenge.")]


def lay_outside(fight: Infiltration) -> None:
    """It is laid first, at 0,0."""
    loose_alarms = alarms_in_house(fight) if fight.map_hall else 0
    fight.record(OutsideLaid(zone=Zone(x=0, y=0, name=OUTSIDE), loose_alarms=loose_alarms))


def who_lays_next(fight: Infiltration) -> str:
    """The sides take turns, the Autarch first and with one zone."""
    zones_in_a_round = 1 + fight.zones_per_turn
    if len(fight.house) % zones_in_a_round == 0:
        return "The Autarch player"
    return "The spotlight player"


def places_to_build(fight: Infiltration) -> list[str]:
    """The first zone touches Outside, and every other touches the house."""
    return [place for place in open_places(fight.house or fight.zones) if place != fight.outside]


def lay_house_zone(fight: Infiltration, zone: Zone) -> None:
    """The house must hang together without passing through Outside."""
    if zone.id in open_places(fight.zones) and zone.id not in places_to_build(fight):
        raise Refused(f"A new zone must touch the house, and {zone.id} touches only {OUTSIDE}.")
    lay_zone(fight, zone)


def find_house_zone(fight: Infiltration, typed: str) -> Zone:
    """Any zone but Outside."""
    zone = find_zone(typed, fight.zones)
    if zone.id == fight.outside:
        raise Refused(f"That takes a zone of the house, not {OUTSIDE}.")
    return zone


class Lay(
    SettingUp[InfiltrationReferee],
    words="infiltration lay",
    example="infiltration lay 1,0 --name Gatehouse --card blank",
):
    """Lay the card that was drawn, edge to edge with the house. Outside is at 0,0."""

    at: Annotated[str, Argument(Takes.PLACE, "Its place.")]
    name: Annotated[Name | None, Option(Takes.TEXT, "What to call the zone.")] = None
    title: Title = None
    card: Annotated[
        Card | None, Option(Takes.VALUE, "The card, if the table drew its own.", metavar="CARD")
    ] = None

    def run(self, referee: InfiltrationReferee) -> None:
        fight = referee.fight
        left = list(fight.cards)
        if not left:
            raise Refused("Every card is laid. Burning an aspect adds a zone.")
        card = self.card or left[0]
        if card not in left:
            raise Refused(f"No {card} card is left. Choose {either(sorted(set(left)))}.")
        zone = read_place(self.at).but(name=self.name or "")
        lay_house_zone(fight, zone)
        furnish(referee, zone.id, card, self.title or "")
        left.remove(card)
        if left:
            draw_card(fight, left, referee.game.dice.shuffle())
        else:
            referee.record(CardsLeft(cards=()))

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        if not fight.cards:
            return
        for at in places_to_build(fight)[:ZONES_OFFERED]:
            yield Offer(cls(at=at), f"{who_lays_next(fight)} lays {fight.cards[0].described}")


class NameZone(
    SettingUp[InfiltrationReferee],
    words="infiltration name",
    example='infiltration name 2,0 Strongroom --title "The Iron Lock"',
):
    """Name a zone that is down, and title its security challenge."""

    zone: Annotated[str, Argument(Takes.ZONE, "The zone.")]
    name: Annotated[Name, Argument(Takes.TEXT, "What to call it.")]
    title: Title = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        zone = find_house_zone(fight, self.zone)
        referee.record(ZoneLaid(zone=zone.but(name=self.name)))
        if self.title:
            security = fight.security.get(zone.id)
            if security is None:
                raise Refused(f"There is no security challenge in {zone.title}.")
            referee.record(SecuritySet(zone=zone.id, security=security.but(title=self.title)))
        return self.but(zone=zone.id)
