"""The actions that other Fate fights have too, under a skirmish's words."""

from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.fate.actions import advantages, attack, focus, move, pass_turn


class Attack(
    attack.Attack[SkirmishReferee],
    words="skirmish attack",
    example='skirmish attack troll --skill fighting --dice "mira=++0- troll=0-00"',
):
    pass


class Move(move.Move[SkirmishReferee], words="skirmish move", example="skirmish move 1,0"):
    pass


class Advantage(
    advantages.MakeAdvantage[SkirmishReferee],
    words="skirmish advantage",
    example='skirmish advantage "Off Balance" --skill athletics --on troll',
):
    pass


class Remove(
    advantages.RemoveAdvantage[SkirmishReferee],
    words="skirmish remove",
    example="skirmish remove balance --skill physique",
):
    pass


class Focus(focus.Focus[SkirmishReferee], words="skirmish focus", example="skirmish focus"):
    pass


class Pass(pass_turn.Pass[SkirmishReferee], words="skirmish pass", example="skirmish pass"):
    pass
