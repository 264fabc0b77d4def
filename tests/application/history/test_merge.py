"""Two copies of one campaign."""

import shutil
from pathlib import Path

import pytest

from tests.application.log_texts import texts
from tests.table import Table
from warlog.application import Campaign


def copy_of(file, name):
    shutil.copy(file, name)
    return Table(campaign=Campaign.open(name))


@pytest.fixture
def copies():
    """Each has the entries 1 to 3: the founding, a session's start and the note Shared."""
    ours = Table(file="ours.warlog")
    ours("session start", "note Shared")
    return ours, copy_of("ours.warlog", "theirs.warlog")


def tip(table):
    return table.campaign.history().tip.number


def test_if_only_the_other_has_played_on_the_head_follows_and_that_file_is_untouched(copies):
    ours, theirs = copies
    theirs("session start --title Away", "note Theirs --by Ben")
    before = Path("theirs.warlog").read_bytes()
    ours("mark here", "merge theirs.warlog", "note Ours")
    assert texts(ours)[1:] == ["Shared", "Theirs", "Ours"]
    [came], [wrote] = (each.json("log --grep Theirs")["entries"] for each in copies)
    assert came == wrote | {"entry": 6}
    assert texts(ours, "--session 2") == ["Theirs", "Ours"]
    assert Path("theirs.warlog").read_bytes() == before


def test_the_head_follows_an_undo_too(copies):
    ours, theirs = copies
    theirs("undo")
    assert ours.json("merge theirs.warlog")["entry"] == 1


def test_an_undo_of_ours_is_not_overridden(copies):
    ours, theirs = copies
    ours("undo")
    theirs("note Theirs")
    assert "Both copies have played on" in ours("merge theirs.warlog")
    assert ours.campaign.head == 1


@pytest.mark.parametrize(
    ("purpose", "told"),
    [("Go to", ["Theirs"]), ("Run its", ["Ours", "Theirs"]), ("Run our", ["Theirs", "Ours"])],
)
def test_if_both_have_played_on_each_way_that_is_offered_works(copies, purpose, told):
    ours, theirs = copies
    ours("note Ours")
    theirs("note Theirs")
    said = ours("merge theirs.warlog")
    assert "They part after entry 3" in said
    assert texts(ours)[2:] == ["Ours"]
    [offer] = [line for line in said.splitlines() if purpose in line]
    ours(offer.partition(purpose)[0].replace("warlog", ""))
    assert texts(ours)[2:] == told
    theirs("merge ours.warlog")
    assert texts(theirs)[2:] == told


def test_merging_twice_or_back_and_forth_adds_nothing(copies):
    ours, theirs = copies
    ours("note Ours", "mark here")
    theirs("note Theirs", "mark here")
    ours("merge theirs.warlog")
    theirs("merge ours.warlog")
    tips = tip(ours), tip(theirs)
    ours("merge theirs.warlog", "merge ours.warlog")
    theirs("merge ours.warlog")
    assert (tip(ours), tip(theirs)) == tips
    assert (texts(ours, "--to here")[-1], texts(theirs, "--to here")[-1]) == ("Ours", "Theirs")


def test_one_command_typed_twice_in_a_second_is_two_entries(copies):
    ours, theirs = copies
    theirs(*["note Again", "undo"] * 3)
    assert "Brought in 6 entries" in ours("merge theirs.warlog")


def test_their_sessions_take_the_next_numbers_with_all_that_was_said_of_them(copies):
    ours, theirs = copies
    ours("session start --title Home", "note Ours")
    theirs("session end", "note Theirs", "note Secret", "hide 6", "session start --at 5", "session edit 2 --title Away")
    assert "Its session 2 is Session 3: Away here." in ours("merge theirs.warlog")
    ours("rerun 8", "note Later")
    assert texts(ours, "--session 3 --for players") == ["Theirs"]
    assert texts(ours, "--session 2") == ["Ours", "Later"]
    assert "Theirs" not in ours("export --session 2")


def test_only_what_is_new_is_run_again_after_a_second_merge(copies):
    ours, theirs = copies
    ours("note Ours")
    theirs("note One")
    ours("merge theirs.warlog", "rerun 5")
    ours.refused("rerun 5", "already")
    theirs("note Two")
    ours("merge theirs.warlog", "rerun 9")
    assert texts(ours)[2:] == ["Ours", "One", "Two"]


def test_play_that_does_not_fit_after_ours_is_listed(copies):
    ours, theirs = copies
    ours("season start --by Ana")
    theirs("season start --by Ben", "note Theirs")
    ours("merge theirs.warlog")
    ours.refused("rerun 6", "rerun 6 --skip 5")


def test_another_campaign_is_refused(copies):
    ours, _ = copies
    Table(seed=2, file="other.warlog")
    ours.refused("merge other.warlog", "another campaign")
    ours.refused("merge missing.warlog", "no campaign file", status=3)


def test_a_damaged_copy_brings_in_nothing(copies):
    ours, theirs = copies
    theirs("note Sound", "note Damaged")
    file = Path("theirs.warlog")
    file.write_bytes(file.read_bytes().replace(b"Damaged", b"Mangled"))
    ours.refused("merge theirs.warlog", "theirs.warlog", status=3)
    assert tip(ours) == 3


def test_a_copy_that_merged_ours_and_has_not_chosen_is_not_followed(copies):
    ours, theirs = copies
    ours("note Ours")
    theirs("note Theirs", "merge ours.warlog")
    assert "Both copies have played on" in ours("merge theirs.warlog")
    theirs("mark here")
    ours("merge theirs.warlog")
    assert texts(ours)[2:] == ["Ours"]


def test_following_a_copy_that_chose_its_own_line_says_what_is_left_out(copies):
    ours, theirs = copies
    ours("note Ours")
    theirs("note Theirs", "merge ours.warlog", "note More")
    assert "leaves out 1 entry that stood here. `warlog rerun 4`" in ours("merge theirs.warlog")
    ours("rerun 4")
    assert texts(ours)[2:] == ["Theirs", "More", "Ours"]


def test_a_mend_that_a_rerun_does_not_carry_over_is_pointed_out(copies):
    ours, theirs = copies
    ours("note Ours")
    theirs("amend 3 -- note Mended", "note Theirs")
    assert "`warlog diff 3 6`" in ours("merge theirs.warlog")
    ours.refused("rerun 6", "`warlog diff 3 6`")
    assert "not carried over" in ours("rerun 7")
    assert texts(ours)[1:] == ["Shared", "Ours", "Theirs"]
