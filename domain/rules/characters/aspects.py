"""A hero's five aspects."""

from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.values import Name
from warlog.domain.model.characters.hero import (
    Trait,
    TraitWorded,
)
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
)


class WordTrait(
    HeroCommand, words="hero aspect", example='hero aspect mira trouble "Never Steps Back"'
):
    """Write or rewrite one of a hero's five aspects. `stronghold` is another word for `legacy`."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero trait text")

    hero: HeroName
    trait: Annotated[Trait, Argument(Takes.VALUE, "Which of the five.", metavar="WHICH")]
    text: Annotated[Name, Argument(Takes.TEXT, "The wording.")]

    def run(self, game: Game) -> "WordTrait":
        hero = active_hero(game, self.hero)
        hero.record(TraitWorded(trait=self.trait, text=self.text))
        return self.but(hero=hero.id)
