"""The start screen: founding, moving in, opening and the demo, all within the served folder."""

import re
from pathlib import Path

import pytest

from tests.table import Table
from tests.web.pages import Offered
from tests.web.served import Served
from warlog import examples
from warlog.application import Campaign
from warlog.application.journal import safekeeping
from warlog.domain.model.campaign.options import Options
from warlog.domain.rules.figures.founding import New
from warlog.web.screens.start.options import QUESTIONS

EXAMPLES = Path(examples.__file__).parent
DUN = {"name": "Dun", "players": ["Ana"]}


@pytest.fixture
def served(tmp_path, monkeypatch):
    """An empty folder, inside another that must be left alone."""
    (tmp_path / "served").mkdir()
    monkeypatch.chdir(tmp_path / "served")
    served = Served()
    yield served
    served.stop()


def done(served, words, **fields):
    reply = served.ask(served.gm + "act", {"words": words, "fields": fields}).json
    while "job" in reply:
        reply = served.ask(f"{served.gm}job/{reply['job']}").json
    return reply


def upload(served, name, data):
    return served.ask(f"{served.gm}upload?name={name}", data).json["value"]


def files():
    return sorted(each.name for each in Path().iterdir())


def world_of(file):
    with Campaign.open(file) as campaign:
        return campaign.history().world


def test_a_newcomer_founds_a_campaign_and_the_players_page_follows(served, arrives):
    player = arrives("phone").opens(served.players).sees("No campaign is open yet")
    gm = arrives().opens(served.gm)
    label = gm.page.get_by_label
    gm.clicks_on(gm.page.get_by_role("link", name="Found a campaign"))
    label("What is your Stronghold called?").fill("Boar's Keep")
    label("Player 1").fill("Ana")
    label("Player 3").fill("Ben")
    label("Player 3").press("Enter")
    gm.clicks_on(label("Gravewood at +3"), "Next").sees("Gravewood is named twice")
    gm.clicks_on(label("Sunriders at +1"), "Next", label("We roll our own"), "Next", label("Crushing As hard"), "Back")
    gm.sees("Who rolls?").clicks_on("Next").sees("How hard is it?").clicks_on("Next")
    gm.sees("Gravewood +3, Crescent Hold +2, Sunriders +1")
    assert files() == []
    gm.clicks_on("Found Boar's Keep").sees("Boar's Keep needs heroes").sees("It is kept in boars-keep.warlog")
    player.sees("Boar's Keep")
    world = world_of("boars-keep.warlog")
    assert list(world.campaign.players) == ["Ana", "Ben"]
    assert world.campaign.options == Options(dice="table", difficulty="crushing", powers="on")
    assert world.factions["gravewood"].disposition == 3

    gm.clicks_on(gm.page.get_by_role("link", name="Campaigns"), "Choose a file")
    gm.sheet.locator("[type=file]").set_input_files(EXAMPLES / "setup.toml")
    gm.sends().sees("Highmoor has moved in")
    player.sees("Highmoor")
    gm.clicks_on(gm.page.get_by_role("link", name="Campaigns"), "Open boars-keep.warlog").sees("Boar's Keep is open")


def test_every_value_of_every_option_is_put_in_plain_words():
    worded = {each.option: {answer.value for answer in each.answers} for each in QUESTIONS}
    assert worded.pop("festival_cost_per_region") == {"1", "2"}
    fields = Options.model_fields.items()
    assert worded == {name: set(field.annotation) for name, field in fields if field.annotation is not int}


@pytest.mark.parametrize(
    ("answers", "reason"),
    [("name=Dun", "at least one player"), ("name=Dun&player1=Ana&player2=ana", "the same name")],
)
def test_a_founding_stays_at_the_step_that_is_wrong(served, answers, reason):
    page = served.ask(f"{served.gm}start?ask=ready&{answers}").text
    assert reason in page
    assert "What is your Stronghold called?" in page


def test_a_pack_is_checked_and_then_goes_into_the_founding(served):
    assert "refused" in done(served, "use a pack", pack=upload(served, "pack.toml", b"[regions"))
    pack = (EXAMPLES / "pack.toml").read_text("utf-8")
    first_step = done(served, "use a pack", pack=upload(served, "pack.toml", pack.encode()))["page"]
    last_step = first_step.replace("names", "ready") + "&name=Dun&player1=Ana"
    [found] = Offered(served.ask(served.gm + last_step).text).acts
    done(served, "found", **found["fields"])
    assert world_of("dun.warlog").campaign.pack == pack


