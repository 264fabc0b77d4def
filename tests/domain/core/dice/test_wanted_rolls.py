"""What a table that rolls its own dice is asked for."""

import pytest

from tests.table import Table, command
from warlog.domain.core.dice.rolls import Purpose, RollKind, RollsWanted, WantedRoll


def wanted_by(table, line):
    with pytest.raises(RollsWanted) as refusal:
        table.campaign.do(command(line))
    return [(roll.label, roll.kind, roll.purpose) for roll in refusal.value.wanted]


def test_a_wanted_roll_says_whose_it_is_what_is_rolled_and_what_for():
    table = Table("--option dice=table").with_heroes().set("step=threats")
    assert ("food", RollKind.D6, Purpose.POOL) in wanted_by(table, "gather")
    table("skirmish start --quick --no-map --heroes mira")
    assert wanted_by(table, "skirmish attack leader --as mira") == [
        ("mira", RollKind.FATE, Purpose.CHECK),
        ("leader", RollKind.FATE, Purpose.CHECK),
    ]


@pytest.mark.parametrize(
    ("kind", "answer", "faces"),
    [(RollKind.D6, " 6 4, 2", "6,4,2"), (RollKind.FATE, "+ +, 0 -", "++0-"), (RollKind.SYMBOLS, "+ 0", "+0")],
)
def test_an_answer_is_read_by_the_kind_of_roll(kind, answer, faces):
    assert WantedRoll("mira", kind, Purpose.CHECK, "some dice").faces_from(answer) == faces


def test_dice_typed_for_a_later_roll_are_kept_while_an_earlier_one_is_asked_for():
    table = Table("--option dice=table").set("step=threats")
    with pytest.raises(RollsWanted) as refusal:
        table.campaign.do(command("gather --dice ore=5,5"))
    assert refusal.value.typed == ["ore=5,5"]
