"""Missions, quests, and what all encounters share."""

from typing import Any

from warlog.domain.core.english import counted, listed, possessive
from warlog.domain.model.missions import encounter, mission, quests
from warlog.domain.model.missions.mission import ISSUES, Mission
from warlog.projections import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, headline

narrates = Wordings()

narrates.nothing_of(quests.QuestsOpened, mission.ConflictDecided)


@narrates(mission.PartyPicked)
def picked(event: mission.PartyPicked, narrator: Narrator[Any]) -> Sentences:
    for seat in event.seats:
        mana = f" and {seat.mana} mana" if seat.mana else ""
        points = counted(seat.fate_points, "fate point")
        yield detail(f"{seat.player} takes {narrator.name(seat.hero)}, with {points}{mana}.")


@narrates(mission.MissionOpened)
def opened(_: mission.MissionOpened, narrator: Narrator[Mission]) -> Narration:
    brief = narrator.subject.brief
    party = [narrator.name(id) for id in narrator.subject.seats]
    narrator.about.update((brief.region, brief.enemy))
    who = listed(party) or "The party"
    verb = "set" if len(party) > 1 else "sets"
    return f"{who} {verb} out: {brief.title}, {brief.conflict} at difficulty {brief.difficulty}."


@narrates(mission.ChallengesPlayed)
def played(event: mission.ChallengesPlayed, _: Narrator[Mission]) -> Sentences:
    yield f"The heroes have completed {counted(event.completed, 'challenge')}."
    heroes = len([each for each in event.party if not each.purse])
    if bonus := mission.autarchs_bonus(heroes, event.completed):
        points = counted(bonus, "more fate point")
        short = heroes - event.completed
        yield detail(f"That is {short} short, which earns the Autarch {points}.")


@narrates(mission.MissionEnded)
def ended(event: mission.MissionEnded, narrator: Narrator[Mission]) -> Narration:
    brief = narrator.subject.brief
    narrator.about.update((brief.region, brief.enemy, *narrator.subject.seats))
    issues = "" if event.issues is None else f", with {event.issues} of {ISSUES} issues won"
    result = "success" if event.success else "failure"
    return headline(f"{event.title}: {result}{issues}.")


@narrates(mission.MissionBrokenOff)
def broken_off(event: mission.MissionBrokenOff, narrator: Narrator[Mission]) -> Narration:
    brief = narrator.subject.brief
    narrator.about.update((brief.region, brief.enemy, *narrator.subject.seats))
    return f"{event.title}: broken off, neither won nor lost."


@narrates(quests.QuestsAdvanced)
def advanced(event: quests.QuestsAdvanced, narrator: Narrator[Any]) -> Sentences:
    if event.host and "host" in event.changed:
        yield detail(f"{narrator.name(event.host)} hosts the Djinn.")
    if event.pledged and "pledged" in event.changed:
        yield f"Pledged for the gauntlet: {phrases.troops(narrator.world, event.pledged)}."
    if event.gauntlet_run and "gauntlet_run" in event.changed:
        yield detail("The way to the Animaelic Forest is open.")


@narrates(encounter.ExchangeBegan)
def exchange(event: encounter.ExchangeBegan, narrator: Narrator[encounter.Encounter]) -> Narration:
    return detail(f"{narrator.subject.exchange_word} {event.exchange} begins.")


@narrates(encounter.EncounterEnded)
def over(event: encounter.EncounterEnded, narrator: Narrator[Any]) -> Narration:
    name = narrator.world.stronghold.name
    if event.won is None:
        return f"{event.how}."
    verdict = f"The day is {possessive(name)}" if event.won else f"{name} has lost the day"
    return f"{event.how}. {verdict}."
