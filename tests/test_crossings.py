"""Where two systems meet."""

import re

import pytest

from tests.program import ROOT, warlog
from tests.table import Table, command, dump
from tests.web.served import as_players_see
from warlog.application import Campaign
from warlog.application.seats.playing import play_from
from warlog.application.seats.rights import SeatRights
from warlog.web.screens import TABS


def from_a_seat(table, player, line):
    return play_from(table.campaign, SeatRights(player), command(line))


def all_that_players_read(table):
    pages = [as_players_see(table.campaign, page) for page in TABS]
    exports = [table(f"export --detail {detail}") for detail in ("recap", "story", "full")]
    return "\n".join([*pages, *exports, table("log --for players"), table("brief --for players")])


def authors(table):
    return [each["by"] for each in table.json("log")["entries"]]


@pytest.fixture
def evening():
    """Seats, a ruling, secrets and warlog's own play, with a skirmish left running."""
    table = Table(file="a.warlog").with_heroes()
    table("note First", "npc add Zelda --secret", "thread add 'Who pays Zelda?' --secret", "mission plan conquest north-oaks")
    table.set("step=prepare")
    for player, hero in {"Ana": "mira", "Ben": "tam", "Cai": "wren"}.items():
        from_a_seat(table, player, f"mission choose {hero}")
    from_a_seat(table, "Ben", "mission start")
    table("skirmish start --quick", "harm mira 1 --why 'A loose stone'", "auto exchange --side both")
    yield table
    table.campaign.close()


def test_an_amendment_keeps_rulings_and_who_made_each_entry(evening):
    before = authors(evening), evening.state["encounter"]
    evening("amend 5 -- note Second")
    assert (authors(evening)[5:], evening.state["encounter"]) == (before[0][5:], before[1])
    assert {"Ana (seat)", "(warlog)"} < set(authors(evening))


def test_a_script_and_a_dump_give_the_same_campaign(evening):
    warlog("export --format script --for gm -o played.txt", "dump -o played.jsonl")
    warlog("-c run.db run played.txt", "load played.jsonl loaded.db")
    for file in ("run.db", "loaded.db"):
        with Campaign.open(file) as copy:
            assert dump(copy.history().world) == dump(evening.world)


def test_a_merge_brings_secrets_in_as_secrets(evening):
    warlog("backup other.db", "-c other.db thread add 'Where is Zelda?' --secret", "-c other.db note '[[Zelda]] lies.'")
    evening("note Meanwhile")
    evening("merge other.db", f"rerun {evening.campaign.head + 2}")
    assert "Where is Zelda?" in evening("list threads")
    assert "Zelda" not in all_that_players_read(evening)


def test_a_reveal_that_is_undone_is_a_secret_again(evening):
    evening("reveal zelda")
    assert "Zelda" in all_that_players_read(evening)
    evening("undo")
    assert "Zelda" not in all_that_players_read(evening)


def test_a_seats_note_stays_as_the_players_saw_it_through_an_amendment(evening):
    from_a_seat(evening, "Ana", "note 'Is there a [[Zelda]]?'")
    before = evening("list notes --for players")
    evening("amend 5 -- note First")
    assert re.sub(r"\d+", "", evening("list notes --for players")).split() == re.sub(r"\d+", "", before).split()


def test_auto_stops_for_a_seat_which_then_plays(table):
    table.with_heroes().mission("conquest north-oaks", "Ana=mira Ben=tam Cai=wren")
    table("skirmish start --no-map", "skirmish foe Rat --cap 1")
    table.set("turn=rat")
    while table.world.encounter.actor == "rat" or table.world.encounter.awaits_an_answer:
        table("auto" if table.attempt("auto --dry-run")[0] == 0 else table.offered[0])
    hero = table.world.encounter.actor
    table.refused("auto", "other side")
    assert "passes" in from_a_seat(table, table.world.mission.seats[hero].player, "skirmish pass").text


def test_a_forecast_plays_by_a_pack_that_was_added(table):
    table.with_heroes()(f"pack add '{ROOT / 'examples/pack.toml'}'")
    assert table.json("forecast conquest north-oaks --runs 2")["runs"] == 2
