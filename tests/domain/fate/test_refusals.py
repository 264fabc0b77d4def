"""What any Fate fight refuses. Each case is the lines played first, the refused line, and why."""

import pytest

from tests.domain.fate.fights import duel, fight
from tests.table import Table
from warlog.projections.command_line import quoted

HIT = 'skirmish attack troll --dice "0 0"'
STRUCK = ("skirmish pass", 'skirmish attack mira --dice "+2 0"', "ok")
SPELL = 'skirmish attack troll --stunt fire --dice "0 0"'
BOUND = ("mira.bound_to=obsidian-wood", "mira.skills.channeling=12", "mira.skills.lore=4")


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ((), "skirmish attack troll --skill will", "Will needs a spell"),
        ((), "skirmish attack mira", "own side"),
        ((), "skirmish attack troll --mana 1", "Name it with --stunt"),
        ((), "skirmish attack troll --helpful --hindering", "one helpful or hindering"),
        ((), "skirmish advantage Mud --on troll --in 0,0", "not both"),
        ((), "skirmish move 1,0", "no map"),
        ((), "skirmish foe Knight --tier hero", "A foe is a leader"),
        ((HIT,), "ok --fail", "Only a tie"),
        ((HIT,), "ok --boost", "Only an attack with style"),
        ((HIT,), "backlash", "No backlash is waiting"),
        ((HIT,), "mana 1", "No spell in this check"),
        (('skirmish attack troll --dice "-4 0"',), "absorb --box 1", "No hit is waiting"),
        (("skirmish advantage Mud --dice 0",), "invoke Luck --unlisted --as troll", "no roll to change"),
        (STRUCK, "ok --fail", "No check is open"),
        (STRUCK, "absorb --mental", "This hit is physical"),
    ],
)
def test_in_a_duel(before, line, reason):
    table = duel()
    for each in before:
        table(each)
    table.refused(line, reason)


@pytest.mark.parametrize(
    ("stunts", "before", "line", "reason"),
    [
        ("rapid-fire", (), "skirmish attack troll troll troll --stunt rapid", "two attacks"),
        ("rapid-fire,whirling-attack", (), "skirmish attack troll --stunt rapid --stunt whirling", "one stunt that attacks"),
        (
            "fleeting-familiar",
            (),
            "skirmish advantage Eyes --skill will --stunt familiar --mana 1",
            "no more mana than its price",
        ),
        ("powerful-attack", (), "stunt powerful", "applies by itself"),
        ("powerful-attack", ("skirmish focus", "skirmish pass", HIT), "boost --stunt powerful", "does not go with a boost"),
        ("fire-strike", (SPELL,), "mana 1 --reroll", "A reroll takes 1 mana"),
        ("fire-strike", (SPELL,), "mana 30", "That takes 30 mana"),
        ("paragon-of-grace", ("cast paragon", "skirmish pass"), "cast paragon", "already in force"),
        ("hurt-the-ones-you-love", (), "stunt hurt", "needs a backlash of their own"),
    ],
)
def test_a_stunt_that_does_not_fit(stunts, before, line, reason):
    table = duel(stunts=stunts, changes=BOUND)
    for each in before:
        table(each)
    table.refused(line, reason)


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ((), "skirmish move 0,0", "already there"),
        ((), "skirmish move cellar", "no zone called"),
        ((), "skirmish move 9,9", "no zone at 9,9"),
        ((), "skirmish move 1,0 --stunt fire", "does not speed a move"),
        ((), "skirmish attack troll --distance 1", "The map gives the distance"),
        (("skirmish move 1,0",), "skirmish pass --as troll", "has begun a turn"),
        (("cast wolf", "skirmish pass", "skirmish move 1,0"), "cast wolf", "Shape changes as a turn begins"),
        (("skirmish pass",), "stunt quick", "needs a zone of the map"),
    ],
)
def test_on_a_map(before, line, reason):
    table = duel(stunts="fire-strike,fangs-of-the-wolf", theirs=["Quick"], changes=BOUND, map="S . . .", troll={"at": "3,0"})
    for each in before:
        table(each)
    table.refused(line, reason)


def test_one_who_has_been_taken_out_cannot_be_named():
    table = fight({"Mira": "fighting=4"}, {"Troll": "will=1", "Ogre": "will=1"})
    table(HIT, "absorb --out")
    table.refused("skirmish attack troll", "Troll is out of the fight")


def test_passive_opposition_cannot_roll_again():
    table = duel(changes=['aspects=[{"name": "Omen", "side": "autarch", "invokes": 1}]'])
    table("skirmish advantage Mud --dice 0")
    table.refused("invoke omen --reroll", "no roll to take again")


def test_a_dead_leader_cannot_be_a_foe():
    table = duel(changes=["lily-manor.dead_leaders=idris"])
    table.refused("skirmish foe Idris", "Idris is dead")


def test_a_set_of_foes_is_for_one_conflict():
    Table().refused("skirmish start --foes unrest", "is a set for diplomacy")


def test_a_missions_party_is_not_picked_again():
    table = Table().with_heroes().mission("conquest sightrock", "mira tam")
    table.refused("skirmish start --heroes wren", "already picked")


@pytest.mark.parametrize(
    ("file", "reason"),
    [('map = "_ _"', "has no zones"), ('map = "S ."\n[[zones]]\nat = "5,5"', "described at 5,5")],
)
def test_a_drawn_map_must_hold_its_zones(file, reason):
    Table().refused(f"skirmish start --from {quoted(file)}", reason, status=2)


@pytest.mark.parametrize("kind", ["challenge", "skirmish", "infiltration", "diplomacy", "warfare"])
def test_an_advantage_that_could_not_be_named_is_refused_before_the_roll(kind):
    table = Table().with_heroes()
    table(f"{kind} start --quick")
    table.refused(f'{kind} advantage "!!!"', "needs a letter", status=2)
