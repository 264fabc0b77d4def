"""Starting a skirmish: for set-up by steps, from a file, or all at once."""

from typing import Annotated, Any

from warlog.domain.core.declarations import Switch
from warlog.domain.core.documents import read_model
from warlog.domain.core.errors import Unreadable
from warlog.domain.core.values import Value
from warlog.domain.encounters.skirmish.laying import (
    make_up_a_map,
    place,
    place_the_rest,
)
from warlog.domain.encounters.skirmish.opposition import Format, muster_foes
from warlog.domain.encounters.skirmish.state import (
    HERO_START,
    MOST_OBSTACLES,
    MapCompleted,
    ObstaclesDealt,
    SkirmishOpened,
    SkirmishReferee,
)
from warlog.domain.fate.aspects import make_aspect
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.setup.foes import Foe, bring_in
from warlog.domain.fate.setup.map_file import SIGNS, START, WrittenZone, described
from warlog.domain.fate.setup.scenarios import Scenario, bring_cast
from warlog.domain.fate.setup.start import StartFight
from warlog.domain.fate.zones import read_grid
from warlog.domain.model.fate.aspects import Scope
from warlog.domain.model.fate.terms import Conflict, Side
from warlog.domain.model.game import Game
from warlog.domain.rules.figures.setup_file import Findings

VORTEX_INVOKES = 2


class SkirmishFile(Value):
    map: str | None = None
    zones: tuple[WrittenZone, ...] = ()
    foes: tuple[Foe, ...] = ()


class StartSkirmish(
    StartFight[SkirmishReferee], words="skirmish start", example="skirmish start --quick"
):
    """Open a skirmish. A mission's named foes, or a faction's leader, come by themselves."""

    conflict = Conflict.SKIRMISH
    opened = SkirmishOpened

    no_map: Annotated[bool, Switch("Leave positions to the table.")] = False

    def more_figures(self, game: Game) -> dict[str, Any]:
        return {"mapped": not self.no_map}

    def set_up(self, referee: SkirmishReferee, scenario: Scenario | None) -> None:
        written = read_model(self.file or "", SkirmishFile, "the skirmish")
        fight = referee.fight
        _from_file(referee, written)
        if scenario and not written.foes:
            _from_scenario(referee, scenario)
        if not fight.standing(Side.AUTARCH) and (self.quick or fight.stakes.enemy):
            muster_foes(referee, Format.GROUP)
        if self.quick and fight.mapped:
            chance = referee.game.dice.shuffle()
            if not fight.start:
                make_up_a_map(referee, chance)
            place_the_rest(referee, chance)
        referee.set_up_changed()


def _from_scenario(referee: SkirmishReferee, scenario: Scenario) -> None:
    bring_cast(referee, scenario)
    if scenario.obstacle and referee.fight.mapped and not referee.fight.start:
        referee.record(ObstaclesDealt(left=(scenario.obstacle,) * MOST_OBSTACLES))
    for _ in range(referee.fight.party if scenario.vortices else 0):
        make_aspect(referee, "Vortex", Scope.MINOR, Side.AUTARCH, VORTEX_INVOKES)


def _from_file(referee: SkirmishReferee, written: SkirmishFile) -> None:
    findings = Findings()
    if (written.map or written.zones) and referee.fight.mapped:
        with findings.under("map"):
            _lay_drawn(referee, written)
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            if foe.at and referee.fight.mapped and not written.map:
                raise Unreadable("A foe can be placed only if the file has a map.")
            for who in bring_in(referee, foe):
                if foe.at and referee.fight.start:
                    place(referee, who, foe.at)
    findings.report("The skirmish")


def _lay_drawn(referee: SkirmishReferee, written: SkirmishFile) -> None:
    grid = read_grid(written.map or "", SIGNS)
    starts = [zone.id for zone, sign in grid.items() if sign == START]
    if len(starts) != 1 or len(grid) < 2:
        raise Unreadable(f"The map needs one S, for {HERO_START}, and some other zone.")
    for zone in described(grid, written.zones).values():
        unnamed_start = zone.id == starts[0] and not zone.name
        referee.record(ZoneLaid(zone=zone.but(name=HERO_START) if unnamed_start else zone))
    referee.record(MapCompleted(start=starts[0]))
