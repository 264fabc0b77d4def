"""Whether an individual is screening, which depends on the round as well as on itself."""

from collections.abc import Mapping
from typing import NamedTuple

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.events.rulings import Restated
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.rulings.profiles import is_unseen, known_individuals
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.figures import Figure, Group
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.figures.parsers import flag


class _Stance(NamedTuple):
    battle: Battle
    who: Individual

    @property
    def name(self) -> str:
        return self.who.name


def _stances(world: World) -> Mapping[str, _Stance]:
    battle = world.encounter
    if not isinstance(battle, Battle):
        return {}
    return {id: _Stance(battle, who) for id, who in known_individuals(world).items()}


def _set_screening(game: Game, stance: _Stance, screening: bool) -> None:
    """The card of its next turn is tilted, but none is played early."""
    battle, who = stance
    fight = battle.fight
    if screening == battle.screening(who):
        return
    if not screening:
        battle.record(Restated(who=who.id, tilted=0))
    elif fight.on_the_map and fight.round and who.places:
        next_turn = fight.round if who.id in fight.waiting else fight.round + 1
        battle.record(Restated(who=who.id, tilted=next_turn))
    else:
        raise Refused(f"{who.name} has no card in play to tilt.")


SCREENING: Group[_Stance] = Group(
    name="encounter.individuals",
    noun="individual",
    subjects=_stances,
    figures=(
        Figure(
            "screening",
            concealed=lambda stance: is_unseen(stance.who),
            parse=flag,
            read=lambda stance: stance.battle.screening(stance.who),
            write=_set_screening,
        ),
    ),
)
