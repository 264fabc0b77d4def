"""Naming a scene, once its draw has shown what it is."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.challenge.events import SceneNamed
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.commands import FightCommand


class NameScene(
    FightCommand[ChallengeReferee], words="challenge name", example='challenge name "Night Camp"'
):
    """Name an open scene after its draw. It costs no action."""

    open_to = Opening(Giver.ANY_PLAYER, "title scene")

    title: Annotated[Name, Argument(Takes.TEXT, "What to call it.", metavar="TITLE")]
    scene: Annotated[str | None, Option(Takes.SCENE, "By default, the latest.")] = None

    def run(self, referee: ChallengeReferee) -> Self:
        scenes = referee.fight.scenes
        if not scenes:
            raise Refused("No scene is open.")
        id = referee.find_place(self.scene) if self.scene else list(scenes)[-1]
        referee.record(SceneNamed(scene=id, was=scenes[id].title, title=self.title))
        return self.but(scene=id)
