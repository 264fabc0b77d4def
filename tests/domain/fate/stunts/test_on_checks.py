"""Each stunt changes a result. Those of a single conflict are tested in that conflict's file."""

import pytest

from tests.domain.fate.fights import aspects, cards_taken, challenge, duel, fight, open_check, stress_dealt, totals, who

stunt = pytest.mark.stunt


def case(id, *values):
    return pytest.param(id, *values, marks=stunt(id))


@pytest.mark.parametrize(
    ("id", "skill"),
    [
        case("blackmail-artist", "disguise"),
        case("makeshift-device", "engineering"),
        case("useful-trivia", "lore"),
        case("steady-aim", "marksmanship"),
        case("captivating-features", "rapport"),
        case("friends-in-high-places", "society"),
        case("quiet-as-a-mouse", "stealth"),
        case("poisoner", "survival"),
        case("enemy-weakness", "tactics"),
        case("friends-in-low-places", "thievery"),
        case("assess-the-situation", "wits"),
    ],
)
def test_a_stunt_that_depends_on_the_story_is_offered_and_adds_two_to_an_advantage(id, skill):
    table = duel(stunts=id)
    table.refused(f"skirmish advantage Edge --skill will --stunt {id}", "does not apply")
    table(f"skirmish advantage Edge --skill {skill} --dice 0")
    assert f"stunt {id} --as mira" in table.offered
    assert totals(table)[0] == 0
    table(f"stunt {id}")
    table.refused(f"stunt {id}", "goes on an action")
    assert totals(table)[0] == 2


def test_a_bonus_for_a_minor_advantage_covers_a_scene_aspect_but_not_a_missions():
    table = challenge({"Mira": "wits=1"}, changes=["mira.stunts=assess-the-situation"])
    table.refused("challenge advantage Edge --stunt assess", "does not apply")
    table("challenge scene", "challenge advantage Edge --stunt assess --dice 0")
    assert totals(table)[0] == 3


@pytest.mark.parametrize(
    ("id", "skill", "dice"),
    [
        case("high-born", "society", "0"),
        case("tracker", "survival", "0"),
        case("master-lockpicker", "thievery", "0"),
        case("never-forget-a-face", "wits", "0"),
        case("life-of-the-party", "rapport", "0 fortune=++-"),
    ],
)
def test_a_stunt_that_helps_to_overcome(id, skill, dice):
    table = challenge({"Mira": "will=1"}, changes=[f"mira.stunts={id}", 'aspects=[{"name": "Rumour"}]'])
    table(f'challenge remove rumour --skill {skill} --stunt {id} --dice "{dice}"')
    assert totals(table)[0] == 2


@pytest.mark.parametrize(
    ("id", "asked", "total"),
    [
        case("powerful-attack", "", 5),
        case("sneak-attack", "--stunt sneak", 5),
        case("sneak-attack", "", 3),
    ],
)
def test_a_stunt_that_adds_to_an_attack_does_not_lift_the_cap(id, asked, total):
    table = duel(stunts=id)
    table(f'skirmish attack troll {asked} --dice "0 -4"')
    assert totals(table)[0] == total
    table("ok")
    assert stress_dealt(table) == [("troll", 3, "physical")]


@stunt("im-on-a-roll", "improved-favored-weapon")
@pytest.mark.parametrize(("dice", "invokes"), [("0 +2", 1), ("0 0", 2)])
def test_a_hit_can_yield_an_advantage(dice, invokes):
    table = duel("fighting=2", "fighting=3", theirs=["Improved Favored Weapon"])
    table("skirmish pass", f'skirmish attack mira --dice "{dice}" --ok')
    assert aspects(table) == {"I'm on a Roll!": ("autarch", invokes)}


@stunt("battlefield-savagery")
def test_savagery_adds_command_to_total_and_cap_and_lets_both_tracks_absorb():
    table = duel("fighting=2,command=2", "will=0", stunts="battlefield-savagery", troll={"physical": 2})
    table('skirmish attack troll --stunt savagery --dice "0 0"', "ok")
    assert stress_dealt(table) == [("troll", 4, "physical")]
    table("absorb --box 2 --box 2 --dice 0000")
    assert cards_taken(table) == 1
    assert who(table, "troll")["marked"] == {"physical": [2], "mental": [2]}


RATS = {name: {"skills": "athletics=1", "tier": "minion", "physical": 4} for name in ("Rat", "Bat")}


@stunt("whirling-attack")
def test_one_roll_against_many_earns_one_boost_at_most():
    table = fight({"Mira": "fighting=2"}, RATS, changes=["mira.stunts=whirling-attack"])
    table('skirmish attack rat --stunt whirl --ok --dice "mira=+2 rat=0 bat=-1 mira=0000"')
    assert [who(table, id)["marked"]["physical"] for id in ("rat", "bat")] == [[2], [2]]
    assert (who(table)["boosts"], cards_taken(table)) == (1, 1)


@stunt("rapid-fire")
def test_rapid_fire_rolls_twice_for_one_stress_card():
    table = fight({"Mira": "marksmanship=3"}, RATS, changes=["mira.stunts=rapid-fire"])
    table('skirmish attack rat bat --stunt rapid --ok --dice "mira=0 rat=0 mira=-1 bat=0 mira=0000"')
    assert [who(table, id)["marked"]["physical"] for id in ("rat", "bat")] == [[2], [1]]
    assert cards_taken(table) == 1


@stunt("eagle-eye")
def test_eagle_eye_shortens_the_distance():
    table = duel("marksmanship=3", "will=1", stunts="eagle-eye")
    table('skirmish attack troll --distance 3 --dice "0 0"')
    assert totals(table) == (3, 2)


