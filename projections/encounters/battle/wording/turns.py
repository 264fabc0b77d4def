"""The words for cards, turns, movement and snaps."""

from warlog.domain.core.english import listed, possessive
from warlog.domain.encounters.battle.events import turns as events
from warlog.domain.encounters.battle.pieces.check import Attempt
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.state import Battle, round_of_exchange
from warlog.projections.encounters.battle.phrases import arithmetic, compass, joined
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, secret

narrates = Wordings()
narrates.nothing_of(events.SnapSpent, events.ActionSpent)

_SUCCESSES = {
    Attempt.HUSTLE: "hustles",
    Attempt.WATCH: "senses something",
    Attempt.HIDE: "finds a hiding place",
}
_FAILURES = {
    Attempt.HUSTLE: "tries to hustle, and gets nowhere",
    Attempt.WATCH: "notices nothing",
    Attempt.HIDE: "tries to hide, and fails",
}


@narrates(events.HandsDealt)
def dealt(event: events.HandsDealt, narrator: Narrator[Battle]) -> Sentences:
    for id, hand in event.hands:
        holds = f"{narrator.name(id)} holds {joined(hand, ', ')}."
        is_enemy = narrator.subject.roster[id].side is Side.ENEMY
        yield secret(holds) if is_enemy else detail(holds)


@narrates(events.CardChosen)
def chosen(event: events.CardChosen, narrator: Narrator[Battle]) -> Narration:
    return detail(f"{narrator.name(event.who)} will play the {event.card}.")


@narrates(events.CardsShown)
def shown(event: events.CardsShown, narrator: Narrator[Battle]) -> Narration:
    cards = ", ".join(f"{narrator.name(id)} ({card})" for id, card in event.cards)
    return detail(f"Round {round_of_exchange(event.round)}: {cards}.")


@narrates(events.TurnBegan)
def turn_began(event: events.TurnBegan, narrator: Narrator[Battle]) -> Narration:
    if event.action:
        return None
    lost = "action" if event.snap else "watch"
    return detail(f"{possessive(narrator.name(event.who))} card is tilted, which costs the {lost}.")


@narrates(events.TurnEnded)
def turn_ended(event: events.TurnEnded, narrator: Narrator[Battle]) -> Narration:
    return detail(f"{narrator.name(event.who)} ends the turn.") if event.passed else None


@narrates(events.Moved)
def moved(event: events.Moved, narrator: Narrator[Battle]) -> Sentences:
    who = narrator.name(event.who)
    facing = compass(event.facing)
    if not event.path:
        yield f"{who} faces {facing}."
        return
    *on_the_way, end = event.path
    yield f"{who} moves to {end}, facing {facing}."
    if on_the_way:
        yield detail(f"The way leads through {listed(on_the_way)}.")


@narrates(events.Tried)
def tried(event: events.Tried, narrator: Narrator[Battle]) -> Sentences:
    outcomes = _SUCCESSES if event.check.success else _FAILURES
    yield f"{narrator.name(event.check.who)} {outcomes[event.attempt]}."
    yield detail(arithmetic(narrator, event.check))


@narrates(events.Fended)
def fended(event: events.Fended, narrator: Narrator[Battle]) -> Narration:
    return f"{narrator.name(event.who)} stands ready to parry."


@narrates(events.Crouched)
def crouched(event: events.Crouched, narrator: Narrator[Battle]) -> Narration:
    return f"{narrator.name(event.who)} crouches in cover."
