"""A tile battle's hidden enemy is known to the players only by an alias, until it is revealed."""

import re

import pytest

from tests.domain.encounters.battle.field import Field, band, enemy
from tests.projections.exports.exporting import FORMATS, exported
from tests.web.served import as_players_see
from warlog.web.screens import TABS

SECRETS = re.compile(r"zorblat|glaive|\b(177|188|186)\b", re.IGNORECASE)
GLAIVE = {"glaive": {"dice": 3, "damage": [1, 2, 3]}}
VIEWS = (
    "show",
    "show encounter",
    "log",
    "replay",
    "replay --step",
    "diff 1",
)


@pytest.fixture
def ambush():
    """Zorblat has moved, been hurt and been overruled, all in hiding. It is still its turn."""
    zorblat = enemy("Zorblat", "i1 i2", move=177, strength=188, weapons=["glaive"])
    field = Field().begun(zorblat, band("Ann", "a9", "s"), kind="ambush", aggressor="enemy", weapons=GLAIVE)
    field("battle hustle h1 h2 --dice 3,3,3", "harm zorblat 2 --why test")
    return field.set("zorblat.scores.fight=177", "zorblat.decoys=g1,g2", "order=ann", "turn=zorblat")


def assert_kept_secret(field, *lines):
    for line in lines:
        for as_json in ("", "--json"):
            assert not SECRETS.search(field(f"{line} --for players {as_json}")), line


def test_no_view_gives_it_away(ambush):
    assert_kept_secret(ambush, *VIEWS, "why turn", "why order")
    assert "Stranger 1 hustles." in ambush("log --for players")
    assert "Zorblat hustles." in ambush("log")
    assert ambush.json("log --about zorblat --for players")["entries"] == []
    ambush.refused("why zorblat.hits --for players", "no figure called")


def test_it_stays_unknown_if_the_battle_ends_first(ambush):
    ambush("battle end success")
    assert_kept_secret(ambush, *VIEWS)


@pytest.mark.parametrize("format", FORMATS)
def test_no_export_gives_it_away(ambush, format):
    assert "zorblat" not in exported(ambush, format).casefold()


def test_the_players_json_has_every_key_and_no_figure(ambush):
    seen = ambush.json("show --for players")["encounter"]
    stranger = seen["individuals"]["stranger-1"]
    assert stranger.keys() == ambush["zorblat"].keys()
    assert (stranger["hits"], stranger["weapons"], set(stranger["scores"].values())) == (0, [], {0})
    assert (stranger["decoys"], seen["turn"]) == (["g1", "g2"], "stranger-1")


@pytest.mark.parametrize("line", ["battle reveal g1", "set zorblat.unseen=no --why test", "battle surrender"])
def test_the_players_learn_who_it_was(ambush, line):
    ambush(line)
    assert "Stranger 1 proves to be Zorblat: fight 177" in ambush("log -n 1 --for players")


def test_one_who_has_been_seen_keeps_its_name_in_hiding(ambush):
    ambush("battle reveal g1")
    ambush.set("zorblat.decoys=i1")
    assert "Zorblat" in ambush("show encounter --for players")


@pytest.mark.parametrize(
    "lines",
    [
        ["battle start --quick --units militia=1 --enemies slinger=1", "battle add Zorblat --hidden --at e5 --scores move=177"],
        ["battle start --kind ambush --aggressor enemy", "battle add Zorblat"],
        ["battle start --quick --hotspots 2 --kind ambush --aggressor enemy", "battle add Zorblat"],
    ],
)
def test_one_who_is_added_in_hiding_is_unknown(lines):
    field = Field()
    field(*lines)
    assert_kept_secret(field, *VIEWS)


def test_a_newcomer_does_not_take_the_id_of_an_alias(ambush):
    ambush("battle add 'Stranger 1' --side band")
    assert len(ambush.json("show --for players")["encounter"]["individuals"]) == 3


@pytest.mark.parametrize("page", TABS)
def test_no_web_page_gives_it_away(ambush, page):
    text = as_players_see(ambush.campaign, page)
    assert "zorblat" not in text.casefold()
