"""Finding a page, what the log adds to it, and the briefing."""

import lzma
from pathlib import Path

import pytest

from tests.program import ROOT, warlog
from tests.table import Table
from warlog.application import Campaign
from warlog.domain.model.story.subjects import SubjectKind
from warlog.domain.rules.story.subjects import every_subject


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    file = tmp_path_factory.mktemp("demo") / "demo.warlog"
    warlog(f"demo '{file}'")
    with Campaign.open(file) as campaign:
        yield Table(campaign=campaign)


def deeds(table, name):
    return [(each["season"], each["text"]) for each in table.json(f"show {name}")["page"]["deeds"]]


@pytest.mark.parametrize(
    ("typed", "kind", "id"),
    [
        ("nalah", "region", "nalah-farms"),
        ("leader:nalah", "leader", "nalah"),
        ("npc:odo", "person", "odo-the-ferryman"),
        ("ferryman", "person", "odo-the-ferryman"),
        ("malthias", "foe", "malthias"),
        ("'fire strike'", "spell", "fire-strike"),
        ("sneak-attack", "stunt", "sneak-attack"),
        ("barracks", "development", "barracks"),
        ("cavalry", "unit", "cavalry"),
        ("'spy network'", "scheme", "spy-network"),
        ("'a lean winter'", "session", "4"),
        ("session:5", "session", "5"),
    ],
)
def test_a_name_finds_its_page(demo, typed, kind, id):
    page = demo.json(f"show {typed}")["page"]
    assert (page["kind"], page["id"]) == (kind, id)


def test_a_name_that_fits_several_lists_them_with_their_kinds(demo):
    demo.refused("show fire", "spell:fire-strike")


def test_a_heros_history_has_missions_players_kills_and_prison(demo):
    told = deeds(demo, "wren")
    assert ("y1-spring", "Conquest of North Oaks, played by Cai: won.") in told
    assert ("y1-spring", "Wren took out Malthias.") in told
    assert [season for season, text in told if "imprisoned" in text] == ["y2-autumn"]


def test_foes_places_and_things_have_their_histories(demo):
    assert ("y1-spring", "Wren took out Malthias.") in deeds(demo, "malthias")
    assert ("y2-spring", "Maplewood joins Highmoor.") in deeds(demo, "maplewood")
    assert [season for season, _ in deeds(demo, "barracks")] == ["y1-spring"]
    assert [season for season, _ in deeds(demo, "'spy network'")] == ["y1-spring", "y1-summer"]


def test_a_page_can_be_read_as_it_was(demo):
    assert {season for season, _ in deeds(demo, "wren --at y1-summer")} == {"y1-spring"}


def test_a_briefing_fits_a_screen_and_has_what_is_waiting(demo):
    brief = demo.json("brief")
    assert (brief["session"], brief["standing"]["Spotlight"]) == (8, "Cai is next")
    assert [each["id"] for each in brief["threads"]] == ["whose-hand-wrote-the-ledger"]
    assert any("Minim" in each["text"] for each in brief["notes"])
    assert len(demo("brief").splitlines()) <= 40
    assert "Minim" not in demo("brief --for players")


def test_a_briefing_names_the_hurt_and_the_captive_and_passes_over_preparation(table):
    table.with_heroes()("season start", "hero hurt mira --minor Rib")
    table.set("tam.status=captive")("session start", "note Ahead")
    brief = table.json("brief")
    assert (brief["standing"]["Hurt"], brief["standing"]["Captive"]) == ('Mira ("Rib")', "Tam")
    assert (brief["session"], [each["text"] for each in brief["notes"]]) == (None, ["Ahead"])


def test_a_briefing_tells_of_the_evening_before_until_the_new_one_is_under_way(table):
    table.with_heroes()("session start", "season start", "session start", "gather")
    assert table.json("brief")["last_evening"].startswith("Last time (Session 1)")
    table("skirmish start --quick")
    assert table.json("brief")["last_evening"].startswith("So far (Session 2)")
    table("skirmish end success", "session end")
    assert table.json("brief")["last_evening"].startswith("Last time (Session 2)")


def test_sessions_are_listed_in_the_order_of_the_line(notes):
    notes("session start", "note Four", "session start --at 2 --title Early")
    assert [(each["number"], each["first"]) for each in notes.json("list sessions")["sessions"]] == [(2, 2), (1, 6)]


@pytest.mark.parametrize("audience", ["gm", "players"])
def test_every_kind_of_page_and_the_briefing_work_on_the_released_campaign(audience):
    Path("old.warlog").write_bytes(lzma.decompress((ROOT / "tests/release/0.1.0/campaign.warlog.xz").read_bytes()))
    with Campaign.open("old.warlog") as campaign:
        old = Table(campaign=campaign)
        game = campaign.history().game()
        for kind in SubjectKind:
            for subject in list(every_subject(game, [kind]))[:1]:
                assert subject.name in old(f"show {kind}:{subject.id} --for {audience}")
        assert "Last time" in old(f"brief --for {audience}")


def test_the_brief_counts_two_fights_that_would_read_alike(table):
    table.with_heroes()(*["skirmish start --quick", "skirmish end success"] * 2)
    assert "two other encounters, the heroes won both" in table.json("brief")["last_evening"]
