"""The Autarch's complication of a challenge scene."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.challenge.events import SceneChanged
from warlog.domain.encounters.challenge.mechanics.draws import draw_complication
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.rules.commands import Offer


class Complicate(
    NewAction[ChallengeReferee], words="challenge complicate", example="challenge complicate mira"
):
    """The Autarch stakes a fate point on a hero's aspect, before anyone acts in their scene.

    Accepted, the hero gains the point and the scene gains suns and moons.
    """

    who: Annotated[str, Argument(Takes.WHO, "The hero whose aspect is cited.")]
    refuse: Annotated[bool, Switch("The hero pays a fate point to refuse.")] = False

    def run(self, referee: ChallengeReferee) -> Self:
        who = referee.find(self.who)
        scene = referee.fight.challenge_of(who)
        if scene is None:
            raise Refused(f"{who.name} is in no challenge scene.")
        if not scene.complicable:
            raise Refused("A challenge scene takes one complication, before anyone acts in it.")
        referee.give_points(None, -1)
        if self.refuse:
            referee.give_points(who, -1)
            how = f"{who.name} refuses a complication"
        else:
            referee.give_points(who, 1)
            scene = draw_complication(referee, scene)
            how = f"{who.name} accepts a complication"
        referee.record(SceneChanged(scene=scene.but(complicable=False), how=how))
        return self.but(who=who.id)

    @classmethod
    def offers(cls, referee: ChallengeReferee) -> Iterator[Offer]:
        fight = referee.fight
        if not fight.autarch_points:
            return
        for scene in fight.scenes.values():
            if not scene.complicable:
                continue
            who = fight.in_zone(scene.id)[0]
            yield Offer(cls(who=who.id), f"{who.name} accepts a complication, and a fate point")
            if fight.points_of(who):
                yield Offer(cls(who=who.id, refuse=True), f"{who.name} pays to refuse one")
