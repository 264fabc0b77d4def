"""Heroes from rosters, workbooks and Fari characters."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.player import assert_replays

ROSTER = "Name,Concept,Fighting,Athletics,Lore\nZoë,Café Brawler,4,3,\nTam,,-1,,2\n"
WANTED = {"zoe": ("Zoë", {"fighting": 4, "athletics": 3}), "tam": ("Tam", {"fighting": -1, "lore": 2})}


def imported(table, data, options=""):
    Path("heroes").write_bytes(data.encode() if isinstance(data, str) else data)
    table.told = table(f"hero import heroes {options}")
    return {id: (hero["name"], hero["skills"]) for id, hero in table.state["heroes"].items()}


@pytest.mark.parametrize(
    "saved",
    [
        ROSTER,
        ROSTER.encode("utf-8-sig"),
        ROSTER.encode("utf-16"),
        ROSTER.encode("utf-16-le"),
        ROSTER.encode("cp1252"),
        ROSTER.replace("\n", "\r\n"),
        ROSTER.replace(",", "\t"),
        "sep=;\n" + ROSTER.replace(",", ";"),
        "Our heroes, year 2\n\n" + ROSTER.replace("\nTam", "\n,,,,\nTam"),
        ROSTER.replace("Name,Concept,Fighting", " NAME , concept,FIGHT"),
        ROSTER.replace("4,3", "+4,Good (+3)").replace("-1", "\u22121").replace(",2\n", ",Fair\n"),
        "Hero,Great (+4),+3,Fair,-1\nZoë,Fighting,Athletics,,\nTam,,,Lore,Fighting\n",
        'Name,Skills\nZoë,"Fighting +4, athletics=3"\nTam,fighting -1; +2 Lore\n',
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(table, saved):
    assert imported(table, saved) == WANTED


def test_a_workbook(table):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    for row in (["Heroes"], [], ["Name", "Fighting", "Athletics", "Lore"], ["Zoë", 4.0, 3, None], ["Tam", -1, None, "+2"]):
        sheet.append(row)
    book.save("roster.xlsx")
    assert imported(table, Path("roster.xlsx").read_bytes()) == WANTED
    Path("broken.xlsx").write_bytes(Path("roster.xlsx").read_bytes()[:300])
    table.refused("hero import broken.xlsx", "xlsx", status=2)


def test_what_cannot_be_placed_is_warned_of_and_can_be_mapped(table):
    roster = "Name,Sneak,Shoe Size\nWren,4,38\n"
    assert imported(table, roster, "--dry-run") == {}
    assert "'Sneak' and 'Shoe Size'" in table.told
    assert imported(table, roster, '--map sneak=stealth --map "shoe size=ignore"') == {"wren": ("Wren", {"stealth": 4})}
    assert "Warning" not in table.told


def test_importing_twice_makes_no_duplicates(table):
    assert imported(table, ROSTER) == imported(table, ROSTER) == WANTED
    assert "already on the roster" in table.told


def test_one_bad_row_imports_nobody(table):
    Path("heroes.csv").write_text(ROSTER + "Ulo,,lots,,\n,,2,,\n")
    message = table.refused("hero import heroes.csv", "2 mistakes", status=2)
    assert "row 4: Fighting is 'lots'" in message
    assert "row 5: it has no name" in message


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Lore,Wits\n1,2\n", "no column called Name"),
        ("Name,Lore\n", "holds no hero"),
        ("Name,Lore\nMira,1\nMira,2\n", "listed twice"),
        ("Name,Fight,Fighting\nMira,1,2\n", "given two ranks"),
        ("{", "as JSON"),
        ('{"name": "Mira"}', "not a Fari character"),
        ('{"pages": []}', "has no name"),
        ('{"name": "Mira", "skills": [{"name": "Lore", "value": "lots"}]}', "Mira's Lore"),
    ],
)
def test_a_file_that_cannot_be_imported_says_why(table, text, reason):
    Path("heroes").write_text(text)
    table.refused("hero import heroes", reason, status=2)


def test_a_column_is_mapped_only_to_something_on_a_sheet(table):
    Path("heroes").write_text(ROSTER)
    table.refused("hero import heroes --map lore=dancing", "Cannot read --map", status=2)


def block(label, value, type="Skill"):
    return {"type": type, "label": label, "value": value}


ASPECTS = {"label": "ASPETTI", "blocks": [block("CONCETTO", "<b>Tower</b> &amp; Gate<br>", "Text")]}
BY_SKILL = {
    "label": "Skills",
    "blocks": [block("Fight", "4"), block("<i>NOTICE</i>", "+2"), block("Drive", "1"), block("Lore", "")],
}
BY_RANK = {
    "label": "Skills",
    "blocks": [block("+4 Skills: Fight", "4"), block("+2 Skills:<br>Notice, Drive", "2"), block("+1 Skills:", "1")],
}


@pytest.mark.parametrize(
    "page",
    [
        {"sections": [ASPECTS, BY_SKILL]},
        {"sections": {"left": [ASPECTS], "right": [BY_SKILL]}},
        {"rows": [{"columns": [{"sections": [ASPECTS]}, {"sections": [BY_RANK]}]}]},
    ],
)
def test_a_fari_character_is_read_by_its_shape(table, page):
    character = json.dumps({"name": "Mira", "version": 2, "pages": [page]})
    assert imported(table, character) == {"mira": ("Mira", {"fighting": 4, "wits": 2})}
    assert table.state["heroes"]["mira"]["aspects"] == {"concept": "Tower & Gate"}
    assert "'Drive'" in table.told


def test_a_rank_may_be_typed_in_full_width(table):
    assert imported(table, "Name,Great \uff08+4\uff09\nMira,Lore\n") == {"mira": ("Mira", {"lore": 4})}


def test_a_skill_with_no_rank_is_named_in_the_warning(table):
    imported(table, 'Name,Skills\nMira,"Lore 4, Wits"\n')
    assert "could not place 'Wits'" in table.told


def fari(**sections):
    page = {"sections": [{"label": label, "blocks": blocks} for label, blocks in sections.items()]}
    return json.dumps({"name": "Mira", "pages": [page]})


def test_a_translated_fari_sheet_keeps_its_skills_and_the_places_of_its_aspects(table):
    character = fari(
        Aspectos=[block("Conceito principal", "", "Text"), block("Dificuldade", "Rash", "Text")],
        Perícias=[block("lutar", "4"), block("Percepção", "2")],
        Consequências=[block("suave", "Cut", "Text")],
    )
    assert imported(table, character) == {"mira": ("Mira", {"fighting": 4, "wits": 2})}
    assert table.state["heroes"]["mira"]["aspects"] == {"trouble": "Rash"}
    assert "Mira's consequence 'Cut' is left out" in table.told


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("Stunt #1", "<b>Eagle Eye</b> - I see far"),
        ("TALENTO #1", "Eagle Eye. I see far"),
        ("Eagle Eye", "I see far"),
        ("Eagle Eye", ""),
    ],
)
def test_a_fari_stunt_is_told_from_its_description(table, label, value):
    imported(table, fari(Stunts=[block(label, value, "Text")]))
    assert table.state["heroes"]["mira"]["stunts"] == ["eagle-eye"]


def test_an_unknown_fari_stunt_and_a_sixth_aspect_are_warned_of(table):
    aspects = [block("", text, "Text") for text in ("One", "Two", "Three", "Four", "Five", "Sixth")]
    imported(table, fari(Aspects=aspects, Stunts=[block("Stunt #1", "Iron Liver: I drink", "Text")]))
    assert "'Sixth' is left out" in table.told
    assert "'Iron Liver' is no stunt" in table.told


def as_bytes(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_a_workbook_that_understates_its_size_loses_nobody(table):
    honest = zipfile.ZipFile(io.BytesIO(as_bytes(workbook(["Name", "Lore"], ["Mira", 1], ["Tam", 2]))))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as understated:
        for name in honest.namelist():
            understated.writestr(name, honest.read(name).replace(b'ref="A1:B3"', b'ref="A1:A2"'))
    assert b'ref="A1:A2"' in data.getvalue()
    assert imported(table, data.getvalue()) == {"mira": ("Mira", {"lore": 1}), "tam": ("Tam", {"lore": 2})}


def test_a_workbooks_other_sheets_and_unsaved_formulas_are_warned_of(table):
    book = workbook(["Name", "Lore"], ["Mira", "=1+1"])
    book.create_sheet("Reserves").append(["Name", "Lore"])
    book.create_sheet("Empty")
    Path("heroes.xlsx").write_bytes(as_bytes(book))
    sheets, formulas = table.json("hero import heroes.xlsx")["warnings"]
    assert "'Reserves'" in sheets
    assert "Empty" not in sheets
    assert "B2" in formulas


@pytest.mark.parametrize("cell", ["A1001", "CW2"])
def test_a_workbook_past_its_limits_is_refused_rather_than_cut(table, cell):
    book = workbook(["Name", "Lore"], ["Mira", 1])
    book.active[cell] = "Tam"
    Path("heroes.xlsx").write_bytes(as_bytes(book))
    table.refused("hero import heroes.xlsx", "limit", status=2)


@pytest.mark.parametrize(
    ("roster", "left_out"),
    [
        ("Ana,3\nName,Lore\nMira,1\n", "row 1 'Ana, 3'"),
        ("Name,Character,Lore\nAna,Mira,1\n", "the name 'Ana'"),
        ("Name,Lore,Stunts\nMira,1,\n,,Eagle Eye\n", "row 3 'Eagle Eye'"),
    ],
)
def test_what_a_roster_holds_and_is_not_read_is_named(table, roster, left_out):
    assert imported(table, roster) == {"mira": ("Mira", {"lore": 1})}
    assert f"Warning: {left_out} is left out" in table.told


def test_a_quote_that_swallows_the_later_rows_is_refused(table):
    Path("heroes.csv").write_text('Name,Concept\nMira,"Guard\nTam,Clerk\n')
    table.refused("hero import heroes.csv", "row 2 is never closed", status=2)


def test_a_fari_export_of_several_characters(table):
    characters = [json.loads(fari(Skills=[block("Lore", "3")])) | {"name": name} for name in ("Ansa", "Bo")]
    export = json.dumps({"fariType": "full", "scenes": [{"name": "Ford"}], "characters": characters})
    assert imported(table, export) == {"ansa": ("Ansa", {"lore": 3}), "bo": ("Bo", {"lore": 3})}
    assert "scenes are left out" in table.told


def test_a_fari_character_from_before_pages(table):
    fields = {"aspects": ("High Concept", "Miller"), "skills": ("Notice", "2"), "stunts": ("Eagle Eye", "")}
    old = {key: [{"name": name, "value": value}] for key, (name, value) in fields.items()}
    assert imported(table, json.dumps(old | {"name": "Mira", "notes": "Owes Tam"})) == {"mira": ("Mira", {"wits": 2})}
    mira = table.state["heroes"]["mira"]
    assert mira["aspects"] == {"concept": "Miller"}
    assert mira["stunts"] == ["eagle-eye"]
    assert "'Owes Tam'" in table.told


def test_a_stunt_is_found_under_any_heading_and_several_in_one_block(table):
    imported(table, fari(Трюки=[block("1", "Eagle Eye", "Text")], Stunts=[block("", "Powerful Attack<br>Useful Trivia", "Text")]))
    assert table.state["heroes"]["mira"]["stunts"] == ["eagle-eye", "powerful-attack", "useful-trivia"]
    assert "Warning" not in table.told


@pytest.mark.parametrize(
    ("field", "quoted"),
    [
        (block("Notizen", "Owes Tam", "Text"), "'Owes Tam'"),
        (block("Physique", [{"label": "2", "checked": True}], "SlotTracker"), "'box 2'"),
        (block("Gold", "12", "PointCounter"), "'12'"),
        (block("Drive", "lots"), "'Drive'"),
        (block("Eagle Eye", "I see far", "Text"), "'I see far'"),
    ],
)
def test_whatever_a_fari_sheet_has_filled_in_and_is_not_read_is_named(table, field, quoted):
    assert imported(table, fari(Anderes=[field])) == {"mira": ("Mira", {})}
    assert quoted in table.told.partition("Warning")[2]


def test_what_a_fari_template_comes_with_is_no_cause_for_a_warning(table):
    untouched = [
        block("Fate Points", "3", "PointCounter") | {"meta": {"max": "3"}},
        block("Credits", "https://example.org", "Link"),
        block("Stress", [{"label": "1", "checked": False}], "SlotTracker"),
        block("Drive", "0"),
    ]
    imported(table, fari(Other=untouched))
    assert "Warning" not in table.told


@pytest.mark.parametrize("files", ["a.csv b.json", "*.*"])
def test_several_files_are_one_entry(table, files):
    Path("a.csv").write_text("Name,Lore\nTam,1\n")
    Path("b.json").write_text(fari())
    assert table.json(f"hero import {files}")["entry"] == 2
    assert list(table.state["heroes"]) == ["tam", "mira"]


def test_a_mistake_in_one_of_several_files_imports_nobody(table):
    Path("a.csv").write_text("Name,Lore\nTam,1\n")
    for text, cause in (("Name,Lore\nMira,lots\n", "File 2 of 2"), ("Name,Lore\nTam,2\n", "different sheet for Tam")):
        Path("b.csv").write_text(text)
        table.refused("hero import a.csv b.csv", cause, status=2)


def test_update_brings_in_what_has_changed_and_keeps_what_the_sheet_has_no_word_on(table):
    imported(table, "Name,Concept,Trouble,Lore,Wits,Will,Stunts\nMira,Guard,Rash,3,2,1,Eagle Eye\n")
    changed = "Name,Concept,Trouble,Lore,Wits,Stunts\nMira,Captain,,4,,Useful Trivia\nTam,,,1,,\n"
    differences = """
  Lore from +3 to +4.
  Wits from +2 to 0.
  Concept from "Guard" to "Captain".
  Gains Useful Trivia.
  Loses Eagle Eye.
