"""Mana, backlash and the spells."""

import pytest

from tests.domain.fate.fights import aspects, backlash, cards_taken, challenge, duel, fight, stress_dealt, totals, who
from warlog.domain.fate.events import CheckRolled

stunt = pytest.mark.stunt
BOUND = "mira.bound_to=obsidian-wood"
RATS = {name: {"skills": "athletics=1", "tier": "minion", "physical": 9, "at": "2,0"} for name in ("Rat", "Bat")}


def caster(spells, skills="lore=4,channeling=20", foe="athletics=2", changes=(), **more):
    return duel(skills, foe, stunts=spells, changes=[BOUND, *changes], **more)


def yields(table):
    return str(table.world.regions["obsidian-wood"].yields)


@stunt("fire-strike")
def test_a_spell_works_and_its_backlash_harms_the_region_for_good():
    region = [
        "obsidian-wood.yields.timber=0",
        "obsidian-wood.yields.ore=1",
        "obsidian-wood.yields.mana=1",
    ]
    table = caster(
        "fire-strike",
        "lore=4,channeling=3",
        changes=[*region, "artifacts=theddas-palimpsest"],
        theirs=["Ghostly"],
    )
    assert who(table)["mana"] == 9
    table('skirmish attack troll --skill lore --mana 3 --dice "0-0+ 0"', "mana 1")
    assert (totals(table), who(table)["mana"]) == ((8, 2), 4)
    table("ok")
    assert stress_dealt(table) == [("troll", 4, "physical")]
    table("absorb --dice -000")
    assert totals(table) == (2, 5)
    table("backlash", "skirmish end success", "skirmish start --quick")
    assert (yields(table), who(table)["mana"]) == ("nothing", 8)
    assert [(each["side"], each["invokes"], each["on"]) for each in table.state["aspects"]] == [("autarch", 1, "obsidian-wood")]


def test_the_caster_chooses_what_is_lost_and_a_second_backlash_adds_an_invoke():
    table = caster("fire-strike", "lore=4,channeling=1")
    strike = 'skirmish attack troll --stunt fire --ok --dice "-4 +4 -1"'
    table(strike)
    table.refused("backlash ore=1", "yields only")
    table.refused("backlash timber=2", "takes 1 from")
    table("backlash food=1", "skirmish pass", strike, "ok")
    assert (yields(table), table.state["aspects"][0]["invokes"]) == ("1 timber, 2 mana", 2)


def test_mana_needs_a_bond_and_cannot_be_overspent():
    duel(stunts="fire-strike").refused("skirmish attack troll --stunt fire", "no region")
    caster("fire-strike").refused("skirmish attack troll --stunt fire --mana 22", "takes 23 mana")


def test_the_forge_adds_mana_and_developments_help_spell_and_backlash():
    table = caster(
        "fire-strike",
        changes=["developments=mana-forge,superb-casting,legendary-channeling,improved-arcane-bowyer"],
    )
    assert who(table)["mana"] == 25
    table('skirmish attack troll --stunt fire --ok --dice "-1 0 troll=+4 -1 0 +1"')
    helpers = [each.check.actor.drawn_by for each in table.events(CheckRolled)]
    assert helpers == ["Superb Casting", "Legendary Channeling"]


@stunt("commune-with-the-dead")
def test_a_tied_backlash_costs_nothing_and_communing_takes_no_action():
    table = challenge({"Mira": "channeling=4"}, changes=[BOUND, "mira.stunts=commune-with-the-dead"])
    table('cast commune "The Old Sexton" --dice +0+-', "ok")
    assert cards_taken(table) == 0
    assert (aspects(table), yields(table)) == (
        {"The Old Sexton": ("stronghold", 2)},
        "1 food, 2 timber, 2 mana",
    )
    assert (table.state["heroes"]["mira"]["advances"], table.state["encounter"]["exchange"]) == (
        {"channeling": 1},
        1,
    )


def test_an_opposing_caster_rolls_backlash_but_the_autarch_never_does():
    table = fight({"Mira": "survival=9"}, {"Marellus": {}, "The Autarch": {"stunts": ["Fire Strike"]}})
    table("skirmish pass")
    table('skirmish attack mira --as marellus --stunt fire --ok --dice "-4 +4"')
    assert [each.check.purpose for each in table.events(CheckRolled)] == ["attack", "backlash"]
    table('skirmish attack mira --stunt fire --ok --dice "-4 +4"')
    assert [each.check.purpose for each in table.events(CheckRolled)] == ["attack"]
    assert (who(table, "marellus")["mana"], who(table, "the-autarch")["mana"]) == (9, 3)


@stunt("shadow-walker", "charm", "primal-quickness")
@pytest.mark.parametrize(
    ("spell", "skill"),
    [("shadow-walker", "stealth"), ("charm", "rapport"), ("primal-quickness", "athletics")],
)
def test_an_initiates_spell_rolls_lore_instead(spell, skill):
    table = caster(spell)
    table.refused(f"skirmish advantage Edge --skill will --stunt {spell}", "does not apply")
    table(f"skirmish advantage Edge --skill {skill} --stunt {spell} --mana 2 --dice 0")
    assert (totals(table)[0], who(table)["mana"]) == (6, 19)


