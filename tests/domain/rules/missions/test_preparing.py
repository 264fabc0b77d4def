"""A map and foes are kept for a mission, in secret, until its conflict starts from them."""

import re

import pytest

from tests.projections.exports.exporting import FORMATS, exported
from tests.table import Table, command
from warlog.domain.model.campaign.campaign import MissionPrepared, Warned
from warlog.projections.command_line import quoted

OAKS = "conquest north-oaks"
SKIRMISH = 'map = "S . ."\n[[foes]]\nname = "Marker"\nskills = { fighting = 3 }\nat = "2,0"\n'
FOE = '[[foes]]\nname = "Marker"\n'
BATTLE = '[[enemy]]\nname = "Marker"\n'
WAR = 'size = "6x6"\narmies = [{name = "Marker", at = "0405", controller = "gm"}]\n'
KINDS = [
    (OAKS, "skirmish", SKIRMISH),
    ("alliance sunriders", "diplomacy", FOE),
    ("heist sunriders", "infiltration", FOE),
    ("conquest maplewood", "warfare", FOE),
    (OAKS, "battle", BATTLE),
    ("conquest maplewood", "overworld", WAR),
]


def prepare(file, more=""):
    return f"mission prepare {more} --from {quoted(file)}"


def kept(table):
    return [(str(each.plan), each.kind, each.file) for each in table.world.campaign.prepared]


def foes(table):
    return set(table.world.encounter.names().values())


@pytest.fixture
def table():
    table = Table().with_heroes()
    table(f"mission plan {OAKS}", prepare(SKIRMISH))
    return table


@pytest.mark.parametrize(("plan", "kind", "file"), KINDS)
def test_a_bare_start_starts_from_what_was_prepared(plan, kind, file):
    table = Table().with_heroes()
    table(f"mission plan {plan}", prepare(file))
    assert [type(each) for each in table.events()] == [MissionPrepared]
    assert kept(table) == [(plan, kind, file)]
    assert "Marker" in table("show mission")
    table.mission(plan, "mira tam wren")
    starts = [line for line in table.offered if " start" in line]
    assert starts[:2] == ["challenge start", f"{kind} start"]
    assert starts.count(f"{kind} start") == 1
    table(f"{kind} start")
    assert "Marker" in foes(table)
    assert kept(table) == []
    table("show mission", "show mission --for players")
    table.refused(prepare(file), "The conflict has begun")
    table("undo")
    assert kept(table) == [(plan, kind, file)]


def test_it_is_checked_against_the_missions_own_difficulty(table):
    strong = SKIRMISH.replace("fighting = 3", "fighting = 7")
    table(prepare(strong))
    assert len(table.events(Warned)) == 1
    table(prepare(strong, "conquest cantlands"))
    assert table.events(Warned) == []


def test_it_is_checked_against_the_missions_own_role():
    table = Table().with_heroes()
    table("threat add echo-lake warfare 4", "mission plan threat echo-lake")
    file = 'map = "S\\n.\\n."\n[[foes]]\nname = "Marker"\nat = "0,0"\n'
    table.refused(prepare(file), "foes[1]", status=2)
    table(prepare(file, "conquest maplewood"))


def test_every_mistake_is_reported(table):
    file = 'map = ". ."\n[[foes]]\nname = "A"\nskills = { juggling = 1 }\n[[foes]]\nname = "B"\ntier = "hero"\n'
    table.refused(prepare(file), "3 mistakes", status=2)


@pytest.mark.parametrize(
    ("line", "reason", "status"),
    [
        ("mission prepare", "either --from FILE or --discard", 2),
        (prepare(SKIRMISH, "--discard"), "either --from FILE or --discard", 2),
        (prepare(FOE, "--as warfare"), "conflict is skirmish", 1),
        ("mission prepare heist --discard", f"prepared missions: {OAKS}", 1),
    ],
)
def test_what_makes_no_sense_is_refused(table, line, reason, status):
    table.refused(line, reason, status=status)


def test_it_needs_a_mission_but_no_heroes():
    table = Table()
    table.refused(prepare(SKIRMISH), "No mission is planned")
    table(prepare(SKIRMISH, OAKS))
    assert kept(table) == [(OAKS, "skirmish", SKIRMISH)]


def test_it_stays_with_its_own_mission_when_the_plan_changes(table):
    table.mission("conquest sightrock", "mira tam wren")("skirmish start")
    assert "Marker" not in foes(table)
    assert kept(table) == [(OAKS, "skirmish", SKIRMISH)]
    table("mission prepare conquest north --discard")
    assert kept(table) == []


def test_a_fight_that_stands_alone_or_is_made_up_does_not_use_it(table):
    table("skirmish start --no-map")
    assert "Marker" not in foes(table)
    table("undo")
    table.mission(OAKS, "mira tam wren")("skirmish start --quick")
    assert "Marker" not in foes(table)
    assert len(kept(table)) == 1


def test_one_that_the_real_party_does_not_fit_is_not_offered():
    table = Table().with_heroes()
    table("hero add Zed", "mission plan conquest maplewood")
    table(prepare('[[forces]]\ncommander = "zed"\nunits = "militia=1"\n'))
    table.mission("conquest maplewood", "mira tam wren")
    assert "warfare start" not in table.offered
    assert "no longer fits" in table("next")
    table.refused("warfare start", "cannot start from what was prepared")
    table("mission prepare --discard", "warfare start")


def test_amending_it_changes_the_conflict_that_started_from_it(table):
    entry = table.campaign.head
    table.mission(OAKS, "mira tam wren")("skirmish start")
    table(f"amend {entry} -- {prepare(SKIRMISH.replace('Marker', 'Troll'))}")
    assert "Troll" in foes(table)
    assert "Marker" not in foes(table)


def test_it_survives_a_script_and_a_set_up(table):
    script = table("export --format script --for gm").splitlines()
    _, *lines = (line for line in script if line and not line.startswith("#"))
    replayed = Table()
    replayed(*lines)
    setup = table("export --format setup --for gm")
    moved = Table(f"--from {quoted(setup)}")
    assert kept(replayed) == kept(moved) == [(OAKS, "skirmish", SKIRMISH)]
    assert command(lines[-1]).file == SKIRMISH


@pytest.mark.parametrize("as_json", ["", "--json"])
@pytest.mark.parametrize(
    "line",
    ["show", "show mission", "show north-oaks", "list missions oaks --full", "log", "diff 1", "why prepared"],
)
def test_no_players_view_tells_of_it(table, line, as_json):
    table.mission(OAKS, "mira tam wren")
    text = table(f"{line} --for players {as_json}")
    assert not re.search(r"marker|secret\)|are prepared|S \. \.", text, re.IGNORECASE)


@pytest.mark.parametrize("format", FORMATS)
def test_no_players_export_tells_of_it(table, format):
    table.mission(OAKS, "mira tam wren")
    assert not re.search("marker|prepared", exported(table, format), re.IGNORECASE)


def test_the_log_names_the_mission_that_was_prepared(table):
    assert "Conquest of North Oaks" in table(prepare(SKIRMISH))


def test_another_way_to_start_the_conflict_says_that_it_sets_the_preparation_aside(table):
    table.mission(OAKS, "mira tam wren")
    warned = {each["command"]: "without what was prepared" in each["summary"] for each in table.json("next")["actions"]}
    assert warned["skirmish start --quick"]
    assert not (warned["skirmish start"] or warned["challenge start"])
