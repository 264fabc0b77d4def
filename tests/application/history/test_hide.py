"""Making a note secret afterwards."""

from tests.application.log_texts import texts


def test_a_hidden_note_stays_hidden_through_an_amendment(notes):
    notes.refused("hide 1", "not a note")
    notes("hide 4", "amend 2 --drop")
    assert texts(notes)[1:] == ["Two", "Three"]
    assert texts(notes, "--for players")[1:] == ["Two"]
