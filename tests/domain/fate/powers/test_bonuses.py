import pytest

from tests.domain.encounters.infiltration.house import House
from tests.domain.fate.fights import open_check
from tests.domain.fate.powers.foes import OFF, ON, against, fortunes, in_talks, until
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.model.characters.stunts import Bonus, Stunt
from warlog.domain.model.fate.checks import Effort

stunt = pytest.mark.stunt


@pytest.mark.parametrize(
    ("foe", "line", "sources"),
    [
        pytest.param("Bone Golem", "attack odile --skill fighting", 1, marks=stunt("powerful-blow")),
        pytest.param("The Dark Gleamer", "attack odile --skill marksmanship", 2, marks=stunt("lightning-breath")),
        pytest.param("Po", "attack odile --skill marksmanship", 2, marks=stunt("throw-rocks")),
        pytest.param("The Savage", "attack odile --skill fighting", 2, marks=stunt("gnashing-teeth")),
        pytest.param("The Savage", "advantage Dread --skill command", 2, marks=stunt("horrifying")),
        ("Po", "attack odile --skill fighting", 0),
    ],
)
def test_fortune_joins_a_foes_action_only_with_the_option_on(foe, line, sources):
    for option, expected in ((ON, sources), (OFF, 0)):
        table = against(foe, new=option)
        table(f"skirmish {line}")
        assert len(fortunes(open_check(table).actor)) == expected


@pytest.mark.parametrize(
    ("foe", "total"),
    [
        pytest.param("Formless Spawn", 4 + 3, marks=stunt("resilient-flesh")),
        pytest.param("Gnarlbone", 3 + 2, marks=stunt("shrug-off-pain")),
    ],
)
def test_a_foes_flesh_helps_it_dodge(foe, total):
    table = until(against(foe), "odile")
    lucky = " fortune=+++" if foe == "Formless Spawn" else ""
    table(f'skirmish attack {foe} --skill marksmanship --dice "0000 0000{lucky}"')
    assert open_check(table).opposition.total == total


@stunt("armor-hide")
def test_pos_hide_gives_fortune_to_his_armor_alone():
    [bonus] = Library().all(Stunt)["armor-hide"].shaped(Bonus)
    assert bonus.fortunes == 1
    assert bonus.fits(Effort(side="autarch", rank=4, skill="armor"))
    assert not bonus.fits(Effort(side="autarch", rank=5, skill="athletics"))


@stunt("broodstone-guidance")
def test_an_initiate_detects_with_major_fortune():
    house = House("O..T", '2,0 w name = "Initiate of the Orange Robes"', table=Table(ON).with_heroes())
    house("move 1,0", "pass")
    house.until("initiate-of-the-orange-robes")("detect")
    assert len(fortunes(open_check(house.table).actor)) == 2


@stunt("we-will-not-sacrifice-our-own")
@pytest.mark.parametrize(("target", "sources"), [("empire", 2), ("sunriders", 0)])
def test_tatiala_argues_with_major_fortune_once_the_empire_has_been_sabotaged(target, sources):
    table = Table(ON).with_heroes().mission(f"sabotage {target}", "tam")
    table("mission end failure")
    in_talks(table, "mira", "tatiala")("diplomacy support")
    assert len(fortunes(open_check(table).actor)) == sources


def test_tatialas_power_can_be_asked_for_at_any_time():
    table = in_talks(Table().with_heroes(), "mira", "tatiala")
    table("diplomacy support --stunt we-will")
    assert len(fortunes(open_check(table).actor)) == 2
