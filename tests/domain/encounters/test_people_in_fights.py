"""The people of the story in every kind of encounter, and the pages of made-up foes."""

import pytest

from tests.table import Table
from warlog.domain.core.events import recording
from warlog.domain.encounters.overworld.setup.quick import vacant_hexes
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.events import Left
from warlog.domain.fate.manifest import referee_of
from warlog.domain.model.fate.terms import Slot
from warlog.domain.rules.missions.end_encounter import close

ODO = 'npc add "Odo the Ferryman" --skills fighting=3,physique=3 --aspect "Owes Everyone"'
FATE_KINDS = ["skirmish", "infiltration", "diplomacy", "warfare"]


@pytest.fixture
def table():
    return Table().with_heroes()


def odo(table):
    return table.world.people["odo-the-ferryman"]


def fighter(table, id="odo-the-ferryman"):
    return table.world.encounter.characters[id]


def invokable(table):
    return {each.name: each.invokes for each in all_aspects(referee_of(table.campaign.history().game())).values()}


def vacant_hex(table):
    return vacant_hexes(table.world.encounter)[0]


@pytest.mark.parametrize("kind", FATE_KINDS)
def test_a_person_comes_as_they_are_and_takes_their_consequences_home(table, kind):
    table(f"{ODO} --secret", f"{kind} start --quick", f"{kind} foe odo")
    who = fighter(table)
    assert (who.tier, who.rank("fighting"), who.aspects) == ("leader", 3, ("Owes Everyone",))
    assert not odo(table).secret
    table.refused(f"{kind} foe odo", "in the fight already")
    table.set("encounter.characters.odo.consequences.major=Broken Oar")
    table(f"{kind} end success")
    assert odo(table).profile.consequences == ((Slot.MAJOR, "Broken Oar"),)
    table(f"{kind} start --quick", f"{kind} foe odo")
    assert invokable(table)["Broken Oar"] == 1
    table(f"{kind} dismiss odo")
    assert "Broken Oar" not in invokable(table)


def test_made_up_skills_are_kept(table):
    table("npc add Sarn", "skirmish start --quick --difficulty 3", "skirmish foe sarn")
    skills = fighter(table, "sarn").skills
    table("skirmish end success", "skirmish start --quick --difficulty 6", "skirmish foe sarn")
    assert skills["fighting"] == 3
    assert fighter(table, "sarn").skills == skills == table.world.people["sarn"].profile.skills


def test_one_who_is_taken_out_lives(table):
    table(ODO, "skirmish start --quick", "skirmish foe odo")
    table.set("encounter.characters.odo.out=yes")
    table.refused("skirmish foe odo", "out=no")
    table("skirmish end success")
    assert not odo(table).profile.dead


def test_a_page_is_followed_in_mid_fight(table):
    table(ODO, "skirmish start --quick", "skirmish foe odo --aspect Drunk")
    boxes = fighter(table).mental
    table("npc edit odo --skills will=3 --aspect Traitor")
    assert fighter(table).aspects == ("Owes Everyone", "Drunk", "Traitor")
    assert fighter(table).mental > boxes
    table.set("people.odo.consequences.minor=Winded")
    assert invokable(table)["Winded"] == 1
    table.set("people.odo.dead=yes")
    assert fighter(table).out
    table.refused("set encounter.characters.odo.out=no --why test", "people.odo-the-ferryman.dead=no")
    table.refused("skirmish foe odo", "people.odo-the-ferryman.dead=no")


def test_stock_foes_are_never_people(table):
    table("npc add Leader --secret", "npc add Minion --secret", 'npc add "Captain Voss" --secret')
    table("skirmish start", "skirmish oppose group", "skirmish foe Captain")
    assert {"leader", "minion", "captain"} <= set(table.world.encounter.characters)
    assert all(each.secret for each in table.world.people.values())


def test_there_is_one_of_each_and_a_start_must_be_unique(table):
    table(ODO, "npc add Odon", "skirmish start")
    table.refused("skirmish foe odo", "could be")
    table.refused("skirmish foe Odon --count 2", "only one")
    table("skirmish oppose boss --leader odo-the")
    assert fighter(table).rank("fighting") == 3


def test_the_lightest_consequence_heals_with_a_later_mission(table):
    table(ODO)
    table.set("people.odo.consequences.major=Broken Oar", "people.odo.consequences.minor=Winded")
    table.mission("alliance sunriders", "mira")("mission end failure")
    assert len(odo(table).profile.consequences) == 2
    table.set("season=summer")
    table.mission("alliance sunriders", "tam")("mission end failure")
    assert odo(table).profile.consequences == ((Slot.MAJOR, "Broken Oar"),)


def test_the_tables_aspects_on_a_leader_can_be_invoked(table):
    table("npc add Hogel --aspect Vain", "skirmish start --quick", "skirmish foe hogel")
    assert "Vain" in invokable(table)
    table("npc edit hogel --aspect Limping")
    assert "Limping" in invokable(table)
    hint = table.refused("set people.hogel.dead=yes --why test", "dead_leaders+=hogel")
    table(hint.split("`")[1] + " --why test")
    table.refused("set people.hogel.dead=no --why test", "dead_leaders-=hogel")


