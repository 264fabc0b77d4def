"""Setting up, cards, turns and movement."""

from typing import Any

from warlog.domain.core.english import counted, either, listed, possessive
from warlog.domain.encounters.battle import arrange, decoys, move, rounds, turn
from warlog.domain.encounters.battle.enlisting import Enlisted
from warlog.domain.encounters.battle.individual import Side
from warlog.domain.encounters.battle.move import Attempt
from warlog.domain.encounters.battle.movement import Moved
from warlog.domain.encounters.battle.placing import Placed
from warlog.domain.encounters.battle.plan import Kind
from warlog.domain.encounters.battle.state import ROUNDS, Battle, BattleOpened, FightOpened
from warlog.domain.encounters.battle.zone import AREAS, Ground
from warlog.projections.encounters.battle import blows, endings, phrases
from warlog.projections.encounters.battle.phrases import agreeing, compass, names
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail, secret

narrates = Wordings(blows.narrates, endings.narrates)

_ATTEMPTS = {
    Attempt.HUSTLE: ("hustles", "tries to hustle, and gets nowhere"),
    Attempt.WATCH: ("senses something", "notices nothing"),
    Attempt.HIDE: ("finds a hiding place", "tries to hide, and fails"),
}

narrates.nothing_of(rounds.SnapSpent, rounds.ActionSpent)


@narrates(BattleOpened)
def opened(event: BattleOpened, narrator: Narrator[Any]) -> Said:
    stakes, spots = event.stakes, [each.name for each in event.hotspots if each.id]
    where = f" at {narrator.name(stakes.region)}" if stakes.region else ""
    enemy = f" with {narrator.name(stakes.enemy)}" if stakes.enemy else ""
    title = "" if stakes.title == "Battle" else f": {stakes.title}"
    if spots:
        return f"An engagement{enemy} opens{where}{title}. It turns on {listed(spots)}."
    return f"Battle is joined{enemy}{where}{title}."


@narrates(Enlisted)
def enlisted(event: Enlisted, narrator: Narrator[Any]) -> Said:
    profile = event.profile
    armed = listed(map(phrases.weapon, profile.weapons[:-1] or profile.weapons))
    hurt = ", injured" if event.markers else ""
    who = f"{narrator.name(profile.id)} joins the {profile.side}{hurt}"
    return detail(f"{who}: {phrases.scores(profile)}; {armed}.")


@narrates(FightOpened)
def fight_opened(event: FightOpened, narrator: Narrator[Battle]) -> Said:
    roster = narrator.subject.roster
    band, enemy = ([id for id in event.members if roster[id].side is side] for side in Side)
    if event.quarry:
        hunted, hunters = (band, enemy) if event.quarry is Side.BAND else (enemy, band)
        if event.plan.kind is Kind.AMBUSH:
            deed = agreeing(hunters, "searches for", "search for")
        else:
            deed = agreeing(hunters, "closes with", "close with")
        return f"On new ground, {names(narrator, hunters)} {deed} {names(narrator, hunted)}."
    at = f"At {narrator.name(event.hotspot)}, " if event.hotspot else ""
    sides = (
        f"{at}{names(narrator, band)} {agreeing(band, 'faces', 'face')} {names(narrator, enemy)}."
    )
    return " ".join([*([sides] if band and enemy else []), *phrases.terms(event.plan)])


@narrates(arrange.PlanChanged)
def plan_changed(event: arrange.PlanChanged, narrator: Narrator[Any]) -> Sentences:
    plan = event.plan
    said = list(phrases.terms(plan))
    said += [
        f"The {s} starts in tile {either(plan.confines(s))}." for s in Side if plan.confines(s)
    ]
    grounds = [plan.map[area] for area in AREAS]
    if plan.kind.mapped:
        walls, cover = grounds.count(Ground.WALL), grounds.count(Ground.COVER)
        said.append(f"The zone has {counted(walls, 'wall')} and {counted(cover, 'cover area')}.")
    if plan.stunts:
        said.append(f"A triumph may use {either(each.name for each in plan.stunts)}.")
    yield detail(" ".join(said))
    if event.lifted:
        yield detail(f"{names(narrator, event.lifted)} must be placed again.")


@narrates(Placed)
def placed(event: Placed, narrator: Narrator[Any]) -> Said:
    who = narrator.name(event.who)
    if event.area:
        return detail(f"{who} stands at {event.area}, facing {compass(event.facing)}.")
    return detail(f"{who} is hidden, with decoys at {listed(event.decoys)}.")


