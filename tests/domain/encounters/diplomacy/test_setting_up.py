from tests.domain.encounters.diplomacy.talks import (
    foes,
    party,
    seated,
    support,
    talks,
)


def test_an_invoke_is_burned_once_for_each_issue():
    table = party()
    table("aspect add Gifts --invokes 3", "diplomacy start --quick", "diplomacy burn gifts 1")
    assert [each for each in table.offered if "burn" in each] == ["diplomacy burn gifts 2", "diplomacy burn gifts 3"]
    table.refused("diplomacy burn gifts 1", "one is the most")
    assert support(table, 1) == (1, 0)


def test_every_mistake_of_a_file_is_reported(table, tmp_path):
    (tmp_path / "bad.toml").write_text('issues = ["A"]\n[attached]\nnobody = 1')
    table.refused("diplomacy start --from bad.toml", "2 mistakes", status=2)


def test_a_leader_who_never_misses_talks_is_dismissed_only_on_purpose():
    table = party()
    table("diplomacy start --against empire")
    table.refused("diplomacy dismiss subtect", "in all talks")
    table("diplomacy dismiss subtect --anyway")
    assert foes(table) == ["delegate", "delegate-2"]


def test_a_file_sets_up_the_issues_the_foes_and_their_places(tmp_path):
    (tmp_path / "talks.toml").write_text(
        'Issues = ["Tolls", "B", "C", "D", "E"]\nattached = { odile = 2 }\n'
        'foes = [{ name = "Sarn", skills = { society = 4 }, at = "Tolls" }]'
    )
    table = party()
    table("diplomacy start --from talks.toml")
    zones = {each.id: each.zone for each in talks(table).standing()}
    assert zones == {"odile": "2", "tam": "", "wren": "", "sarn": "1"}
    table.refused("diplomacy place tam 1", "that is Wren")


def test_a_foe_of_a_file_that_is_given_no_issue_is_on_none(table, tmp_path):
    (tmp_path / "talks.toml").write_text('foes = [{ name = "Sarn" }]\nattached = { sarn = "" }')
    table("diplomacy start --from talks.toml")
    assert talks(table).characters["sarn"].zone == ""


def test_there_are_five_issues_and_no_two_alike():
    table = seated()
    table.refused("diplomacy issues A B C D", "exactly 5")
    table.refused("diplomacy issues A B C D a", "a name of its own")


def test_nobody_attaches_before_the_opposition_is_seated():
    table = party()
    table("diplomacy start")
    table.refused("diplomacy place wren 1", "opposition comes first")
    assert table.offered[0] == "diplomacy oppose"
    table("diplomacy oppose --lieutenants Elder", "diplomacy place wren 1")
    assert foes(table) == ["elder", "elder-2", "elder-3"]


def test_a_place_can_be_changed_until_someone_acts():
    table = seated()
    table("diplomacy place odile 2", "diplomacy pass")
    assert talks(table).characters["odile"].zone == "2"
    table.refused("diplomacy place tam 1", "only as their turn starts")


def test_the_opposition_is_seated_afresh_with_leaders_in_the_place_of_lieutenants():
    table = party()
    table("diplomacy start --against sunriders", "diplomacy oppose hogel taichu")
    assert foes(table) == ["hogel", "taichu", "delegate"]
    table("diplomacy oppose")
    assert foes(table) == ["delegate", "delegate-2", "delegate-3"]
    table.refused("diplomacy oppose sdila", "no living leader of theirs")


def test_no_more_leaders_are_seated_than_there_are_heroes():
    table = party()
    table("diplomacy start --against sunriders --heroes odile")
    table.refused("diplomacy oppose hogel taichu", "has 1 seat")


def test_a_foe_is_a_lieutenant_unless_it_has_a_stat_block_or_a_tier():
    table = party()
    table("diplomacy start", "diplomacy foe Sarn", "diplomacy foe Hogel", "diplomacy foe Page --tier minion")
    assert [talks(table).characters[id].tier for id in foes(table)] == ["lieutenant", "leader", "minion"]