def test_a_backup_and_a_dump_move_in_and_nothing_is_overwritten(served, tmp_path):
    with Table(file=str(tmp_path / "old.warlog")).with_heroes().campaign as old, old.visit():
        dump = "".join(safekeeping.dump(old.journal, lambda steps, count: steps))
        state = old.state()
    done(served, "found", name="Old", players=["Ana"])
    first = Path("old.warlog").read_bytes()
    for name, data in {"old.backup": (tmp_path / "old.warlog").read_bytes(), "old.jsonl": dump.encode()}.items():
        assert done(served, "move in", file=upload(served, name, data))["page"] == "season"
        with Campaign.open(served.host.table.target) as moved:
            assert moved.state() == state
    assert files() == ["old-2.warlog", "old-3.warlog", "old.warlog"]
    assert Path("old.warlog").read_bytes() == first


@pytest.mark.parametrize("data", [b"", b"{}", b"\x89PNG\x00\x00", b"SQLite format 3\x00 and no more", b"name = 3"])
def test_a_file_that_is_no_campaign_leaves_nothing_behind(served, data):
    key = upload(served, "odd.bin", data)
    assert key not in done(served, "move in", file=key)["refused"]
    assert files() == []


def test_the_demo_is_played_with_progress(served, monkeypatch, tmp_path):
    script = tmp_path / "short.txt"
    script.write_text("new --name Highmoor --players Ana\nhero add Mira\n")
    monkeypatch.setattr("warlog.cli.tools.demo.DEMO", script)
    monkeypatch.setattr("warlog.web.jobs.PATIENCE_SECONDS", 0)
    replies = [served.ask(served.gm + "act", {"words": "demo"}).json]
    while "job" in replies[-1]:
        replies.append(served.ask(f"{served.gm}job/{replies[-1]['job']}").json)
    assert any(reply.get("steps") for reply in replies)
    assert replies[-1]["page"] == "season"
    assert "mira" in world_of("demo.warlog").heroes


def test_no_posted_value_names_a_file_outside_the_folder(served, tmp_path):
    outside = tmp_path / "outside.warlog"
    Campaign.create(outside, New(**DUN)).close()
    before = outside.read_bytes()
    for path in (str(outside), "../outside.warlog", "..\\outside.warlog", "*"):
        assert "no campaign called" in done(served, "open", campaign=path)["refused"]
        assert "no longer held" in done(served, "move in", file=path)["refused"]
        assert "no longer held" in done(served, "use a pack", pack=path)["refused"]
        assert "no longer held" in done(served, "found", **DUN, pack=path)["refused"]
        assert "refused" in done(served, "found", **DUN, file=path)
        assert "refused" in done(served, "demo", file=path)
        assert "refused" in done(served, "new", **DUN, file=path)
        assert "no longer held" in served.ask(f"{served.gm}start?ask=names&pack={path}").text
    assert served.host.table is None
    for name in ("../outside", str(tmp_path / "elsewhere"), "\u9f8d" * 200):
        assert "told" in done(served, "found", name=name, players=["Ana"])
    assert "told" in done(served, "move in", file=upload(served, "../../up.warlog", before))
    assert [bool(re.fullmatch(r"[\w-]+\.warlog", name)) for name in files()] == [True] * 4
    assert list(tmp_path.glob("*.warlog")) == [outside]
    assert outside.read_bytes() == before


def test_players_can_neither_see_the_folder_nor_begin_anything(served):
    Campaign.create("private.warlog", New(**DUN)).close()
    page = served.ask(served.players + "?ask=names").text
    assert "private" not in page
    assert Offered(page).words == set()
    assert served.ask(served.players + "start").status == 404
    for words, fields in {"found": DUN, "demo": {}, "open": {"campaign": "private.warlog"}}.items():
        assert served.ask(served.players + "act", {"words": words, "fields": fields}).status == 403
    assert files() == ["private.warlog"]
    assert served.host.table is None
