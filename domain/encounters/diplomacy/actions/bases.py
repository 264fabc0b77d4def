"""The base of all that is done on a turn in the talks, which waits until everyone has attached."""

from typing import Self

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.mechanics.issues import best_issues
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.setup.placing import Place
from warlog.domain.fate.actions.bases import Acting


# A docstring here would become the help of each shared action.
class Speaking(Acting[DiplomacyReferee]):
    def perform(self, referee: DiplomacyReferee) -> Self:
        talks = referee.fight
        # This command may itself have settled the check that claimed the issue.
        if talks.to_attach:
            names = listed(each.name for each in talks.to_attach)
            first = talks.to_attach[0]
            raise Refused(
                f"An issue is claimed, so {names} must first attach to another.",
                instead=Place(who=first.id, issue=best_issues(talks, first)[0].id),
            )
        return super().perform(referee)
