"""What a burned free invoke buys: support on an issue."""

from collections.abc import Iterator
from typing import Self

from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.mechanics.issues import OnIssue, find_open_issue
from warlog.domain.encounters.diplomacy.mechanics.support import add_support
from warlog.domain.encounters.diplomacy.pieces import Source
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.aspects import burnable
from warlog.domain.fate.setup.burning import Burning
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer

ISSUES_OFFERED = 2


class Burn(Burning[DiplomacyReferee], words="diplomacy burn", example="diplomacy burn gifts tolls"):
    """Burn a free invoke before the first turn, for 1 support. Once for each issue."""

    issue: OnIssue

    def run(self, referee: DiplomacyReferee) -> Self:
        issue = find_open_issue(referee.fight, self.issue)
        if issue.burned_for:
            raise Refused(f'An invoke has been burned for "{issue.name}", and one is the most.')
        burned = self.burn(referee)
        add_support(referee.fight, issue.id, Side.STRONGHOLD, 1, source=Source.BURNING)
        return burned.but(issue=issue.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        aspects = burnable(referee)
        if not aspects:
            return
        aspect = aspects[0]
        issues = [issue for issue in referee.fight.open_issues if not issue.burned_for]
        for issue in issues[:ISSUES_OFFERED]:
            summary = f'Burn an invoke of "{aspect.name}" for 1 support on "{issue.name}"'
            yield Offer(cls(aspect=aspect.id, issue=issue.id), summary)
