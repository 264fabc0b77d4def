"""A person of the story who comes to a war, as a commander or an attaché."""

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.overworld.pieces.units import Rider
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person
from warlog.domain.rules.story.fighters import id_and_name, require_one_alive
from warlog.domain.rules.story.secrets import bring_to_light


def admit(game: Game, war: War, person: Person) -> tuple[str, str]:
    """Bring them into view, and return their id and name. One who was dismissed starts afresh."""
    require_one_alive(person)
    held = next((each for each in war.every(Rider) if each.person == person.id), None)
    if held and not held.dismissed:
        raise Refused(f"{person.name} is already in this war.")
    bring_to_light(person)
    return (held.id, held.name) if held else id_and_name(person, game.world.names())
