from tests.domain.encounters.skirmish.field import four_heroes


def test_the_foes_are_placed_once():
    table = four_heroes()
    table("skirmish start", "skirmish oppose boss", "skirmish lay")
    assert "skirmish place" in table.offered
    table("skirmish place")
    table.refused("skirmish place", "No foe is waiting")
