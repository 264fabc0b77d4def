"""Building the house, and burning aspects."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.events import (
    AccessGained,
    AlarmFitted,
    CardsLeft,
    SecuritySet,
)
from warlog.domain.encounters.infiltration.house import OUTSIDE, Card, Security
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.aspects import burnable
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.burning import BurnedZone, Burning
from warlog.domain.fate.setup.zones import require_layable
from warlog.domain.fate.zones import (
    Zone,
    find_zone,
    open_places,
    read_place,
    routes,
)
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

Title = Annotated[Name | None, Option(Takes.TEXT, "The title of its security challenge.")]


def whose_card(fight: Infiltration) -> str:
    autarchs = len(fight.house) % (1 + fight.zones_per_turn) == 0
    return "The Autarch player" if autarchs else "The spotlight player"


def building_plots(fight: Infiltration) -> list[str]:
    """The house must hang together without passing through Outside."""
    return [at for at in open_places(fight.house or fight.zones) if at != fight.outside]


def read_plot(fight: Infiltration, typed: str) -> Zone:
    require_layable(fight, zone := read_place(typed))
    if zone.id not in building_plots(fight):
        raise Refused(f"A new zone must touch the house, and {zone.id} touches only {OUTSIDE}.")
    return zone


def house_zone(fight: Infiltration, typed: str) -> Zone:
    if (zone := find_zone(typed, fight.zones)).id == fight.outside:
        raise Refused(f"That takes a zone of the house, not {OUTSIDE}.")
    return zone


def draw_a_card(fight: Infiltration, cards: Sequence[Card], chance: Chance | None) -> None:
    """Only the top one is kept in order, so that the deck holds no secret."""
    left = sorted(cards)
    drawn = [left.pop(chance.below(len(left)))] if chance and left else []
    fight.record(CardsLeft(cards=(*drawn, *left)))


def lay(referee: InfiltrationReferee, zone: Zone, card: Card, title: str = "") -> None:
    referee.record(ZoneLaid(zone=zone))
    if card.skill:
        draw_security(referee, zone.id, card.skill, title)
    elif title:
        raise Refused(f"Only a security challenge has a title, and this is {card.described}.")
    elif card is Card.ALARM:
        fit_alarm(referee.fight, zone.id)


def draw_security(referee: InfiltrationReferee, zone: str, skill: Skill, title: str) -> None:
    dice = referee.game.dice
    draw = dice.fate(skill, Purpose.DIFFICULTY)
    symbols = draw if draw.card else dice.symbols(skill, Purpose.DIFFICULTY)
    security = Security(
        skill=skill,
        difficulty=referee.difficulty + draw.value,
        suns=symbols.suns,
        moons=symbols.moons,
        title=title,
    )
    draws = (draw,) if draw.card else (draw, symbols)
    referee.record(SecuritySet(zone=zone, security=security, draws=tuple(map(str, draws))))


def fit_alarm(fight: Infiltration, zone: str) -> None:
    fight.record(AlarmFitted(zone=zone, loose_alarms=max(0, fight.loose_alarms - 1)))


def out_of_the_way(fight: Infiltration) -> list[str]:
    """The blank zones, those farthest from any security challenge first."""

    def distance(zone: str) -> int:
        return min(
            len(way) for id, way in routes(fight.house, zone).items() if id in fight.security
        )

    return sorted(fight.blank_zones, key=distance, reverse=True)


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
        fight, left = referee.fight, list(referee.fight.cards)
        if not left:
            raise Refused("Every card is laid. Burning an aspect adds a zone.")
        if (card := self.card or left[0]) not in left:
            raise Refused(f"No {card} card is left. Choose {either(sorted(set(left)))}.")
        lay(referee, read_plot(fight, self.at).but(name=self.name or ""), card, self.title or "")
        left.remove(card)
        draw_a_card(fight, left, referee.game.dice.shuffle() if left else None)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        for at in building_plots(fight)[:3] if fight.cards else ():
            yield Offer(cls(at=at), f"{whose_card(fight)} lays {fight.cards[0].described}")


class PlaceAlarm(
    SettingUp[InfiltrationReferee], words="infiltration alarm", example="infiltration alarm 2,1"
):
    """With the Map Hall, put an alarm in a blank zone, once every card is laid."""

    zone: Annotated[str, Argument(Takes.ZONE, "A blank zone of the house.")]

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        if not fight.loose_alarms:
            raise Refused("The Stronghold has no alarm to place.")
        if fight.cards:
            raise Refused("The alarms are placed once every card is laid.")
        if (zone := house_zone(fight, self.zone)).id not in fight.blank_zones:
            raise Refused(f"An alarm needs a blank zone: {either(fight.blank_zones)}.")
        fit_alarm(fight, zone.id)
        return self.but(zone=zone.id)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        for zone in out_of_the_way(fight)[:3] if fight.loose_alarms and not fight.cards else ():
            yield Offer(cls(zone=zone), f"Place an alarm, by the {fight.map_hall}")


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
        zone = house_zone(fight, self.zone)
        referee.record(ZoneLaid(zone=zone.but(name=self.name)))
        if self.title:
            if not (security := fight.security.get(zone.id)):
                raise Refused(f"There is no security challenge in {zone.title}.")
            referee.record(SecuritySet(zone=zone.id, security=security.but(title=self.title)))
        return self.but(zone=zone.id)


class Burn(
    Burning[InfiltrationReferee],
    words="infiltration burn",
    example="infiltration burn livery strongroom --hero wren",
):
    """Burn a free invoke before the first turn: for a blank zone, or for a hero's access to one."""

    zone: BurnedZone
    hero: Annotated[str | None, Option(Takes.WHO, "Give this hero access there.")] = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        if not fight.ready:
            raise Refused("Aspects are burned once the house is built and its guards are placed.")
        burned = self.burn(referee)
        if self.hero:
            hero = find(self.hero, {each.id: each for each in fight.heroes}, "hero")
            zone = house_zone(fight, self.zone)
            if fight.has_access(hero, zone.id):
                raise Refused(f"{hero.name} already has access to {zone.title}.")
            referee.record(AccessGained(who=hero.id, zone=zone.id))
            return burned.but(zone=zone.id, hero=hero.id)
        lay(referee, read_plot(fight, self.zone), Card.BLANK)
        return burned

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        fight = referee.fight
        for aspect in burnable(referee)[:1] if fight.ready else ():
            for zone, security in fight.security.items():
                hero = max(fight.heroes, key=lambda each: each.rank(security.skill))
                if not fight.has_access(hero, zone):
                    summary = f"Give {hero.name} access to {fight.place_name(zone)}"
                    yield Offer(cls(aspect=aspect.id, zone=zone, hero=hero.id), summary)
            yield Offer(cls(aspect=aspect.id, zone=building_plots(fight)[0]), "Add a blank zone")
