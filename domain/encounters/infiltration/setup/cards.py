"""The house's deck, and what each card puts in its zone."""

from collections.abc import Sequence
from itertools import cycle, islice

from warlog.domain.core.dice.chance import Chance
from warlog.domain.core.dice.rolls import Purpose
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import AlarmFitted, CardsLeft, SecuritySet
from warlog.domain.encounters.infiltration.pieces import (
    SECURITY_CARDS,
    ZONES_PER_HERO,
    Card,
    Security,
)
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.model.fate.terms import Skill

HEROES_PER_ALARM = 2


def alarms_in_house(fight: Infiltration) -> int:
    """How many a house has for a party of this size."""
    return fight.party // HEROES_PER_ALARM


def deck_for(fight: Infiltration) -> list[Card]:
    """A security challenge for each hero, the alarms, and blanks for the rest.

    Even a party of one or two faces all three skills. With the Map Hall no card has an alarm,
    since the Stronghold places them afterwards.
    """
    challenges = max(fight.party, len(SECURITY_CARDS))
    cards = list(islice(cycle(SECURITY_CARDS), challenges))
    if not fight.map_hall:
        cards += [Card.ALARM] * alarms_in_house(fight)
    blanks = ZONES_PER_HERO * fight.party - len(cards)
    return cards + [Card.BLANK] * blanks


def draw_card(fight: Infiltration, cards: Sequence[Card], chance: Chance) -> None:
    """Only the top one is kept in order, so that the deck holds no secret."""
    left = sorted(cards)
    drawn = left.pop(chance.below(len(left)))
    fight.record(CardsLeft(cards=(drawn, *left)))


def furnish(referee: InfiltrationReferee, zone: str, card: Card, title: str = "") -> None:
    """Put what the card shows in a zone that has just been laid."""
    if card.skill:
        _draw_security(referee, zone, card.skill, title)
    elif title:
        raise Refused(f"Only a security challenge has a title, and this is {card.described}.")
    elif card is Card.ALARM:
        fit_alarm(referee.fight, zone)


def fit_alarm(fight: Infiltration, zone: str) -> None:
    """It is one fewer for the Stronghold to place, if it has any."""
    fight.record(AlarmFitted(zone=zone, loose_alarms=max(0, fight.loose_alarms - 1)))


def _draw_security(referee: InfiltrationReferee, zone: str, skill: Skill, title: str) -> None:
    """One card gives both the difficulty and the symbols. Dice are rolled again for the symbols."""
    dice = referee.game.dice
    what = f"the {skill.label} challenge at {zone}"
    draws = [dice.fate(skill, Purpose.DIFFICULTY, reason=f"the difficulty of {what}")]
    if not draws[0].card:
        draws.append(
            dice.symbols(skill, Purpose.DIFFICULTY, reason=f"the suns and moons of {what}")
        )
    security = Security(
        skill=skill,
        difficulty=referee.difficulty + draws[0].value,
        suns=draws[-1].suns,
        moons=draws[-1].moons,
        title=title,
    )
    referee.record(SecuritySet(zone=zone, security=security, draws=tuple(map(str, draws))))
