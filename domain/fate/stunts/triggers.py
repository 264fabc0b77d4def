"""Stunts that answer something that has happened."""

from dataclasses import replace

from warlog.domain.fate.aspects import award_advantage
from warlog.domain.fate.events import OpeningsChanged, Remembered
from warlog.domain.fate.facts import Fact, Predicate
from warlog.domain.fate.handlers import Reaction, Settled, Use
from warlog.domain.fate.harm import strike
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Opening
from warlog.domain.fate.stunts.in_force import in_force
from warlog.domain.fate.stunts.paying import pay, why_not_pay
from warlog.domain.fate.tasks import SequelKey, sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import On, Trigger
from warlog.domain.model.fate.checks import Outcome
from warlog.domain.model.fate.terms import Track

BLOWS = frozenset({On.HIT, On.DODGED, On.ENEMY_LEAVES})
"""What happens wherever characters attack and move on a map."""
ABOUT_A_FOE = BLOWS | {On.SUPPORT_OPPOSED, On.CLASH_WON}
ABOUT_AN_ISSUE = frozenset({On.SUPPORT_TRIED, On.SUPPORT_WON})


def fire(
    referee: Referee,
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
    if who.out:
        return
    subject = about if isinstance(about, str) else about.id
    skill = settled.check.actor.skill if settled else None
    style = settled is not None and settled.outcome is Outcome.STYLE
    for stunt, trigger in in_force(referee, who, Trigger):
        reaction = referee.handlers.reaction_to(on, trigger.do)
        fits_the_skill = not trigger.skills or skill in trigger.skills
        if trigger.on is not on or not fits_the_skill or reaction is None:
            continue
        if not trigger.asks:
            _react(referee, reaction, Use(who, stunt, trigger.n, subject, style=style))
        elif asking:
            opening = Opening(who=who.id, stunt=stunt.id, about=subject)
            referee.record(OpeningsChanged(openings=(*referee.fight.openings, opening)))


def _react(referee: Referee, reaction: Reaction[Referee], use: Use) -> None:
    """Nobody is asked, so it takes the best target, and lapses with none or if it is not paid."""
    target = next(iter(reaction.targets(referee, use)), None)
    if target is not None and not why_not_pay(referee, referee[use.who.id], use.stunt):
        pay(referee, use.who.id, use.stunt)
        reaction.apply(referee, replace(use, target=target))


def gain_advantage(referee: Referee, use: Use) -> None:
    """Style earns one more free invoke."""
    invokes = use.n + 1 if use.style else use.n
    award_advantage(referee, use.who, use.stunt.name, invokes)


def attack_for_free(referee: Referee, use: Use) -> None:
    referee.then(sequel(SequelKey.FREE_ATTACK, use.who.id, use.about))


def stress_one(referee: Referee, use: Use) -> None:
    strike(referee, use.about, use.n, Track.MENTAL, use.stunt.name)


def stress_all(referee: Referee, use: Use) -> None:
    for enemy in referee.fight.in_zone(use.about, use.who.side.other):
        strike(referee, enemy.id, use.n, Track.MENTAL, use.stunt.name)


def remember_wound(referee: Referee, use: Use) -> None:
    fact = Fact(use.who.id, Predicate.WOUNDED, use.about)
    if fact not in referee.fight.remembered:
        referee.record(Remembered(fact=fact))
