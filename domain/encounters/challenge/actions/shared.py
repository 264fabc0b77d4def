"""The actions that other Fate fights have too, under the challenge phase's words."""

from warlog.domain.encounters.challenge.referee import ChallengeReferee
from warlog.domain.fate.actions import pass_turn


class Pass(pass_turn.Pass[ChallengeReferee], words="challenge pass", example="challenge pass"):
    pass
