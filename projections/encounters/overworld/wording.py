"""A war in words: its opening, its rounds and its end. The fighting is told in `fighting`."""

from warlog.domain.encounters.overworld import deployment, landmarks, opening, reckoning, rounds
from warlog.domain.encounters.overworld.units import Army, Commander, Side
from warlog.domain.encounters.overworld.war import MilitaryActions, War
from warlog.domain.english import capital, counted, listed, possessive
from warlog.domain.stronghold.units import counted_units
from warlog.projections.encounters.overworld import fighting, phrases, strategy  # noqa: F401
from warlog.projections.telling import Lines, Said, Teller, detail, tells, unspoken

unspoken(rounds.OrderGiven, rounds.UnitsReadied)


@tells(rounds.TurnBegan)
def turn(event: rounds.TurnBegan, _: Teller[War]) -> Said:
    return detail(f"{capital(possessive(event.side.label))} {event.phase} phase opens.")


@tells(opening.WarOpened)
def opened(event: opening.WarOpened, teller: Teller[War]) -> Lines:
    stakes, size = event.stakes, event.map.size
    enemy = f" against {teller.name(stakes.enemy)}" if stakes.enemy else ""
    where = f" in {teller.name(stakes.region)}" if stakes.region else ""
    yield f"{teller.world.stronghold.name} goes to war{enemy}{where}."
    limit = f", for at most {counted(event.round_limit, 'round')}" if event.round_limit else ""
    yield detail(f"It is fought on a map of {size.width} by {size.height} hexes{limit}.")


@tells(opening.WarBegan)
def began(event: opening.WarBegan, _: Teller[War]) -> Said:
    each = "player" if event.military_actions is MilitaryActions.PER_PLAYER else "unit"
    return detail(f"Each {each} has one military action a round.")


@tells(deployment.UnitPlaced)
def placed(event: deployment.UnitPlaced, teller: Teller[War]) -> Said:
    unit = event.unit
    if isinstance(unit, Army):
        verb, figures = "form up", f"{phrases.strength(unit)}, {unit.hp} HP"
    elif isinstance(unit, Commander):
        verb, figures = "takes command", phrases.attributes(unit)
    else:
        verb, figures = "reports", phrases.ability(unit.ability)
    controller = teller.subject.name_of(unit.controller)
    return detail(f"{teller.name(unit.id)} {verb} in {unit.at} for {controller}: {figures}.")


@tells(landmarks.TerrainLaid)
def laid(event: landmarks.TerrainLaid, _: Teller[War]) -> Said:
    return detail(f"The ground of {listed(event.areas)} is {event.terrain.name.lower()}.")


@tells(landmarks.RegionLabelled)
def labelled(event: landmarks.RegionLabelled, teller: Teller[War]) -> Said:
    return detail(f"{teller.name(event.region)} covers {listed(event.areas)}.")


@tells(landmarks.ObjectivesSet)
def objectives(event: landmarks.ObjectivesSet, _: Teller[War]) -> Said:
    return detail(f"{capital(event.side.label)} will win by holding {listed(event.hexes)}.")


@tells(landmarks.CachePlaced)
def cache(event: landmarks.CachePlaced, _: Teller[War]) -> Said:
    return detail(f"A cache lies in {event.at}: {event.cache.name}.")


@tells(landmarks.PerilPlaced)
def peril(event: landmarks.PerilPlaced, _: Teller[War]) -> Said:
    return detail(f"A peril lies in {event.at}: {event.peril.name}.")


@tells(reckoning.WarReckoned)
def reckoned(event: reckoning.WarReckoned, teller: Teller[War]) -> Lines:
    yield f"The war ends after {counted(event.rounds, 'round')}."
    for account in event.accounts:
        who = teller.world.stronghold.name if account.side is Side.PLAYERS else "The enemy"
        lost = listed(
            counted_units(count, unit) if unit else counted(count, "army", "armies")
            for unit, count in account.lost
        )
        deeds = (
            f"has lost {lost or 'nothing'}",
            account.regions and f"holds {listed(map(teller.name, account.regions))}",
            account.withdrawal and f"withdraws for {counted(account.withdrawal, 'day')}",
        )
        yield f"{who} {listed(deed for deed in deeds if deed)}."
        if account.freed:
            yield f"{possessive(who)} victory frees {listed(map(teller.name, account.freed))}."
        if account.captives:
            yield f"Still captive: {listed(map(teller.name, account.captives))}."
