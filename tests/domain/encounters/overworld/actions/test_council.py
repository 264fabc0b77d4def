from tests.domain.encounters.overworld.field import planning
from warlog.domain.encounters.overworld.events.strategy import CouncilHeld


def test_a_war_council_uses_the_action_and_records_a_note():
    field = planning()
    field('council "We hold the ford" --as ben')
    assert field.table.event(CouncilHeld) == CouncilHeld(controller="ben", note="We hold the ford")
    field.refused("strategy Feint --as ben", "Ben has no strategic action")


def test_a_council_is_offered_while_someone_has_an_action():
    field = planning()
    field("council Talk")
    assert field.offered("council") == ['"The captains confer." --as ben']
    field("council Talk")
    assert field.offered("council") == []
