"""How warlog plays the challenge phase."""

from tests.domain.encounters.autoplay import choice, played_out
from tests.table import Table
from warlog.domain.encounters.challenge.actions.advantage import Lasting, MakeAspect
from warlog.domain.encounters.challenge.actions.complicate import Complicate
from warlog.domain.encounters.challenge.actions.resolve import Resolve
from warlog.domain.encounters.challenge.actions.scenes import OpenScene


def begun(difficulty, autarch_points=0):
    table = Table().with_heroes()
    table(f"challenge start --difficulty {difficulty}")
    return table.set(f"autarch_fate_points={autarch_points}")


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


def test_the_autarch_complicates_a_scene_as_soon_as_it_is_opened():
    table = begun(3, autarch_points=1)
    table("challenge scene Ford")
    assert choice(table) == Complicate(who=table.world.encounter.actor)


def test_the_autarch_does_not_invoke_with_a_point_that_is_for_complications():
    table = begun(3, autarch_points=1)
    table("hero aspect mira concept Hardy", "challenge scene Ford --as mira")
    table.set("ford.difficulty=3", "ford.moons=0", "ford.skills=fighting")
    table("challenge resolve --dice 0000")
    assert table.world.encounter.check.margin == 1
    assert choice(table).words == "ok"


def test_more_scenes_are_completed_at_a_lower_difficulty():
    def completed(table):
        return sum(played_out(table, seed).completed for seed in range(5))

    assert completed(begun(1)) > completed(begun(6))
