"""The notation, and the words that it is told in."""


def test_sessions_parties_and_people_follow_the_notation(table):
    table.with_heroes()("session start --title Thaw --date 2026-03-01", "npc add Odo --aspect Ferryman")
    text = table.mission("conquest sightrock", "mira tam wren")("export --format partylog")
    assert "## Session 1\n\n*Date: 2026-03-01 | Thaw*\n" in text
    assert "\n@(Mira+Tam+Wren) set out" in text
    assert "\n[N:Odo|Ferryman]\n" in text
    assert "```\n```" not in text


def test_issues_that_the_table_replaced_are_not_told(table):
    table.with_heroes()("diplomacy start --quick")
    stand_ins = [issue.name for issue in table.world.encounter.issues.values()]
    table("diplomacy issues Tolls Grazing Feud Hostages Faith", "diplomacy end success")
    text = table("export --format partylog")
    assert text.count("The issues are") == 1
    assert '"Tolls", "Grazing", "Feud", "Hostages" and "Faith"' in text
    assert not any(f'"{name}"' in text for name in stand_ins)


def test_a_scene_and_a_setback_have_their_last_words(table):
    table.with_heroes()("challenge start --heroes mira --difficulty 3", "challenge scene --with mira")
    table.set("encounter.scenes.1.title=The Ford")("challenge resolve --dice=-4 --ok")
    table("challenge setback 'Soaked Through'")
    text = table("export --format partylog")
    assert "Soaked Through" in text
    assert "The Ford" in text
    assert not any(each in text for each in ("Scene 1", "Setback at", "rewords"))


def test_an_issue_that_was_corrected_is_told_by_its_last_name(table):
    table.with_heroes()("diplomacy start --quick")
    stand_in = table.world.encounter.issues["2"].name
    text = table.set("issues.2.name=Tolls")("export --format partylog")
    assert '"Tolls"' in text
    assert stand_in not in text
