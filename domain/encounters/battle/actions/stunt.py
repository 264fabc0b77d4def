"""Making use of the surroundings after a triumph."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.names import choose, spelling
from warlog.domain.encounters.battle.actions.bases import Acting
from warlog.domain.encounters.battle.events.attacks import StuntTriggered
from warlog.domain.encounters.battle.mechanics.harm import roll_effects, suffer
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.stunts import close_opening, stunts_left
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class TriggerStunt(Acting, words="battle stunt", example="battle stunt loose-rocks --dice 1,1"):
    """After a triumph, turn one of the fight's stunts on the other party."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "stunt who dice")

    stunt: Annotated[str, Argument(Takes.NAME, "A stunt that has not been used.")]

    @classmethod
    def actor(cls, battle: Battle) -> Individual:
        return battle.roster[battle.fight.openings[0].who]

    def run(self, game: Game, battle: Battle) -> Self:
        unused = {each.name: each for each in stunts_left(battle)}
        stunt = unused[choose(self.stunt, unused, "unused stunt")]
        who = self.actor(battle)
        victim = battle.roster[battle.fight.openings[0].against]
        note = stunt.note or ""
        battle.record(StuntTriggered(who=who.id, against=victim.id, stunt=stunt.name, note=note))
        if stunt.dice:
            suffer(battle, game.dice, roll_effects(game.dice, stunt, by=who, victim=victim))
        close_opening(battle)
        return self.but(stunt=spelling(stunt.name))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        for stunt in stunts_left(battle):
            yield Offer(cls(stunt=spelling(stunt.name)), f"Make use of {stunt.name}")
