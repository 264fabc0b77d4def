from tests.domain.encounters.diplomacy.talks import foes, on_mission, party, support, talks


def test_one_of_the_djinns_leaders_sits_out_against_three():
    table = on_mission("quest djinn", "disposition.lily-manor=3")
    table("diplomacy pick tawd")
    assert {talks(table).actor, *talks(table).waiting} & set(foes(table)) == {"ulu", "lanwa", "mudar"}
    table("diplomacy end success", "mission end --host odile")
    assert len(table.world.aspects.owed) == 2
    table("diplomacy start", "diplomacy djinn 2 2")
    assert support(table, 2) == (2, 0)


def test_one_of_the_djinns_leaders_acts_twice_against_five():
    table = on_mission("quest djinn", "disposition.lily-manor=3", heroes=5)
    turns = []
    while talks(table).exchange == 1:
        turns.append(talks(table).actor)
        table("diplomacy pass")
    assert (len(turns), turns.count("ulu")) == (10, 2)


def test_the_djinns_support_dies_with_its_host():
    table = on_mission("quest djinn", "disposition.lily-manor=3")
    table("diplomacy end success", "mission end --host odile")
    table.set("odile.status=dead")("diplomacy start")
    table.refused("diplomacy djinn 1 2", "needs its host")


def test_the_host_places_two_support_on_one_issue_or_on_two():
    table = party().set("quests.host=odile")
    table("diplomacy start --against sunriders")
    assert table.offered[:2] == ["diplomacy djinn 1 2", "diplomacy djinn 1 1"]
    table.refused("diplomacy djinn 1 2 3", "has 2 support")
    table("diplomacy djinn 3", "diplomacy djinn 4")
    assert (support(table, 3), support(table, 4)) == ((1, 0), (1, 0))
    table.refused("diplomacy djinn 5", "only once")


def test_the_pick_is_of_a_leader_and_is_made_as_an_exchange_begins():
    table = on_mission("quest djinn", "disposition.lily-manor=3")
    others = [id for id in foes(table) if id != talks(table).singled_out]
    assert [each for each in table.offered if "pick" in each] == [f"diplomacy pick {id}" for id in others]
    table.refused("diplomacy pick odile", "one of the heroes")
    table("diplomacy pass")
    table.refused("diplomacy pick tawd", "as an exchange begins")


def test_nobody_is_picked_when_the_sides_are_even():
    table = on_mission("quest djinn", "disposition.lily-manor=3", heroes=4)
    table.refused("diplomacy pick tawd", "Nobody sits out")


def test_the_last_leader_left_does_not_sit_out():
    table = on_mission("quest djinn", "disposition.lily-manor=3")
    table("diplomacy dismiss ulu", "diplomacy dismiss lanwa", "diplomacy dismiss mudar")
    assert "tawd" in [talks(table).actor, *talks(table).waiting]
