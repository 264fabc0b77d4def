import pytest

from tests.domain.encounters.warfare.field import KINDS
from tests.domain.encounters.warfare.test_seeded import STARTS, armies, campaign_for, from_armies
from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import assert_replays
from warlog.domain.encounters.warfare.pieces import Matter
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.world import World


def own_rulings(overruler):
    war = overruler.table.world.encounter
    pick = overruler.random.choice
    someone = overruler.anyone
    unit = pick([*war.units, "none"])
    force = pick([*war.forces, "none"])
    kind = pick([*war.kinds, "militia"])
    at = f"--at {pick([*war.zones, '0,0'])}"
    skill = pick([*Skill, "siege", "armor"])
    yield f"warfare foe {pick(['Ogre', 'po', 'Rider --units extra.cavalry=2'])} {pick(['', at])}"
    yield f"warfare enter {pick(['mira', 'tam', 'wren'])} {pick(['', '', at, '--units extra.militia=1'])}"
    yield f"warfare dismiss {someone()} {pick(['', '', f'--units {kind}=1'])}"
    yield f"warfare attach {someone()} {someone()}"
    yield f"warfare reinforce {someone()} {pick(['', 'gravewood.', 'stronghold.'])}{pick([*KINDS, 'pelakhar'])}=1"
    yield f"warfare reinforce {someone()} {kind}=1 {pick(['--restored', f'--from {someone()}'])}"
    yield f"warfare {pick(['clash', 'volley', 'breach'])} --skill {skill} --defend {pick(list(Skill))} --why test"
    yield f"harm {unit} 1 --why test"
    yield f"set encounter.units.{unit}.{pick([f'kind={pick(KINDS)}', 'owner=none', 'force=none'])} --why test"
    yield f"set encounter.forces.{force}.{pick(['commander', 'champions+'])}={someone()} --why test"
    yield f"set rampart={pick(['keep', 'castle', 'none'])} --why test"
    yield f"set {someone()}.stunts+={pick(['fight-for-your-home', 'battle-master', 'band-together'])} --why test"


def assert_everyone_has_one_part(war):
    commanders = [force.commander for force in war.forces.values()]
    assert len(commanders) == len(set(commanders))
    for force in war.afield():
        assert war.led_by(force.commander) == force
        assert not war.commander_of(force).out
        assert {each.zone for each in war.members_of(force)} == {war.zone_of(force)}
        assert not war.rampart_against(force.side, war.zone_of(force))
    if not (war.setting_up or war.busy):
        routed = [each.who for each in war.decisions if each.matter is Matter.ROUT]
        assert sorted(each.id for each in war.unassigned if each.id not in war.champions) == sorted(routed)
        assert all(each.zone in war.zones for each in war.standing())


@pytest.mark.parametrize("seed", range(12))
def test_no_ruling_wedges_a_battle_or_puts_a_unit_in_two_places(seed):
    table = campaign_for(seed).set(f"options.powers={'on' if seed % 4 else 'off'}")
    before = armies(table.world)
    table(f"warfare start {STARTS[seed % len(STARTS)]} --heroes mira,tam")
    assert_figures_match_the_json(table)

    def check(table):
        if war := table.world.encounter:
            assert armies(table.world) == before
            assert from_armies(war.units.values()) <= before
            assert {unit.force for unit in war.units.values()} <= war.forces.keys()
            assert_everyone_has_one_part(war)

    Overruler(table, seed, lines=own_rulings, check=check, sensible=0.7).play_out()
    assert armies(table.world) + the_dead(table) == before
    if seed < 3:
        assert_replays(table)


def the_dead(table):
    """As the stored events have them."""
    history = table.campaign.history()
    world = World()
    for entry in history.entries(history.line_to(history.head)):
        for recorded in entry.events:
            world.apply(recorded)
    [war] = world.departed
    return from_armies(unit for unit in war.units.values() if unit.lost)
