"""Playing at once the turns of all the guards who have nothing to do but walk."""

from collections.abc import Iterator
from itertools import takewhile

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.actions.confront import Detect
from warlog.domain.encounters.infiltration.mechanics.patrols import owes_a_step
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.fate.actions.bases import NewAction, take_turn, use_action
from warlog.domain.fate.checks.agenda import proceed
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer


class Patrol(
    NewAction[InfiltrationReferee], words="infiltration patrol", example="infiltration patrol"
):
    """Every unaware guard who would meet nobody takes its step, and ends its turn."""

    def run(self, referee: InfiltrationReferee) -> None:
        guards = _undisturbed(referee)
        if not guards:
            raise Refused(
                "No guard has a quiet patrol to make now. `warlog next` says what is due."
            )
        for guard in guards:
            take_turn(referee, guard.id)
            use_action(referee)
            proceed(referee)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        guards = _undisturbed(referee)
        if len(guards) == 1:
            yield Offer(cls(), f"{guards[0].name} patrols, meeting nobody")
        elif guards:
            yield Offer(cls(), f"{len(guards)} guards patrol, meeting nobody")


def _undisturbed(referee: InfiltrationReferee) -> list[Character]:
    """The guards who may go now, and whose step leads to no hero that they could detect."""
    fight = referee.fight
    if referee.is_paused() or referee.acting.ours or not referee.turn.fresh:
        return []
    to_go = [referee.acting, *(referee[id] for id in fight.waiting)]
    # The table may have ruled a guard's turn in among the heroes'.
    before_any_hero = takewhile(lambda each: not each.ours, to_go)
    patrolling = [each for each in before_any_hero if owes_a_step(fight, each)]
    return [each for each in patrolling if not Detect.targets_for(referee, each)]
