from tests.domain.fate.fights import MAP_M, fight, who


def test_burning_buys_a_zone_an_obstacle_or_a_place_before_the_first_turn():
    ours = 'aspects=[{"name": "Scouts", "side": "stronghold", "invokes": 3}, {"name": "Spies", "invokes": 1}]'
    table = fight({"Mira": "survival=3"}, {"Troll": {"skills": "fighting=1", "at": "0,1"}}, map=MAP_M, changes=[ours])
    assert "skirmish burn scouts 0,1 --hero mira" in table.offered
    table.refused("skirmish burn scouts 5,2", "share an edge")
    table.refused("skirmish burn scouts 2,2", "already a zone")
    table.refused("skirmish burn spies 3,1", "Only the Stronghold's free invokes")
    table.refused("skirmish burn scouts 0,1 --hero mira --obstacle Stakes", "buys one effect")
    table(
        "skirmish burn scouts 3,1",
        "skirmish burn scouts 1,1 --obstacle Stakes",
        "skirmish burn scouts 0,1 --hero mira",
    )
    assert table.state["encounter"]["zones"]["1,1"]["obstacles"] == ["Obstacle", "Stakes"]
    assert who(table)["zone"] == "0,1"
    assert [each["name"] for each in table.state["aspects"]] == ["Spies"]
    table("undo", "skirmish pass")
    table.refused("skirmish burn scouts 3,2", "not the time for")


def test_nothing_is_burned_until_everyone_is_placed(table):
    table("aspect add Scouted --invokes 1", "skirmish start")
    table.refused("skirmish burn scouted 0,0", "once everyone is placed")
