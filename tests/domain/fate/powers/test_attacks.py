import pytest

from tests.domain.fate.fights import open_check, stress_dealt, totals, who
from tests.domain.fate.powers.foes import ODILE, OFF, TAM, against, fortunes, next_turn, until
from warlog.domain.fate.events import CheckRolled

stunt = pytest.mark.stunt


@stunt("ray-of-rot")
@stunt("second-flesh")
def test_malthias_shoots_with_lore_and_dodges_with_fortune():
    table = against("Malthias", heroes={"Tam": TAM}, at="2,0")
    table('skirmish attack tam --dice "malthias=+++0 tam=-000"')
    assert totals(table) == (6, 2)
    table("ok")
    assert stress_dealt(table) == [("tam", 3, "physical")]
    table("absorb")
    until(table, "tam")("skirmish move 2,0")
    until(table, "tam")('skirmish attack malthias --skill marksmanship --dice "tam=0000 malthias=0000 fortune=+0+"')
    assert totals(table) == (0, 4)


@stunt("siren-song")
def test_a_siren_song_is_met_with_will_and_the_distance():
    table = against("The Fate of Alsu", heroes={"Odile": "will=2"}, at="1,0")
    table('skirmish attack odile --dice "+000 -000"')
    assert totals(table) == (7, 2)
    table("ok")
    assert stress_dealt(table) == [("odile", 5, "mental")]
    table("absorb")
    assert (who(table, "odile")["marked"]["mental"], list(who(table, "odile")["consequences"])) == ([3], ["minor"])


@pytest.mark.parametrize(
    ("foe", "power", "skill", "defence", "track", "lucky"),
    [
        pytest.param(
            "Shadow of the Autarch", "animaelic-fire", "lore", "athletics", "physical", 0, marks=stunt("animaelic-fire")
        ),
        pytest.param("Formless Spawn", "wave-of-despair", "command", "will", "mental", 0, marks=stunt("wave-of-despair")),
        pytest.param("Ur-Akti", "mind-meld", "channeling", "will", "mental", 0, marks=stunt("mind-meld")),
        pytest.param("Eight Ears (human)", "aching-visions", "command", "will", "mental", 1, marks=stunt("aching-visions")),
    ],
)
@pytest.mark.parametrize("asking", ["--stunt {power}", "--skill {skill}"])
def test_a_shot_that_is_asked_for_works_with_the_option_off(foe, power, skill, defence, track, lucky, asking):
    table = against(foe, at="3,0", new=OFF)
    table(f"skirmish attack odile {asking.format(power=power, skill=skill)}")
    check = open_check(table)
    assert (check.actor.skill, check.opposition.skill, check.track) == (skill, defence, track)
    assert (len(fortunes(check.actor)), check.actor.castings) == (lucky, ())
    assert check.opposition.modifiers == (("distance", 3),)


def test_a_shot_needs_a_line_and_leaves_the_ordinary_attacks_open():
    table = against("Malthias", at="2,1", map="S . .\n. . .")
    # With the free move spent, the attack cannot step into a line.
    table("skirmish move 2,0")
    table.set("malthias.zone=2,1")
    table.refused("skirmish attack odile --stunt ray-of-rot", "There is no shot")
    table.refused("stunt ray-of-rot", "Ray of Rot is an attack")
    table.set("malthias.zone=2,0")("skirmish attack odile --skill marksmanship")
    assert (open_check(table).actor.skill, open_check(table).actor.rank) == ("marksmanship", 0)


def test_only_will_meets_a_mental_shot():
    against("The Fate of Alsu").refused("skirmish attack odile --defend athletics", "A mental attack is met with Will")


