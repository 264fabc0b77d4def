"""The support that the Sapphire Djinn gives wherever its host is at the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.mechanics.issues import find_open_issue
from warlog.domain.encounters.diplomacy.mechanics.support import add_support
from warlog.domain.encounters.diplomacy.pieces import Source
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Offer


def give_djinn_support(talks: Diplomacy, issues: Sequence[str]) -> None:
    """An issue gains 1 for each time that it is named."""
    for id, support in Counter(issues).items():
        add_support(talks, id, Side.STRONGHOLD, support, source=Source.DJINN, who=talks.host)


class DjinnSupport(
    SettingUp[DiplomacyReferee], words="diplomacy djinn", example="diplomacy djinn 1 2"
):
    """Place the 2 support that the Djinn's host brings, on one issue or on two."""

    issues: Annotated[
        tuple[str, ...], Argument(Takes.ZONE, "An issue for each. It may be the same.")
    ]

    def run(self, referee: DiplomacyReferee) -> Self:
        talks = referee.fight
        left = talks.djinn_support
        if not left:
            raise Refused("The Djinn's support needs its host here, and is placed only once.")
        if not 0 < len(self.issues) <= left:
            raise Refused(f"The Djinn has {left} support to place.")
        issues = tuple(find_open_issue(talks, each).id for each in self.issues)
        give_djinn_support(talks, issues)
        return self.but(issues=issues)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        left = referee.fight.djinn_support
        if not left:
            return
        ids = tuple(issue.id for issue in referee.fight.open_issues)
        spread_out = ids[:left]
        all_on_one = (ids[0],) * left
        for issues in dict.fromkeys([spread_out, all_on_one]):
            yield Offer(cls(issues=issues), "Place the Djinn's support", asks=True)
