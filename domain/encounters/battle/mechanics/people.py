"""What a battle does to the people of the story who are in it."""

from collections.abc import Iterator

from warlog.domain.encounters.battle.pieces.individual import Fate, Individual
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.rules.story.fighters import person_behind
from warlog.domain.rules.story.secrets import bring_to_light


def people_in(game: Game, battle: Battle) -> Iterator[tuple[Individual, Person]]:
    for who in battle.roster.values():
        if who.profile.character or who.profile.unit:
            continue
        if person := person_behind(game.world, who.profile.person, who.id):
            yield who, person


def reveal_people_in_view(game: Game, battle: Battle) -> None:
    """One who came as a secret stays so for as long as the players know only an alias."""
    for who, person in people_in(game, battle):
        if not who.alias and person.met_in != battle.id:
            bring_to_light(person)


def send_people_home(game: Game, battle: Battle) -> None:
    """Only one whose fate is to be killed is dead."""
    reveal_people_in_view(game, battle)
    for who, person in people_in(game, battle):
        if who.fate is Fate.KILLED:
            person.restate(battle.title, dead=True)
