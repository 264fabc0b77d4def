"""How warlog plays an infiltration."""

import pytest

from tests.domain.encounters.autoplay import choice, copy_of, played_out
from tests.domain.encounters.infiltration.house import SEER, TRAPPER, House, with_heroes
from warlog.domain.encounters.infiltration.actions.confront import Capture
from warlog.domain.encounters.infiltration.actions.move import Move
from warlog.domain.encounters.infiltration.actions.resolve import Resolve
from warlog.domain.encounters.infiltration.tactics.jobs import job_of
from warlog.domain.trials import saved, try_once


def test_a_challenge_goes_to_the_hero_who_has_its_skill():
    house = House("O.T", terms="difficulty = 4")
    assert [job_of(house.fight, each) for each in house.fight.heroes] == [None, None, "2,0"]


def test_a_hero_at_an_easy_challenge_takes_it_on():
    house = House("O.T")
    house.table.set("wren.zone=2,0")
    assert choice(house.until("wren").table) == Resolve()


def test_with_every_challenge_beaten_a_hero_makes_for_the_door():
    house = House("O.T")
    house.table.set("mira.zone=2,0", "2,0.done=yes")
    assert choice(house.table) == Move(to=("1,0", "0,0"))


def test_an_alerted_guard_runs_for_the_alarm():
    house = House("O.T.A", "3,0 n").until("guard")
    house.table.set("guard.state=alerted")
    assert choice(house.table) == Move(to=("4,0",))


def test_an_alerted_guard_captures_a_hero_who_is_at_hand():
    house = House("O.T.A", "3,0 n").until("guard")
    house.table.set("guard.state=alerted", "tam.zone=3,0")
    assert choice(house.table) == Capture(hero="tam")


def test_the_heroes_do_not_know_which_zone_an_orb_watches():
    choices = []
    endings = []
    for zone in ("1,0", "2,1", "3,1"):
        house = House("O..T/_...", SEER)
        house.table.set("wren.zone=1,1")
        house.until("wren").table.set(f"scried.seer={zone}")
        choices.append(choice(house.table))
        game = copy_of(house.table)
        try_once(game, 1, as_players_know_it=True)
        endings.append(saved(game.world))
    assert isinstance(choices[0], Move)
    assert choices[0] == choices[1] == choices[2]
    assert endings[0] == endings[1] == endings[2]


@pytest.mark.parametrize("drawing", ["O.TA/_SD.", "O.../TDSA"])
def test_a_house_with_traps_and_an_orb_is_played_to_its_end(drawing):
    house = House(drawing, SEER, TRAPPER)
    assert not played_out(house.table, seed=1).intruders


@pytest.mark.parametrize("count", [3, 5])
def test_a_house_is_laid_and_played_to_its_end(count):
    table = with_heroes(count=count)
    table("infiltration start")
    assert not played_out(table, seed=count).intruders


def test_an_easier_house_is_robbed_more_often():
    def robbed(difficulty):
        table = with_heroes()
        table(f"infiltration start --quick --difficulty {difficulty}")
        return sum(played_out(table, seed).accomplished for seed in range(4))

    assert robbed(1) > robbed(6)
