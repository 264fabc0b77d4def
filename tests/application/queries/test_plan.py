"""`plan` as a question."""


def test_there_is_a_pool_to_plan_with_only_in_upkeep(table):
    table.refused("plan militia", "no pool now")


def test_with_no_list_it_tells_how_many_of_each_thing_are_within_reach(table):
    within_reach = table.upkeep(food="6,4").json("plan")["items"]
    assert {"item": "militia", "most": 2} in within_reach
