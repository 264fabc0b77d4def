"""Buttons and forms, from the commands' declarations."""

import pytest

from tests.table import command
from warlog.domain.core.errors import Unreadable
from warlog.domain.rules.commands import Offer
from warlog.web import forms
from warlog.web.forms import Piece


@pytest.mark.parametrize(
    ("line", "piece"),
    [
        ("skirmish attack troll", Piece.TOKEN),
        ("skirmish move 1,0", Piece.CELL),
        ("skirmish lay 1,0", Piece.CELL),
        ("note Rain", Piece.NONE),
        ("season start", Piece.NONE),
    ],
)
def test_a_click_finds_a_button_by_what_its_first_argument_takes(line, piece):
    assert forms.button_for(Offer(command(line), "")).filled_by is piece


def test_picked_dice_go_into_the_field_that_takes_them():
    assert forms.button_for(Offer(command("build barracks"), "")).paid_with == "pay"


def test_several_values_in_one_box_are_read_back_as_they_were_shown(table):
    declaration = forms.declaration_of("skirmish obstacles")
    field, *_ = forms.fields_of(declaration, {"obstacles": ["Mud", "Thorns, thick"]}, table.campaign.history().game())
    assert field.value == "Mud; Thorns, thick"
    assert forms.read_form(declaration, {"obstacles": field.value}).obstacles == ("Mud", "Thorns, thick")


def test_an_empty_box_has_its_default():
    assert forms.read_form(forms.declaration_of("note"), {"text": "Rain", "about": ""}).about is None


@pytest.mark.parametrize("words", ["show", "export", "nonsense", None])
def test_only_play_and_history_can_be_posted(words):
    with pytest.raises(Unreadable, match="to play here"):
        forms.declaration_of(words)
