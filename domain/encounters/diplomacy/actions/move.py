"""Changing issue at the start of a turn."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Giver, Opening, Switch
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.actions.bases import Speaking
from warlog.domain.encounters.diplomacy.events import Attached
from warlog.domain.encounters.diplomacy.mechanics.issues import (
    OnIssue,
    best_issues,
    find_open_issue,
)
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.tasks import Sequel, SequelKey, sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer

ATTACH = "attach"


class Move(Speaking, words="diplomacy move", example="diplomacy move grazing"):
    """Change issue before acting. Each enemy on the one that is left costs a stress card."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "issue who dice")

    takes_the_action = False

    issue: OnIssue
    unopposed: Annotated[bool, Switch("The enemies let them go.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.acting
        issue = find_open_issue(referee.fight, self.issue)
        if referee.turn.moved:
            raise Refused(f"{who.name} has already changed issue this turn.")
        if issue.id == who.zone:
            raise Refused(f'{who.name} is already on "{issue.name}".')
        referee.record(TurnUsed(turn=referee.turn.but(moved=True)))
        if who.zone and not self.unopposed:
            referee.then(sequel(SequelKey.LEAVE, who.id))
        referee.then(sequel(ATTACH, who.id, issue.id))
        return self.but(issue=issue.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if referee.turn.moved:
            return
        who = referee.acting
        cards = len(referee.fight.facing(who))
        price = f", for {counted(cards, 'stress card')}" if cards else ""
        for issue in best_issues(referee.fight, who):
            if issue.id != who.zone:
                yield Offer(cls(issue=issue.id), f'{who.name} takes up "{issue.name}"{price}')


def arrive_at_issue(referee: DiplomacyReferee, task: Sequel) -> None:
    """One whom the price of leaving took out never arrives."""
    [issue] = task.about
    if not referee[task.who].out:
        referee.record(Attached(who=task.who, issue=issue))


def require_attached(talks: Diplomacy, who: Character) -> None:
    """One who was knocked off an issue can neither argue nor manipulate."""
    if not who.zone:
        raise Refused(
            f"{who.name} is on no issue, and must attach to one first.",
            instead=Move(issue=best_issues(talks, who)[0].id),
        )
