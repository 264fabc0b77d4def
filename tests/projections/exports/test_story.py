"""The order in which a story tells what happened."""


def test_someone_who_comes_to_light_in_a_fight_is_told_of_before_it(table):
    table.with_heroes()("npc add Odo --secret", "skirmish start --no-map", "skirmish foe odo")
    table("set encounter.characters.odo.out=yes --why test")
    for detail in ("story", "recap"):
        told = " ".join(table(f"export --detail {detail}").split())
        assert told.index("Odo came to light") < told.index("faced Odo")
