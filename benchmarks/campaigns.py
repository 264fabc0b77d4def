"""Campaigns that the test player really played, with encounters and 5% undos."""

import shutil
from pathlib import Path

from tests.player import Player
from tests.table import Table
from warlog.application import Campaign, commands
from warlog.domain import encounters

SIZES = (500, 5_000, 50_000)
SEASONS, UNDOS, SEED = 22, 0.05, 1


def campaign_of(size: int, folder: Path) -> Path:
    """Made once and kept. Every size ends in an upkeep, so that the same commands fit each."""
    file = folder / f"{size}.warlog"
    if not file.exists():
        draft = folder / "draft"
        draft.unlink(missing_ok=True)
        table = Table("--allies sunriders,crescent,gravewood", seed=SEED, file=draft).with_heroes()
        with table.campaign.batch():
            _play(table, size)
        table.campaign.close()
        shutil.move(draft, file)
    with Campaign.open(file) as campaign:
        campaign.state()
    return file


def _play(table: Table, size: int) -> None:
    """A campaign has only 24 seasons, so a long one is filled out with fights that stand alone."""
    player, campaign = Player(table, SEED, encounters=True), table.campaign
    while (written := campaign.history().tip.number) < size - 12:
        world = table.world
        if world.campaign.outcome:
            table.set("outcome=none", "capital_fallen=no", "empire.dead_leaders=none")
        elif world.campaign.date.number > SEASONS * written / size + 1 and not (
            world.mission or world.encounter
        ):
            table.set(
                *(
                    f"{hero}.{figure}"
                    for hero in world.heroes
                    for figure in ("status=free", "consequences=[]")
                )
            )
            table.attempt(f"{player.random.choice(encounters.KINDS)} start --quick")
        elif player.step() and player.random.random() < UNDOS:
            campaign.do(commands.Undo())
    while table.world.encounter or table.world.mission:
        table(next(line for line in table.offered if " end" in line))
    table.set("outcome=none", "stability=0").upkeep(food=",".join("4" * 60))
