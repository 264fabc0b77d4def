from tests.domain.encounters.battle.field import enemy
from tests.domain.encounters.battle.people import GARRICK, YSOLDE
from warlog.domain.encounters.battle.events.attacks import Harmed, StuntTriggered


def test_a_triumph_may_trigger_each_stunt_once_after_the_attack(field):
    field.engaged(YSOLDE, GARRICK, stunts=[{"name": "Cart", "note": "It rolls"}])
    field("battle attack garrick --dice 1,1,1", "battle dodge --dice 1,1,2")
    field("battle take --dice 1,1,1,1", "battle pass --as ysolde")
    assert field.offered[:2] == ["battle stunt cart", "battle pass"]
    field("battle stunt cart --dice 4,6")
    assert field.event(StuntTriggered) == StuntTriggered(who="garrick", against="ysolde", stunt="Cart", note="It rolls")
    assert field["ysolde"]["hits"] == 5
    field("battle pass", "battle attack ysolde --dice 1,1,1", "battle take --dice 1,1,1,1")
    assert field.stage == "turn"


def test_a_stunt_with_no_dice_does_no_harm(field):
    field.engaged(YSOLDE, GARRICK, stunts=[{"name": "Mud", "dice": 0}])
    field("battle attack garrick --dice 1,1,1", "battle take --dice 1,1,1,1", "battle stunt mud")
    assert (field.stage, field.events(Harmed)) == ("turn", [])


def test_one_who_is_put_out_triggers_no_stunt(field):
    field.engaged(YSOLDE, GARRICK | {"out_at": 1}, enemy("Hob", "i9"), stunts=[{"name": "Cart"}])
    field("battle attack garrick --dice 1,2,2", "battle parry --dice 1,1,2", "battle take --dice '6,6,6,6 6,6,4'")
    assert (field["garrick"]["out"], field.stage) == (True, "turn")
