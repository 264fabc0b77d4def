"""Two battles that differ only in the enemy's unplayed cards must look the same to players."""

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from tests.projections.exports.exporting import FORMATS
from tests.web.served import as_players_see
from warlog.projections.audience import Audience
from warlog.web.screens import TABS

VIEWS = [
    "show",
    "show encounter",
    "show --at 3",
    "show encounter --at 4",
    "log",
    "log --about hob",
    "log --grep holds",
    "replay",
    "replay --step",
    "diff 2",
]


def ambush(unplayed, ending):
    field = Field().set_up(band("Wren", "a1"), enemy("Hob", "e5 i9", weapons=["bow"]), kind="ambush", aggressor="enemy")
    field(f"battle begin --dice 'wren=5,4,3,2,1 hob=13,{unplayed}'", "battle round")
    field("battle move e6 h9", "battle pass", *ending)
    return field


@pytest.fixture(scope="module", params=[(), ("battle end success",)], ids=["running", "over"])
def twins(request):
    return ambush("12,11,10,9", request.param), ambush("8,7,6,2", request.param)


def test_the_game_master_can_tell_them_apart(twins):
    one, other = (field("log") for field in twins)
    assert one != other


@pytest.mark.parametrize("flag", ["", "--json"])
@pytest.mark.parametrize("view", VIEWS)
def test_no_view_gives_the_enemys_cards_away(twins, view, flag):
    one, other = (field(f"{view} --for players {flag}") for field in twins)
    assert one == other


@pytest.mark.parametrize("format", FORMATS)
def test_no_export_gives_the_enemys_cards_away(twins, format, tmp_path):
    written = []
    for number, field in enumerate(twins):
        folder = tmp_path / str(number)
        folder.mkdir()
        field(f"export --format {format} -o '{folder / 'out'}'")
        written.append([path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()])
    assert written[0] == written[1] != []


@pytest.mark.parametrize("at", [{}, {"at": "3"}, {"at": "4"}])
@pytest.mark.parametrize("page", TABS)
def test_no_page_gives_the_enemys_cards_away(twins, page, at):
    one, other = (as_players_see(field.campaign, page, **at) for field in twins)
    assert one == other


def test_the_players_copy_holds_the_bands_hands_and_not_the_enemys():
    battle = ambush("12,11,10,9", ()).campaign.history().world.encounter
    seen = Audience.PLAYERS.encounter(battle)
    assert seen.roster["wren"].hand == battle.roster["wren"].hand != []
    [stranger] = [each for id, each in seen.roster.items() if id != "wren"]
    assert stranger.hand == [] != battle.roster["hob"].hand
