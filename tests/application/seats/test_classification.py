"""Every command, for every role. `classified.txt` says who may give each, and `-` closes a field."""

from pathlib import Path

import pytest

from tests.table import Table, command
from warlog.application.catalogue import every_declaration
from warlog.application.requests import Query
from warlog.application.seats.rights import GMS_ALONE, SeatRights
from warlog.projections.audience import Audience

ROLES = [
    SeatRights("Ana"),
    SeatRights("Ana", absent=frozenset({"Ben", "Cai"})),
    SeatRights("Ana", may_type_dice=False),
    SeatRights("Ana", is_read_only=True),
]
RULINGS = {"why", "bonus", "penalty", "unopposed", "veteran", "defend", "ok", "unlisted", "file"}


def classification(words, declaration):
    if declaration.open_to is None:
        return f"{words}: GM"
    fields = declaration.open_to.fields
    assert fields <= set(declaration.model_fields), words
    opened = [each for each in declaration.model_fields if each in fields]
    closed = [f"-{each}" for each in declaration.model_fields if each not in fields]
    return " ".join([f"{words}:", declaration.open_to.giver.name, *opened, *closed])


def test_someone_has_decided_on_every_command_and_every_field():
    decided = Path(__file__).with_name("classified.txt").read_text().splitlines()
    assert sorted(classification(*each) for each in every_declaration().items()) == decided


@pytest.mark.parametrize("rights", ROLES)
def test_no_role_has_more_than_the_declaration_opens(rights):
    seen = Table().campaign.history().game(audience=Audience.PLAYERS)
    for words, declaration in every_declaration().items():
        fields = rights.open_fields(declaration)
        if declaration.open_to is None:
            assert fields is None
            assert rights.why_not(declaration.model_construct(), seen) == GMS_ALONE
        elif rights.is_read_only and words != "plan":
            assert (fields is not None) == issubclass(declaration, Query)
        else:
            assert not fields & RULINGS, words
            assert rights.may_type_dice or "dice" not in fields


@pytest.mark.parametrize(
    ("line", "flag"),
    [("hero add Odo --veteran", "--veteran"), ("log --all", "--all"), ("odds -- skirmish attack troll --bonus 2", "--bonus")],
)
def test_a_closed_field_is_refused_by_name(line, flag):
    seen = Table().campaign.history().game(audience=Audience.PLAYERS)
    assert flag in SeatRights("Ana").why_not(command(line), seen)
