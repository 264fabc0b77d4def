"""Opening, joining and leaving a scene. None of them takes the action."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import new_id
from warlog.domain.core.values import Name
from warlog.domain.encounters.challenge.events import SceneOpened
from warlog.domain.encounters.challenge.mechanics.draws import draw_challenge
from warlog.domain.encounters.challenge.pieces import Scene
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.encounters.challenge.state import Challenge
from warlog.domain.fate.actions.bases import Acting, NewAction
from warlog.domain.fate.events import Moved
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer


class OpenScene(
    Acting[ChallengeReferee],
    words="challenge scene",
    example='challenge scene "The Washed-out Ford" --with tam',
):
    """Open a challenge scene, with a draw for its difficulty and skills. It costs no action."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "title company advantage who dice")

    takes_the_action = False

    title: Annotated[Name | None, Argument(Takes.VALUE, "What to call it.", metavar="TITLE")] = None
    company: Annotated[
        tuple[str, ...], Option(Takes.WHO, "Heroes who join.", flag="with", commas=True)
    ] = ()
    advantage: Annotated[bool, Switch("An advantage scene, to work towards an aspect.")] = False

    def run(self, referee: ChallengeReferee) -> Self:
        fight = referee.fight
        named = [referee.acting, *map(referee.find, self.company)]
        for hero in named:
            _require_free(fight, hero, for_a_challenge=not self.advantage)
        title = self.title or f"Scene {len(fight.titles) + 1}"
        scene = Scene(id=new_id(title, fight.titles), title=title)
        if not self.advantage:
            scene = draw_challenge(referee, scene)
        opener, *company = dict.fromkeys(hero.id for hero in named)
        referee.record(SceneOpened(scene=scene, heroes=(opener, *company)))
        return self.but(company=tuple(company))

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        if not referee.fight.challenge_of(who):
            yield Offer(cls(), f"{who.name} opens a challenge scene")
        if not referee.fight.scene_of(who):
            yield Offer(cls(advantage=True), f"{who.name} opens an advantage scene")


class Join(
    Acting[ChallengeReferee], words="challenge join", example="challenge join ford --as wren"
):
    """Join an open scene, just before acting."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "scene who dice")

    takes_the_action = False

    scene: Annotated[str, Argument(Takes.SCENE, "Its title.")]

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.acting
        fight = referee.fight
        scene = fight.scenes[referee.find_place(self.scene)]
        _require_free(fight, who, for_a_challenge=scene.is_challenge)
        referee.record(Moved(who=who.id, zone=scene.id))
        return self.but(scene=scene.id)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        who = referee.acting
        if referee.fight.scene_of(who):
            return
        for scene in referee.fight.scenes.values():
            yield Offer(cls(scene=scene.id), f"{who.name} joins {scene.title}")


class Leave(NewAction[ChallengeReferee], words="challenge leave", example="challenge leave wren"):
    """Walk out of an advantage scene."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who")

    who: Annotated[str, Argument(Takes.WHO, "The hero.")]

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.find(self.who)
        if not referee.fight.advantage_scene_of(who):
            raise Refused("Only an advantage scene can be left. A challenge holds its heroes.")
        referee.record(Moved(who=who.id, zone=""))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        for who in referee.fight.standing():
            if scene := referee.fight.advantage_scene_of(who):
                yield Offer(cls(who=who.id), f"{who.name} leaves {scene.title}")


def _require_free(challenge: Challenge, who: Character, *, for_a_challenge: bool) -> None:
    """A hero may walk out of an advantage scene into a challenge, but never out of a challenge."""
    scene = challenge.scene_of(who)
    if scene and (scene.is_challenge or not for_a_challenge):
        raise Refused(f"{who.name} is already in a scene, {scene.title}.")
