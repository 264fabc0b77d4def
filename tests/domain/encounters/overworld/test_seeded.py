from pathlib import Path

import pytest

from tests.player import Player, assert_replays
from tests.table import Table, command
from warlog.domain.catalogue import every_event
from warlog.domain.encounters.overworld.pieces.units import Army, Rider
from warlog.domain.encounters.overworld.rules import MANIFEST
from warlog.domain.encounters.overworld.state import War
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.projections.command_line import line_for

ROOT = Path(__file__).parents[4]
SCRIPTS = [ROOT / "examples/overworld.txt", *sorted(ROOT.glob("tests/scripts/overworld*.txt"))]


def standing_alone(table):
    return "--quick"


def in_a_mission(table):
    table.with_heroes().set("units.militia=4", "units.cannons=1").mission("conquest cantlands", "mira tam")
    return "--quick"


def against_a_faction(table):
    table.with_heroes()
    return "--quick --against gravewood --difficulty 2"


def step_by_step(table):
    return ""


OPENINGS = (standing_alone, in_a_mission, against_a_faction, step_by_step)
"""Each prepares a table, and gives its options for `overworld start`."""
CAREFUL_SEEDS = 12


def opened(seed):
    table = Table(seed=seed, players="Ana,Ben")
    options = OPENINGS[seed % len(OPENINGS)](table)
    width = 4 + seed % 3
    lowered = "odd" if seed % 5 else "even"
    table(f"overworld start --size {width}x5 --lowered-columns {lowered} {options}")
    return table


def assert_sound(war):
    armies = war.on_map(Army)
    assert len({army.at for army in armies}) == len(armies)
    for rider in war.on_map(Rider):
        army = war.army_at(rider.at)
        if rider.host:
            assert rider.host == army.id
        if army and army.side is not rider.side:
            assert rider.id in war.cornered
    assert War.model_validate_json(war.model_dump_json()) == war


@pytest.mark.parametrize("seed", range(100))
def test_the_test_player_finishes_a_seeded_war(seed):
    table = opened(seed)
    Player(table, seed, sensible=0.7).finish_encounter(careful=0.05 if seed < CAREFUL_SEEDS else 0)
    assert table.world.encounter is None
    if seed < CAREFUL_SEEDS:
        assert_replays(table)


@pytest.mark.parametrize("seed", range(len(OPENINGS)))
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


@pytest.mark.parametrize("seed", range(len(OPENINGS)))
def test_always_taking_the_first_offer_fights_the_war_out(seed):
    table = opened(seed)
    while table.world.encounter:
        table.campaign.do(next(iter(table.campaign.actions())).command)
    assert "swept from the map" in table.event(EncounterEnded).how


def test_the_scripts_use_every_example_and_record_every_event(monkeypatch):
    monkeypatch.chdir(ROOT / "examples")
    lines = set()
    topics = set()
    for script in SCRIPTS:
        new, *played = (line for line in script.read_text().splitlines() if line and not line.startswith("#"))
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
