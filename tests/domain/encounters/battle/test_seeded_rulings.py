"""Random rulings, mixed into battles of every kind."""

import json
import re

import pytest

from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import assert_replays
from tests.table import Table
from warlog.domain.encounters.battle.pieces.area import AREAS
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Fate
from warlog.projections.command_line import line_for

STARTS = (
    "--quick",
    "--quick --kind ambush --aggressor enemy",
    "--quick --kind ambush",
    "--quick --kind massacre --aggressor enemy",
    "--quick --kind complication",
    "--quick --hotspots 2 --kind ambush --aggressor enemy",
    "--enemies bandit=2 --units militia=1 --kind ambush --aggressor enemy",
    "--enemies bandit=2 --units gravewood.infantry=1",
    "--quick --kind check",
)


def own_rulings(overruler):
    pick = overruler.random.choice
    who = overruler.anyone()
    area = pick(AREAS)
    score = pick(list(Score))
    yield from (f"battle add {name}" for name in ("Zorblat --hidden", "Ogre", pick(["mira", "tam", "wren"])))
    yield f"battle add militia --side band --at {area}"
    yield f"battle dismiss {who}"
    yield f"battle terrain {pick(['wall', 'cover', 'open'])} {area}"
    yield f"battle attack {who} --skill {score} --defend {pick(list(Score))} --why test"
    yield f"battle {pick(['parry', 'dodge', 'counter'])} --skill {score} --why test"
    yield f"harm {who} {pick([9, 14, 40])} --why test"
    changes = [
        f"{who}.area={area}",
        f"{who}.decoys={area},{pick(AREAS)}",
        f"{who}.facing={pick(list(Facing))}",
        f"{who}.fate={pick([*Fate, 'none'])}",
        f"{who}.weapons={pick(['bow', 'sword', 'none'])}",
        f"{who}.hand=1,2,3,4,5",
        f"{who}.holder={pick(['band', 'enemy'])}",
        f"turn={who}",
        f"unaware={pick(['band', 'enemy'])}",
        f"advantage={pick(['band', 'enemy'])}",
        f"mira.skills.physique={pick([0, 5])}",
    ]
    yield from (f"set {change} --why test" for change in changes)
    yield f"set {pick(changes)} {pick(changes)} --why test"


def assert_sound(table):
    battle = table.world.encounter
    if battle is None:
        return
    members = battle.fight.members
    assert len(members) == len(set(members))
    for who in battle.roster.values():
        assert not (who.area and who.decoys), who.id
        assert not (who.places and not who.fighting), who.id
        assert not (who.alias and who.area), who.id
    if battle.fight.on_the_map:
        assert battle.present() == battle.fighting()


def assert_offers_are_accepted(table):
    for offer in table.campaign.actions():
        table(line_for(offer.command), "undo")


def assert_the_unseen_stay_so(table):
    battle = table.world.encounter
    if battle and "zorblat" in battle.aliases() and "zorblat-2" not in battle.roster:
        seen = table("show encounter --for players") + json.dumps(table.json("show --for players"))
        assert not re.search("zorblat", seen, re.IGNORECASE)


class ThoroughOverruler(Overruler):
    def overrule(self, line):
        rulings = len(self.accepted)
        super().overrule(line)
        if len(self.accepted) > rulings and self.table.world.encounter:
            assert_the_unseen_stay_so(self.table)
            if self.random.random() < 0.2:
                assert_offers_are_accepted(self.table)


def overruled(seed):
    table = Table(seed=seed).with_heroes().set("disposition.gravewood=6", "gravewood.units.infantry=2")
    if seed % 4 == 3:
        table.mission("conquest green-vale", "mira tam")(f"battle start {STARTS[seed % len(STARTS)]}")
    else:
        table(f"battle start {STARTS[seed % len(STARTS)]} --heroes mira,tam")
    assert_figures_match_the_json(table)
    overruler = ThoroughOverruler(table, seed, lines=own_rulings, check=assert_sound, sensible=0.7)
    overruler.play_out(rulings=40, share=0.5)
    table("log --for players")
    return overruler


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_no_ruling_wedges_a_battle(seed):
    table = overruled(seed).table
    if seed < 4:
        assert_replays(table)
