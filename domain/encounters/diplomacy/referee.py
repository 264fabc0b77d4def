"""The referee of the talks: support and claims, the order of turns, and when it is over."""

from collections.abc import Sequence

from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.diplomacy.state import (
    SUPPORT_TO_CLAIM,
    Attached,
    Diplomacy,
    Issue,
    IssuesClaimed,
    SecondTurnCame,
    SingledOut,
    Source,
    SupportGained,
)
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import by_initiative, initiative
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.missions.mission import ISSUES, ISSUES_TO_WIN
from warlog.domain.rules.missions.end_encounter import conclude

DJINN_QUEST, DJINN_LEADERS = "the-sapphire-djinn", 4


class DiplomacyReferee(Referee[Diplomacy]):
    def find_place(self, typed: str) -> str:
        return self.open_issue(typed).id

    def open_issue(self, typed: str) -> Issue:
        issue = find(typed, self.fight.issues, "issue")
        if issue.claimed_by:
            left = either(f'"{each.name}"' for each in self.fight.open_issues)
            raise Refused(f'"{issue.name}" has been claimed, and is closed. Choose {left}.')
        return issue

    def add_support(
        self, id: str, side: Side, by: int, source: Source = Source.ARGUMENT, who: str = ""
    ) -> None:
        issue = self.fight.issues[id]
        now = min(SUPPORT_TO_CLAIM, issue.support(side) + by)
        issue = issue.but(ours=now) if side is Side.STRONGHOLD else issue.but(theirs=now)
        issue = issue.but(burned_for=issue.burned_for or source is Source.BURNING)
        self.record(SupportGained(issue=issue, side=side, by=by, source=source, who=who))

    def has_carried(self, id: str, side: Side) -> bool:
        return self.fight.issues[id].support(side) >= SUPPORT_TO_CLAIM

    def claim(self, ids: Sequence[str], side: Side) -> None:
        if ids:
            there = tuple(each.id for each in self.fight.standing() if each.zone in ids)
            self.record(IssuesClaimed(issues=tuple(ids), side=side, displaced=there))

    def walk_out(self, side: Side, how: str) -> None:
        """The other side claims whatever is open."""
        self.claim([issue.id for issue in self.fight.open_issues], side.other)
        self.end_talks(how)

    def end_talks(self, how: str = "") -> None:
        won = len(self.fight.claimed_by(Side.STRONGHOLD))
        count = f"{won} of the {ISSUES} issues"
        told = f"{how}, and the heroes have {count}" if how else f"The heroes have {count}"
        conclude(self.game, won >= ISSUES_TO_WIN, told)

    def paused(self) -> bool:
        return not self.fight.ready

    def set_up_changed(self) -> None:
        if self.fight.ready:
            self.begin_exchange()

    def judge(self) -> None:
        fight = self.fight
        if fight.untouched and self.paused():
            return
        gone = [side for side in Side if not fight.standing(side)]
        if not fight.open_issues:
            self.end_talks()
        elif len(gone) > 1:
            self.end_talks("Nobody is left to speak")
        elif gone:
            ours = gone == [Side.STRONGHOLD]
            self.walk_out(gone[0], f"The last {'hero' if ours else 'opponent'} is silenced")
        elif len(fight.open_issues) == 1:
            for who in fight.to_attach:
                self.record(Attached(who=who.id, issue=fight.open_issues[0].id))

    def why_not_step_in(self, who: Character) -> str | None:
        current = self[self.fight.actor or who.id]
        if initiative(self, who, Skill.SOCIETY) < initiative(self, current, Skill.SOCIETY):
            return f"{current.name} goes before {who.name}. Only a tie in Society can be reordered."
        return None

    def hinderers(self, who: Character) -> list[Character]:
        return self.fight.facing(who)

    @property
    def acts_twice(self) -> bool:
        return self.fight.party > DJINN_LEADERS

    def odd_one(self) -> Character | None:
        """The Djinn's leader who evens the sides: the last picked, or else the obvious one."""
        fight, leaders = self.fight, self.fight.standing(Side.AUTARCH)
        uneven = fight.scenario == DJINN_QUEST and fight.party != DJINN_LEADERS
        if not uneven or len(leaders) < (1 if self.acts_twice else 2):
            return None
        picked = (each for each in leaders if each.id == fight.singled_out)
        obvious = max if self.acts_twice else min
        return next(picked, obvious(leaders, key=lambda each: each.rank(Skill.RAPPORT)))

    def order(self) -> list[Character]:
        resting = None if self.acts_twice else self.odd_one()
        return [each for each in by_initiative(self, Skill.SOCIETY) if each is not resting]

    def begin_exchange(self) -> None:
        super().begin_exchange()
        if who := self.odd_one():
            self.record(SingledOut(who=who.id, twice=self.acts_twice))

    def end_exchange(self) -> None:
        if any(each.id == self.fight.second_turn for each in self.fight.standing()):
            self.record(SecondTurnCame(who=self.fight.second_turn))
        else:
            super().end_exchange()
