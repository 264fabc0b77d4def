from tests.domain.encounters.overworld.field import INFANTRY, MILITIA, PIKES, RIDERS, Field, duel, mustered_table, setting_up


def test_each_side_starts_with_an_army():
    setting_up(PIKES).refused("begin", "none for the GM")


def test_a_war_begins_only_once():
    duel().refused("begin", "not the time")


def test_military_actions_are_per_unit_in_a_campaign_unless_chosen():
    table = mustered_table()
    assert duel().war.military_actions == "per_player"
    assert Field(INFANTRY, MILITIA, table=table).war.military_actions == "per_unit"
    table("overworld concede")
    chosen = Field(INFANTRY, MILITIA, start="--military-actions per-player", table=table)
    assert chosen.war.military_actions == "per_player"


def test_set_up_offers_each_of_its_commands_and_begin_once_both_sides_have_an_army():
    field = setting_up(PIKES)
    verbs = ("army", "commander", "attache", "cache", "peril", "terrain", "objective", "region", "advantage")
    assert [verb for verb in verbs if not field.offered(verb)] == []
    assert not field.offered("begin")
    field(RIDERS)
    assert field.table.offered[0] == "overworld begin"


def test_nothing_that_needs_an_empty_hex_is_offered_on_a_full_map():
    field = setting_up("army --at 0101 --for ana", "army --at 0201 --for gm", start="--size 2x1")
    verbs = ("army", "cache", "peril", "terrain", "objective", "region")
    assert [verb for verb in verbs if field.offered(verb)] == []
