"""Comparing two moments."""


def test_diff_tells_what_changed(table):
    table.set("stability=-2", "built.barracks=yes", "owner.green-vale=stronghold")
    assert [each["text"] for each in table.json("diff 1")["changes"]] == [
        "Green Vale's owner: from Neutral to Highmoor.",
        "Highmoor's stability: from 0 to -2.",
        "Highmoor's developments: gained Barracks.",
    ]
