"""Stunts that answer something that has happened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from warlog.domain.fate.aspect_play import award_advantage
from warlog.domain.fate.character import Character
from warlog.domain.fate.checks import Outcome
from warlog.domain.fate.events import OpeningsChanged, Remembered
from warlog.domain.fate.fight import Opening
from warlog.domain.fate.harm import strike
from warlog.domain.fate.referee import R, Referee, Settled
from warlog.domain.fate.tasks import sequel
from warlog.domain.fate.terms import Track
from warlog.domain.stunts.in_force import in_force
from warlog.domain.stunts.paying import pay
from warlog.domain.stunts.stunt import On, Stunt, Trigger


@dataclass(frozen=True)
class Use:
    """One use of a stunt."""

    who: Character
    stunt: Stunt
    n: int = 1
    about: str = ""
    """Whom or what it answers."""
    target: tuple[str, ...] = ()
    """What was typed after its name."""
    mana: int = 0
    style: bool = False


DOINGS: dict[str, Callable[[Any, Use], None]] = {}


def does(key: str) -> Callable[[R], R]:
    """Declare what a trigger's `do`, or a special's `key`, comes to."""

    def register(doing: R) -> R:
        DOINGS[key] = doing
        return doing

    return register


def fire(
    referee: Referee[Any],
    on: On,
    who: Character,
    about: Character | str = "",
    settled: Settled | None = None,
    *,
    asking: bool = True,
) -> None:
    """Tell a character's stunts what has happened. `about` is the other party, or a place.

    Without `asking`, those that wait to be taken up are not offered, since it is too late.
    """
    subject = about if isinstance(about, str) else about.id
    for stunt, trigger in in_force(referee, who, Trigger):
        fits = not trigger.skills or (settled and settled.check.actor.skill in trigger.skills)
        if trigger.on is not on or not fits or who.out or (trigger.asks and not asking):
            continue
        if trigger.asks:
            opening = Opening(who=who.id, stunt=stunt.id, about=subject)
            referee.record(OpeningsChanged(openings=(*referee.fight.openings, opening)))
        elif trigger.do in DOINGS:
            style = bool(settled and settled.outcome is Outcome.STYLE)
            pay(referee, who.id, stunt)
            DOINGS[trigger.do](referee, Use(who, stunt, trigger.n, subject, style=style))


@does("advantage")
def _advantage(referee: Referee[Any], use: Use) -> None:
    award_advantage(referee, use.who, use.stunt.name, use.n + use.style)


@does("attack")
def _attack(referee: Referee[Any], use: Use) -> None:
    referee.then(sequel("free-attack", use.who.id, use.about))


@does("stress")
def _stress(referee: Referee[Any], use: Use) -> None:
    strike(referee, use.about, use.n, Track.MENTAL, use.stunt.name)


@does("stress-all")
def _stress_all(referee: Referee[Any], use: Use) -> None:
    for enemy in referee.fight.in_zone(use.about, use.who.side.other):
        strike(referee, enemy.id, use.n, Track.MENTAL, use.stunt.name)


@does("wound")
def _wound(referee: Referee[Any], use: Use) -> None:
    if (fact := f"{use.who.id} wounded {use.about}") not in referee.fight.remembered:
        referee.record(Remembered(fact=fact))
