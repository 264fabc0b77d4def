"""Setting up, cards, turns and movement."""

from typing import Any

from warlog.domain.encounters.battle import arrange, decoys, move, rounds, turn
from warlog.domain.encounters.battle.battle import ROUNDS, Battle, BattleOpened, FightOpened
from warlog.domain.encounters.battle.enlisting import Enlisted
from warlog.domain.encounters.battle.individual import Side
from warlog.domain.encounters.battle.move import Attempt
from warlog.domain.encounters.battle.movement import Moved
from warlog.domain.encounters.battle.placing import Placed
from warlog.domain.encounters.battle.plan import Kind
from warlog.domain.encounters.battle.zone import AREAS, Ground
from warlog.domain.english import counted, either, listed, possessive
from warlog.projections.encounters.battle import blows, endings, phrases  # noqa: F401
from warlog.projections.encounters.battle.phrases import agreeing, compass, names
from warlog.projections.telling import Lines, Said, Teller, detail, secret, tells, unspoken

_ATTEMPTS = {
    Attempt.HUSTLE: ("hustles", "tries to hustle, and gets nowhere"),
    Attempt.WATCH: ("senses something", "notices nothing"),
    Attempt.HIDE: ("finds a hiding place", "tries to hide, and fails"),
}

unspoken(rounds.SnapSpent, rounds.ActionSpent)


@tells(BattleOpened)
def opened(event: BattleOpened, teller: Teller[Any]) -> Said:
    stakes, spots = event.stakes, [each.name for each in event.hotspots if each.id]
    where = f" at {teller.name(stakes.region)}" if stakes.region else ""
    enemy = f" with {teller.name(stakes.enemy)}" if stakes.enemy else ""
    title = "" if stakes.title == "Battle" else f": {stakes.title}"
    if spots:
        return f"An engagement{enemy} opens{where}{title}. It turns on {listed(spots)}."
    return f"Battle is joined{enemy}{where}{title}."


@tells(Enlisted)
def enlisted(event: Enlisted, teller: Teller[Any]) -> Said:
    profile = event.profile
    armed = listed(map(phrases.weapon, profile.weapons[:-1] or profile.weapons))
    hurt = ", injured" if event.markers else ""
    who = f"{teller.name(profile.id)} joins the {profile.side}{hurt}"
    return detail(f"{who}: {phrases.scores(profile)}; {armed}.")


@tells(FightOpened)
def fight_opened(event: FightOpened, teller: Teller[Battle]) -> Said:
    roster = teller.subject.roster
    band, enemy = ([id for id in event.members if roster[id].side is side] for side in Side)
    if event.quarry:
        hunted, hunters = (band, enemy) if event.quarry is Side.BAND else (enemy, band)
        if event.plan.kind is Kind.AMBUSH:
            deed = agreeing(hunters, "searches for", "search for")
        else:
            deed = agreeing(hunters, "closes with", "close with")
        return f"On new ground, {names(teller, hunters)} {deed} {names(teller, hunted)}."
    at = f"At {teller.name(event.hotspot)}, " if event.hotspot else ""
    sides = f"{at}{names(teller, band)} {agreeing(band, 'faces', 'face')} {names(teller, enemy)}."
    return " ".join([*([sides] if band and enemy else []), *phrases.terms(event.plan)])


@tells(arrange.PlanChanged)
def plan_changed(event: arrange.PlanChanged, teller: Teller[Any]) -> Lines:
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
        yield detail(f"{names(teller, event.lifted)} must be placed again.")


@tells(Placed)
def placed(event: Placed, teller: Teller[Any]) -> Said:
    who = teller.name(event.who)
    if event.area:
        return detail(f"{who} stands at {event.area}, facing {compass(event.facing)}.")
    return detail(f"{who} is hidden, with decoys at {listed(event.decoys)}.")


@tells(rounds.FightBegan)
def began(event: rounds.FightBegan, _: Teller[Any]) -> Said:
    return f"The {event.unaware} suspects nothing." if event.unaware else "Both sides are on guard."


