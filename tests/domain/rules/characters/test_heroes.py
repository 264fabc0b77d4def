"""Heroes between missions."""

import pytest

from warlog.domain.model.fate.terms import Skill

STEALTHY = "stealth=4,thievery=3,wits=3,athletics=2,fighting=2,lore=2,will=1,physique=1,society=1,rapport=1"


def hero(table, id="mira"):
    return table.state["heroes"][id]


def test_a_hero_is_made_a_piece_at_a_time(table):
    table("hero add Odile", "hero skills odile fighting=4,wits=3", 'hero aspect odile trouble "Owes Everyone"')
    table.refused("hero skills odile lore=4", "1 skill at +4")
    table.refused("hero skills odile wits=2", "already placed Wits")
    table.refused("hero skills odile deceive=2", "no skill called")
    table.refused("hero add odile", "is taken")
    assert hero(table, "odile")["aspects"] == {"trouble": "Owes Everyone"}
    assert hero(table, "odile")["skills"] == {"fighting": 4, "wits": 3}


def test_a_veteran_has_no_limits(table):
    table.refused("hero add Old --skills fighting=6", "0 skills at +6")
    table("hero add Old --skills fighting=6,lore=6 --veteran")
    assert hero(table, "old")["skills"] == {"fighting": 6, "lore": 6}


def test_physique_and_will_set_the_tracks_and_bonus_slots(table):
    table("hero add Brannoc --skills physique=3")
    assert "4 physical boxes, 2 mental boxes" in table("show brannoc")
    table.set("brannoc.skills.physique=5", "brannoc.skills.will=7", "built.kinetic-armor=yes")
    assert "6 physical boxes, 4 mental boxes" in table("show brannoc")
    assert table.world.heroes["brannoc"].slots[3:] == ["physical-minor", "mental-minor", "mental-major"]


def test_a_raise_needs_a_skill_one_rank_below_and_five_earns_a_stunt(table):
    table(f"hero add Wren --skills {STEALTHY}", "hero stunt wren quiet-as")
    table.set("wren.advances.stealth=3", "wren.advances.thievery=3")
    table.refused("hero raise wren stealth", "no skill one rank below")
    table("hero raise wren thievery")
    table.refused("hero stunt wren lockpicker", "no Thievery stunt to pick")
    table("hero raise wren stealth", "hero stunt wren sneak-attack")
    assert hero(table, "wren")["advances"] == {}
    assert hero(table, "wren")["stunts"] == ["quiet-as-a-mouse", "sneak-attack"]


def test_nothing_is_raised_before_the_starting_skills_are_placed(table):
    table("hero add Wren --skills stealth=4")
    table.set("wren.advances.wits=3").refused("hero raise wren wits", "all ten")


@pytest.mark.parametrize(("steps", "left"), [("severe severe", [("minor", 0)]), ("minor severe", [("severe", 1)])])
def test_downtime_gives_an_advance_and_a_recovery_step_for_each_season(table, steps, left):
    table.with_heroes().set("mira.last_mission=3", "year=2", "season=summer")
    table("hero hurt mira --minor Bruised --severe Lamed", "mission plan conquest sightrock")
    table.set("step=prepare")("mission party mira", "hero train mira wits wits")
    table(*(f"hero recover mira {slot}" for slot in steps.split()))
    table.refused("hero recover mira", "no recovery step waiting")
    table.refused("hero train mira wits", "0 advances to mark")
    assert [(each["slot"], each["healed"]) for each in hero(table)["consequences"]] == left
    table("mission start", "mission end failure", "hero recover mira", "hero train mira wits")
    assert hero(table)["consequences"] == []
    assert hero(table)["advances"] == {"wits": 3}


def test_training_waits_while_the_hero_is_on_the_mission(table):
    table.with_heroes().set("season=summer").mission("conquest sightrock", "mira")
    table.refused("hero train mira wits", "on the mission")


def test_a_waiting_step_cannot_heal_a_later_consequence(table):
    table.with_heroes().mission("conquest sightrock", "mira")("mission end failure", "hero hurt mira --minor Cut")
    table.refused("hero recover mira", "no recovery step waiting")


@pytest.mark.parametrize(("draw", "status"), [("0", "free"), ("-1", "captive")])
def test_a_prison_break(table, draw, status):
    table.with_heroes()("hero add Ulo --skills thievery=1")
    table.set('mira.captivity={"captor": "crescent"}').upkeep()
    table(f"hero rescue mira wren ulo tam --dice {draw}", "upkeep end", "mission plan conquest sightrock")
    assert hero(table)["status"] == status
    table.refused("mission start wren", "prison break" if status == "free" else "No hero is free")
    if status == "free":
        table("mission start mira")
    else:
        table.refused("mission start mira", "No hero is free")


