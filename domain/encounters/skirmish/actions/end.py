"""Ending a skirmish before one side has fallen."""

from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.fate.actions import concede
from warlog.domain.rules.missions.end_encounter import End


class Concede(
    concede.Concede[SkirmishReferee],
    words="skirmish concede",
    example="skirmish concede autarch",
):
    pass


class EndSkirmish(End, words="skirmish end", example="skirmish end success"):
    pass
