import json
from pathlib import Path

import openpyxl
import pytest

ROSTER = "Name,Concept,Fighting,Athletics,Lore\nZoë,Café Brawler,4,3,\nTam,,-1,,2\n"
WANTED = {
    "zoe": ("Zoë", {"fighting": 4, "athletics": 3}),
    "tam": ("Tam", {"fighting": -1, "lore": 2}),
}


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
    for row in (
        ["Heroes"],
        [],
        ["Name", "Fighting", "Athletics", "Lore"],
        ["Zoë", 4.0, 3, None],
        ["Tam", -1, None, "+2"],
    ):
        sheet.append(row)
    book.save("roster.xlsx")
    assert imported(table, Path("roster.xlsx").read_bytes()) == WANTED
    Path("broken.xlsx").write_bytes(Path("roster.xlsx").read_bytes()[:300])
    assert "xlsx" in table.refused("hero import broken.xlsx", status=2)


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
    message = table.refused("hero import heroes.csv", status=2)
    assert "row 4: Fighting is 'lots'" in message
    assert "row 5: it has no name" in message


def block(label, value, type="Skill"):
    return {"type": type, "label": label, "value": value}


ASPECTS = {"label": "ASPETTI", "blocks": [block("CONCETTO", "<b>Tower</b> &amp; Gate<br>", "Text")]}
BY_SKILL = {
    "label": "Skills",
    "blocks": [
        block("Fight", "4"),
        block("<i>NOTICE</i>", "+2"),
        block("Drive", "1"),
        block("Lore", ""),
    ],
}
BY_RANK = {
    "label": "Skills",
    "blocks": [
        block("+4 Skills: Fight", "4"),
        block("+2 Skills:<br>Notice, Drive", "2"),
        block("+1 Skills:", "1"),
    ],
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
    assert "the consequence 'Cut' is left out" in table.told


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