def test_a_season_begun_in_prison_is_not_downtime(table):
    table.with_heroes().set("mira.status=captive")("season start")
    table.set("mira.status=free", "season=autumn").mission("conquest sightrock", "mira")
    assert hero(table)["waiting_advances"] == 1


def test_only_the_spotlight_players_hero_rewrites_a_relationship(table):
    table.with_heroes().set("spotlight=Ana")
    table("hero relate mira helpful tam fighting Shieldmate", "hero relate tam helpful mira will Anchor")
    table.mission("conquest sightrock", "mira tam").refused("hero relate tam helpful wren will Rival", "spotlight player took")
    table("hero relate mira helpful galya rapport Penfriend")
    assert hero(table)["relationships"]["helpful"]["other"] == "galya"


def test_a_stunt_needs_a_pick_of_its_skill_and_its_prerequisites(table):
    table("hero add Ash --skills athletics=4", "hero add Oak --skills physique=4")
    table.refused("hero stunt ash fast-feet", "needs Tumbling")
    table.refused("hero stunt ash flight", "opposition")
    table.refused("hero stunt ash powerful-attack", "no Fighting stunt to pick")
    table("hero stunt ash tumbling")
    table.refused("hero stunt ash tumbling", "already has")
    assert not [line for line in table.offered if line.startswith("hero stunt")]


@pytest.mark.stunt("initiate", "apprentice", "adept", "keeper")
def test_each_tier_of_lore_gives_the_next_spell_of_a_secret_and_the_first_binds(table):
    table("hero add Isolde --skills lore=4")
    table.set('isolde.mastered=[{"skill":"lore","rank":5},{"skill":"lore","rank":6}]', "built.mages-guild=yes")
    table.refused("hero stunt isolde apprentice --secret mind", "needs Charm first")
    table(*(f"hero stunt isolde {tier} --secret mind" for tier in ("initiate", "apprentice", "adept", "keeper")))
    assert hero(table, "isolde")["stunts"] == ["charm", "glamour", "paragon-of-grace", "collective-will"]
    assert hero(table, "isolde")["bound_to"] == "obsidian-wood"


def test_the_mages_guild_teaches_heroes_who_join_later(table):
    table.set("built.mages-guild=yes")("hero add Late", "hero stunt late useful-trivia")
    assert hero(table, "late")["stunts"] == ["useful-trivia"]


def test_moving_a_bond_takes_a_season_and_losing_the_region_breaks_it(table):
    table.with_heroes()("hero bind mira obsidian", "hero bind mira echo", "mission plan conquest sightrock")
    table.refused("hero bind tam sightrock", "no region of the Stronghold")
    table.set("step=prepare").refused("mission start mira", "binding")
    table.set("season=summer", "owner.echo-lake=empire").mission("conquest sightrock", "mira")
    assert hero(table)["waiting_advances"] == 0
    assert hero(table)["bound_to"] is None


PAIR = "--helpful survival=Nose --hindering stealth=Barks"


def test_an_asset_burns_two_invokes_and_its_second_pair_four(table):
    table.with_heroes()("aspect add Favours --invokes 3", "aspect add Debts --invokes 2")
    table(f"hero asset mira Hound {PAIR}")
    assert [each["invokes"] for each in table.state["aspects"]] == [1, 2]
    table.refused(f"hero asset mira Hound {PAIR}", "burns 4")
    table(f"hero asset mira Sword {PAIR}")
    assert [each["name"] for each in table.state["aspects"]] == ["Debts"]
    assert hero(table)["asset"]["name"] == "Sword"


@pytest.mark.stunt("animal-companion-good")
def test_an_animal_companion_is_a_free_asset_with_two_pairs(table):
    table.with_heroes().refused(f"hero asset mira Hound {PAIR}", "burns 2")
    table.set("mira.stunts=animal-companion-good")(*[f"hero asset mira Hound {PAIR}"] * 2)
    assert len(hero(table)["asset"]["ties"]) == 4


def test_the_last_skill_at_zero_supports_those_at_one(table):
    others = ",".join(f"{skill}=1" for skill in Skill if skill is not Skill.LORE)
    table(f"hero add Ulo --veteran --skills {others}")
    table.set("ulo.advances.lore=3")
    table.refused("hero raise ulo lore", "no skill one rank below")


