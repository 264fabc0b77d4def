"""A war in words: its opening, its rounds and its end. The fighting is told in `fighting`."""

from warlog.domain.core.english import capital, counted, listed, possessive
from warlog.domain.encounters.overworld import deployment, landmarks, opening, reckoning, rounds
from warlog.domain.encounters.overworld.state import MilitaryActions, War
from warlog.domain.encounters.overworld.units import Army, Commander, Side
from warlog.domain.model.stronghold.units import counted_units
from warlog.projections.encounters.overworld import fighting, phrases, strategy
from warlog.projections.narration import Narrator, Said, Sentences, Wordings, detail

narrates = Wordings(fighting.narrates, strategy.narrates)

narrates.nothing_of(rounds.OrderGiven, rounds.UnitsReadied)


@narrates(rounds.TurnBegan)
def turn(event: rounds.TurnBegan, _: Narrator[War]) -> Said:
    return detail(f"{capital(possessive(event.side.label))} {event.phase} phase opens.")


@narrates(opening.WarOpened)
def opened(event: opening.WarOpened, narrator: Narrator[War]) -> Sentences:
    stakes, size = event.stakes, event.map.size
    enemy = f" against {narrator.name(stakes.enemy)}" if stakes.enemy else ""
    where = f" in {narrator.name(stakes.region)}" if stakes.region else ""
    yield f"{narrator.world.stronghold.name} goes to war{enemy}{where}."
    limit = f", for at most {counted(event.round_limit, 'round')}" if event.round_limit else ""
    yield detail(f"It is fought on a map of {size.width} by {size.height} hexes{limit}.")


@narrates(opening.WarBegan)
def began(event: opening.WarBegan, _: Narrator[War]) -> Said:
    each = "player" if event.military_actions is MilitaryActions.PER_PLAYER else "unit"
    return detail(f"Each {each} has one military action a round.")


@narrates(deployment.UnitPlaced)
def placed(event: deployment.UnitPlaced, narrator: Narrator[War]) -> Said:
    unit = event.unit
    if isinstance(unit, Army):
        verb, figures = "form up", f"{phrases.strength(unit)}, {unit.hp} HP"
    elif isinstance(unit, Commander):
        verb, figures = "takes command", phrases.attributes(unit)
    else:
        verb, figures = "reports", phrases.ability(unit.ability)
    controller = narrator.subject.name_of(unit.controller)
    return detail(f"{narrator.name(unit.id)} {verb} in {unit.at} for {controller}: {figures}.")


@narrates(landmarks.TerrainLaid)
def laid(event: landmarks.TerrainLaid, _: Narrator[War]) -> Said:
    return detail(f"The ground of {listed(event.areas)} is {event.terrain.name.lower()}.")


@narrates(landmarks.RegionLabelled)
def labelled(event: landmarks.RegionLabelled, narrator: Narrator[War]) -> Said:
    return detail(f"{narrator.name(event.region)} covers {listed(event.areas)}.")


@narrates(landmarks.ObjectivesSet)
def objectives(event: landmarks.ObjectivesSet, _: Narrator[War]) -> Said:
    return detail(f"{capital(event.side.label)} will win by holding {listed(event.hexes)}.")


@narrates(landmarks.CachePlaced)
def cache(event: landmarks.CachePlaced, _: Narrator[War]) -> Said:
    return detail(f"A cache lies in {event.at}: {event.cache.name}.")


@narrates(landmarks.PerilPlaced)
def peril(event: landmarks.PerilPlaced, _: Narrator[War]) -> Said:
    return detail(f"A peril lies in {event.at}: {event.peril.name}.")


@narrates(reckoning.WarReckoned)
def reckoned(event: reckoning.WarReckoned, narrator: Narrator[War]) -> Sentences:
    yield f"The war ends after {counted(event.rounds, 'round')}."
    for account in event.accounts:
        who = narrator.world.stronghold.name if account.side is Side.PLAYERS else "The enemy"
        lost = listed(
            counted_units(count, unit) if unit else counted(count, "army", "armies")
            for unit, count in account.lost
        )
        deeds = (
            f"has lost {lost or 'nothing'}",
            account.regions and f"holds {listed(map(narrator.name, account.regions))}",
            account.withdrawal and f"withdraws for {counted(account.withdrawal, 'day')}",
        )
        yield f"{who} {listed(deed for deed in deeds if deed)}."
        if account.freed:
            yield f"{possessive(who)} victory frees {listed(map(narrator.name, account.freed))}."
        if account.captives:
            yield f"Still captive: {listed(map(narrator.name, account.captives))}."
