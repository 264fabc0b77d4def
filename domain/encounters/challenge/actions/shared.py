"""The actions that other Fate fights have too, under the challenge phase's words."""

from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions import pass_turn
from warlog.domain.fate.setup import cast


class Pass(pass_turn.Pass[ChallengeReferee], words="challenge pass", example="challenge pass"):
    pass


class Enter(cast.Enter[ChallengeReferee], words="challenge enter", example="challenge enter wren"):
    at: Annotated[str | None, Option(Takes.SCENE, "An open scene. By default, none.")] = None


class Dismiss(
    cast.Dismiss[ChallengeReferee], words="challenge dismiss", example="challenge dismiss wren"
):
    """Send a hero away, at any time. They miss the conflict too, unless they enter again."""

    who: Annotated[str, Argument(Takes.WHO, "The hero.")]
