"""Missions, quests, and what all encounters share."""

from typing import Any

from warlog.domain.encounters import encounter
from warlog.domain.english import counted, listed, possessive
from warlog.domain.missions import mission, quests
from warlog.domain.missions.mission import ISSUES, Mission
from warlog.projections import phrases
from warlog.projections.telling import Lines, Said, Teller, detail, headline, tells, unspoken

unspoken(quests.QuestsOpened, mission.ConflictDecided)


@tells(mission.PartyPicked)
def picked(event: mission.PartyPicked, teller: Teller[Any]) -> Lines:
    for seat in event.seats:
        mana = f" and {seat.mana} mana" if seat.mana else ""
        points = counted(seat.fate_points, "fate point")
        yield detail(f"{seat.player} takes {teller.name(seat.hero)}, with {points}{mana}.")


@tells(mission.MissionOpened)
def opened(_: mission.MissionOpened, teller: Teller[Mission]) -> Said:
    brief, party = teller.subject.brief, [teller.name(id) for id in teller.subject.seats]
    teller.about.update((brief.region, brief.enemy))
    who = f"{listed(party or ['The party'])} {'set' if len(party) > 1 else 'sets'} out"
    return f"{who}: {brief.title}, {brief.conflict} at difficulty {brief.difficulty}."


@tells(mission.ChallengesPlayed)
def played(event: mission.ChallengesPlayed, _: Teller[Mission]) -> Said:
    return f"The heroes have completed {counted(event.completed, 'challenge')}."


@tells(mission.MissionEnded)
def ended(event: mission.MissionEnded, teller: Teller[Mission]) -> Said:
    brief = teller.subject.brief
    teller.about.update((brief.region, brief.enemy, *teller.subject.seats))
    issues = "" if event.issues is None else f", with {event.issues} of {ISSUES} issues won"
    return headline(f"{event.title}: {'success' if event.success else 'failure'}{issues}.")


@tells(quests.QuestsAdvanced)
def advanced(event: quests.QuestsAdvanced, teller: Teller[Any]) -> Lines:
    if event.host and "host" in event.changed:
        yield detail(f"{teller.name(event.host)} hosts the Djinn.")
    if event.pledged and "pledged" in event.changed:
        yield f"Pledged for the gauntlet: {phrases.troops(teller.world, event.pledged)}."
    if event.gauntlet_run and "gauntlet_run" in event.changed:
        yield detail("The way to the Animaelic Forest is open.")


@tells(encounter.ExchangeBegan)
def exchange(event: encounter.ExchangeBegan, teller: Teller[encounter.Encounter]) -> Said:
    return detail(f"{teller.subject.exchange_word} {event.exchange} begins.")


@tells(encounter.EncounterEnded)
def over(event: encounter.EncounterEnded, teller: Teller[Any]) -> Said:
    name = teller.world.stronghold.name
    if event.won is None:
        return f"{event.how}."
    verdict = f"The day is {possessive(name)}" if event.won else f"{name} has lost the day"
    return f"{event.how}. {verdict}."
