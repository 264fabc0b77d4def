"""A hero in a battle follows their sheet, and a person their page."""

from warlog.domain.encounters.battle.mechanics.people import people_in
from warlog.domain.encounters.battle.mechanics.presence import send_away
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Profile
from warlog.domain.encounters.battle.rulings.profiles import restate_profile
from warlog.domain.encounters.battle.setup.muster import SKILLS, ranks_of
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.rules.missions.latecomers import lost_to_the_fight


def follow_the_sheets(game: Game, battle: Battle) -> None:
    """One who is no longer free is dismissed, so that the result leaves their status alone."""
    for who in battle.roster.values():
        hero = game.world.heroes.get(who.profile.character)
        if hero is None:
            continue
        profile = _as_on_the_sheet(who, hero)
        if profile != who.profile:
            restate_profile(battle, who, profile)
        status = lost_to_the_fight(game.world, hero.id)
        if status and who.fate is not Fate.DISMISSED:
            send_away(battle, who, status)
    for who, person in people_in(game, battle):
        profile = _as_on_the_sheet(who, person).but(person=person.id)
        if profile != who.profile:
            restate_profile(battle, who, profile)
        if person.profile.dead and who.fate not in (Fate.DISMISSED, Fate.KILLED):
            send_away(battle, who, Status.DEAD)


def _as_on_the_sheet(who: Individual, sheet: Hero | Person) -> Profile:
    """Each score moves as far as its skill has, so one that was ruled keeps its difference."""
    profile = who.profile
    ranks = ranks_of(sheet)
    scores = {
        score.value: max(1, profile.score(score) + now - before)
        for score, now, before in zip(SKILLS, ranks, profile.ranks or ranks, strict=True)
    }
    return profile.but(name=sheet.name, ranks=ranks, **scores)