def test_primal_quickness_speeds_a_move():
    table = caster("primal-quickness", map="S . . . . . .", troll={"at": "6,0"})
    table.refused("skirmish move 5,0 --stunt primal --mana 1", "costs 5, and Mira has 4")
    table("skirmish move 5,0 --stunt primal --mana 2")
    assert (who(table)["zone"], backlash(table)) == ("5,0", 3)


@stunt("hailstorm")
def test_hail_falls_on_a_whole_zone_with_no_distance_and_leaves_ice():
    table = fight(
        {"Mira": "lore=4,channeling=20"},
        RATS,
        map="S . .",
        changes=[BOUND, "mira.stunts=hailstorm"],
    )
    table('skirmish attack rat --stunt hail --mana 1 --dice "-4 0"', "mana --reroll --dice -2")
    assert totals(table) == (4, 1)
    table("ok --dice 0", "ok")
    assert backlash(table) == 7
    assert [who(table, id)["marked"]["physical"] for id in ("rat", "bat")] == [[3], [3]]
    assert aspects(table) == {"Sheet Ice": ("stronghold", 1)}


@stunt("earthquake")
def test_an_earthquake_needs_no_line():
    rats = {name: foe | {"at": "2,1"} for name, foe in RATS.items()}
    table = fight(
        {"Mira": "lore=4,channeling=20"},
        rats,
        map="S . .\n_ _ .",
        changes=[BOUND, "mira.stunts=earthquake"],
    )
    table('skirmish attack bat --stunt earthquake --ok --dice "mira=-1 rat=0 bat=+1"')
    assert [who(table, id)["marked"]["physical"] for id in ("rat", "bat")] == [[2], [1]]


@stunt("wind-rider")
def test_a_wind_rider_flies_for_the_rest_of_the_mission():
    table = challenge({"Mira": "channeling=20,survival=9"}, changes=[BOUND, "mira.stunts=wind-rider"])
    table(
        "cast wind-rider",
        "challenge end",
        """skirmish start --from 'map = "S # # # . ."\n[[foes]]\nname = "Rat"\nat = "5,0"'""",
    )
    table("skirmish move 4,0")
    assert (who(table)["zone"], who(table)["mana"]) == ("4,0", 12)


@stunt("glamour")
def test_a_glamour_lowers_wits_and_does_not_stack():
    table = caster("glamour", foe="wits=1")
    table(
        "cast glamour troll",
        "cast glamour troll",
        'skirmish advantage Lost --on troll --defend wits --dice "0 0"',
    )
    assert totals(table)[1] == -1


@stunt("paragon-of-grace")
def test_a_paragon_adds_lore_to_rapport_and_the_casting_takes_the_action():
    table = caster("paragon-of-grace")
    table("cast paragon", "skirmish pass", "skirmish advantage Awe --skill rapport --dice 0")
    assert totals(table)[0] == 4


@stunt("collective-will")
def test_collective_will_wins_over_one_faction_that_is_not_hostile():
    table = caster("collective-will", changes=["disposition.lily=-1"])
    table.refused("cast collective lily", "no faction at disposition 0")
    table("cast collective gravewood")
    assert table.state["factions"]["gravewood"]["disposition"] == 5


@stunt("animate-human")
def test_a_thrall_is_two_ranks_lower_and_joins_its_casters_later_fights():
    table = caster("animate-human", changes=["lily-manor.dead_leaders=idris,sut"])
    table("cast animate idris", "skirmish end success", "skirmish start --quick")
    thrall = table.world.encounter.characters["thrall-of-idris"]
    assert (thrall.rank("fighting"), thrall.rank("rapport"), thrall.slots, thrall.stunts) == (
        3,
        0,
        ("minor",),
        (),
    )
    assert table.world.encounter.party == 1
    table.refused("cast animate sut --as mira", "no dead one to raise")


@stunt("skin-of-the-snake", "poison", "vulnerable", "silent-movement")
def test_the_snake():
    table = caster("skin-of-the-snake,powerful-attack", "lore=6,channeling=20,rapport=3", "fighting=1")
    table("cast snake", 'skirmish attack mira --defend athletics --dice "0 +000"')
    assert totals(table)[1] == 5
    assert {s: who(table)["skills"].get(s, 0) for s in ("stealth", "fighting", "physique", "rapport")} == {
        "stealth": 7,
        "fighting": 6,
        "physique": 3,
        "rapport": 0,
    }
    table('skirmish attack troll --dice "00-0 +4"')
    assert totals(table)[0] == 7
    table("skirmish pass", "skirmish advantage Unseen --skill stealth --dice 0")
    assert totals(table)[0] == 9


