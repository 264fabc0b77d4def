"""Attaching to an issue out of turn: in the set-up, and again after a claim."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.events import Attached
from warlog.domain.encounters.diplomacy.mechanics.issues import (
    OnIssue,
    best_issues,
    find_open_issue,
)
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.actions.bases import NewAction
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.commands import Offer


def place(talks: Diplomacy, who: Character, typed: str) -> None:
    """Attach someone to the issue that was typed, whoever else is still to attach."""
    talks.record(Attached(who=who.id, issue=find_open_issue(talks, typed).id))


def place_the_rest(talks: Diplomacy) -> None:
    """Each in their order takes up the issue where they would do most good."""
    for who in talks.to_attach:
        place(talks, who, best_issues(talks, who)[0].id)


class Place(
    NewAction[DiplomacyReferee], words="diplomacy place", example="diplomacy place wren tolls"
):
    """Attach someone to an issue, in set-up or after a claim. The lowest Society goes first."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who issue dice")

    who: Annotated[str, Argument(Takes.WHO, "Someone of either side.")]
    issue: OnIssue

    def run(self, referee: DiplomacyReferee) -> Self:
        talks = referee.fight
        who = referee.find(self.who)
        issue = find_open_issue(talks, self.issue)
        if talks.untouched and not talks.standing(Side.AUTARCH):
            raise Refused("The opposition comes first, since both sides attach in one order.")
        if who in talks.to_attach:
            self._require_next(talks, who)
        elif not talks.untouched:
            raise Refused(f"{who.name} can change issue only as their turn starts, with `move`.")
        place(talks, who, issue.id)
        if talks.untouched:
            referee.set_up_changed()
        return self.but(who=who.id, issue=issue.id)

    def _require_next(self, talks: Diplomacy, who: Character) -> None:
        first = talks.to_attach[0]
        if first.rank(Skill.SOCIETY) < who.rank(Skill.SOCIETY):
            raise Refused(
                f"The lowest Society attaches first, and that is {first.name}.",
                instead=self.but(who=first.id, issue=best_issues(talks, first)[0].id),
            )

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        talks = referee.fight
        if not (talks.to_attach and talks.standing(Side.AUTARCH)):
            return
        who = talks.to_attach[0]
        for issue in best_issues(talks, who):
            yield Offer(cls(who=who.id, issue=issue.id), f'{who.name} takes up "{issue.name}"')
