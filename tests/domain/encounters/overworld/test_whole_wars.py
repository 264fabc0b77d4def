from pathlib import Path

import pytest

from tests.player import Player, assert_replays
from tests.table import Table, command
from warlog.domain.catalogue import every_event
from warlog.domain.encounters.overworld.rules import MANIFEST
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Rider
from warlog.projections.command_line import line_for

ROOT = Path(__file__).parents[4]
SCRIPTS = [ROOT / "examples/overworld.txt", *sorted(ROOT.glob("tests/scripts/overworld*.txt"))]


def opened(seed):
    """Standing alone, in a mission, against a faction, and set up step by step, in turn."""
    table = Table(seed=seed, players="Ana,Ben")
    if seed % 4 in (1, 2):
        table.with_heroes()
    if seed % 4 == 1:
        table.set("units.militia=4", "units.cannons=1").mission("conquest cantlands", "mira tam")
    lowered = "odd" if seed % 5 else "even"
    table(
        f"overworld start --size {4 + seed % 3}x5 --lowered-columns {lowered} "
        + ["--quick", "--quick", "--quick --against gravewood --difficulty 2", ""][seed % 4]
    )
    return table


def assert_sound(war):
    armies = war.on_map(Army)
    assert len({army.at for army in armies}) == len(armies)
    for rider in war.on_map(Rider):
        army = war.army_at(rider.at)
        assert rider.host in ("", army and army.id)
        assert not army or army.side is rider.side or rider.id in war.cornered
    assert War.model_validate_json(war.model_dump_json()) == war


@pytest.mark.parametrize("seed", range(100))
def test_the_test_player_finishes_a_seeded_war(seed):
    table = opened(seed)
    Player(table, seed, sensible=0.7).finish_encounter(careful=0.05 if seed < 12 else 0)
    assert table.world.encounter is None
    if seed < 12:
        assert_replays(table)


@pytest.mark.parametrize("seed", range(4))
def test_every_offer_is_accepted_and_the_board_stays_sound(seed):
    table = opened(seed)
    player = Player(table, seed)
    for _ in range(25):
        if table.world.encounter:
            assert_sound(table.world.encounter)
            for offer in table.campaign.actions():
                assert command(line_for(offer.command)) == offer.command
                table.campaign.do(offer.command)
                table("undo")
            player.step()


@pytest.mark.parametrize("seed", range(4))
def test_always_taking_the_first_offer_fights_the_war_out(seed):
    table = opened(seed)
    while table.world.encounter:
        table.campaign.do(next(iter(table.campaign.actions())).command)
    assert "swept from the map" in table("log -n 1")


def test_the_scripts_use_every_example_and_record_every_event(monkeypatch):
    monkeypatch.chdir(ROOT / "examples")
    lines, topics = set(), set()
    for script in SCRIPTS:
        new, *played = (n for n in script.read_text().splitlines() if n and n[0] != "#")
        table = Table(seed=new.split()[-1], players="Ana,Ben")
        table(*played)
        history = table.campaign.history()
        entries = history.journal.entries(range(1, history.head + 1))
        topics |= {recorded.event.topic for entry in entries for recorded in entry.events}
        lines |= set(played)
        assert table.world.encounter is None
        assert_replays(table)
    assert {each.example for each in (MANIFEST.start, *MANIFEST.commands)} - lines == set()
    assert {topic for topic in every_event() if topic.startswith("overworld.")} - topics == set()
