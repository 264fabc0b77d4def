"""What each step of a season allows."""

from collections.abc import Iterator
from itertools import chain

from warlog.domain import encounters
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.aspects import AddAspect, RemoveAspect, WaiveAspect
from warlog.domain.rules.campaign.packs import AddPack
from warlog.domain.rules.characters.aspects import WordTrait
from warlog.domain.rules.characters.assets import GainAsset
from warlog.domain.rules.characters.bonds import Bind
from warlog.domain.rules.characters.consequences import Hurt, Recover
from warlog.domain.rules.characters.creation import AddHero, PlaceSkills
from warlog.domain.rules.characters.importing.import_heroes import ImportHeroes
from warlog.domain.rules.characters.prison import Rescue
from warlog.domain.rules.characters.relationships import Relate
from warlog.domain.rules.characters.retirement import Retire, Return
from warlog.domain.rules.characters.stunts import Learn
from warlog.domain.rules.characters.training import Raise, Train
from warlog.domain.rules.commands import Command, Commands, Offer
from warlog.domain.rules.figures.founding import New
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.domain.rules.missions.choosing import ChooseHero
from warlog.domain.rules.missions.end_mission import EndMission
from warlog.domain.rules.missions.harm import Harm
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.party import PickParty, StartMission
from warlog.domain.rules.missions.planning import PlanMission
from warlog.domain.rules.missions.preparing import (
    PrepareMission,
    prepared_start,
    why_not_as_prepared,
)
from warlog.domain.rules.missions.start_encounter import Start
from warlog.domain.rules.seasons.declare_scheme import DeclareScheme
from warlog.domain.rules.seasons.end_season import EndSeason
from warlog.domain.rules.seasons.gather import Gather
from warlog.domain.rules.seasons.pass_season import PassSeason
from warlog.domain.rules.seasons.start_season import StartSeason
from warlog.domain.rules.story.notes import Note
from warlog.domain.rules.story.people import AddPerson, EditPerson
from warlog.domain.rules.story.secrets import Reveal
from warlog.domain.rules.story.threads import AddThread, CloseThread
from warlog.domain.rules.stronghold.aspects import WordTheme
from warlog.domain.rules.stronghold.build import Build
from warlog.domain.rules.stronghold.end_upkeep import EndUpkeep
from warlog.domain.rules.stronghold.feeding import Feed
from warlog.domain.rules.stronghold.festival import Festival
from warlog.domain.rules.stronghold.muster import Muster
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.trade import Trade
from warlog.domain.rules.threats.by_hand import AddThreat, RemoveThreat
from warlog.domain.rules.threats.cancel import CancelThreat
from warlog.domain.rules.threats.pick_conflict import PickConflict

# Within a step the order is that of `next`, so taking the first offer must always lead onward.
STEPS: dict[Step, Commands] = {
    Step.OPENING: (StartSeason, CancelThreat, PickConflict, PlanMission, ChooseHero),
    Step.THREATS: (CancelThreat, Gather, PickConflict, PlanMission, ChooseHero),
    Step.UPKEEP: (
        Feed,
        Festival,
        Build,
        Muster,
        EndUpkeep,
        Trade,
        Reroll,
        PlanPurchases,
        Rescue,
        PlanMission,
        ChooseHero,
    ),
    Step.PREPARE: (
        StartMission,
        PickParty,
        EndSeason,
        PassSeason,
        PlanMission,
        DeclareScheme,
        ChooseHero,
    ),
    Step.PARTY: (StartMission,),
    Step.MISSION: (EndMission,),
    Step.AFTERMATH: (EndSeason, DeclareScheme, PlanMission),
}
ONLY_IN_UPKEEP: Commands = (Feed, Festival, Build, Muster, Trade, Reroll, PlanPurchases, Rescue)
BETWEEN_ENCOUNTERS: Commands = (
    Recover,
    Train,
    Raise,
    Learn,
    AddAspect,
    WaiveAspect,
    Bind,
    GainAsset,
)
ANY_TIME: Commands = (
    AddHero,
    ImportHeroes,
    PlaceSkills,
    WordTrait,
    Relate,
    Learn,
    WordTheme,
    Hurt,
    Retire,
    Return,
    AddAspect,
    WaiveAspect,
    RemoveAspect,
    AddThreat,
    RemoveThreat,
    Harm,
    AddPack,
    PrepareMission,
)
EVEN_AFTER_THE_END: Commands = (
    Note,
    AddPerson,
    EditPerson,
    AddThread,
    CloseThread,
    Reveal,
    SetFigures,
)

COMMANDS: Commands = (
    New,
    *chain.from_iterable(STEPS.values()),
    *BETWEEN_ENCOUNTERS,
    *ANY_TIME,
    *EVEN_AFTER_THE_END,
)
"""Every command of the campaign outside its encounters."""


def offers_in_season(game: Game) -> Iterator[Offer]:
    """Those of the step, and the encounters that could be started. A mission's come first."""
    step = game.campaign.step
    if step is Step.MISSION:
        yield from _starts(game)
    for command in allowed(game.world):
        for offer in command.offers_in(game):
            yield offer._replace(chore=_can_wait(command, step))
    if step is not Step.MISSION:
        yield from _starts(game)


def _can_wait(command: type[Command], step: Step) -> bool:
    """A party makes ready before it sets out, and a mission is planned by the end of upkeep."""
    if command is PlanMission:
        return step not in (Step.OPENING, Step.PREPARE)
    return command in BETWEEN_ENCOUNTERS and step is not Step.PARTY


def _starts(game: Game) -> Iterator[Offer]:
    """What was prepared comes before any other conflict, and takes the place of a bare start."""
    prepared = prepared_start(game)
    prepared_kind = type(prepared.command) if prepared else None

    def place(start: type[Start]) -> tuple[bool, bool, int]:
        is_a_conflict = start.place_in_next() >= 0
        return is_a_conflict, start is not prepared_kind, start.place_in_next()

    for start in sorted((manifest_of(kind).start for kind in encounters.KINDS), key=place):
        if start.why_not_start(game):
            continue
        if prepared and start is prepared_kind and not why_not_as_prepared(game):
            yield prepared
        for offer in start.offers(game):
            if not (prepared and start.place_in_next() >= 0):
                yield offer
            elif offer.command != prepared.command:
                yield offer._replace(summary=f"{offer.summary}, without what was prepared")


def accepts(world: World, command: Command) -> bool:
    """Whether it is the time for a command."""
    kind = type(command)
    if kind in EVEN_AFTER_THE_END:
        return True
    if world.campaign.outcome:
        return False
    if isinstance(command, Start):
        return world.encounter is None
    return kind in ANY_TIME or kind in allowed(world)


def allowed(world: World) -> Commands:
    """The commands of the running encounter, or else those of the season's step."""
    if encounter := world.encounter:
        by_result = (EndMission,) if encounter.in_mission else ()
        return (*manifest_of(encounter.kind).allows(encounter), *by_result)
    return (*STEPS[world.campaign.step], *BETWEEN_ENCOUNTERS)
