"""Every example in the manual and in `--help` is run."""

import re
from pathlib import Path

import pytest
import uvicorn

from tests.examples import MANUAL, blocks, play
from tests.generated import GENERATED
from tests.program import ROOT, warlog
from tests.scripted import SCRIPTS, TRANSCRIPT, lines_of
from warlog.application import Campaign
from warlog.cli.catalogue import every_declaration
from warlog.domain.catalogue import every_event
from warlog.projections.command_line import quoted

PAGES = [*MANUAL, *sorted(ROOT.glob("docs/commands/*.md")), ROOT / "CONTRIBUTING.md"]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("page", [each for each in MANUAL if blocks(each, "console")], ids=lambda page: page.name)
def test_a_pages_examples_run_and_print_what_it_shows(page):
    for step in play(page):
        assert step.is_true, f"{step.line}\n{step.printed}\nRun: python -m tests.examples {page}"


def test_the_python_example_runs():
    [example] = blocks(ROOT / "docs/programs.md", "python")
    exec(example, {})
    assert warlog("show --json").json["entry"] == 4


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8"))
    local = [(page.parent / file if file else page, anchor) for file, anchor in links if "://" not in file]
    assert [file for file, _ in local if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in local if anchor and anchor not in anchors_of(file)] == []


@pytest.mark.parametrize("file", GENERATED, ids=lambda file: file.name)
def test_a_generated_file_is_up_to_date(file):
    assert file.read_text("utf-8") == GENERATED[file](), "Run scripts/generate."


def test_the_readme_quotes_the_whole_of_a_real_recap():
    [quote] = re.findall(r"(?m)(?:^>.*\n)+", (ROOT / "README.md").read_text("utf-8"))
    recap = warlog("demo demo.warlog", "-c demo.warlog export --session 5 --detail recap").out
    assert squeezed(re.sub(r"(?m)^[> ]+", "", quote)) == squeezed(re.sub(r"(?m)^> ", "", recap))


def test_the_scripts_run_and_between_them_record_every_event():
    """A release is frozen from them, so an event that they miss would have no stored example."""
    recorded = set()
    for number, script in enumerate(SCRIPTS):
        entries = warlog(f"-c {number}.warlog run {quoted(str(script))} --json").json["entries"]
        assert entries > 1, script
        with Campaign.open(f"{number}.warlog") as campaign:
            for entry in campaign.journal.entries(range(1, campaign.journal.tip() + 1)):
                recorded.update(each.event.topic for each in entry.events)
    assert every_event().keys() - recorded == set()


def test_the_tools_examples_run(monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    monkeypatch.setenv("WARLOG_CAMPAIGN", "highmoor.warlog")
    Path("evening.txt").write_text("note A line from a script.")
    warlog(*lines_of(TRANSCRIPT))
    assert warlog("-c highmoor.loaded check --json").json["entries"] == 3


def test_every_commands_example_is_a_line_that_is_run():
    run = set(lines_of(TRANSCRIPT))
    for script in SCRIPTS:
        run.update(lines_of(script))
    assert [each.example for each in every_declaration().values() if each.example not in run] == []


def test_the_demo_plays_two_years_with_a_skirmish_and_a_costly_conquest():
    chronicle = warlog("demo kept.warlog").out
    assert all(each in chronicle for each in ("### Winter, year 2", "# The skirmish", "took Maplewood"))
    assert "Casualties at Maplewood" in warlog("why stability").out
    assert "Minim" not in chronicle
    assert warlog("brief --json").json["missing"] == []