@stunt("hit-the-weak-point")
def test_a_wound_can_be_invoked_for_nothing_once_an_exchange():
    table = duel("marksmanship=3", "will=1", stunts="hit-the-weak-point")
    table(
        'skirmish attack troll --dice "-1 0"',
        "absorb --minor Limp",
        "skirmish pass",
        'skirmish attack troll --dice "0 0"',
    )
    table("stunt weak-point")
    assert (totals(table)[0], who(table)["fate_points"]) == (5, 2)
    table.refused("stunt weak-point", "needs an open shot")
    table.refused("invoke limp --paid --as mira", "already been spent")


@stunt("covering-fire")
def test_covering_fire_adds_one_to_a_boost():
    table = duel(stunts="covering-fire")
    table(
        "skirmish focus",
        "skirmish pass",
        'skirmish attack troll --dice "0 0"',
        "boost --stunt covering --dice +00",
    )
    assert totals(table)[0] == 5


@stunt("hasty-story")
def test_a_hasty_story_pushes_a_disguise_defence_by_three():
    table = duel(stunts="hasty-story")
    table("skirmish pass", 'skirmish advantage Seen --on mira --defend disguise --dice "0 0"', "push")
    assert totals(table)[1] == 3


@pytest.mark.parametrize(
    ("id", "skill", "defence"),
    [
        case("flight", "fighting", 4),
        case("flight", "marksmanship", 2),
        case("ghostly", "marksmanship", 4),
    ],
)
def test_stunts_of_the_opposition_that_help_a_defence(id, skill, defence):
    table = duel(foe="athletics=2", theirs=[id])
    table(f'skirmish attack troll --skill {skill} --dice "0 0"')
    assert totals(table)[1] == defence


@stunt("big-bad")
@pytest.mark.parametrize(("heroes", "boxes"), [(3, 2), (4, 3), (5, 4)])
def test_big_bad_grows_with_the_party(heroes, boxes):
    table = fight(
        {f"Hero{n}": "will=1" for n in range(heroes)},
        {"Ogre": {"skills": "wits=1", "stunts": ["Big Bad"], "big_bad": "mental"}},
    )
    assert who(table, "ogre")["boxes"] == {"physical": 2, "mental": boxes}


@stunt("master-burglar")
def test_a_burglars_loot_becomes_luxury_dice():
    line = "challenge advantage Jewels --scope campaign --loot --dice +4 --ok"
    challenge({"Mira": "thievery=5"}).refused(line, "Master Burglar")
    table = challenge({"Mira": "thievery=5"}, changes=["mira.stunts=master-burglar"])
    table(line, "challenge concede")
    table.set("step=threats")("gather")
    assert (len(table.stronghold["pool"]["luxuries"]), table.state["aspects"]) == (3, [])


HOUND = 'mira.asset={"name": "Hound", "ties": [{"pull": "helpful", "skill": "fighting", "text": "Harries"}]}'


@stunt("animal-companion-superb")
@pytest.mark.parametrize(("stunts", "dice", "total"), [("", "+00", 4), ("animal-companion-superb", "+00 fortune=++0", 6)])
def test_an_asset_gives_fortune_with_nobody_present(stunts, dice, total):
    table = duel(stunts=stunts, changes=[HOUND])
    table(f'skirmish attack troll --helpful --dice "mira=0 troll=0 fortune={dice}"')
    assert totals(table)[0] == total


@stunt("animal-companion-great")
def test_a_companion_can_take_a_minor_consequence():
    table = duel("will=1", "fighting=4", stunts="animal-companion-great", changes=[HOUND])
    table("skirmish pass", 'skirmish attack mira --dice "0 0"', "absorb --minor Limping --minor Cut")
    assert who(table)["consequences"] == {"asset-minor": "Limping", "minor": "Cut"}


def test_arens_forge_adds_each_sun_hit_or_miss():
    table = duel(changes=["artifacts=arens-forge"])
    table.refused('skirmish attack troll --dice "0 0"', "needs 4 faces")
    table('skirmish attack troll --dice "++-- +4" --ok')
    assert stress_dealt(table) == [("troll", 2, "physical")]


def test_the_gossamer_spirit_rolls_stealth_twice():
    table = duel(changes=["artifacts=gossamer-spirit"])
    table('skirmish advantage Hidden --skill stealth --dice "-1 +2"')
    assert totals(table)[0] == 2


def test_a_pack_can_add_a_stunt():
    pack = """--pack '[stunts.iron-will]\nskill = "lore"\neffects = [{shape = "bonus", amount = 3, skills = ["will"]}]'"""
    table = duel(stunts="iron-will", new=pack)
    table("skirmish advantage Resolve --skill will")
    assert open_check(table).actor.modifiers == (("Iron Will", 3),)


def test_one_roll_against_many_earns_its_boost_from_any_one_target():
    rat = {"skills": "fighting=1", "tier": "minion", "physical": 9}
    table = fight(
        {"Mira": "fighting=4"},
        dict.fromkeys(("Rat", "Bat", "Cat"), rat),
        changes=["mira.stunts=whirling-attack"],
    )
    dice = "mira=0 rat=0 bat=+3 cat=+3 mira=0000"
    table(f'skirmish attack rat --stunt whirling --dice "{dice}" --ok')
    assert (who(table, "rat")["marked"]["physical"], who(table)["boosts"]) == ([3], 1)


def test_both_shots_of_rapid_fire_keep_a_typed_distance():
    table = duel("marksmanship=3", "will=1", stunts="rapid-fire")
    table('skirmish attack troll --stunt rapid --distance 3 --dice "0 0"', 'ok --dice "0 0"')
    assert totals(table) == (3, 3)
