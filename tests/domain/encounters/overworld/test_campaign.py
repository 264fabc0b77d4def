import pytest

from tests.domain.encounters.overworld.field import Field, duel
from tests.table import Table
from warlog.domain.encounters.overworld.units import Army, Commander, Side

INFANTRY = "army --unit infantry --count 3 --at 0305 --for ana"
MILITIA = "army --unit militia --at 0405 --for gm"
MIRA = "commander mira --hero --at 0305"


@pytest.fixture
def table():
    return Table().with_heroes().set("units.infantry=4")


def standing(table):
    return table.stronghold["units"], table.stronghold["stability"]


def test_three_infantry_under_a_hero_beat_one_militia_and_lose_a_unit(table):
    field = Field(INFANTRY, MIRA, MILITIA, start="--against empire", table=table)
    assert field.attack("2 6,2", "--skill fighting", line="militia") == (6, 9)
    field("pass --to military")
    assert field.attack("3 4", "--skill fighting", line="militia") == (7, 5)
    ours, theirs = field.result.accounts
    assert (field.result.winner, field.result.rounds) == ("players", 2)
    assert (ours.lost, theirs.lost) == ((("infantry", 1),), (("militia", 1),))
    assert theirs.withdrawal == 1
    assert standing(table) == ({"militia": 10, "infantry": 3}, 0)
    assert (table.world.empire.army["militia"], table.world.empire.stability) == (19, 0)


@pytest.mark.parametrize(
    ("unit", "figures"),
    [
        ("militia", ("mighty", 1, 1)),
        ("infantry", ("mighty", 2, 1)),
        ("archers", ("deft", 2, 1)),
        ("cavalry", ("deft", 3, 1)),
        ("catapults", ("smart", 1, 2)),
        ("cannons", ("smart", 2, 2)),
        ("battle-mages", ("smart", 4, 1)),
    ],
)
def test_each_kind_of_unit_as_an_army(unit, figures):
    army = Field(f"army Host --unit {unit} --count 2 --at 0101 --for gm", phase=None)["host"]
    assert (army.attribute, army.value, army.range, army.hp) == (*figures, 2)


def test_an_armys_own_figures_overrule_its_kinds(table):
    field = Field(f"{INFANTRY} --attribute deft --value 0 --hp 6", MILITIA, table=table)
    assert field.attack("2 5", line="militia") == (2, 6)
    field("concede")
    assert standing(table)[0]["infantry"] == 4


def test_no_more_units_are_committed_than_their_owner_has(table):
    field = Field(INFANTRY, start="--against empire", phase=None, table=table)
    said = field.refused("army --unit infantry --count 2 --at 0101 --for ben")
    assert "Highmoor has 1 infantry to commit, not 2" in said
    field.refused("army --unit cannons --at 0101 --for gm", "The Empire has 0 cannons")


def test_units_and_heroes_are_in_one_war_at_a_time(table):
    field = Field(INFANTRY, MIRA, phase=None, table=table)
    field.refused("commander mira --hero --at 0101 --for ben", "already in this war")
    field.refused("start --quick", "not the time")


def test_a_hero_commands_with_physique_athletics_lore_aspects_and_skills_of_2_or_more(table):
    table('hero add Isa --concept "Last of her line" --skills lore=4,physique=1,athletics=2,will=3')
    isa = Field("commander isa --hero --at 0101 --for ana", phase=None, table=table)["isa"]
    assert (isa.mighty, isa.deft, isa.smart, isa.tags) == (1, 2, 4, ("Last of her line",))
    assert isa.skills == (("Lore", "smart"), ("Will", "mighty"), ("Athletics", "deft"))


def test_every_skill_of_a_hero_has_an_attribute(table):
    listed = {
        "mighty": "Command Fighting Physique Rapport Will",
        "deft": "Athletics Disguise Marksmanship Stealth Thievery Wits",
        "smart": "Channeling Engineering Lore Society Survival Tactics",
    }
    expected = {skill: each for each, skills in listed.items() for skill in skills.split()}
    table(f"hero add Isa --veteran --skills {','.join(f'{skill}=2' for skill in expected)}")
    isa = Field("commander isa --hero --at 0101 --for ana", phase=None, table=table)["isa"]
    assert dict(isa.skills) == expected