@narrates(rounds.FightBegan)
def began(event: rounds.FightBegan, _: Narrator[Any]) -> Said:
    return f"The {event.unaware} suspects nothing." if event.unaware else "Both sides are on guard."


@narrates(rounds.Alerted)
def alerted(event: rounds.Alerted, _: Narrator[Any]) -> Said:
    return f"The alarm is raised, and the {event.side} is on guard."


@narrates(rounds.HandsDealt)
def dealt(event: rounds.HandsDealt, narrator: Narrator[Battle]) -> Sentences:
    for id, hand in event.hands:
        say = secret if narrator.subject.roster[id].side is Side.ENEMY else detail
        yield say(f"{narrator.name(id)} holds {', '.join(map(str, hand))}.")


@narrates(rounds.CardsShown)
def shown(event: rounds.CardsShown, narrator: Narrator[Any]) -> Said:
    cards = ", ".join(f"{narrator.name(id)} ({card})" for id, card in event.cards)
    return detail(f"Round {(event.round - 1) % ROUNDS + 1}: {cards}.")


@narrates(rounds.TurnBegan)
def turn_began(event: rounds.TurnBegan, narrator: Narrator[Any]) -> Said:
    if event.action:
        return None
    lost = "action" if event.snap else "watch"
    return detail(f"{possessive(narrator.name(event.who))} card is tilted, which costs the {lost}.")


@narrates(rounds.TurnEnded)
def turn_ended(event: rounds.TurnEnded, narrator: Narrator[Any]) -> Said:
    return detail(f"{narrator.name(event.who)} ends the turn.") if event.passed else None


@narrates(Moved)
def moved(event: Moved, narrator: Narrator[Any]) -> Sentences:
    who, facing = narrator.name(event.who), compass(event.facing)
    if event.path:
        yield f"{who} moves to {event.path[-1]}, facing {facing}."
    else:
        yield f"{who} faces {facing}."
    if event.path[1:]:
        yield detail(f"The way leads through {listed(event.path[:-1])}.")


@narrates(move.Tried)
def tried(event: move.Tried, narrator: Narrator[Any]) -> Sentences:
    success, failure = _ATTEMPTS[event.attempt]
    yield f"{narrator.name(event.check.who)} {success if event.check.success else failure}."
    yield phrases.arithmetic(narrator, event.check)


@narrates(turn.Fended)
def fended(event: turn.Fended, narrator: Narrator[Any]) -> Said:
    return f"{narrator.name(event.who)} stands ready to parry."


@narrates(turn.Crouched)
def crouched(event: turn.Crouched, narrator: Narrator[Any]) -> Said:
    return f"{narrator.name(event.who)} crouches in cover."


@narrates(decoys.Hid)
def hid(event: decoys.Hid, narrator: Narrator[Any]) -> Said:
    return f"{narrator.name(event.who)} might now be at {either(dict.fromkeys(event.decoys))}."


@narrates(decoys.DecoysMoved)
def decoys_moved(event: decoys.DecoysMoved, narrator: Narrator[Any]) -> Said:
    places = [f"at {area}" for area in dict.fromkeys(event.decoys)]
    if event.slipped:
        places.append("gone")
    return f"{narrator.name(event.who)} might now be {either(places)}." if event.decoys else None


@narrates(decoys.DecoysSpotted)
def spotted(event: decoys.DecoysSpotted, narrator: Narrator[Any]) -> Sentences:
    for each in event.sightings:
        whose = possessive(narrator.name(each.who))
        yield f"{narrator.name(each.by)} spots {whose} decoy at {each.area}."


@narrates(decoys.DecoyRemoved)
def removed(event: decoys.DecoyRemoved, narrator: Narrator[Any]) -> Said:
    return f"{narrator.name(event.who)} is not at {event.area} after all."


@narrates(decoys.Revealed)
def revealed(event: decoys.Revealed, narrator: Narrator[Any]) -> Sentences:
    how = "springs from hiding" if event.freely else "is found"
    yield f"{narrator.name(event.who)} {how} at {event.area}, facing {compass(event.facing)}."
    if event.misled:
        has = agreeing(event.misled, "has", "have")
        yield f"{names(narrator, event.misled)} {has} run off after a decoy."
