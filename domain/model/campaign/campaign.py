"""The campaign: who plays, under which options, and where the calendar stands."""

from __future__ import annotations

from warlog.domain.core.events import Aggregate, Creation, Event
from warlog.domain.core.values import Choice
from warlog.domain.model.campaign.calendar import FIRST_SEASON, Date, Step
from warlog.domain.model.campaign.mission_plan import MissionPlan
from warlog.domain.model.campaign.options import Options
from warlog.domain.model.campaign.preparation import Preparation


class Outcome(Choice):
    """How a campaign ended."""

    VICTORY = "victory"
    PYRRHIC_VICTORY = "pyrrhic-victory"
    DEFEAT = "defeat"


class Campaign(Aggregate, kind="campaign"):
    """The players, the calendar and the dice: all that belongs to no one side."""

    players: list[str]
    options: Options
    seed: int
    pack: str
    """The text of the one that it was founded with."""
    added_packs: list[str] = []
    """The texts of the later ones, the latest last."""
    autarch_player: str = ""
    date: Date = FIRST_SEASON
    step: Step = Step.OPENING
    spotlight: str = ""
    spotlit: list[str] = []
    """Who has had the spotlight, the latest last."""
    plan: MissionPlan | None = None
    chosen: dict[str, str] = {}
    """The id of the hero that each player means to take on the mission."""
    prepared: tuple[Preparation, ...] = ()
    """At most one for any mission, planned or not."""
    capital_fallen: bool = False
    outcome: Outcome | None = None
    ended_by: str = ""
    """The cause of the outcome, in words."""
    rolls_made: int = 0
    """With the seed, this decides the next roll."""
    discards: tuple[str, ...] = ()
    """The faces of the Fate cards drawn since the last shuffle."""
    encounters: int = 0
    """How many have been opened this season."""

    @property
    def longest_waiting(self) -> str:
        """The first player who has never had the spotlight, or else who had it longest ago."""
        never_lit = [player for player in self.players if player not in self.spotlit]
        if never_lit:
            return never_lit[0]
        return min(self.players, key=self.spotlit.index)

    def preparation_for(self, plan: MissionPlan | None) -> Preparation | None:
        """What the game master has ready for a mission."""
        return next((each for each in self.prepared if each.plan == plan), None)

    def reach(self, step: Step) -> None:
        self.record(StepReached(step=step))


class CampaignFounded(Creation[Campaign], name="campaign.founded"):
    players: tuple[str, ...]
    options: Options
    seed: int
    pack: str = ""

    def create(self, id: str) -> Campaign:
        players = list(self.players)
        return Campaign(
            id=id, players=players, options=self.options, seed=self.seed, pack=self.pack
        )


class PlayersSeated(Event[Campaign], name="campaign.players-seated"):
    players: tuple[str, ...]
    autarch_player: str = ""

    def apply(self, campaign: Campaign) -> None:
        campaign.players = list(self.players)
        campaign.autarch_player = self.autarch_player


class OptionsChosen(Event[Campaign], name="campaign.options-chosen"):
    options: Options

    def apply(self, campaign: Campaign) -> None:
        campaign.options = self.options


class PackAdded(Event[Campaign], name="campaign.pack-added"):
    pack: str
    newcomers: tuple[str, ...] = ()
    """The factions and regions that it brings into play."""

    def apply(self, campaign: Campaign) -> None:
        campaign.added_packs.append(self.pack)


class SpotlightGiven(Event[Campaign], name="campaign.spotlight-given"):
    player: str

    def apply(self, campaign: Campaign) -> None:
        campaign.spotlight = self.player
        others = [each for each in campaign.spotlit if each != self.player]
        campaign.spotlit = [*others, self.player]


class StepReached(Event[Campaign], name="campaign.step-reached"):
    step: Step

    def apply(self, campaign: Campaign) -> None:
        campaign.step = self.step


class CalendarTurned(Event[Campaign], name="campaign.calendar-turned"):
    date: Date

    def apply(self, campaign: Campaign) -> None:
        campaign.date = self.date
        campaign.encounters = 0


class MissionPlanned(Event[Campaign], name="campaign.mission-planned"):
    plan: MissionPlan
    title: str

    def apply(self, campaign: Campaign) -> None:
        campaign.plan = self.plan


class PlanCleared(Event[Campaign], name="campaign.plan-cleared"):
    def apply(self, campaign: Campaign) -> None:
        campaign.plan = None
        campaign.chosen = {}


class HeroChosen(Event[Campaign], name="campaign.hero-chosen"):
    player: str
    hero: str
    name: str

    def apply(self, campaign: Campaign) -> None:
        others = {player: id for player, id in campaign.chosen.items() if id != self.hero}
        campaign.chosen = others | {self.player: self.hero}


class MissionPrepared(Event[Campaign], name="campaign.mission-prepared"):
    preparation: Preparation
    title: str = ""
    """The mission's, unless it comes from a set-up file or a correction."""

    def apply(self, campaign: Campaign) -> None:
        others = [each for each in campaign.prepared if each.plan != self.preparation.plan]
        campaign.prepared = (*others, self.preparation)


class PreparationDropped(Event[Campaign], name="campaign.preparation-dropped"):
    plan: MissionPlan
    used: bool = False
    """Whether the conflict started from it. Otherwise it was discarded."""

    def apply(self, campaign: Campaign) -> None:
        campaign.prepared = tuple(each for each in campaign.prepared if each.plan != self.plan)


class SeasonPassed(Event[Campaign], name="campaign.season-passed"):
    pass


class EncounterOpened(Event[Campaign], name="campaign.encounter-opened"):
    def apply(self, campaign: Campaign) -> None:
        campaign.encounters += 1


class CapitalFell(Event[Campaign], name="campaign.capital-fell"):
    fallen: bool = True

    def apply(self, campaign: Campaign) -> None:
        campaign.capital_fallen = self.fallen


class OutcomeReached(Event[Campaign], name="campaign.outcome-reached"):
    outcome: Outcome | None
    cause: str

    def apply(self, campaign: Campaign) -> None:
        campaign.outcome = self.outcome
        campaign.ended_by = self.cause if self.outcome else ""


class DiceRolled(Event[Campaign], name="campaign.dice-rolled"):
    rolls: int
    discards: tuple[str, ...] = ()

    def apply(self, campaign: Campaign) -> None:
        campaign.rolls_made += self.rolls
        campaign.discards = self.discards


class NoteMade(Event[Campaign], name="campaign.note-made"):
    text: str
    secret: bool = False
    about: str = ""
    also_about: tuple[str, ...] = ()

    @property
    def subjects(self) -> tuple[str, ...]:
        """The keys of all that it was said to be about."""
        return tuple(filter(None, (self.about, *self.also_about)))


class NoteRevealed(Event[Campaign], name="campaign.note-revealed"):
    """The players are told what a secret note said."""

    text: str
    subjects: tuple[str, ...] = ()


class Remarked(Event[Campaign], name="campaign.remarked"):
    """Something that the program wants the game master to know."""

    text: str


class Warned(Event[Campaign], name="campaign.warned"):
    """Something that the table gave was left out, or may not be what it meant."""

    text: str


class ReasonGiven(Event[Campaign], name="campaign.reason-given"):
    """Why the table overruled the program in this entry."""

    why: str
