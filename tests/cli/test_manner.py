"""How lines are read and answered."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.program import attempt, warlog
from tests.table import Table
from warlog.application import WarlogError
from warlog.cli.catalogue import FIRST_WORDS
from warlog.cli.help import TOPICS
from warlog.cli.syntax.words import split, split_at_prompt
from warlog.domain.fate.zones import read_grid
from warlog.projections.command_line import quoted

NEW = "new a.warlog --name Highmoor --players Ana,Ben --seed 1"


def test_the_campaign_is_named_by_flag_or_variable_or_is_the_only_one(monkeypatch):
    assert attempt("show").status == 3
    assert "-c" not in warlog(NEW).out
    assert "Name it with -c" in warlog("show", "new b.warlog --name Other --players Cai").out
    assert "a.warlog or b.warlog" in attempt("show").err
    monkeypatch.setenv("WARLOG_CAMPAIGN", "b.warlog")
    assert warlog("show").out.startswith("Other")
    assert warlog("-c a.warlog show --json") == warlog("--json show --campaign=a.warlog")


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("muster dragons", 1, "Choose"),
        ("build great", 1, "could be"),
        ("muster militia --pay food=5", 1, "Your food dice are 6, 4"),
        ("gather", 1, "Try: warlog feed"),
        ("mustr militia", 2, "Did you mean muster"),
        ("muster", 2, "For example"),
        ("muster militia --cuont 2", 2, "--count"),
        ("muster militia --count many", 2, "--count"),
        ("muster militia --pay food=9", 2, "faces from 1 to 6"),
        ("season", 2, "start"),
        ("reroll food=4 --dice 1,2", 1, "1 six-sided die"),
        ("reroll food=4 --dice ore=1", 1, "fit no roll"),
        ("reroll food=4 --dice oops", 2, "Cannot read the dice"),
        ("hero import missing.csv", 2, "missing.csv"),
        (f"note {'x' * 20_001}", 2, "limit"),
        (f"reroll food=4 --dice {','.join('1' * 501)}", 2, "limit"),
        ("muster militia --count 201", 2, "200"),
    ],
)
def test_bad_input_gets_its_status_and_a_message_that_says_what_to_do(table, line, status, cause):
    table.upkeep(food="6,4", luxuries="1").refused(line, cause, status=status)
    error = json.loads(table.attempt(f"{line} --json")[1])
    assert (error["ok"], error["error"]["status"]) == (False, status)


@pytest.mark.parametrize("name", ["Boar\u2019s_HOLLOW", '"boars hollow"', "boar's-hollow", "holl", "bóars-h"])
def test_a_name_matches_however_it_is_typed(table, name):
    assert table(f"show {name}").startswith("Boar's Hollow")


@pytest.mark.parametrize("text", ["-2 to morale", "-c is for campaign", "Room#3", "--json please"])
def test_text_that_looks_like_an_option_is_a_value(table, text):
    assert table.json(f"note {quoted(text)}")["text"] == text


def test_under_table_dice_every_missing_roll_is_named():
    table = Table("--option dice=table").set("step=threats")
    table.refused("gather --dice food=1,2,3", "timber (2 six-sided dice), ore")
    table('gather --dice "1,2,3 luxuries=6 4,4 5,5 2,2"')
    assert table.stronghold["pool"]["mana"] == [2, 2]


def test_a_script_is_kept_whole_or_names_the_line_that_failed():
    script = "# An evening\nnew --name A --players P\n\nwarlog season start\nfeed\n"
    ran = attempt("-c a.warlog run -", stdin=script)
    assert (ran.status, "line 5" in ran.err, ran.out, list(Path().iterdir())) == (1, True, "", [])
    warlog("-c a.warlog run -", stdin=script.replace("feed", "gather"))
    assert attempt("run -", stdin="feed\nseason start").status == 1
    assert warlog("run - --dry-run", "show --json", stdin="feed").json["entry"] == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_from_a_word_processor_reads_the_same(encoding):
    Path("evening.txt").write_text(
        "NOTE \u201cZoë\u2019s toll\u201d \u2013secret\r\nSet stability=\u20132 --why \u2018a b\u2019\r\n",
        encoding,
        newline="",
    )
    warlog(NEW, "run evening.txt")
    assert warlog("log -n 2 --json").json["entries"][0]["command"] == 'note "Zoë\u2019s toll" --secret'
    assert warlog("show --json").json["stronghold"]["stability"] == -2


def test_the_json_shell_answers_each_line_with_one_and_goes_on_after_a_refusal():
    warlog(NEW)
    answers = warlog("shell --json", stdin='gather\nseason start\nnote "open\nshow\nhelp\n').out.splitlines()
    assert [json.loads(each)["ok"] for each in answers] == [False, True, False, True, True]


def test_help_fits_two_screens_and_names_every_command():
    assert {word for rows in TOPICS.values() for words in rows for word in words.split()} == set(FIRST_WORDS)
    assert len(warlog("--help").out.splitlines()) <= 60
    muster = warlog("muster --help").out
    assert "Example: warlog muster" in muster
    assert "<str>" not in muster
    assert "season start" in warlog("season --help").out


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["muster", "--help"],
        ["export", "--help"],
        ["odds", "check", "1", "--against", "1"],
    ],
)
def test_help_does_not_import_the_database(arguments):
    code = f"import sys; from warlog.cli.main import main; main({arguments}); sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.parametrize("line", ["undo", "log", "show encounter", "skirmish pass"])
def test_a_command_in_a_skirmish_imports_no_other_kind_of_encounter(line):
    warlog(NEW, "skirmish start --quick", "skirmish pass")
    code = (
        f"import sys; from warlog.cli.main import main; assert main({line.split()}) == 0; "
        "sys.exit('warlog.domain.encounters.warfare' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@given(st.lists(st.text(st.characters(codec="utf-8")), max_size=4))
@example(["\u2014and", "\u2013why=not", "~/x", "C:\\Vault\\", 'it\'s \\ "so"'])
def test_any_words_survive_being_written_as_a_line(words):
    line = " ".join(map(quoted, words))
    assert split(line) == split_at_prompt(line, windows=False) == split_at_prompt(line, windows=True) == words


@pytest.mark.parametrize(
    ("windows", "typed", "words"),
    [
        (True, r"-c \\nas\games\x.warlog", ["-c", r"\\nas\games\x.warlog"]),
        (True, r"-o C:\Vault\ --force", ["-o", "C:\\Vault\\", "--force"]),
        (True, r'-o "C:\My Vault\" --force', ["-o", "C:\\My Vault\\", "--force"]),
        (True, r"C:\Users\O'Brien\a.csv 'C:\a b'", [r"C:\Users\O'Brien\a.csv", r"C:\a b"]),
        (False, r"roster\ \(1\).csv Q\&A.csv", ["roster (1).csv", "Q&A.csv"]),
    ],
)
def test_at_the_prompt_a_path_is_read_as_its_system_writes_it(windows, typed, words):
    assert split_at_prompt(typed, windows=windows) == words


def test_a_path_may_start_from_the_home_folder_and_a_text_is_left_alone(monkeypatch):
    Path("home/My Games").mkdir(parents=True)
    Path("home/roster.csv").write_text("Name\nMira\n")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path("home").absolute()))
    warlog(NEW, "shell", stdin='hero import ~/*.csv\nnote ~/x\nbackup "~/My Games/b.db"\ndump -o ~/d.jsonl\n')
    told = [each["text"] for each in warlog('-c "~/My Games/b.db" log --json').json["entries"]]
    assert (told[1:], Path("home/d.jsonl").exists()) == (["Mira joins the heroes.", "~/x"], True)


def test_a_script_splits_the_same_on_every_system():
    assert split(r'~/x a\ b\(1\) \\n "q\"" C:\dir') == ["~/x", r"a b\(1\)", r"\n", 'q"', r"C:\dir"]


JUNK = st.text("yY0123456789-+:=,;.#_ \n\"'$\\\u201c\u2212\u0663eSms", max_size=14) | st.text(max_size=6)


@given(JUNK)
def test_a_line_or_a_map_gives_a_result_or_a_clean_error(text):
    for read in (split, lambda text: read_grid(text, ".#S")):
        try:
            assert read(text) is not None
        except WarlogError as error:
            assert error.status == 2


@settings(max_examples=250)
@given(
    st.sampled_from(
        [
            "reroll food=4 --dice",
            "show --at",
            "log --session",
            "muster militia --pay",
            "undo",
            "plan",
            "why",
            "set --why x",
            "season start --dice",
            "hero add A --skills",
            "replay",
        ]
    ),
    JUNK,
)
def test_dice_moments_and_figures_give_a_result_or_a_clean_error(line, text):
    assert FUZZED.attempt(f"{line} {quoted(text)} --dry-run")[0] in (0, 1, 2)


FUZZED = Table().upkeep(food="6,4", luxuries="1")


def test_choices_in_a_list_may_be_shortened_too():
    table = Table().with_heroes().mission("heist gravewood", "wren")
    table("mission end success --steal lux")
    assert table.stronghold["windfall"]["luxuries"] > 0


def test_next_gives_fights_that_stand_alone_one_line_and_a_missions_own_in_full():
    table = Table().with_heroes()
    assert ("skirmish start," in table("next"), "--quick" in table("next")) == (True, False)
    assert "skirmish start --quick" in table.offered
    assert "warfare start --quick" in table.mission("conquest maplewood", "mira")("next")


def test_colour_codes_pasted_from_a_terminal_are_no_part_of_a_name():
    table = Table()
    table("hero add '\x1b[1;31mMira\x1b[0m' --skills fighting=4")
    assert table.state["heroes"]["mira"]["name"] == "Mira"


@pytest.mark.parametrize(
    ("line", "script"),
    [("run - --expect {}", "note Hi"), ("run -", "note Hi --expect {}"), ("shell --expect {}", "note Hi")],
)
def test_expect_guards_scripts_and_the_shell(line, script):
    warlog("new a.warlog --name A --players P", "note First")
    ran = [attempt(line.format(entry), script.format(entry)) for entry in (1, 2)]
    assert ([each.status for each in ran], "moved on" in ran[0].err) == ([1, 0], True)
    assert warlog("show --json").json["entry"] == 3


def test_a_campaign_named_on_one_line_of_the_shell_is_for_that_line_alone():
    warlog("new a.db --name A --players P", "new b.db --name B --players P")
    warlog("-c a.db shell", stdin="note One -c b.db\nnote Two\nshow -c missing.db\nnote Three\n")
    assert [warlog(f"-c {file} show --json").json["entry"] for file in ("a.db", "b.db")] == [3, 2]


@pytest.mark.parametrize("columns", ["40", "80"])
def test_next_never_breaks_a_command_across_lines(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    table = Table().with_heroes().upkeep(food="6,6,5,4,4", timber="6,5", luxuries="3,3")
    table("aspect add 'A Long Tale of Woe That Goes On and On' --invokes 1", "warfare start --quick")
    printed = [line.split("  ")[0] for line in table("next").splitlines()]
    assert [each for each in table.offered if each not in printed] == []
    assert max(map(len, table.offered)) > 40
