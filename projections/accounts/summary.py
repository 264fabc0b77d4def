"""The opening and the close that a recap and a story share: what mattered, and what it cost."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from warlog.domain.core.english import listed
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.campaign import SeasonPassed
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.missions.mission_types import brief_for
from warlog.projections import phrases
from warlog.projections.accounts.fortunes import MOST_NAMED, Fortunes
from warlog.projections.accounts.ledger import Ledger
from warlog.projections.accounts.outcomes import encounter_outcome, mission_outcome
from warlog.projections.accounts.seasons import Founding, MissionAccount, SeasonAccount
from warlog.projections.accounts.words import number, paragraph, so_many
from warlog.projections.page import Facts

MOST_MISSIONS_TOLD = 2
"""More are counted."""


class Summary:
    """Of one season or of many."""

    def __init__(self, seasons: Sequence[SeasonAccount], world: World) -> None:
        self.seasons = seasons
        self.ledger = Ledger.of(season.ledger for season in seasons)
        self.fortunes = Fortunes(self.ledger, world)
        self.missions = [mission for season in seasons for mission in season.missions]
        self._world = world

    @property
    def lead(self) -> str:
        """What a player who missed it must be told first."""
        foundings = (self._founding(season.founding) for season in self.seasons if season.founding)
        return paragraph([*foundings, *self._outcomes(), *self._turns(), *self.fortunes.ending()])

    @property
    def preface(self) -> str:
        """What opens a book, whose chapters tell the rest."""
        return paragraph([*self._outcomes(), *self.fortunes.ending()])

    @property
    def chapter(self) -> str:
        """What opens a year. Its first season tells the founding, and its last the ending."""
        gained = [] if self._missions_told else self.ledger.regions_gained
        regions = listed(map(self._world.name_of, gained))
        growth = f"{regions} joined the realm" if regions else ""
        return paragraph([*self._outcomes(), growth, *self._turns()])

    def close(self, coming: str = "") -> Facts:
        """What was gained, what it cost, and what is `coming`."""
        return Facts(
            {
                "Gained": paragraph(self.fortunes.gains()),
                "The cost": paragraph(self.fortunes.cost()),
                "Next": coming,
            }
        )

    @property
    def _missions_told(self) -> list[MissionAccount]:
        return self.missions if len(self.missions) <= MOST_MISSIONS_TOLD else []

    def _turns(self) -> list[str]:
        return [*self.fortunes.blows(), *self.fortunes.lives(self._victims())]

    def _outcomes(self) -> Iterator[str]:
        world = self._world
        lone = [each for season in self.seasons for each in season.lone_encounters]
        if not self.missions and self.ledger.all(SeasonPassed):
            yield f"{world.stronghold.name} sent out no mission"
        if len(self.missions) > MOST_MISSIONS_TOLD:
            won = _how_many(mission.success for mission in self.missions)
            count = so_many(len(self.missions), "mission")
            yield f"{world.stronghold.name} sent out {count}, and won {won}"
        yield from (mission_outcome(mission, world) for mission in self._missions_told)
        outcomes = [encounter_outcome(each, world) for each in lone]
        is_repetitive = len(set(outcomes)) < len(outcomes)
        if len(lone) <= MOST_MISSIONS_TOLD and not is_repetitive:
            yield from outcomes
        else:
            won = _how_many(each.won for each in lone)
            yield f"of {so_many(len(lone), 'other encounter')}, the heroes won {won}"

    def _founding(self, founding: Founding) -> str:
        heroes = f", and with {listed(founding.heroes)}" if founding.heroes else ""
        regions = so_many(founding.regions, "region")
        name = self._world.stronghold.name
        return f"{listed(founding.players)} founded {name}, with {regions}{heroes}"

    def _victims(self) -> list[str]:
        """Those whom the lead says were assassinated."""
        titles = [each.brief.title for each in self._missions_told if each.success]
        return [each.removeprefix("Assassination of ") for each in titles]


def _how_many(results: Iterable[bool | None]) -> str:
    won = list(map(bool, results))
    if all(won):
        return "both" if len(won) == 2 else "every one"
    return number(sum(won)) if any(won) else "none"


def what_is_coming(game: Game) -> str:
    """The threats, the Autarch's scheme and the plan, as they stand."""
    world = game.world
    if world.campaign.outcome:
        return ""
    coming = []
    if plot := world.autarch.plot:
        scheme = plot.scheme
        against = f" against {world.name_of(plot.target)}" if plot.target else ""
        takes = f"{scheme.track} {world.empire.difficulty(scheme.track)}"
        coming.append(f"the Autarch plans {scheme.name}{against} ({takes})")
    threats = [
        f"the {phrases.threat(world, each)} ({each.conflict} {each.difficulty})"
        for each in world.autarch.threats.values()
    ]
    if len(threats) > MOST_NAMED:
        coming.append(f"{so_many(len(threats), 'threat')} must be answered")
    elif threats:
        coming.append(f"{listed(threats)} must be answered")
    if world.campaign.plan and not world.mission:
        with suppress(Refused):
            brief = brief_for(game, world.campaign.plan)
            coming.append(f"the plan is {brief.title} ({brief.conflict} {brief.difficulty})")
    return paragraph(coming)
