"""The table's ruling on how roused a guard is, or on which way it faces."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.mechanics.guards import post
from warlog.domain.encounters.infiltration.mechanics.suspicion import AS_RULED, set_mood
from warlog.domain.encounters.infiltration.pieces import Facing, Mood
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.actions.bases import NewAction


class SetGuard(
    NewAction[InfiltrationReferee],
    words="infiltration guard",
    example="infiltration guard guard suspicious",
):
    """Set a guard's state or facing, as the table rules it. It takes no turn."""

    who: Annotated[str, Argument(Takes.WHO, "The guard.")]
    mood: Annotated[
        Mood | None, Argument(Takes.VALUE, "Unaware, suspicious or alerted.", metavar="STATE")
    ] = None
    facing: Annotated[Facing | None, Option(Takes.FACING, "The way that it patrols.")] = None

    def run(self, referee: InfiltrationReferee) -> Self:
        fight = referee.fight
        guard = referee.find(self.who)
        if guard.ours or fight.untouched:
            raise Refused("That is for a guard, once play has begun.")
        mood = self.mood or fight.mood(guard)
        if mood is fight.mood(guard) and not self.facing:
            raise Refused(f"{guard.name} is {mood}. Give another state, or --facing.")
        if self.mood and fight.sounded:
            raise Refused(
                "The alarm has sounded, and every guard stays alerted. "
                f"`set {guard.id}.state` overrules that."
            )
        set_mood(fight, guard, mood, AS_RULED)
        if self.facing:
            post(fight, guard, guard.zone, self.facing)
        return self.but(who=guard.id)