@stunt("fell-blade")
def test_a_fell_blade_strikes_every_hero_with_one_roll():
    table = against("The Fate of Erebrus", heroes={"Odile": ODILE, "Tam": TAM})
    table('skirmish attack odile --skill fighting --dice "--00 odile=+000 tam=+000" --ok')
    rolled = [each.check for each in table.events(CheckRolled)]
    assert [(each.actor.total, each.opposition.who) for each in rolled] == [(4, "odile"), (4, "tam")]
    assert stress_dealt(table) == [("tam", 2, "physical")]


@stunt("gout-of-flame")
@stunt("secret-of-annihilation")
def test_arankh_burns_a_zone_and_must_then_do_something_else():
    table = against("Arankh", heroes={"Odile": ODILE, "Tam": TAM}, at="1,0")
    table('skirmish attack odile --stunt gout-of-flame --dice "arankh=-000 fortune=++0-+0 odile=+000"')
    assert totals(table) == (9, 6)
    table("ok")
    assert stress_dealt(table) == [("odile", 3, "physical")]
    table("absorb --dice tam=--00")
    assert totals(table) == (9, 0)
    table("ok")
    assert stress_dealt(table) == [("tam", 7, "physical")]
    table("absorb")
    next_turn(table, "arankh").refused("skirmish attack odile --stunt gout-of-flame", "two turns running")
    table('stunt secret-of-annihilation odile "Knows the End" --dice "arankh=---0 odile=++00"')
    assert totals(table) == (6, 4)
    assert table.state["encounter"]["autarch_fate_points"] == 1
    table("ok")
    next_turn(table, "arankh")
    assert table.offered[0].endswith("--stunt gout-of-flame")
    table("skirmish end success")
    doom = table.world.aspects.aspects["knows-the-end"]
    assert (doom.on, doom.side, doom.invokes, table.world.aspects.in_slots) == ("odile", "autarch", 2, [])


def test_arankhs_plain_shot_has_no_fortune_and_cannot_be_given_it():
    table = against("Arankh", at="1,0")
    table('skirmish attack odile --dice "---- ++++"')
    assert open_check(table).actor.modifiers == ()
    table.refused("stunt gout-of-flame", "Gout of Flame is an attack")


def test_a_gout_of_flame_does_not_spare_friends():
    table = against("Arankh", "Ogre", at="1,0")
    until(table, "odile")("skirmish move 1,0", "skirmish pass")
    until(table, "arankh")("skirmish attack odile --stunt gout-of-flame")
    assert open_check(table).others == ("ogre",)


@stunt("breath-of-fire")
def test_pelakhars_breath_costs_him_a_stress_card():
    table = against("Pelakhar", heroes={"Odile": ODILE, "Tam": TAM})
    table('skirmish attack odile --stunt breath-of-fire --alone --dice "-000 0000"')
    assert (totals(table), open_check(table).others) == ((10, 4), ())
    table("ok")
    assert stress_dealt(table) == [("odile", 5, "physical")]
    table("absorb --dice pelakhar=++-0")
    assert stress_dealt(table) == [("pelakhar", 2, "physical"), ("pelakhar", 1, "mental")]


def test_only_a_power_that_allows_it_is_aimed_at_one_alone():
    heroes = {"Odile": ODILE, "Tam": TAM}
    table = against("Pelakhar", "Arankh", heroes=heroes)
    table("skirmish attack odile --stunt breath-of-fire")
    assert open_check(table).others == ("tam",)
    table = against("Arankh", heroes=heroes)
    table.refused("skirmish attack odile --stunt gout-of-flame --alone", "strikes all whom it reaches")


@pytest.mark.parametrize(
    ("foe", "best"),
    [
        ("Malthias", "--stunt ray-of-rot"),
        ("The Fate of Alsu", "--stunt siren-song"),
        ("Pelakhar", "--stunt breath-of-fire"),
        ("The Gray Recluse", "--stunt fire-strike"),
        ("Gnarlbone", "--skill fighting"),
    ],
)
def test_next_offers_a_foes_best_attack_first(foe, best):
    assert against(foe).offered[0] == f"skirmish attack odile {best}"
