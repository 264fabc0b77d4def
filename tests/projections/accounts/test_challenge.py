from tests.domain.fate.fights import challenge
from tests.projections.accounts.fights import account, course, feats, played
from warlog.projections.accounts.words import number

PLAIN = '--dice "scene=0000 scene=0000"'


def setting_out():
    return challenge({"Mira": "fighting=4", "Tam": "will=1", "Wren": "survival=3"})


def resolved(table, dice):
    """As many attempts as the open scene takes, with all that they cost absorbed."""
    while table.world.encounter.scenes:
        if table.world.encounter.actor != "mira":
            table("challenge pass")
            continue
        table(f"challenge resolve --dice mira={dice} --ok")
        while table.world.encounter.busy:
            table("absorb")
    return table


def test_a_named_scene_has_a_line_and_is_a_feat():
    table = setting_out()
    table(f'challenge scene "The Gray River" --with tam {PLAIN}')
    resolved(table, "++++")("challenge end")
    told = account(table)
    assert course(told) == ["The Gray River: Mira led Tam through.", "The party overcame one in all, two short."]
    assert told.turning_point == "The party overcame one in all, two short. They got through The Gray River."
    assert feats(told) == ["Mira overcame The Gray River."]


def test_a_setback_is_told_only_in_the_tables_last_words():
    table = setting_out()
    table(f"challenge scene Ford {PLAIN}")
    resolved(table, "----")
    assert course(account(table)) == ["Ford: Mira failed."]
    table('challenge setback "Soaked Through"')
    assert course(account(table)) == ['Ford: Mira failed, which gave the Autarch "Soaked Through".']


def test_a_scene_with_no_name_is_only_counted():
    table = setting_out()
    table(f"challenge scene {PLAIN}")
    resolved(table, "++++")("challenge concede")
    assert course(account(table)) == [
        "Mira overcame one challenge. The party overcame one in all, two short, and then the heroes turned back."
    ]


def test_a_scene_that_opened_before_the_excerpt_keeps_its_title():
    table = setting_out()
    table(f"challenge scene Ford {PLAIN}")
    opened = table.campaign.head
    assert course(account(resolved(table, "++++"), since=opened))[0] == "Ford: Mira got through."


def test_the_test_players_challenges_are_told_truly():
    for told, phase in played("challenge", [""] * 8):
        assert f"overcame {number(phase.completed) if phase.completed else 'none'}" in told.turning_point
