import pytest

from tests.domain.encounters.diplomacy.talks import party, seated, support, talks
from tests.player import Player


def foes(table):
    return [each.id for each in talks(table).standing() if not each.ours]


def on_mission(plan, *changes, new="", heroes=3):
    table = party(new, players="A,B,C,D,E")
    for name in ("Ash", "Bree")[: heroes - 3]:
        table(f"hero add {name} --veteran --skills rapport=3")
    table.set("stability=0", *changes)
    table.mission(plan, " ".join(table.world.heroes))
    table("diplomacy start --quick")
    return table


@pytest.mark.parametrize(
    ("target", "leaders", "difficulty"),
    [
        ("sunriders", ["hogel", "delegate", "delegate-2"], 4),
        ("gravewood", ["galya", "sdila", "samo"], 5),
        ("empire", ["tatiala", "delegate", "delegate-2"], 5),
    ],
)
def test_an_alliance_at_zero_meets_a_delegation_with_a_head_start(target, leaders, difficulty):
    table = on_mission(f"alliance {target}")
    assert sorted(foes(table)) == sorted(leaders)
    assert talks(table).stakes.difficulty == difficulty
    assert [support(table, n) for n in range(1, 6)] == [(0, 1)] * 5


def test_an_invoke_is_burned_once_for_each_issue():
    table = party()
    table("aspect add Gifts --invokes 3", "diplomacy start --quick", "diplomacy burn gifts 1")
    table.refused("diplomacy burn gifts 1", "one is the most")
    assert support(table, 1) == (1, 0)


@pytest.mark.parametrize(
    ("scale", "ending", "change", "after", "aspects"),
    [
        ("graded", "end success --issues 4", "stability=0", 3, 1),
        ("graded", "end success --issues 4", "built.trade-capital=yes", 4, 1),
        ("graded", "end failure", "built.trade-capital=yes", 1, 3),
        ("gentle", "end failure", "stability=0", 2, 3),
        ("graded", "concede", "stability=0", 0, 5),
        ("harsh", "concede", "stability=0", -1, 5),
    ],
)
def test_issues_move_disposition_and_leave_aspects(scale, ending, change, after, aspects):
    new = f"--option alliance_result={scale}"
    table = on_mission("alliance sunriders", "disposition.sunriders=1", change, new=new)
    assert support(table, 1) == (0, 0)
    table(f"diplomacy {ending}")
    faction = table.world.factions["sunriders"]
    assert faction.disposition == after
    assert len(table.world.aspects.owed) == len(faction.unresolved) == aspects


def test_the_resistance_stays_within_its_own_track():
    table = on_mission("alliance empire")
    table("diplomacy concede")
    assert table.world.factions["resistance"].disposition == 0


def test_all_five_issues_at_boars_hollow_bring_three_archers():
    table = on_mission("conquest boars-hollow")
    assert foes(table) == ["gerard", "hargeth", "gerda"]
    table("diplomacy concede autarch")
    assert table.stronghold["units"]["archers"] == 3
    assert table.world.regions["boars-hollow"].owner == "stronghold"
    assert not table.world.aspects.owed


def test_one_of_the_djinns_leaders_sits_out_against_three():
    table = on_mission("quest djinn", "disposition.lily-manor=3")
    table("diplomacy pick tawd")
    assert {talks(table).actor, *talks(table).waiting} & set(foes(table)) == {"ulu", "lanwa", "mudar"}
    table("diplomacy end success", "mission end --host odile")
    assert len(table.world.aspects.owed) == 2
    table("diplomacy start", "diplomacy djinn 2 2")
    assert support(table, 2) == (2, 0)


def test_one_of_the_djinns_leaders_acts_twice_against_five():
    table, turns = on_mission("quest djinn", "disposition.lily-manor=3", heroes=5), []
    while talks(table).exchange == 1:
        turns.append(talks(table).actor)
        table("diplomacy pass")
    assert (len(turns), turns.count("ulu")) == (10, 2)


def test_a_call_to_arms_pledges_three_units_for_each_issue():
    table = on_mission("quest call", "disposition.sunriders=2", "disposition.lily-manor=1")
    assert foes(table) == ["hogel", "zarrah", "taichu"]
    table("diplomacy end failure --issues 1")
    assert [(each.owner, each.count) for each in table.world.quests.pledged] == [("sunriders", 3)]


@pytest.mark.parametrize("start", ["--foes unrest", "--foes boars", "--against resistance"])
def test_each_set_of_foes_talks_to_the_end(start):
    table = party()
    table(f"diplomacy start --quick {start}")
    assert len(foes(table)) == 3
    Player(table, 1, sensible=1).finish_encounter()
    assert not table.world.quests.slain


def test_every_mistake_of_a_file_is_reported(table, tmp_path):
    (tmp_path / "bad.toml").write_text('issues = ["A"]\n[attached]\nnobody = 1')
    table.refused("diplomacy start --from bad.toml", "2 mistakes", status=2)


def test_a_development_gives_the_heroes_two_rolls_and_is_named():
    table = seated(party().set("built.trade-outposts=yes"))
    out = table('diplomacy support --dice "odile=---- odile=+000" --ok')
    assert "by Trade Outposts" in out
    assert "5 against 0" in out


def test_a_leader_who_never_misses_talks_is_dismissed_only_on_purpose():
    table = party()
    table("diplomacy start --against empire")
    table.refused("diplomacy dismiss subtect", "in all talks")
    table("diplomacy dismiss subtect --anyway")
    assert foes(table) == ["delegate", "delegate-2"]


def test_unresolved_issues_come_up_again():
    table = party()
    table("diplomacy start --quick --against sunriders", "diplomacy issues A B C D Tolls")
    table("diplomacy end success --issues 4", "diplomacy start --against sunriders")
    assert [each.name for each in talks(table).issues.values()][:2] == ["Tolls", "Wrath"]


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


def test_ending_the_mission_keeps_the_issues_already_claimed():
    table = on_mission("alliance sunriders", "disposition.sunriders=1")
    while len(talks(table).open_issues) > 1:
        if talks(table).to_attach:
            table(table.offered[0])
        elif talks(table).actor == "odile":
            table("diplomacy support --unopposed --dice 0000 --ok")
        else:
            table("diplomacy pass")
    table("mission end success")
    assert table.world.factions["sunriders"].disposition == 3


def test_the_djinns_support_dies_with_its_host():
    table = on_mission("quest djinn", "disposition.lily-manor=3")
    table("diplomacy end success", "mission end --host odile")
    table.set("odile.status=dead")("diplomacy start")
    table.refused("diplomacy djinn 1 2", "needs its host")


@pytest.mark.parametrize(("heroes", "more"), [(3, []), (4, ["leo"]), (5, ["leo", "talan"])])
def test_boars_hollow_meets_a_larger_party_with_more_elders(heroes, more):
    assert foes(on_mission("conquest boars-hollow", heroes=heroes)) == ["gerard", "hargeth", "gerda", *more]
