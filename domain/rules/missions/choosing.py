"""Each player's own choice of a hero, ahead of the picking of the party."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import choose, find
from warlog.domain.model.campaign.campaign import HeroChosen
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import available_heroes, why_not_go
from warlog.domain.rules.commands import GameCommand


def chosen_heroes(world: World) -> dict[str, Hero]:
    """By player. A choice lapses if its hero can no longer go."""
    campaign = world.campaign
    free = {hero.id: hero for hero in available_heroes(world)}
    chosen = ((player, campaign.chosen.get(player)) for player in campaign.players)
    return {player: free[id] for player, id in chosen if id in free}


def yet_to_choose(world: World) -> list[str]:
    """The players who have no hero, while there is one left to have."""
    chosen = chosen_heroes(world)
    if len(chosen) == len(available_heroes(world)):
        return []
    return [player for player in world.campaign.players if player not in chosen]


class ChooseHero(GameCommand, words="mission choose", example="mission choose mira --player Ana"):
    """Choose one player's hero. A party that is picked with no names is made of those chosen."""

    open_to = Opening(Giver.THE_PLAYER_NAMED, "hero player")

    hero: Annotated[str, Argument(Takes.HERO, "The hero.")]
    player: Annotated[
        str | None, Option(Takes.PLAYER, "Whose. By default, the first who has none.")
    ] = None

    def run(self, game: Game) -> Self:
        world = game.world
        hero = find(self.hero, world.heroes, "hero")
        if reason := why_not_go(world, hero):
            raise Refused(reason)
        for other, theirs in chosen_heroes(world).items():
            if theirs.id == hero.id:
                raise Refused(f"{other} has already chosen {hero.name}.")
        player = self._chooser(world)
        game.campaign.record(HeroChosen(player=player, hero=hero.id, name=hero.name))
        return self.but(hero=hero.id, player=player)

    def _chooser(self, world: World) -> str:
        if self.player:
            return choose(self.player, world.campaign.players, "player")
        if waiting := yet_to_choose(world):
            return waiting[0]
        raise Refused("Every player has chosen. Say whose choice changes, with --player.")

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field != "hero":
            return None
        taken = {hero.id for hero in chosen_heroes(game.world).values()}
        return {hero.id: hero.name for hero in available_heroes(game.world) if hero.id not in taken}
