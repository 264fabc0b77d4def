from tests.domain.encounters.warfare.field import armed, battle, foe, force, units, war, who, wins


def felled():
    """Voss, who has no boxes to speak of, is cut down by Odile before his turn."""
    more = foe("Kell", "command=1") + force("kell", "militia=1", "0,0")
    table = armed(skills="command=5,fighting=9")
    battle("militia=1", "infantry=4", table=table, more=more)
    table("warfare attack voss --ok --dice 'odile=0 voss=0'")
    return table


def test_a_novice_keeps_all_of_a_fallen_commanders_units_and_acts_at_command_0():
    table = felled()
    novice = who(table, "novice")
    assert not (novice.skills or novice.physical or novice.mental or novice.slots)
    assert war(table).forces["voss"].commander == "novice"
    assert units(table, "voss").total() == 4
    assert [war(table).actor, *war(table).waiting] == ["kell", "novice"]


def test_a_novice_cannot_leave_the_enemy_and_is_replaced_on_any_stress():
    table = felled()
    table("warfare pass")
    table.refused("warfare move 0,1", "A novice cannot")
    table.refused("warfare withdraw", "A novice cannot")
    table("warfare pass", "warfare attack novice --ok --dice 'odile=-4 novice=+4'")
    assert war(table).forces["voss"].commander == "novice-2"


def test_a_novice_gets_no_second_turn_and_spends_the_heros_fate_points_with_champions_kept():
    table = battle("infantry=1", "infantry=1", champions=["tam"])
    table("warfare move 0,1 --dice odile=+000", "absorb --out")
    assert who(table, "novice").zone == "0,1"
    assert war(table).waiting == ["voss"]
    assert war(table).champions == {"tam": "odile"}
    table("warfare pass", "warfare move 0,1 --unopposed", "warfare clash --dice 'voss=0 novice=0'")
    table("invoke 'Drilled Daily' --as novice")
    assert who(table, "odile").fate_points == 1
    table("warfare end failure")
    assert table.world.heroes["odile"].status == "free"


def test_a_routed_commander_with_no_friend_near_is_out_with_the_champions():
    more = foe("Kell") + foe("Ash") + force("kell", "militia=1", "0,0")
    table = battle("cavalry=2", "militia=1", more=more)
    table("warfare attach ash voss", f"warfare clash voss {wins('odile', 'voss')}")
    assert who(table, "voss").out
    assert who(table, "ash").out
    assert len(who(table, "voss").consequences) == 1
    assert who(table, "ash").consequences == ()


def test_with_no_slot_free_a_routed_commander_is_out_though_a_friend_is_near():
    more = foe("Kell") + foe("Ash", tier="minion")
    more += force("ash", "militia=1", "0,2", ["kell"])
    table = battle("cavalry=2", "militia=1", more=more)
    table("warfare clash ash --ok --dice 'odile=+4 ash=0'")
    assert who(table, "ash").out
    assert war(table).champions == {"kell": "voss"}
