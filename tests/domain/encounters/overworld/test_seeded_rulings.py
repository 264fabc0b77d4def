import pytest

from tests.domain.encounters.overworld.test_seeded import assert_sound, opened
from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import assert_replays
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Rider


def war_rulings(overruler):
    war = overruler.table.world.encounter
    choice = overruler.random.choice
    hexes = [*war.map.terrain, *(unit.at for unit in war.units.values() if unit.at)]
    hex = war.opening.hex if war.opening else choice(hexes)
    controller = choice(["ana", "ben", "gm"])
    who = choice([overruler.anyone(), *war.cornered, *war.cornered.values()])
    army = choice([each.id for each in war.every(Army)] or ["nobody"])
    yield f"overworld army --at {hex} --for {controller} {choice(['--hp 2', '--unit militia --count 2'])}"
    yield f"overworld commander {choice(['Maren', 'mira', 'wren'])} --at {hex} --for {controller}"
    yield f"overworld attache Odo --at {hex} --for {controller}"
    yield f"overworld {choice(['cache', 'peril'])} Something --at {hex}"
    yield "overworld advantage Omen --side gm"
    yield f"overworld terrain impassable {hex}"
    yield f"overworld dismiss {who}"
    yield f"overworld attack {overruler.anyone()} --as {army} --attribute smart --defend lore --why test"
    for change in (
        f"units.{who}.at={hex}",
        f"units.{who}.at=none",
        f"units.{who}.controller={controller}",
        f"units.{who}.host={army}",
        f"turn={controller} phase={choice(['strategic', 'military', 'movement'])}",
        f"objectives.{controller}={hex}",
        f"orders.{controller}=2 setbacks.ana=1",
        f"round_limit={choice([1, 5])}",
        f"mira.skills.physique={choice([1, 4])}",
    ):
        yield f"set {change.replace('units.', 'encounter.units.')} --why test"


def assert_in_order(table):
    war = table.world.encounter
    if war is None:
        return
    assert_sound(war)
    for army in war.every(Army):
        assert 0 <= army.hp <= army.full_hp
        assert [bool(army.at), army.hp == 0, army.dismissed].count(True) == 1
    for rider in war.every(Rider):
        assert [bool(rider.at), rider in war.captives, rider.dismissed].count(True) == 1
        if rider.host:
            host = war.units[rider.host]
            assert host.side is rider.side
            assert war.aboard(host, type(rider)) == [rider]
    for commander in war.every(Commander):
        if commander.hero and table.world.heroes[commander.id].status != "free":
            assert commander.dismissed


class WarOverruler(Overruler):
    def overrule(self, line):
        """Whatever is offered after a ruling is accepted."""
        count = len(self.accepted)
        super().overrule(line)
        war = self.table.world.encounter
        if war and len(self.accepted) > count and (war.cornered or war.opening or count % 5 == 0):
            assert_figures_match_the_json(self.table)
            for offer in list(self.campaign.actions()):
                self.campaign.do(offer.command)
                self.table("undo")


def overruled(seed):
    overruler = WarOverruler(opened(seed), seed, lines=war_rulings, check=assert_in_order, sensible=0.7)
    overruler.play_out(rulings=40, share=0.4)
    return overruler


@pytest.mark.parametrize("seed", range(8))
def test_no_ruling_wedges_a_war(seed):
    overruler = overruled(seed)
    if seed < 4:
        assert_replays(overruler.table)
