"""The five issues: their wording, and the support that they hold before anyone speaks."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import all_different, spelling
from warlog.domain.core.values import Name
from warlog.domain.encounters.diplomacy.attaching import OnIssue
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.state import Issue, IssuesRaised, Source
from warlog.domain.fate.aspects import burnable
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.burning import Burning
from warlog.domain.model.campaign.mission_plan import MissionPlan, MissionType
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import ISSUES
from warlog.domain.model.missions.quests import CALL_TO_ARMS
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.pledges import issue_owners

THEMES = tuple(theme.label for theme in Theme)


def is_call_to_arms(game: Game) -> bool:
    mission = game.world.mission
    return bool(
        mission and mission.brief.plan == MissionPlan(type=MissionType.QUEST, target=CALL_TO_ARMS)
    )


def raise_issues(referee: DiplomacyReferee, names: Sequence[str] = ()) -> None:
    """With no names, what earlier talks left unresolved, and then the Stronghold's themes."""
    world = referee.game.world
    faction = world.factions.get(referee.fight.counterpart)
    usual = {spelling(name): name for name in (*(faction.unresolved if faction else ()), *THEMES)}
    alliance = world.mission and world.mission.brief.plan.type is MissionType.ALLIANCE
    head_start = int(bool(alliance and faction and faction.disposition <= 0))
    owners = [each.id for each in issue_owners(world)] if is_call_to_arms(referee.game) else []
    issues = tuple(
        Issue(id=str(n + 1), name=name, faction=owners[n] if owners else "", theirs=head_start)
        for n, name in enumerate(names or list(usual.values())[:ISSUES])
    )
    referee.record(IssuesRaised(issues=issues, head_start=head_start))


def require_five(names: Sequence[str]) -> None:
    if len(names) != ISSUES:
        raise Refused(f"There are exactly {ISSUES} issues, and that is {len(names)}.")
    if not all_different(names):
        raise Refused("Each issue needs a name of its own.")


class WordIssues(
    SettingUp[DiplomacyReferee],
    words="diplomacy issues",
    example='diplomacy issues Tolls Grazing "The Old Feud" Hostages Faith',
):
    """Put the five issues in your own words. Their support, and who is on them, stay."""

    names: Annotated[tuple[Name, ...], Argument(Takes.TEXT, "Five worries or grievances.")]

    def run(self, referee: DiplomacyReferee) -> None:
        require_five(self.names)
        worded = zip(referee.fight.issues.values(), self.names, strict=True)
        referee.record(IssuesRaised(issues=tuple(each.but(name=name) for each, name in worded)))

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if not referee.fight.exchange:
            names = tuple(issue.name for issue in referee.fight.issues.values())
            yield Offer(cls(names=names), "Put the issues in your own words")


class Burn(Burning[DiplomacyReferee], words="diplomacy burn", example="diplomacy burn gifts tolls"):
    """Burn a free invoke before the first turn, for 1 support. Once for each issue."""

    issue: OnIssue

    def run(self, referee: DiplomacyReferee) -> Self:
        issue = referee.open_issue(self.issue)
        if issue.burned_for:
            raise Refused(f'An invoke has been burned for "{issue.name}", and one is the most.')
        burned = self.burn(referee)
        referee.add_support(issue.id, Side.STRONGHOLD, 1, Source.BURNING)
        return burned.but(issue=issue.id)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        issues = [issue for issue in referee.fight.open_issues if not issue.burned_for]
        for aspect in burnable(referee)[:1]:
            for issue in issues[:2]:
                summary = f'Burn an invoke of "{aspect.name}" for 1 support on "{issue.name}"'
                yield Offer(cls(aspect=aspect.id, issue=issue.id), summary)
