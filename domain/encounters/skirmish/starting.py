"""Starting a skirmish: for set-up by steps, from a file, or all at once."""

from typing import Annotated, Any

from warlog.domain.commands import Switch
from warlog.domain.corrections.setup import Findings
from warlog.domain.dice.chance import Chance
from warlog.domain.documents import read_model
from warlog.domain.encounters.skirmish.laying import foes_ground, place
from warlog.domain.encounters.skirmish.opposition import Format, muster_foes
from warlog.domain.encounters.skirmish.skirmish import (
    HERO_START,
    MOST_OBSTACLES,
    ZONES,
    MapCompleted,
    ObstaclesDealt,
    SkirmishOpened,
    SkirmishReferee,
)
from warlog.domain.errors import Unreadable
from warlog.domain.fate.aspect_play import make_aspect
from warlog.domain.fate.aspects import Scope
from warlog.domain.fate.events import ZoneLaid
from warlog.domain.fate.foes import Foe, bring_in
from warlog.domain.fate.opening import StartFight
from warlog.domain.fate.scenarios import Scenario, bring_cast
from warlog.domain.fate.terms import Conflict, Side
from warlog.domain.fate.zones import Zone, open_places, read_grid, read_place
from warlog.domain.game import Game
from warlog.domain.values import Name, Value

VORTEX_INVOKES = 2
GROUND = ("Thicket", "Rubble", "Deep Mud", "Fallen Timber")


class WrittenZone(Value):
    at: str
    name: Name | None = None
    obstacle: Name | None = None


class SkirmishFile(Value):
    map: str | None = None
    zones: tuple[WrittenZone, ...] = ()
    foes: tuple[Foe, ...] = ()


class StartSkirmish(StartFight, words="skirmish start", example="skirmish start --quick"):
    """Open a skirmish. A mission's named foes, or a faction's leader, come by themselves."""

    conflict = Conflict.SKIRMISH
    opened = SkirmishOpened

    no_map: Annotated[bool, Switch("Leave positions to the table.")] = False

    def more_figures(self, game: Game) -> dict[str, Any]:
        return {"mapped": not self.no_map}

    def set_up(self, referee: SkirmishReferee, scenario: Scenario | None) -> None:
        written = (
            read_model(self.file, SkirmishFile, "the skirmish") if self.file else SkirmishFile()
        )
        fight = referee.fight
        _from_file(referee, written)
        if scenario and not written.foes:
            _from_scenario(referee, scenario)
        if not fight.standing(Side.AUTARCH) and (self.quick or fight.stakes.enemy):
            muster_foes(referee, Format.GROUP)
        if self.quick and fight.mapped:
            chance = referee.game.dice.shuffle()
            if not fight.start:
                _make_up_a_map(referee, chance)
            for who in fight.unplaced:
                place(referee, who, chance.choice(foes_ground(referee, who)[: ZONES // 2]))
        referee.set_up_changed()


def _from_scenario(referee: SkirmishReferee, scenario: Scenario) -> None:
    bring_cast(referee, scenario)
    if scenario.obstacle and referee.fight.mapped and not referee.fight.start:
        referee.record(ObstaclesDealt(left=(scenario.obstacle,) * MOST_OBSTACLES))
    for _ in range(referee.fight.party * scenario.vortices):
        make_aspect(referee, "Vortex", Scope.MINOR, Side.AUTARCH, VORTEX_INVOKES)


def _from_file(referee: SkirmishReferee, written: SkirmishFile) -> None:
    findings = Findings()
    if written.map and referee.fight.mapped:
        with findings.under("map"):
            _lay_drawn(referee, written)
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            for who in bring_in(referee, foe):
                if foe.at and referee.fight.start:
                    place(referee, who, foe.at)
    findings.report("The skirmish")


def _lay_drawn(referee: SkirmishReferee, written: SkirmishFile) -> None:
    grid = read_grid(written.map or "", ".#S")
    starts = [zone.id for zone, sign in grid.items() if sign == "S"]
    if len(starts) != 1 or len(grid) < 2:
        raise Unreadable(f"The map needs one S, for {HERO_START}, and some other zone.")
    notes = {read_place(each.at).id: each for each in written.zones}
    for id in notes.keys() - {zone.id for zone in grid}:
        raise Unreadable(f"A zone is described at {id}, where the map has none.")
    for zone, sign in grid.items():
        note = notes.get(zone.id) or WrittenZone(at=zone.id)
        obstacles = (note.obstacle or "Obstacle",) * bool(note.obstacle or sign == "#")
        name = note.name or HERO_START * (sign == "S")
        referee.record(ZoneLaid(zone=zone.but(name=name, obstacles=obstacles)))
    referee.record(MapCompleted(start=starts[0]))


def _make_up_a_map(referee: SkirmishReferee, chance: Chance) -> None:
    """It is kept within five columns, so that it fits a screen."""
    fight = referee.fight
    cards = fight.obstacle_cards or list(GROUND[: chance.below(MOST_OBSTACLES + 1)])
    for card in [*chance.shuffled([*cards, *[""] * (ZONES - len(cards))]), None]:
        places = [read_place(each) for each in open_places(fight.zones)]
        zone: Zone = chance.choice([each for each in places if 0 <= each.x < 5 and 0 <= each.y < 4])
        name = HERO_START * (card is None)
        referee.record(ZoneLaid(zone=zone.but(name=name, obstacles=(card,) * bool(card))))
    referee.record(MapCompleted(start=zone.id))
