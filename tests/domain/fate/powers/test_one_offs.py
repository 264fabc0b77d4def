import pytest

from tests.domain.encounters.infiltration.house import House
from tests.domain.fate.fights import aspects, cards_taken, totals
from tests.domain.fate.powers.foes import OFF, ON, TAM, against, figure, next_turn, until
from tests.table import Table
from warlog.content.library import Library
from warlog.domain.fate.events import AspectForfeited
from warlog.domain.model.characters.stunts import Special, Stunt
from warlog.domain.model.missions.encounter import EncounterEnded
from warlog.projections.command_line import quoted

stunt = pytest.mark.stunt


def dooms(table):
    return [each.invokes for each in table.world.aspects.aspects.values() if each.doom]


def test_a_second_doom_adds_to_the_first_and_it_ends_with_its_last_invoke():
    table = against("Arankh", heroes={"Odile": "will=8", "Tam": TAM})
    for _ in range(2):
        table('stunt secret odile Doomed --dice "0000 0000"', "ok")
        next_turn(table, "arankh")
    assert dooms(table) == [2]
    table.refused("stunt secret odile", "costs a fate point")
    table("skirmish attack odile", "invoke doomed", "invoke doomed")
    assert dooms(table) == []


def test_a_tied_doom_does_nothing_and_one_with_style_earns_a_boost():
    table = against("Arankh", heroes={"Odile": "will=9"})
    table('stunt secret odile --dice "0000 0000"', "ok")
    assert (dooms(table), cards_taken(table)) == ([], 0)
    table("undo", "undo", 'stunt secret odile --dice "+++0 0000"', "ok")
    assert (dooms(table), figure(table, "arankh").boosts) == ([3], 1)


def test_a_doom_needs_an_enemy_in_sight():
    table = against("Arankh", at="2,1", map="S . .\n. . .")
    table.refused("stunt secret", "Say whom")
    table.refused("stunt secret arankh", "own side")
    table.refused("stunt secret odile", "no line of sight")


def test_a_doom_cannot_be_overcome_on_a_later_mission():
    table = against("Arankh")
    table('stunt secret odile Doomed --dice "0000 0000"', "ok", "skirmish end failure")
    table.mission("conquest sightrock", "odile")("challenge start")
    table.refused("challenge remove doomed", "ends only when its last free invoke is spent")


@stunt("grappling-vines")
@pytest.mark.parametrize("advantages", ["both", "focus_only"])
def test_vines_slow_the_heroes_until_they_are_overcome(advantages):
    new = f"{OFF} --option conflict_advantages={advantages}"
    table = against("Ur-Akti", heroes={"Tam": TAM}, at="2,0", new=new)
    table.refused("stunt grappling-vines", "Say which zone")
    table("stunt grappling-vines 1,0 --dice=--00")
    assert totals(table) == (3, 2)
    table("ok")
    assert (aspects(table), table.world.encounter.actor) == ({"Grappling Vines": ("autarch", 1)}, "ur-akti")
    table.refused("stunt grappling-vines 0,0", "once an exchange")
    until(table, "tam").refused("skirmish move 2,0", "costs 3")
    table('skirmish remove vines --skill physique --dice "++++ ----" --ok')
    until(table, "tam")("skirmish move 2,0")
    assert figure(table, "tam").zone == "2,0"


def test_vines_may_follow_the_action_and_do_not_slow_their_maker():
    table = against("Ur-Akti", at="4,0")
    table("skirmish pass", "stunt grappling-vines 3,0 --dice 0000", "ok")
    assert table.world.encounter.actor == "odile"
    until(table, "ur-akti")("skirmish move 0,0")
    assert figure(table, "ur-akti").zone == "0,0"


@stunt("web-layer")
def test_a_web_takes_no_check_and_halts_a_hero():
    house = House("O...T", '2,0 w name = "The Weaver"').until("the-weaver")
    assert "stunt web-layer --as the-weaver" in house.table.offered
    house.table("stunt web-layer")
    web = house.fight.trap_in("1,0")
    assert (web.invokes, web.side, house.fight.check) == (1, "autarch", None)
    house.until("mira")("move 2,0")
    assert house.fight.characters["mira"].zone == "1,0"


@stunt("waterborne")
@pytest.mark.parametrize(("option", "cards"), [(ON, 0), (OFF, 1)])
def test_the_spawn_slips_through_water(option, cards):
    table = Table(option).with_heroes()
    wet = [f"skirmish lay {x},0 --obstacle water" for x in range(4)]
    dry = [f"skirmish lay {x},0" for x in range(4, 10)]
    table("skirmish start --foes sightrock --heroes mira", *wet, *dry, "skirmish lay 0,1", "skirmish place spawn 0,0")
    until(table, "mira")("skirmish move 0,0", "skirmish pass")
    until(table, "formless-spawn")
    if option == OFF:
        table.refused("skirmish move 3,0", "costs 6")
    table("skirmish move 1,0" if option == OFF else "skirmish move 3,0")
    assert cards_taken(table) == cards


@stunt("healing-shift")
def test_eight_ears_returns_as_the_lion_with_only_its_mental_harm():
    table = until(against("Eight Ears (human)", heroes={"Odile": "fighting=40,will=3"}), "odile")
    table('skirmish attack eight --skill will --mental --why Stare --dice "++++ --00"', "absorb --box 1 --minor Shaken")
    until(table, "odile")('skirmish attack eight --dice "0000 0000" --ok')
    lion = figure(table, "eight-ears-lion")
    assert (lion.marked, [text for _, text in lion.consequences]) == ((("mental", 1),), ["Shaken"])


def test_eight_ears_does_not_return_from_a_broken_mind():
    table = until(against("Eight Ears (human)", heroes={"Odile": "will=40"}), "odile")
    table("skirmish attack eight --skill will --mental --why Stare --ok")
    assert table.event(EncounterEnded).won


@stunt("share-my-pain")
@pytest.mark.parametrize(
    ("option", "absorbing", "forfeits"), [(ON, "--severe Seared", ["odile"]), (ON, "", []), (OFF, "--severe Seared", [])]
)
def test_a_severe_consequence_before_the_shadow_costs_an_aspect(option, absorbing, forfeits):
    table = against("Shadow of the Autarch", new=option)
    table('skirmish attack odile --stunt animaelic-fire --dice "0000 0000" --ok', f"absorb {absorbing}")
    assert [each.who for each in table.events(AspectForfeited)] == forfeits


@stunt("eyes-of-fire-and-blood")
def test_the_demons_eyes_are_for_warfare_alone():
    eyes = Library().all(Stunt)["eyes-of-fire-and-blood"]
    assert (eyes.where, [each.key for each in eyes.shaped(Special)]) == (("warfare",), [eyes.id])


def doomed():
    table = Table().with_heroes()
    table("skirmish start --no-map --heroes mira", "skirmish foe Arankh")
    table('stunt secret-of-annihilation mira Doom --dice "0000 0000"', "ok")
    return table


def test_a_doom_is_corrected_like_any_campaign_aspect():
    table = doomed().set("aspects.doom.invokes=1")
    [doom] = table.world.aspects.aspects.values()
    assert (doom.on, doom.invokes, doom.doom) == ("mira", 1, True)


def test_a_doom_is_carried_by_a_set_up_file(tmp_path):
    table = doomed()
    file = tmp_path / "setup.toml"
    table("skirmish end failure", f"export --format setup --for gm -o {quoted(str(file))}")
    assert Table(f"--from {quoted(str(file))}").world.aspects.aspects == table.world.aspects.aspects
