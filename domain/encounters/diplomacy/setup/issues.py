"""The five issues: their wording, and the support that they hold before anyone speaks."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import all_different, spelling
from warlog.domain.core.values import Name
from warlog.domain.encounters.diplomacy.events import IssuesRaised
from warlog.domain.encounters.diplomacy.pieces import Issue
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.model.campaign.mission_plan import MissionType
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.missions.mission import ISSUES
from warlog.domain.model.stronghold.stronghold import Theme
from warlog.domain.model.world import World
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.pledges import issue_owners, read_pledgers

HEAD_START = 1


def raise_issues(referee: DiplomacyReferee, names: Sequence[str], pledgers: Sequence[str]) -> None:
    """With no names or pledgers, they get the usual ones."""
    world = referee.game.world
    counterpart = world.factions.get(referee.fight.counterpart)
    names = names or _usual_names(counterpart)
    head_start = _head_start(world, counterpart)
    owners = [each.id for each in issue_owners(world, pledgers)]
    issues = tuple(
        Issue(id=str(number), name=name, faction=owner, theirs=head_start)
        for number, (name, owner) in enumerate(zip_longest(names, owners, fillvalue=""), start=1)
    )
    referee.record(IssuesRaised(issues=issues, head_start=head_start))


def require_five(names: Sequence[str]) -> None:
    """There is a name for each issue, and no two are alike."""
    if len(names) != ISSUES:
        raise Refused(f"There are exactly {ISSUES} issues, and that is {len(names)}.")
    if not all_different(names):
        raise Refused("Each issue needs a name of its own.")


def _usual_names(counterpart: Faction | None) -> list[str]:
    """What earlier talks left unresolved, and then the Stronghold's themes."""
    unresolved = counterpart.unresolved if counterpart else []
    themes = [theme.label for theme in Theme]
    different = {spelling(name): name for name in unresolved + themes}
    return list(different.values())[:ISSUES]


def _head_start(world: World, counterpart: Faction | None) -> int:
    """A faction that is asked for an alliance, and has no goodwill, leads on every issue."""
    if not (world.mission and world.mission.brief.plan.type is MissionType.ALLIANCE):
        return 0
    return HEAD_START if counterpart and counterpart.disposition <= 0 else 0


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
        referee.record(IssuesRaised(issues=tuple(issue.but(name=name) for issue, name in worded)))

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        if not referee.fight.exchange:
            names = tuple(issue.name for issue in referee.fight.issues.values())
            yield Offer(cls(names=names), "Put the issues in your own words", asks=True)


class NamePledgers(
    SettingUp[DiplomacyReferee],
    words="diplomacy pledgers",
    example="diplomacy pledgers crescent lily",
):
    """In A Call to Arms, say whose each issue is. Its faction pledges units if it is won."""

    factions: Annotated[
        tuple[str, ...], Argument(Takes.FACTION, "One for each issue. Fewer share them by turns.")
    ]

    def run(self, referee: DiplomacyReferee) -> Self:
        world = referee.game.world
        factions = read_pledgers(world, self.factions)
        if not factions:
            raise Unreadable("Name the factions that pledge.")
        owned = zip(referee.fight.issues.values(), issue_owners(world, factions), strict=True)
        issues = tuple(issue.but(faction=owner.id) for issue, owner in owned)
        referee.record(IssuesRaised(issues=issues))
        return self.but(factions=factions)

    @classmethod
    def offers(cls, referee: DiplomacyReferee) -> Iterator[Offer]:
        owners = issue_owners(referee.game.world)
        if owners and not referee.fight.exchange:
            factions = tuple(owner.id for owner in owners)
            yield Offer(
                cls(factions=factions), "Say which faction pledges for each issue", asks=True
            )
