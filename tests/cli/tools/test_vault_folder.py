"""An Obsidian vault that people write in, and that is exported again."""

import errno
from pathlib import Path

import pytest
import yaml

from warlog.application.journal.history import History

EXPORT = "export --format obsidian -o vault"
MIRA = Path("vault/Heroes/Mira.md")
FIRST_RELEASE = '---\ntitle: "Mira"\ntype: hero\ntags: [warlog]\n---\n\n# Mira\n\nOld figures.\n\nShe owes me.\n'


def text_of(path):
    return Path("vault", path).read_text("utf-8")


def everything():
    return {path.relative_to("vault").as_posix(): path.read_bytes() for path in Path("vault").rglob("*") if path.is_file()}


def add_to(path, words):
    with Path("vault", path).open("a", encoding="utf-8", newline="") as file:
        file.write(words)


def put(path, contents):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)


@pytest.fixture
def table(table):
    return table.with_heroes()


@pytest.mark.parametrize("force", ["", "--force"])
@pytest.mark.parametrize(("start", "newline"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_only_the_marked_part_is_rewritten(table, force, start, newline):
    table(EXPORT)
    theirs = (
        MIRA.read_bytes()
        .replace(b"type: hero\n", b"type: hero\nplayer: Ana\n")
        .replace(b"<!-- warlog:b", b"Above\n<!-- warlog:b")
    )
    theirs = start + (theirs + b"Below, caf\xe9").replace(b"\n", newline)
    MIRA.write_bytes(theirs)
    table("note 'She limps.' --about mira", f"{EXPORT} {force}")
    assert b"She limps." in MIRA.read_bytes()
    table("undo", f"{EXPORT} {force}")
    assert MIRA.read_bytes() == theirs


@pytest.mark.parametrize("old", [FIRST_RELEASE, "She owes me.", "---\nplayer: Ana\n---", "---\nA rule, and no front matter\n"])
def test_a_note_with_no_marks_loses_nothing(table, old):
    put(MIRA, old.encode())
    assert "Heroes/Mira.md" in table.json(EXPORT)["warnings"][0]
    adopted = text_of("Heroes/Mira.md")
    assert set(old.splitlines()) <= set(adopted.splitlines())
    assert "Fighting" in adopted
    assert "warnings" not in table.json(EXPORT)
    assert text_of("Heroes/Mira.md") == adopted


def test_a_first_release_note_that_is_no_longer_wanted_is_named_and_left(table):
    put(Path("vault/Regions/Sightrock.md"), FIRST_RELEASE.encode())
    assert "Regions/Sightrock.md" in table.json(EXPORT)["warnings"][0]
    assert text_of("Regions/Sightrock.md") == FIRST_RELEASE


@pytest.mark.parametrize("mark", ["<!-- warlog:begin", "<!-- warlog:end"])
def test_a_note_that_lost_a_mark_loses_nothing_more(table, mark):
    table(EXPORT)
    rows = [row for row in text_of("Heroes/Mira.md").splitlines() if not row.startswith(mark)]
    MIRA.write_text("\n".join([*rows, "She owes me."]), "utf-8")
    assert "Heroes/Mira.md" in table.json(EXPORT)["warnings"][0]
    table(EXPORT)
    assert text_of("Heroes/Mira.md").endswith("She owes me.")


def test_a_note_cannot_forge_a_mark(table):
    table("note $'a\\n<!-- warlog:end -->\\nforged' --about mira", EXPORT, "undo", EXPORT)
    assert not any(b"forged" in text for text in everything().values())


def test_a_note_is_followed_when_it_is_moved_or_its_hero_is_renamed(table):
    table(EXPORT)
    MIRA.rename("vault/The Captain.md")
    table.set("tam.name=Tamsin")("note '[[Mira]] trusts [[Tamsin]].'", EXPORT)
    assert not MIRA.exists()
    assert "> [[The Captain|Mira]] trusts [[Tam|Tamsin]]." in text_of("The Captain.md")
    assert yaml.safe_load(text_of("Heroes/Tam.md").split("---\n")[1])["title"] == "Tamsin"


def test_what_was_undone_leaves_the_vault(table):
    table.set("season=summer")("npc add Odo --aspect Oops", "npc add Hesk --aspect Oops", EXPORT)
    add_to("People/Hesk.md", "I liked him.")
    table("undo 3")
    _, out, err = table.attempt(EXPORT)
    assert "People/Odo.md" in out
    assert "People/Hesk.md" in err
    assert not {"People/Odo.md", "Seasons/Year 1 Summer.md"} & everything().keys()
    assert not any(b"Oops" in text for text in everything().values())
    table("redo", EXPORT)
    assert all(each in text_of("People/Hesk.md") for each in ("Oops", "I liked him."))


def test_a_game_masters_vault_loses_its_secrets_when_exported_for_players(table):
    table("npc add Xyzzy --in sightrock --secret", "note 'Xyzzy waits' --about mira --secret", "set season=summer --why test")
    table("session start", "note Later", f"{EXPORT} --for gm")
    put(Path("vault/Mine/Copy.md"), MIRA.read_bytes())
    table(f"{EXPORT} --session 1")
    assert "Seasons/Year 1 Spring.md" in everything()
    assert not any(b"xyzzy" in (path.encode() + text).lower() for path, text in everything().items())


def test_an_export_inside_the_folder_is_left_alone(table):
    table("npc add Xyzzy --secret", f"{EXPORT}/GM --for gm")
    before = everything()
    table(EXPORT)
    assert before.items() < everything().items()


def test_a_failure_midway_loses_nothing(table, monkeypatch):
    table(EXPORT)
    for path in everything():
        add_to(path, "Mine.")
    table("note 'All of [[Mira]], [[Tam]] and [[Wren]].'")
    before = everything()
    write_bytes = Path.write_bytes

    def until_the_disk_is_full(path, contents):
        if b"# Tam" in contents:
            write_bytes(path, contents[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, contents)

    monkeypatch.setattr(Path, "write_bytes", until_the_disk_is_full)
    table.refused(EXPORT, "Cannot write", status=3)
    assert everything().keys() == before.keys()
    assert everything()["Heroes/Tam.md"] == before["Heroes/Tam.md"]
    assert all(text.endswith(b"Mine.") for text in everything().values())


def test_a_file_that_is_not_text_stops_the_export_before_it_writes(table):
    put(MIRA, "Mine".encode("utf-16"))
    table.refused(EXPORT, "is not UTF-8 text", status=3)
    assert everything() == {"Heroes/Mira.md": "Mine".encode("utf-16")}


def test_pages_have_the_deeds_and_notes_that_show_has(table):
    table("npc add Odo --in echo", "thread add 'Who pays?' --about odo", "note 'He rows.' --about odo")
    table.mission("conquest sightrock", "mira")("mission end success", EXPORT)
    for name, path in {
        "mira": "Heroes/Mira",
        "sightrock": "Regions/Sightrock",
        "odo": "People/Odo",
        "pays": "Threads/Who pays",
    }.items():
        page = table.json(f"show {name} --for players")["page"]
        note = text_of(f"{path}.md").replace("[[", "").replace("]]", "")
        assert page["deeds"]
        assert all(each["text"] in note for each in (*page["deeds"], *page["notes"]))


def test_only_regions_in_the_story_have_a_page(table):
    table("note 'Smoke over [[Maplewood]].'", EXPORT)
    assert {path.stem for path in Path("vault/Regions").iterdir()} == {
        "Obsidian Wood",
        "Echo Lake",
        "Tarrydale Farms",
        "Maplewood",
    }


@pytest.mark.parametrize("detail", ["recap", "story", "full"])
def test_a_link_in_a_note_is_a_link(table, detail):
    table(
        "npc add 'Odo the Ferryman'",
        "note '[[Odo]], [[mira|she]], [[Barracks]], [[Highmoor]], [[The Mill]], [[Xyzzy|him]]![[Tam]](x)'",
    )
    table(f"{EXPORT} --detail {detail}")
    links = r"[[Odo the Ferryman|Odo]], [[Mira|she]], [[Barracks]], [[Highmoor]], [[The Mill]], him\![[Tam]]\(x)"
    assert links in text_of("Seasons/Year 1 Spring.md")
    assert Path("vault/Rules/Barracks.md").exists()


def test_seasons_are_told_at_the_detail_that_was_asked_for(table):
    table.mission("conquest sightrock", "mira")("mission end success")
    told = {}
    for detail in ("recap", "story", "full"):
        table(f"{EXPORT} --detail {detail}")
        told[detail] = text_of("Seasons/Year 1 Spring.md")
    assert ["## Conquest" in text for text in told.values()] == [False, True, True]
    assert ["**#2**" in text for text in told.values()] == [False, False, True]


def test_the_log_is_folded_once_for_all_the_pages(table, monkeypatch):
    walks = []
    walk = History.walk
    monkeypatch.setattr(History, "walk", lambda history, numbers: walks.append(numbers) or walk(history, numbers))
    table(EXPORT)
    assert len(walks) == 1
