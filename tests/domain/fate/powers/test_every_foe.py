"""Each named foe can harm a hero, or do what it is there for."""

import pytest

from tests.domain.fate.fights import fight, stress_dealt
from tests.domain.fate.powers.foes import ON, in_talks, until
from tests.player import Player, assert_replays
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.fate.setup.scenarios import Scenario
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import known_stunts

BOOK = Library()
BLOCKS = BOOK.all(StatBlock)
SCENARIOS = BOOK.all(Scenario).values()
MIRRORS = {member.foe for scenario in SCENARIOS for member in scenario.cast if member.mirrors}
SPEAKERS = {member.foe for each in SCENARIOS if each.conflict == "diplomacy" for member in each.cast}
SPEAKERS |= {id for id, block in BLOCKS.items() if block.faction}
FIGHTERS = set(BLOCKS) - MIRRORS - (SPEAKERS - {"the-autarch"})


def test_every_stunt_of_a_stat_block_has_mechanics():
    names = {name for block in BLOCKS.values() for name in block.stunts}
    assert [name for name in names if not known_stunts(BOOK, (name,))] == []


@pytest.mark.parametrize("id", sorted(FIGHTERS))
def test_a_fighters_first_offer_harms_a_hero(id):
    table = until(fight({"Odile": "athletics=2,will=2"}, {id: {}}, new=ON), id)
    table(f'{table.offered[0]} --dice "{id}=++00 odile=0000"', "ok")
    [(target, stress, _), *_] = stress_dealt(table)
    assert target == "odile"
    assert stress >= 3


@pytest.mark.parametrize("id", sorted(SPEAKERS))
def test_a_speaker_wins_support(id):
    table = Table(ON, players="Ana")
    table("hero add Odile")
    in_talks(table, "odile", id)(f"diplomacy support --dice {id}=+000 --ok")
    assert sum(issue.theirs for issue in table.world.encounter.issues.values()) >= 1


def test_a_doppelganger_fights_with_its_heros_skill():
    table = Table(ON).with_heroes()
    table("skirmish start --foes the-animaelic-forest --no-map --heroes mira")
    until(table, "twisted-doppelganger")('skirmish attack mira --dice "+++0 0000" --ok')
    assert stress_dealt(table) == [("mira", 3, "physical")]


@pytest.mark.parametrize("scenario", [each for each in SCENARIOS if each.conflict != "warfare"], ids=lambda each: each.id)
def test_the_test_player_finishes_a_fight_with_each_set_of_foes(scenario):
    table = Table(ON).with_heroes().set("year=6")
    table(f"{scenario.conflict} start --quick --foes {scenario.id}")
    Player(table, 1).finish_encounter()
    assert table.world.encounter is None
    assert_replays(table)