@stunt("fangs-of-the-wolf", "rend")
def test_the_wolf_rends_what_it_has_hit_and_changes_back_for_nothing():
    table = caster("fangs-of-the-wolf")
    table(
        "cast wolf",
        "skirmish pass",
        'skirmish attack troll --dice "0 0"',
        "skirmish pass",
        'skirmish attack troll --dice "0 +4"',
    )
    assert (totals(table)[0], who(table)["boxes"]["physical"]) == (5, 4)
    table("skirmish pass", "cast wolf")
    assert (
        who(table)["boxes"]["physical"],
        who(table)["mana"],
        table.state["encounter"]["turn"],
    ) == (2, 17, "mira")


@stunt("heart-of-the-dragon", "fiery-breath")
def test_the_dragon_breathes_on_a_zone():
    table = fight(
        {"Mira": "lore=2,channeling=20"},
        RATS,
        map="S . .",
        changes=[BOUND, "mira.stunts=heart-of-the-dragon"],
    )
    table(
        "cast dragon",
        "skirmish pass",
        "skirmish pass",
        'skirmish attack rat --stunt breath --ok --dice "mira=0 rat=0 bat=-1"',
    )
    assert [who(table, id)["marked"]["physical"] for id in ("rat", "bat")] == [[1], [2]]


@stunt("arcane-defense")
def test_arcane_defense_is_only_against_magic():
    table = caster("arcane-defense", foe="lore=3,channeling=3,fighting=1", theirs=["Fire Strike"])
    table("skirmish pass")
    table.refused("skirmish attack mira --stunt arcane", "does not apply")
    table('skirmish attack mira --stunt fire --dice "0 0"', "stunt arcane-defense --mana 4")
    assert totals(table) == (3, 4)


@stunt("chaotic-reserves")
def test_chaotic_reserves_hurt_their_holder():
    table = caster("chaotic-reserves")
    assert "Mira takes 2 physical" in table('skirmish attack troll --skill fighting --stunt chaotic --mana 2 --dice "0 0"')
    assert totals(table) == (2, 2)


@stunt("fleeting-familiar")
def test_a_fleeting_familiar_is_three_mana_for_three():
    table = caster("fleeting-familiar")
    table("skirmish advantage Eyes --skill will --stunt familiar --dice 0")
    assert (totals(table)[0], who(table)["mana"]) == (3, 19)


@stunt("hurt-the-ones-you-love")
@pytest.mark.parametrize(("already", "status"), [("[]", "free"), ('[{"slot": "severe", "text": "Lamed"}]', "dead")])
def test_a_backlash_can_be_passed_to_someone_dear(already, status):
    bond = 'mira.relationships.helpful={"other": "tam", "skill": "will", "text": "Brother"}'
    changes = [
        BOUND,
        bond,
        "mira.stunts=fire-strike,hurt-the-ones-you-love",
        f"tam.consequences={already}",
    ]
    table = fight({"Mira": "channeling=1", "Tam": "will=1"}, {"Troll": "will=1"}, changes=changes)
    table(
        'skirmish attack troll --stunt fire --ok --dice "0 +1 -4"',
        "stunt hurt",
        "skirmish end success",
    )
    tam = table.state["heroes"]["tam"]
    assert (yields(table), tam["status"], tam["consequences"][0]["slot"]) == (
        "1 food, 2 timber, 2 mana",
        status,
        "severe",
    )


def test_a_lasting_spell_gives_nothing_until_it_is_cast():
    table = caster("paragon-of-grace")
    table.refused("skirmish advantage Awe --skill rapport --stunt paragon", "cast first")
    table("skirmish advantage Awe --skill rapport --dice 0")
    table.refused("stunt paragon", "no turn left")


def test_a_spell_that_needs_a_target_says_who_it_could_be():
    table = caster("glamour,animate-human")
    table.refused("cast glamour", "Say whom Glamour is for: troll")
    table.refused("cast animate", "nobody to cast")


@pytest.mark.parametrize("taken", [(), ("backlash",)])
def test_a_typed_result_lands_a_failed_backlash_once(taken):
    table = caster("fire-strike", "lore=4,channeling=1")
    table('skirmish attack troll --stunt fire --ok --dice "-4 +4 -1"', *taken, "skirmish end success")
    assert (table.world.regions["obsidian-wood"].yields.total, table.state["aspects"][0]["invokes"]) == (4, 1)


def test_where_there_are_no_minor_advantages_hail_leaves_a_boost():
    table = caster("hailstorm", new="--option conflict_advantages=focus_only")
    table('skirmish attack troll --stunt hail --dice "0 0"')
    assert (aspects(table), who(table)["boosts"]) == ({}, 1)


def test_a_foe_passes_a_backlash_to_a_companion_who_dies_of_it_with_no_severe_slot():
    witch = {"skills": "lore=3,channeling=1", "stunts": ["Fire Strike", "Hurt the Ones You Love"], "bound_to": "obsidian-wood"}
    table = fight({"Mira": "survival=1"}, {"Witch": witch, "Imp": "will=1"})
    table("skirmish pass", 'skirmish attack mira --as witch --stunt fire --dice "-4 +4"', "ok --dice -4", "ok")
    table.refused("stunt hurt mira --as witch", "only to one of their own")
    table("stunt hurt imp --as witch")
    assert (table.world.encounter.killed, yields(table)) == (["imp"], "1 food, 2 timber, 2 mana")
