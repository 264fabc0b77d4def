"""Web Layer: a trap that takes the action, and no check."""

from collections.abc import Iterator

from warlog.domain.encounters.infiltration.mechanics.patrols import acts_from
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.actions.bases import may_act, take_turn, use_action
from warlog.domain.fate.aspects import make_aspect
from warlog.domain.fate.handlers import Target, Use
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.model.fate.aspects import Scope

WEB = "Clinging Web"


def spin_web(referee: Referee[Infiltration], use: Use) -> None:
    """In the spinner's own zone. The words after the stunt's name are the web's."""
    who = take_turn(referee, use.who.id)
    use_action(referee)
    pay(referee, who.id, use.stunt)
    make_aspect(referee, " ".join(use.target) or WEB, Scope.SCENE, who.side, 1, on=who.zone)


def while_there_is_none(referee: Referee[Infiltration], use: Use) -> Iterator[Target]:
    fight = referee.fight
    is_their_turn = may_act(referee) and fight.actor == use.who.id
    if is_their_turn and not fight.trap_in(acts_from(fight, use.who)):
        yield ()
