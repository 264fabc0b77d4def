"""Attaching to an issue: in set-up, after a claim, and at the start of a turn."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.english import counted, listed
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Attached, Diplomacy, Issue
from warlog.domain.fate.actions.bases import Acting, NewAction
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import STYLE
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.commands import Offer

OnIssue = Annotated[str, Argument(Takes.ZONE, "The issue, by number or by name.")]


def issues_for(talks: Diplomacy, who: Character) -> list[Issue]:
    """The open issues, those where they would do most good first."""

    def promise(issue: Issue) -> int:
        enemies = talks.in_zone(issue.id, who.side.other)
        allies = [each for each in talks.in_zone(issue.id, who.side) if each.id != who.id]
        edge = who.rank(Skill.RAPPORT) - max((e.rank(Skill.WITS) for e in enemies), default=0)
        hindrance = who.rank(Skill.WITS) if enemies else 0
        return issue.support(who.side) + min(edge, STYLE) + hindrance - STYLE * len(allies)

    return sorted(talks.open_issues, key=promise, reverse=True)


class Place(
    NewAction[DiplomacyReferee], words="diplomacy place", example="diplomacy place wren tolls"
):
    """Attach someone to an issue, in set-up or after a claim. The lowest Society goes first."""

    who: Annotated[str, Argument(Takes.WHO, "Someone of either side.")]
    issue: OnIssue

    def run(self, referee: DiplomacyReferee) -> Self:
        talks, who, issue = referee.fight, referee.find(self.who), referee.open_issue(self.issue)
        if talks.untouched and not talks.standing(Side.AUTARCH):
            raise Refused("The opposition comes first, since both sides attach in one order.")
        if who in talks.to_attach:
            first = talks.to_attach[0]
            if first.rank(Skill.SOCIETY) < who.rank(Skill.SOCIETY):
                raise Refused(
                    f"The lowest Society attaches first, and that is {first.name}.",
                    instead=self.but(who=first.id, issue=issues_for(talks, first)[0].id),
                )
        elif not talks.untouched:
            raise Refused(f"{who.name} can change issue only as their turn starts, with `move`.")
        referee.record(Attached(who=who.id, issue=issue.id))
        if talks.untouched:
            referee.set_up_changed()
        return self.but(who=who.id, issue=issue.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        talks = referee.fight
        for who in talks.to_attach[:1] if talks.standing(Side.AUTARCH) else ():
            for issue in issues_for(talks, who):
                yield Offer(cls(who=who.id, issue=issue.id), f'{who.name} takes up "{issue.name}"')


class Speaking(Acting[DiplomacyReferee]):
    def perform(self, referee: DiplomacyReferee) -> Self:
        # This command may itself have settled the check that claimed the issue.
        if waiting := referee.fight.to_attach:
            who = waiting[0]
            raise Refused(
                f"An issue is claimed, so {listed(each.name for each in waiting)} must first "
                "attach to another.",
                instead=Place(who=who.id, issue=issues_for(referee.fight, who)[0].id),
            )
        return super().perform(referee)


class Move(Speaking, words="diplomacy move", example="diplomacy move grazing"):
    """Change issue before acting. Each enemy on the one that is left costs a stress card."""

    takes_the_action = False

    issue: OnIssue
    unopposed: Annotated[bool, Switch("The enemies let them go.")] = False

    def run(self, referee: DiplomacyReferee) -> Self:
        who = referee.acting
        issue, turn = referee.open_issue(self.issue), referee.fight.turn
        assert turn is not None
        if turn.moved:
            raise Refused(f"{who.name} has already changed issue this turn.")
        if issue.id == who.zone:
            raise Refused(f'{who.name} is already on "{issue.name}".')
        referee.record(TurnUsed(turn=turn.but(moved=True)))
        if who.zone and not self.unopposed:
            referee.then(sequel("leave", who.id))
        referee.then(sequel("attach", who.id, issue.id))
        return self.but(issue=issue.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        who = referee.acting
        talks = referee.fight
        if talks.turn and not talks.turn.moved:
            cards = len(talks.facing(who))
            price = f", for {counted(cards, 'stress card')}" if cards else ""
            for issue in (each for each in issues_for(talks, who) if each.id != who.zone):
                yield Offer(cls(issue=issue.id), f'{who.name} takes up "{issue.name}"{price}')


def arrive_at_issue(referee: DiplomacyReferee, task: Sequel) -> None:
    if not referee[task.who].out:
        referee.record(Attached(who=task.who, issue=task.about[0]))


def require_attached(talks: Diplomacy, who: Character) -> None:
    if not who.zone:
        raise Refused(
            f"{who.name} is on no issue, and must attach to one first.",
            instead=Move(issue=issues_for(talks, who)[0].id),
        )


def enemy_on_the_issue(referee: DiplomacyReferee, who: Character, typed: str) -> Character:
    other, there = referee.find(typed), referee.fight.facing(who)
    if other.side is who.side:
        raise Refused(f"{other.name} is on {who.name}'s own side.")
    if other not in there:
        names = listed(each.name for each in there) or "nobody"
        issue = referee.fight.place_name(who.zone)
        raise Refused(f'{other.name} is not on "{issue}", where {who.name} faces {names}.')
    return other
