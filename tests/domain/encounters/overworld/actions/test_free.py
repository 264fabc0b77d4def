from tests.domain.encounters.overworld.field import overrun
from warlog.domain.encounters.overworld.events.capture import Freed


def with_maren_captive(*set_up):
    field = overrun(*set_up)
    field("submit", "stay")
    return field


def test_a_captive_is_returned_to_a_friendly_army():
    field = with_maren_captive()
    field.refused("free maren --to riders", "are the enemy")
    field("free maren --to rearguard --rescued")
    assert field.table.event(Freed).rescued
    assert (field["maren"].at, field["maren"].host) == ("0110", "rearguard")


def test_a_freed_captive_may_keep_apart():
    field = with_maren_captive()
    field("free maren --to rearguard --apart")
    assert (field["maren"].at, field["maren"].host) == ("0110", "")


def test_the_army_that_is_offered_has_room():
    field = with_maren_captive("commander Brand --at 0110", "army Second --at 0101 --for ana")
    assert field.offered("free") == ["maren --to second"]
