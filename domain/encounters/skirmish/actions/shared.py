"""The actions that other Fate fights have too, under a skirmish's words."""

from collections.abc import Sequence

from warlog.domain.encounters.skirmish.referee import SkirmishReferee
from warlog.domain.fate.actions import advantages, attack, focus, move, pass_turn
from warlog.domain.fate.actions.approach import finish_the_move, way_into_reach
from warlog.domain.fate.mechanics.movement import walk
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill


class Attack(
    attack.Attack[SkirmishReferee],
    words="skirmish attack",
    example='skirmish attack troll --skill fighting --dice "mira=++0- troll=0-00"',
):
    def approach(
        self, referee: SkirmishReferee, target: Character, weapons: Sequence[Skill]
    ) -> None:
        if path := way_into_reach(referee, target, weapons):
            move.credit_developments(referee, referee.acting, path)
            walk(referee, referee.acting, path)
            finish_the_move(referee)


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
