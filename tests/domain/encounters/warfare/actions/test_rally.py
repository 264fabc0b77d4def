from tests.domain.encounters.warfare.field import BOTH, EVEN, battle, force, war, who


def routed():
    """Odile has just lost her only unit, in the zone where Tam leads his."""
    more = force("tam", "militia=1", "0,3")
    table = battle("militia=1", "cavalry=3", road=4, voss="command=6", more=more, start=BOTH)
    table("warfare move 0,3", "warfare clash odile --ok --dice 'voss=0 odile=0'")
    return table


def test_a_routed_hero_takes_a_consequence_and_may_become_a_friends_champion():
    table = routed()
    table.refused("warfare continue", "must take a consequence")
    table("warfare rally Shamed --slot major")
    assert who(table, "odile").consequences == (("major", "Shamed"),)
    assert war(table).champions == {"odile": "tam"}
    assert war(table).actor == "odile"
    table("undo", "warfare rally --out")
    assert who(table, "odile").out
    assert "novice" not in war(table).characters
    table("warfare end failure")
    assert table.world.heroes["odile"].consequences["minor"].text == "Routed"


def test_only_a_routed_hero_rallies():
    battle("infantry=1", "infantry=1").refused("warfare rally", "No hero has just lost")


def test_a_routed_hero_may_name_the_friend_to_join():
    table = routed()
    table.refused("warfare rally --with voss", "only a friendly commander")
    table("warfare rally --with tam")
    assert war(table).champions == {"odile": "tam"}


def test_a_rout_needs_the_slot_that_is_named_to_be_free():
    table = battle("militia=1", "cavalry=3")
    table("warfare move 0,1 --dice odile=+000", "absorb --major Lame", "warfare pass")
    table("warfare move 0,1 --unopposed", f"warfare clash odile --ok {EVEN}")
    table.refused("warfare rally --slot major", "no major slot free")
