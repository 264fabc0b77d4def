"""Campaign aspects: wording them, waiving them and erasing them."""

EARNED = 'unworded_aspects={"side": "autarch", "invokes": 2, "cause": "Fear"}'


def test_nine_campaign_aspects_at_most(table):
    table(*(f"aspect add Rumour{n} --invokes 1" for n in range(9)))
    table.refused("aspect add Tenth", "Replace")
    table("aspect add Tenth --replace rumour3")
    assert [each["name"] for each in table.state["aspects"]][-2:] == ["Rumour8", "Tenth"]


def test_an_earned_aspect_takes_its_side_and_invokes_when_it_is_worded(table):
    table.set(EARNED)("aspect add Whispers")
    [aspect] = table.state["aspects"]
    assert aspect["side"] == "autarch"
    assert aspect["invokes"] == 2
    assert table.state["unworded_aspects"] == []


def test_an_earned_aspect_is_waived_once(table):
    table.set(EARNED)("aspect waive")
    table.refused("aspect waive", "No campaign aspect is waiting")


def test_an_aspect_can_be_erased(table):
    table("aspect add Whispers", "aspect remove whis")
    assert table.state["aspects"] == []
