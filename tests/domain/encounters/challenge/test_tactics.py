"""How warlog plays the challenge phase."""

from tests.domain.encounters.autoplay import choice, played_out
from tests.table import Table
from warlog.domain.encounters.challenge.actions.advantage import Lasting, MakeAspect
from warlog.domain.encounters.challenge.actions.complicate import Complicate
from warlog.domain.encounters.challenge.actions.resolve import Resolve
from warlog.domain.encounters.challenge.actions.scenes import OpenScene


def begun(difficulty):
    table = Table().with_heroes()
    table(f"challenge start --difficulty {difficulty}")
    return table


def test_a_hero_opens_a_scene_while_more_are_wanted():
    assert choice(begun(3)) == OpenScene()


def test_an_easy_scene_is_taken_on_at_once():
    table = begun(1)
    table("challenge scene Ford")
    table.set("ford.difficulty=0", "ford.moons=0")
    assert choice(table) == Resolve()


def test_a_hard_scene_is_prepared_for():
    table = begun(4)
    table("challenge scene Ford")
    table.set("ford.difficulty=6", "ford.moons=0")
    assert choice(table) == MakeAspect(text="A Way Through Ford", scope=Lasting.SCENE)


def test_the_autarch_complicates_a_scene_that_is_opened_in_the_last_exchange():
    table = begun(3)
    table(*["challenge pass"] * 6, "challenge scene Ford")
    table.set("ford.moons=0")
    assert choice(table) == Complicate(who=table.world.encounter.actor)


def test_more_scenes_are_completed_at_a_lower_difficulty():
    def completed(table):
        return sum(played_out(table, seed).completed for seed in range(5))

    assert completed(begun(1)) > completed(begun(6))
