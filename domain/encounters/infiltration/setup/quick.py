"""What `--quick` makes up: a house, and places for its alarms and guards."""

from warlog.domain.core.dice.chance import Chance
from warlog.domain.encounters.infiltration.mechanics.guards import best_posts, post
from warlog.domain.encounters.infiltration.pieces import Card
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.setup.alarms import best_alarm_zones
from warlog.domain.encounters.infiltration.setup.cards import deck_for, fit_alarm, furnish
from warlog.domain.encounters.infiltration.setup.zones import lay_house_zone, places_to_build
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.zones import Zone, read_place

MADE_UP_NAMES = {
    Card.THIEVERY: ("Vault", "Study"),
    Card.DISGUISE: ("Great Hall", "Kitchens"),
    Card.STEALTH: ("Gallery",),
}


def make_up_a_house(referee: InfiltrationReferee, chance: Chance) -> None:
    """Lay the whole deck, with a name for each zone that has a security challenge."""
    fight = referee.fight
    names = {card: iter(MADE_UP_NAMES.get(card, ())) for card in Card}
    for card in chance.shuffled(deck_for(fight)):
        zone = _any_place(fight, chance).but(name=next(names[card], ""))
        lay_house_zone(fight, zone)
        furnish(referee, zone.id, card)


def place_the_rest(fight: Infiltration) -> None:
    """Each alarm and guard that is waiting goes where it serves its side best."""
    for zone in best_alarm_zones(fight)[: fight.loose_alarms]:
        fit_alarm(fight, zone)
    for guard in fight.unplaced:
        post(fight, guard, best_posts(fight)[0])


def _any_place(fight: Infiltration, chance: Chance) -> Zone:
    """One that keeps the house within a screen."""
    places = [read_place(place) for place in places_to_build(fight)]
    on_screen = [place for place in places if place.is_on_screen]
    return chance.choice(on_screen)
