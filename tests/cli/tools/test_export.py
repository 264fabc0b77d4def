"""Where an export goes."""

from pathlib import Path


def test_notes_for_obsidian_need_a_folder_and_leave_other_notes_alone(table):
    table.with_heroes().refused("export --format obsidian", "need a folder", status=2)
    table("export --format obsidian -o vault")
    stray = next(Path("vault").glob("*/*.md")).with_name("Mine.md")
    stray.write_text("My own")
    others = table.json("export --format obsidian -o vault")["others"]
    assert others == [stray.relative_to("vault").as_posix()]


def test_a_file_that_cannot_be_written_is_named(table):
    table.refused("export -o missing/out.md", "Cannot write", status=3)