def test_a_hidden_person_stays_secret_until_seen_and_can_be_killed(table):
    table(f"{ODO} --secret", "battle start --quick", "battle add odo --hidden")
    assert odo(table).secret
    for line in ("show encounter", "log", "list npcs", "--json show"):
        assert "odo" not in table(f"{line} --for players").casefold()
    table.refused("battle add odo", "already in the battle")
    table.set("encounter.individuals.odo.unseen=no")
    assert not odo(table).secret
    table.set("encounter.individuals.odo.fate=killed")
    table("battle end success")
    assert odo(table).profile.dead


def test_a_person_fights_for_the_band_and_follows_their_page(table):
    table(ODO, "battle start --quick", "battle add odo --side band")
    fight = table.world.encounter.roster["odo-the-ferryman"].profile.fight
    table("npc edit odo --skills fighting=5")
    assert table.world.encounter.roster["odo-the-ferryman"].profile.fight == fight + 2
    table.set("people.odo.dead=yes")
    assert table.world.encounter.roster["odo-the-ferryman"].fate == "dismissed"


def test_a_person_commands_in_a_hex_war(table):
    table(f"{ODO} --secret", "npc add Warlord --secret", "overworld start --quick")
    table(f"overworld commander odo --at {vacant_hex(table)} --for gm")
    commander = table.world.encounter.units["odo-the-ferryman"]
    assert (commander.mighty, commander.tags) == (3, ("Owes Everyone",))
    assert [id for id, each in table.world.people.items() if each.secret] == ["warlord"]
    table.refused(f"overworld attache odo --at {vacant_hex(table)} --for gm", "already in this war")
    table.set("people.odo.dead=yes")
    assert table.world.encounter.units["odo-the-ferryman"].dismissed


def test_a_made_up_commander_has_a_page(table):
    table("overworld start --quick")
    table(f"overworld commander Maren --mighty 4 --at {vacant_hex(table)} --for gm", "overworld end success")
    assert "mighty 4" in table("show maren")


def test_a_made_up_foe_has_a_page_and_can_become_a_person(table):
    table("skirmish start --quick", "skirmish foe Grendel --skills fighting=4,will=2 --aspect Hungry")
    table("skirmish foe Thug --count 3")
    table.set("encounter.characters.grendel.skills.fighting=5")
    table("skirmish end success", 'note "He will be back" --about grendel')
    foes = table.campaign.history().game().archive.foes()
    assert [id for id in foes if id.startswith(("thug", "grendel"))] == ["grendel", "thug"]
    page = table("show grendel")
    assert all(each in page for each in ("Fighting +5", "Hungry", "He will be back", "npc add Grendel"))
    table("npc add Grendel")
    profile = table.world.people["grendel"].profile
    assert (profile.skills["fighting"], profile.aspects) == (5, ("Hungry",))
    assert "He will be back" in table("show grendel")


def test_a_foe_who_becomes_a_person_in_mid_fight_keeps_their_wounds(table):
    table("skirmish start --quick", "skirmish foe Grendel")
    table.set("encounter.characters.grendel.consequences.minor=Singed")
    table("npc add Grendel", "skirmish end success")
    assert table.world.people["grendel"].profile.consequences == ((Slot.MINOR, "Singed"),)


def test_players_have_no_page_of_an_enemy_that_they_never_saw(table):
    table("battle start --quick", "battle add Lurker --hidden", "battle add Garrick --scores fight=11")
    table("battle end success")
    assert "fight 11" in table("show garrick --for players")
    assert "Lurker" in table("show lurker")
    table.refused("show lurker --for players", "There is no")


def test_a_relationship_may_be_with_a_person_who_is_no_secret(table):
    table(f"{ODO} --secret")
    table.refused('hero relate mira helpful odo-the-ferryman fighting "Old Debts"', "is a secret")
    table("reveal odo", 'hero relate mira helpful odo fighting "Old Debts"')
    assert table.world.heroes["mira"].relationships["helpful"].other == "odo-the-ferryman"
    table.refused("set people.odo.secret=yes --why test", "has a relationship")


def test_one_whom_a_fight_kills_is_dead_however_it_ends(table):
    table(ODO)
    table.mission("alliance sunriders", "mira")("diplomacy start --quick", "diplomacy foe odo")
    game = table.campaign.history().game()
    with recording([]):
        game.world.encounter.record(Left(who="odo-the-ferryman", killed=True))
        close(game, None, "Broken off")
    assert game.world.people["odo-the-ferryman"].profile.dead


@pytest.mark.parametrize("kind", FATE_KINDS)
def test_a_later_word_of_a_name_brings_the_person_in(table, kind):
    table(ODO, f"{kind} start --quick", f"{kind} foe ferryman", f"{kind} foe Ferry")
    assert fighter(table).rank("fighting") == 3
    assert fighter(table, "ferry").name == "Ferry"
