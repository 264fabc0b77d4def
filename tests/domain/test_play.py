"""Running one command against the world."""

import pytest

from tests.table import command
from warlog.content.library import Library
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.play import play
from warlog.domain.rules.characters.importing.import_heroes import ImportHeroes
from warlog.domain.rules.characters.prison import Rescue
from warlog.domain.rules.figures.set_figure import SetFigures


def test_a_campaign_begins_with_new():
    with pytest.raises(Refused, match="begins with `new`"):
        play(Game(World(), Library()), command("season start"))


def test_a_campaign_is_founded_once(table):
    with pytest.raises(Refused, match="only once"):
        play(Game(table.world, Library()), command("new --name A --players P"))


@pytest.mark.parametrize(
    ("empty", "reason"),
    [
        (Rescue(captive="mira", team=()), "at least one hero"),
        (ImportHeroes(file=()), "Name a file"),
        (SetFigures(changes=(), why="Nothing"), "Name a figure"),
    ],
)
def test_a_program_cannot_leave_empty_a_list_that_a_typed_line_must_fill(table, empty, reason):
    table.with_heroes().set("mira.status=captive").upkeep()
    with pytest.raises(WarlogError, match=reason):
        play(Game(table.world, Library()), empty)
