"""The order of turns in the talks, and when they are over."""

from warlog.domain.encounters.diplomacy.events import (
    Attached,
    KnockedOff,
    SecondTurnCame,
    SingledOut,
)
from warlog.domain.encounters.diplomacy.mechanics.djinn import acts_twice, odd_one_out
from warlog.domain.encounters.diplomacy.mechanics.issues import (
    best_issues,
    find_open_issue,
    issues_claimed,
)
from warlog.domain.encounters.diplomacy.mechanics.support import can_claim, claim
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.aspects import fixed_aspect
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.scenarios import scenario_of
from warlog.domain.fate.turn_order import by_initiative, initiative
from warlog.domain.model.characters.character import Character
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.fate.aspects import Aspect
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.missions.mission import ISSUES, ISSUES_TO_WIN
from warlog.domain.rules.campaign.powers import powers_are_on
from warlog.domain.rules.figures.parsers import is_nothing
from warlog.domain.rules.missions.end_encounter import conclude


class DiplomacyReferee(Referee[Diplomacy]):
    """Turns go by Society, until every issue is claimed or a side is silenced."""

    def find_place(self, typed: str) -> str:
        return find_open_issue(self.fight, typed).id

    def hinderers(self, who: Character) -> list[Character]:
        return self.fight.facing(who)

    def set_up_changed(self) -> None:
        if self.fight.ready:
            self.begin_exchange()

    def is_paused(self) -> bool:
        return not self.fight.ready

    def order(self) -> list[Character]:
        order = by_initiative(self, Skill.SOCIETY)
        odd_one = odd_one_out(self.fight)
        if odd_one and not acts_twice(self.fight):
            order.remove(odd_one)
        return order

    def why_not_step_in(self, who: Character) -> str | None:
        current = self.acting
        if initiative(self, who, Skill.SOCIETY) < initiative(self, current, Skill.SOCIETY):
            return f"{current.name} goes before {who.name}. Only a tie in Society can be reordered."
        return None

    def begin_exchange(self) -> None:
        super().begin_exchange()
        if who := odd_one_out(self.fight):
            self.record(SingledOut(who=who.id, twice=acts_twice(self.fight)))

    def end_exchange(self) -> None:
        """One who acts twice has their second turn after everyone's first."""
        if any(each.id == self.fight.second_turn for each in self.fight.standing()):
            self.record(SecondTurnCame(who=self.fight.second_turn))
        else:
            super().end_exchange()

    def judge(self) -> None:
        talks = self.fight
        self._claim_what_is_won()
        if not talks.open_issues:
            self._finish()
        elif not talks.standing():
            self._finish("Nobody is left to speak")
        elif not talks.standing(Side.STRONGHOLD):
            self.forfeit(Side.STRONGHOLD, "The last hero is silenced")
        elif talks.is_opposed and not talks.standing(Side.AUTARCH):
            self.forfeit(Side.AUTARCH, "The last opponent is silenced")
        elif len(talks.open_issues) == 1 and not talks.setting_up:
            # There is no choice of issue left to wait for.
            for who in talks.to_attach:
                self.record(Attached(who=who.id, issue=talks.open_issues[0].id))

    def _claim_what_is_won(self) -> None:
        """Support that the table has ruled claims an issue as any other does."""
        talks = self.fight
        for side in Side:
            won = [issue.id for issue in talks.open_issues if can_claim(talks, issue.id, side)]
            claim(talks, won, side)

    def arrive(self, who: Character, at: str | None) -> None:
        """By default they take up the issue where they would do most good."""
        best = next((issue.id for issue in best_issues(self.fight, who)), None)
        super().arrive(who, at or best)

    def put(self, who: Character, typed: str) -> None:
        """On an issue, or with `none` off theirs."""
        if not is_nothing(typed):
            self.record(Attached(who=who.id, issue=self.find_place(typed)))
        elif who.zone:
            self.record(KnockedOff(who=who.id, issue=who.zone))

    def more_aspects(self) -> list[Aspect]:
        """Those of the people across the table."""
        people = scenario_of(self) or self.game.book.all(FactionListing).get(self.fight.counterpart)
        if people is None or not powers_are_on(self.game):
            return []
        return [fixed_aspect(name, Side.AUTARCH) for name in people.aspects]

    def forfeit(self, side: Side, how: str) -> None:
        """End the talks. The other side claims whatever is open."""
        claim(self.fight, [issue.id for issue in self.fight.open_issues], side.other)
        self._finish(how)

    def _finish(self, how: str = "") -> None:
        claimed = issues_claimed(self.fight)
        count = f"{claimed} of the {ISSUES} issues"
        ending = f"{how}, and the heroes have {count}" if how else f"The heroes have {count}"
        conclude(self.game, claimed >= ISSUES_TO_WIN, ending)
