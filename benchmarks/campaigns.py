"""Campaigns that the test player really played, with sessions, notes, encounters and 5% undos."""

import shlex
import shutil
from pathlib import Path
from random import Random

from tests.player import Player
from tests.table import Table
from warlog.application import Campaign, commands
from warlog.application.history.rerunner import command_of
from warlog.domain import encounters
from warlog.domain.core import limits
from warlog.domain.model.stronghold.resources import Resource
from warlog.domain.model.stronghold.units import UnitType
from warlog.projections.command_line import line_for

WORK = Path(__file__).with_name(".work")
SIZES = (500, 5_000, 50_000)
SMALL, FULL, HUGE = SIZES
SEED = 1
SEASONS = 22
"""Those over which the entries are spread."""
UNDOS = 0.05
CLOSING_ENTRIES = 12
"""Room for ending whatever is running, and standing in an upkeep."""
LAST_EVENING = 100
"""Its entries. They are as many at every size, so that telling it is the same work."""
FOOD_DICE = 60
"""Enough for every muster that is timed."""


def copy_of(size: int) -> Path:
    """A campaign that may be changed. It takes the place of the last copy of that size."""
    return Path(shutil.copy(_campaign_of(size), WORK / f"{size}.copy"))


def _campaign_of(size: int) -> Path:
    """Made once and kept. Every size ends in an upkeep, so that the same commands fit each."""
    file = WORK / f"{size}.warlog"
    if not file.exists():
        draft = WORK / "draft"
        draft.unlink(missing_ok=True)
        table = Table("--allies sunriders,crescent,gravewood", seed=SEED, file=draft).with_heroes()
        with table.campaign.batch():
            _play(table, size - LAST_EVENING - CLOSING_ENTRIES)
            _play_the_last_evening(table)
        table.campaign.close()
        shutil.move(draft, file)
    # Checkpoints from other code are written again now, and not while a command is timed.
    with Campaign.open(file) as campaign, campaign.batch():
        campaign.state()
    return file


def with_a_full_pool(file: Path, seed: int) -> Path:
    """A new campaign in upkeep, with every unit on sale and all the dice that a pool can hold."""
    file.unlink(missing_ok=True)
    table = Table(seed=SEED, file=file)
    units = table.campaign.history().game().book.all(UnitType).values()
    table.set(*sorted({f"built.{unit.needs}=yes" for unit in units if unit.price and unit.needs}))
    random = Random(seed)
    pool = {each: ",".join(random.choices("123456", k=limits.POOL_DICE)) for each in Resource}
    table.upkeep(**pool).campaign.close()
    return file


def founding_of(file: Path) -> list[str]:
    """The words of its first entry. Put in its own place, it lets every later entry run again."""
    with Campaign.open(file) as campaign:
        return shlex.split(line_for(command_of(campaign.history().header(1))))


def _play(table: Table, size: int) -> None:
    """A campaign has only 24 seasons, so a long one is filled out with fights that stand alone."""
    player = Player(table, SEED, encounters=True)
    season = None
    while _written(table) < size:
        world = table.world
        is_early = world.campaign.date.number > SEASONS * _written(table) / size + 1
        if world.campaign.date != season:
            season = world.campaign.date
            _begin_an_evening(table)
        elif world.campaign.outcome:
            table.set("outcome=none", "capital_fallen=no", "empire.dead_leaders=none")
        elif is_early and not (world.mission or world.encounter):
            _restore_heroes(table)
            table.attempt(f"{player.random.choice(encounters.KINDS)} start --quick")
        elif player.step() and player.random.random() < UNDOS:
            table.campaign.do(commands.Undo())
    _end_what_is_running(table)
    table.set("outcome=none")


def _play_the_last_evening(table: Table) -> None:
    """Skirmishes, and then an upkeep."""
    player = Player(table, SEED, encounters=True)
    end = _written(table) + LAST_EVENING
    _begin_an_evening(table)
    while _written(table) < end:
        if table.world.encounter:
            player.step()
        else:
            _restore_heroes(table)
            table("skirmish start --quick")
    _end_what_is_running(table)
    table.set("outcome=none", "stability=0").upkeep(food=",".join(["4"] * FOOD_DICE))


def _begin_an_evening(table: Table) -> None:
    table("session start", "note 'The watch is doubled.' --about mira")


def _end_what_is_running(table: Table) -> None:
    while table.world.encounter or table.world.mission:
        table(next(line for line in table.offered if " end" in line))


def _written(table: Table) -> int:
    return table.campaign.history().tip.number


def _restore_heroes(table: Table) -> None:
    changes = []
    for hero in table.world.heroes:
        changes += [f"{hero}.status=free", f"{hero}.consequences=[]"]
    table.set(*changes)
