"""What the talks leave behind: the issues won and lost, and the factions' records."""

from warlog.domain.encounters.diplomacy.mechanics.issues import issues_claimed, open_issues_by_lead
from warlog.domain.encounters.diplomacy.pieces import Issue
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.fate.result import fight_result
from warlog.domain.model.factions.faction import Faction, IssuesLeft
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES, ISSUES_TO_WIN, Result
from warlog.domain.rules.missions.pledges import pledged_by


def wrap_up(game: Game, talks: Diplomacy, won: bool | None) -> Result:
    """Nobody dies of diplomacy. An issue that the heroes did not win is unresolved."""
    gained = _best_first(talks)[: _issues_won(talks, won)]
    lost = [issue for issue in talks.issues.values() if issue not in gained]
    for faction in game.world.minor_factions:
        # An enemy's record follows from the result.
        if faction.id != talks.stakes.enemy:
            _note_on_record(faction, talks, lost)
    result = fight_result(game, talks, won, deadly=False)
    won_over = [game.world.factions[issue.faction] for issue in gained if issue.faction]
    return result.but(
        issues=len(gained),
        unresolved=tuple(issue.name for issue in lost),
        pledged=pledged_by(won_over),
        pledgers=tuple(issue.faction for issue in talks.issues.values() if issue.faction),
    )


def _issues_won(talks: Diplomacy, won: bool | None) -> int:
    """Talks that were broken off end as narrowly as the claims so far and the verdict allow."""
    claimed = issues_claimed(talks)
    if won:
        return max(claimed, ISSUES_TO_WIN)
    within_reach = len(talks.open_issues) if talks.standing() else 0
    return min(claimed + within_reach, ISSUES_TO_WIN - 1)


def _best_first(talks: Diplomacy) -> list[Issue]:
    ours = talks.claimed_by(Side.STRONGHOLD)
    theirs = talks.claimed_by(Side.AUTARCH)
    return [*ours, *open_issues_by_lead(talks), *theirs]


def _note_on_record(faction: Faction, talks: Diplomacy, lost: list[Issue]) -> None:
    """Of the issues that were the faction's, those won are struck off and those lost are added."""
    raised = list(talks.issues.values())
    if faction.id != talks.counterpart:
        raised = [issue for issue in raised if issue.faction == faction.id]
    names = [issue.name for issue in raised]
    left = [name for name in faction.unresolved if name not in names]
    left += [issue.name for issue in raised if issue in lost]
    if left != faction.unresolved:
        faction.record(IssuesLeft(issues=tuple(left[-ISSUES:])))
