import pytest

from tests.table import command


@pytest.mark.parametrize(
    ("start", "dice"),
    [
        ("skirmish attack troll", "+2 -1"),
        ("skirmish attack guard 2", "0 ++0-"),
        ("skirmish attack troll --ok", "mira=+1 troll=0:1s"),
        ('skirmish advantage "Off Balance" --skill will', "+1"),
        ("skirmish move -1,0", "+000"),
        ("challenge scene", "++00 0000"),
        ("gather", "6,5,1 timber=4,2 3"),
        ("push", "++0-"),
        ("ok", "-1"),
    ],
)
def test_dice_may_follow_a_command_bare(start, dice):
    assert command(f"{start} {dice}") == command(f'{start} --dice "{dice}"')


@pytest.mark.parametrize(
    "line",
    [
        "skirmish attack guard 2",
        "skirmish advantage Sword +1 --skill will",
        "skirmish move 1,0 2,0",
        "skirmish attack -- troll +1",
        "stunt shifty-dodge 1,0",
        "push +2",
        "backlash mana=1 food=0",
        "reroll food=1",
    ],
)
def test_a_commands_own_values_are_not_dice(line):
    assert command(line).dice == ()


def test_a_line_with_the_dice_option_has_no_bare_dice():
    assert command("challenge scene 0000 --dice +000").title == "0000"