def test_an_aspect_may_be_rewritten(table):
    table.with_heroes()("hero aspect mira trouble Rash", "hero aspect mira trouble Wary")
    assert hero(table)["aspects"] == {"trouble": "Wary"}


def test_a_great_companion_takes_a_consequence_from_the_table(table):
    table.with_heroes().set("mira.stunts=animal-companion-good,animal-companion-great")
    table(f"hero asset mira Hound {PAIR}", "hero hurt mira --minor Cut --minor Limping")
    assert [each["slot"] for each in hero(table)["consequences"]] == ["minor", "asset-minor"]


def test_a_relationship_can_be_rewritten_after_the_mission_until_the_season_ends(table):
    table.with_heroes()("hero relate mira helpful tam fighting Left")
    table.mission("conquest north-oaks", "mira")("mission end failure", "hero relate mira helpful wren will Right")
    table("season end")
    table.refused("hero relate mira helpful tam fighting Left", "spotlight")


def test_only_a_first_spell_binds_at_once(table):
    table("hero add Isolde --skills lore=4", "hero stunt isolde fire-strike")
    table.set("isolde.bound_to=none", "built.mages-guild=yes")("hero stunt isolde hailstorm")
    assert not hero(table, "isolde")["bound_to"]


def test_a_prison_break_does_not_use_up_a_free_first_bond(table):
    table.with_heroes().mission("heist lily", "mira")("mission end failure --captured mira", "season end")
    table.upkeep()("hero rescue mira tam")
    table.set("season=autumn")("hero bind tam echo")
    assert list(table.mission("heist lily", "tam").state["mission"]["party"]) == ["tam"]


@pytest.mark.parametrize(
    ("change", "line", "reason"),
    [
        ("mira.status=dead", "hero aspect mira trouble Rash", "Mira is dead"),
        ("year=1", "hero add Ulo --skills lore=1,lor=2", "Lore is given twice"),
        ("year=1", "hero skills mira lore=1", "all ten starting skills"),
        ("year=1", "hero hurt mira --severe Lamed --severe Blinded", "no severe slot free"),
        ("mira.bound_to=echo", "hero bind mira echo", "already bound"),
    ],
)
def test_what_a_hero_cannot_do(table, change, line, reason):
    table.with_heroes().set(change).refused(line, reason)


def test_a_consequence_needs_its_wording_and_may_be_half_healed(table):
    table.with_heroes().refused("hero hurt mira", "Word the consequence", status=2)
    table("hero hurt mira --minor Cut --severe Lamed --half-healed")
    assert [each["healed"] for each in hero(table)["consequences"]] == [0, 1]


def test_a_step_that_waits_for_one_consequence_cannot_go_to_a_later_one(table):
    table.with_heroes()("hero hurt mira --major Limp")
    table.mission("conquest sightrock", "mira")("mission end failure", "hero hurt mira --minor Cut")
    table.refused("hero recover mira cut", "after the waiting steps were credited")


def test_a_skill_holds_three_advances_and_a_raise_takes_them_all(table):
    table.with_heroes().set("mira.waiting_advances=4")
    table.refused("hero raise mira wits", "takes 3 advances")
    table.refused("hero train mira wits wits wits wits", "holds 3 advances")
    table("hero train mira wits wits wits")
    table.refused("hero raise mira wits", "1 advance to mark first")


def test_a_tier_of_lore_needs_its_secret(table):
    table("hero add Isolde --skills lore=4")
    table.refused("hero stunt isolde initiate", "Name the secret")


def test_binding_needs_a_free_hero_and_a_whole_season(table):
    table.with_heroes().mission("conquest sightrock", "mira tam")("mission end failure --captured tam")
    table.refused("hero bind mira echo", "went on this one's mission")
    table.refused("hero bind tam echo", "Tam is in prison")


def test_an_asset_has_two_pairs_at_most_and_each_tie_names_its_skill(table):
    table.with_heroes().set("mira.stunts=animal-companion-good")
    table.refused("hero asset mira Hound --helpful Nose --hindering stealth=Barks", "SKILL=TEXT", status=2)
    table(f"hero asset mira Hound {PAIR}", f"hero asset mira Hound {PAIR}")
    table.refused(f"hero asset mira Hound {PAIR}", "2 pairs at most")


def test_the_aspect_to_burn_for_an_asset_may_be_named(table):
    table.with_heroes()("aspect add Favours --invokes 3", "aspect add Debts --invokes 2")
    table(f"hero asset mira Hound {PAIR} --burn debts")
    assert [each["name"] for each in table.state["aspects"]] == ["Favours"]