@tells(rounds.Alerted)
def alerted(event: rounds.Alerted, _: Teller[Any]) -> Said:
    return f"The alarm is raised, and the {event.side} is on guard."


@tells(rounds.HandsDealt)
def dealt(event: rounds.HandsDealt, teller: Teller[Battle]) -> Lines:
    for id, hand in event.hands:
        say = secret if teller.subject.roster[id].side is Side.ENEMY else detail
        yield say(f"{teller.name(id)} holds {', '.join(map(str, hand))}.")


@tells(rounds.CardsShown)
def shown(event: rounds.CardsShown, teller: Teller[Any]) -> Said:
    cards = ", ".join(f"{teller.name(id)} ({card})" for id, card in event.cards)
    return detail(f"Round {(event.round - 1) % ROUNDS + 1}: {cards}.")


@tells(rounds.TurnBegan)
def turn_began(event: rounds.TurnBegan, teller: Teller[Any]) -> Said:
    if event.action:
        return None
    lost = "action" if event.snap else "watch"
    return detail(f"{possessive(teller.name(event.who))} card is tilted, which costs the {lost}.")


@tells(rounds.TurnEnded)
def turn_ended(event: rounds.TurnEnded, teller: Teller[Any]) -> Said:
    return detail(f"{teller.name(event.who)} ends the turn.") if event.passed else None


@tells(Moved)
def moved(event: Moved, teller: Teller[Any]) -> Lines:
    who, facing = teller.name(event.who), compass(event.facing)
    if event.path:
        yield f"{who} moves to {event.path[-1]}, facing {facing}."
    else:
        yield f"{who} faces {facing}."
    if event.path[1:]:
        yield detail(f"The way leads through {listed(event.path[:-1])}.")


@tells(move.Tried)
def tried(event: move.Tried, teller: Teller[Any]) -> Lines:
    success, failure = _ATTEMPTS[event.attempt]
    yield f"{teller.name(event.check.who)} {success if event.check.success else failure}."
    yield phrases.arithmetic(teller, event.check)


@tells(turn.Fended)
def fended(event: turn.Fended, teller: Teller[Any]) -> Said:
    return f"{teller.name(event.who)} stands ready to parry."


@tells(turn.Crouched)
def crouched(event: turn.Crouched, teller: Teller[Any]) -> Said:
    return f"{teller.name(event.who)} crouches in cover."


@tells(decoys.Hid)
def hid(event: decoys.Hid, teller: Teller[Any]) -> Said:
    return f"{teller.name(event.who)} might now be at {either(dict.fromkeys(event.decoys))}."


@tells(decoys.DecoysMoved)
def decoys_moved(event: decoys.DecoysMoved, teller: Teller[Any]) -> Said:
    places = [f"at {area}" for area in dict.fromkeys(event.decoys)]
    if event.slipped:
        places.append("gone")
    return f"{teller.name(event.who)} might now be {either(places)}." if event.decoys else None


@tells(decoys.DecoysSpotted)
def spotted(event: decoys.DecoysSpotted, teller: Teller[Any]) -> Lines:
    for each in event.sightings:
        whose = possessive(teller.name(each.who))
        yield f"{teller.name(each.by)} spots {whose} decoy at {each.area}."


@tells(decoys.DecoyRemoved)
def removed(event: decoys.DecoyRemoved, teller: Teller[Any]) -> Said:
    return f"{teller.name(event.who)} is not at {event.area} after all."


@tells(decoys.Revealed)
def revealed(event: decoys.Revealed, teller: Teller[Any]) -> Lines:
    how = "springs from hiding" if event.freely else "is found"
    yield f"{teller.name(event.who)} {how} at {event.area}, facing {compass(event.facing)}."
    if event.misled:
        has = agreeing(event.misled, "has", "have")
        yield f"{names(teller, event.misled)} {has} run off after a decoy."
