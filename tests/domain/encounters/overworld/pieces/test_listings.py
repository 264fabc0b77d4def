import pytest

from tests.domain.encounters.overworld.field import MAREN, duel
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.core.errors import Mistakes
from warlog.projections.command_line import quoted


def test_a_pack_changes_the_figures_and_adds_terrain():
    pack = '[overworld.defaults]\nhp = 4\nskill_bonus = 3\n[overworld_terrain.marsh]\nsymbol = "~"\ncost = 3\n'
    table = Table(f"--pack {quoted(pack)}")
    field = duel(MAREN, "terrain marsh 0109", table=table)
    field.refused("move 0109 --as rearguard", "costs 3")
    assert field.attack("2 5", "--skill influence") == (8, 7)
    assert field["fen-riders"].hp == 3


@pytest.mark.parametrize(
    ("pack", "mistake"),
    [
        ('[overworld_terrain.marsh]\nsymbol = "^"\n', "already stands for rough"),
        ("[overworld_armies.dragons]\nvalue = 9\n", "there is no unit 'dragons'"),
        ('[overworld_skills.juggling]\nname = "Juggling"\n', "attribute: this is required"),
    ],
)
def test_a_packs_listings_are_checked(pack, mistake):
    with pytest.raises(Mistakes, match=mistake):
        Library().with_pack(pack)