"""
    assert imported(table, changed)["mira"] == ("Mira", {"lore": 3, "wits": 2, "will": 1})
    assert f"--update would bring in:{differences}" in table.told
    assert imported(table, changed, "--update")["mira"] == ("Mira", {"lore": 4, "will": 1})
    assert f"has changed:{differences}" in table.told
    mira = table.state["heroes"]["mira"]
    assert mira["aspects"] == {"concept": "Captain", "trouble": "Rash"}
    assert mira["stunts"] == ["useful-trivia"]
    assert "Mira's sheet has not changed" in table("hero import heroes --update")
    assert_replays(table)


def test_a_renamed_hero_is_not_imported_again(table):
    imported(table, ROSTER)
    table.set("heroes.tam.name=Tamsin")
    assert list(imported(table, ROSTER)) == ["zoe", "tam"]


def test_a_program_gets_the_warnings_as_a_list_and_can_map_a_column_with_no_heading(table):
    Path("heroes.csv").write_text("Name,Stunts,\nMira,Flight,2\n")
    stunt, column = table.json("hero import heroes.csv --dry-run")["warnings"]
    assert "'Flight'" in stunt
    assert "'column #3'" in column
    table("hero import heroes.csv --map 'column #3=lore'")
    assert table.state["heroes"]["mira"]["skills"] == {"lore": 2}
