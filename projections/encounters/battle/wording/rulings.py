"""The words for what the table rules, and for what follows from that."""

from warlog.domain.core.english import either, listed, possessive
from warlog.domain.encounters.battle.events import rulings as events
from warlog.domain.encounters.battle.pieces.individual import Side
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.phrases import compass, joined, names
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, secret

narrates = Wordings()
narrates.nothing_of(
    events.Restated, events.SightingsLeft, events.ClockRuled, events.PoolRuled, events.WaveRuled
)

_GROUNDS = {Ground.OPEN: "open ground", Ground.COVER: "cover", Ground.WALL: "a wall"}


@narrates(events.Repositioned)
def repositioned(event: events.Repositioned, narrator: Narrator[Battle]) -> Narration:
    who = narrator.name(event.who)
    if event.area:
        stands = "arrives" if event.arrives else "now stands"
        return f"{who} {stands} at {event.area}, facing {compass(event.facing)}."
    if event.decoys:
        hides = "arrives in hiding" if event.arrives else "is hidden"
        return f"{who} {hides}, and might be at {either(dict.fromkeys(event.decoys))}."
    return detail(f"{who} must be placed again.")


@narrates(events.Dismissed)
def dismissed(event: events.Dismissed, narrator: Narrator[Battle]) -> Narration:
    how = f"is {event.status}, and so out of" if event.status else "leaves"
    return f"{narrator.name(event.who)} {how} the battle."


@narrates(events.Returned)
def returned(event: events.Returned, narrator: Narrator[Battle]) -> Narration:
    who = narrator.name(event.who)
    if event.still_out:
        return f"{who} is out, and no worse."
    return f"{who} comes into the fight." if event.joins else f"{who} is back in the battle."


@narrates(events.CardsDrawn)
def drawn(event: events.CardsDrawn, narrator: Narrator[Battle]) -> Narration:
    holds = f"{narrator.name(event.who)} holds {joined(event.hand, ', ')}."
    is_enemy = narrator.subject.roster[event.who].side is Side.ENEMY
    return secret(holds) if is_enemy else detail(holds)


@narrates(events.RoundJoined)
def round_joined(event: events.RoundJoined, narrator: Narrator[Battle]) -> Narration:
    return detail(f"{narrator.name(event.who)} acts last in this round.")


@narrates(events.AttackLapsed)
def lapsed(event: events.AttackLapsed, narrator: Narrator[Battle]) -> Narration:
    whose = possessive(narrator.name(event.attacker))
    return f"{whose} attack on {narrator.name(event.target)} comes to nothing."


@narrates(events.TurnGiven)
def turn_given(event: events.TurnGiven, narrator: Narrator[Battle]) -> Narration:
    return f"The table gives the turn to {narrator.name(event.who)}."


@narrates(events.OrderRuled)
def order_ruled(event: events.OrderRuled, narrator: Narrator[Battle]) -> Narration:
    present = [id for id in event.order if narrator.subject.roster[id].places]
    return f"The table sets the order of turns to {names(narrator, present)}."


@narrates(events.AwarenessRuled)
def awareness_ruled(event: events.AwarenessRuled, _: Narrator[Battle]) -> Narration:
    return f"The {event.unaware} suspects nothing."


@narrates(events.TermsRuled)
def terms_ruled(event: events.TermsRuled, _: Narrator[Battle]) -> Sentences:
    for ground, words in _GROUNDS.items():
        if areas := [area for area in event.areas if event.plan.map[area] is ground]:
            yield f"There is now {words} at {listed(areas)}."