def test_military_actions_are_per_unit_in_a_campaign_unless_chosen(table):
    assert duel().war.military_actions == "per_player"
    assert Field(INFANTRY, MILITIA, table=table).war.military_actions == "per_unit"
    table("overworld concede")
    chosen = Field(INFANTRY, MILITIA, start="--military-actions per-player", table=table)
    assert chosen.war.military_actions == "per_player"


def test_a_wars_losses_are_added_up_before_they_cost_stability(table):
    levies = [f"army --unit militia --at {hex} --for ana" for hex in ("0305", "0404")]
    field = Field(*levies, MILITIA, table=table)
    field.attack("2 5", line="0405 --as 0305")
    assert standing(table) == ({"militia": 10, "infantry": 4}, 0)
    field.attack("2 5", line="0405 --as 0404")
    assert standing(table) == ({"militia": 8, "infantry": 4}, -1)


def test_an_army_that_changes_sides_is_lost_to_its_first(table):
    field = Field(INFANTRY, MILITIA, "army --at 0101 --for ben", phase="strategic", table=table)
    field("pass", "strategy Bribes", "swap bribes --army infantry", "concede gm")
    assert standing(table)[0]["infantry"] == 1


def test_lent_units_count_against_the_lender(table):
    lent = "army --unit archers --lender gravewood --at 0305 --for ana"
    field = Field(MILITIA, phase=None, table=table)
    field.refused(lent, "lends no units")
    before = table.set("disposition.gravewood=5").world.factions["gravewood"].army["archers"]
    field.refused(f"{lent} --count 4", "at most 3")
    field(lent, "begin", "pass --to military")
    field.attack("2 5", line="militia")
    assert table.world.factions["gravewood"].army["archers"] == before - 1


def test_a_correction_to_the_army_cannot_keep_the_war_from_ending(table):
    field = Field(INFANTRY, MILITIA, table=table)
    field.attack("2 5", line="militia")
    table.set("units.infantry=0")
    field("concede")
    assert standing(table) == ({"militia": 10}, 0)


@pytest.mark.parametrize(("ending", "status"), [("players", "captive"), ("--truce", "captive"), ("gm", "free")])
def test_a_hero_who_is_still_captive_is_imprisoned_unless_their_side_wins(table, ending, status):
    field = duel(MIRA, start="--against gravewood", table=table)
    field.attack("2 5")
    field("submit", f"concede {ending}")
    mira = table.world.heroes["mira"]
    assert mira.status == status
    assert status == "free" or mira.captivity.captor == "gravewood"


def test_conceding_does_not_save_a_cornered_hero(table):
    field = duel(MIRA, table=table)
    field.attack("2 5")
    field("concede")
    assert table.world.heroes["mira"].status == "captive"


@pytest.mark.parametrize(("ending", "owner"), [("gm", "stronghold"), ("players", "neutral"), ("--truce", "neutral")])
def test_a_war_stands_in_for_any_conflict_and_only_a_win_is_success(table, ending, owner):
    table.mission("conquest cantlands", "ana=mira")
    assert table.state["mission"]["conflict"] == "skirmish"
    field = Field(INFANTRY, MIRA, MILITIA, phase=None, table=table)
    field.refused("commander tam --hero --at 0101 --for ben", "not on this mission")
    field("begin", f"concede {ending}")
    assert (table.state["mission"], table.state["regions"]["cantlands"]["owner"]) == (None, owner)


def test_a_quick_war_in_a_mission_fields_the_mustered_units_under_the_party(table):
    table.mission("conquest cantlands", "ben=mira")("overworld start --quick")
    war = table.world.encounter
    fielded = [(army.troops.unit, army.hp) for army in war.on_map(Army, Side.PLAYERS)]
    assert sorted(fielded) == [("infantry", 1), ("infantry", 3), ("militia", 1)] + [("militia", 3)] * 3
    assert sum(army.hp for army in war.on_map(Army, Side.GM)) == 2 * 5
    assert [(c.id, c.controller) for c in war.on_map(Commander) if c.hero] == [("mira", "ben")]


def test_a_quick_war_against_nobody_risks_no_mustered_units(table):
    table("overworld start --quick")
    assert {army.troops for army in table.world.encounter.on_map(Army)} == {None}


def test_a_heros_whole_name_means_that_hero_unless_it_has_figures_of_its_own():
    placed = ("commander Mira --at 0305", "commander Tam --at 0110 --deft 1")
    field = duel(*placed, table=Table(players="Ana,Ben").with_heroes())
    assert (field["mira"].hero, field["mira"].mighty) == (True, 3)
    assert not field["tam-2"].hero
