"""What each step of a season allows. `next`, refusals and the web buttons all read this."""

from collections.abc import Iterator
from itertools import chain

from warlog.domain import encounters
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.aspects import AddAspect, RemoveAspect, WaiveAspect
from warlog.domain.rules.campaign.notes import Note
from warlog.domain.rules.characters.captivity import Rescue
from warlog.domain.rules.characters.creation import AddHero, PlaceSkills, Relate, WordTrait
from warlog.domain.rules.characters.importing.import_heroes import ImportHeroes
from warlog.domain.rules.characters.learning import Bind, GainAsset, Learn
from warlog.domain.rules.characters.recovery import Hurt, Recover
from warlog.domain.rules.characters.training import Raise, Train
from warlog.domain.rules.commands import Command, Commands, Offer
from warlog.domain.rules.figures.founding import New
from warlog.domain.rules.figures.set_figure import Correct
from warlog.domain.rules.missions.ending import EndMission
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.party import PickParty, StartMission
from warlog.domain.rules.missions.planning import PlanMission
from warlog.domain.rules.missions.start_encounter import Start
from warlog.domain.rules.seasons.closing import EndSeason, PassSeason
from warlog.domain.rules.seasons.opening import Gather, StartSeason
from warlog.domain.rules.seasons.schemes import DeclareScheme
from warlog.domain.rules.stronghold.build import Build
from warlog.domain.rules.stronghold.feeding import EndUpkeep, Feed, Festival, still_hungry
from warlog.domain.rules.stronghold.muster import Muster
from warlog.domain.rules.stronghold.purchase_plan import PlanPurchases
from warlog.domain.rules.stronghold.reroll import Reroll
from warlog.domain.rules.stronghold.themes import WordTheme
from warlog.domain.rules.stronghold.trade import Trade
from warlog.domain.rules.threats.cancel import CancelThreat
from warlog.domain.rules.threats.draw import AddThreat, PickConflict, RemoveThreat

# Within a step the order is that of `next`, so taking the first offer must always lead onward.
STEPS: dict[Step, Commands] = {
    Step.OPENING: (StartSeason, CancelThreat, PickConflict, PlanMission),
    Step.THREATS: (CancelThreat, Gather, PickConflict, PlanMission),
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
    ),
    Step.PREPARE: (StartMission, PickParty, EndSeason, PassSeason, PlanMission, DeclareScheme),
    Step.PARTY: (StartMission,),
    Step.MISSION: (EndMission,),
    Step.AFTERMATH: (EndSeason, DeclareScheme, PlanMission),
}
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
    *(AddHero, ImportHeroes, PlaceSkills, WordTrait, Relate, Learn, WordTheme, Hurt),
    *(AddAspect, WaiveAspect, RemoveAspect, AddThreat, RemoveThreat),
)
EVEN_AFTER_THE_END: Commands = (Note, Correct)

COMMANDS: Commands = (
    New,
    *chain.from_iterable(STEPS.values()),
    *BETWEEN_ENCOUNTERS,
    *ANY_TIME,
    *EVEN_AFTER_THE_END,
)
"""Every command of the campaign outside its encounters."""


def due(world: World) -> str:
    """What the table is waiting for, as a sentence."""
    campaign, mission = world.campaign, world.mission
    if campaign.outcome:
        return f"The campaign has ended in {campaign.outcome.label.lower()}."
    if world.encounter:
        return manifest_of(world.encounter.kind).due(world.encounter)
    if mission and mission.result:
        return f"The conflict is over, and its result leaves the table a choice: {mission.title}."
    title, conflict = (mission.title, mission.brief.conflict) if mission else ("", "")
    threats = len(world.autarch.threats) + bool(world.autarch.plot)
    hunger = f"the people need {still_hungry(world)} more food"
    return {
        Step.OPENING: f"{campaign.date.label} is about to begin.",
        Step.THREATS: f"{counted(threats, 'threat')} to settle, then the pool is gathered."
        if threats
        else "No threat is pending, and the pool can be gathered.",
        Step.UPKEEP: f"Upkeep is open, and {hunger if still_hungry(world) else 'all are fed'}.",
        Step.PREPARE: "Upkeep is closed. Pick heroes for the mission, or pass the season.",
        Step.PARTY: f"The heroes are picked and may train before they set out: {title}.",
        Step.MISSION: f"{title} is under way. Play it with `{conflict} start`, or give its result.",
        Step.AFTERMATH: "The Autarch may declare a scheme before the season ends.",
    }[campaign.step]


def offers(game: Game) -> Iterator[Offer]:
    """Every kind of play that is legal now. The first is a sensible way on."""
    world = game.world
    if world.campaign.outcome:
        return
    for command in allowed(world):
        if not (world.encounter and command is EndMission):
            yield from command.offers_in(game)
    starts = [] if world.encounter else [manifest_of(kind).start for kind in encounters.KINDS]
    for start in sorted(starts, key=lambda start: start.place_in_next()):
        if not start.why_not_start(game):
            yield from start.offers(game)


def require_allowed(game: Game, command: Command) -> None:
    world, kind = game.world, type(command)
    if kind in EVEN_AFTER_THE_END:
        return
    if world.campaign.outcome:
        raise Refused(f"{due(world)} Notes, corrections and undo are still open.")
    if kind in ANY_TIME or kind in allowed(world):
        return
    if not (isinstance(command, Start) and world.encounter is None):
        way_on = next(offers(game)).command
        raise Refused(f"It is not the time for `{command.words}`. {due(world)}", instead=way_on)


def allowed(world: World) -> Commands:
    if encounter := world.encounter:
        by_result = (EndMission,) if encounter.in_mission else ()
        return (*manifest_of(encounter.kind).allows(encounter), *by_result)
    return (*STEPS[world.campaign.step], *BETWEEN_ENCOUNTERS)
