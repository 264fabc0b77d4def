"""The odds, against the same rules really played."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import pytest

from tests.domain.fate.fights import duel
from tests.program import warlog
from tests.table import Table, command
from warlog.content.library import library_for
from warlog.domain.fate.events import Left, Struck
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.play import DiceSource, play
from warlog.projections.boards import board_of

PLAYINGS = 300
FACES = Counter(map(sum, product((-1, 0, 1), repeat=4)))


def test_the_odds_of_a_check_need_no_campaign():
    assert warlog("odds check 3 --against 2 --json").json == {
        "ok": True,
        "fail": "5/27",
        "tie": "16/81",
        "success": "35/81",
        "style": "5/27",
    }
    active = warlog("odds check 2 --against 2 --active --json").json
    assert active["tie"] == str(Fraction(sum(n * n for n in FACES.values()), 81**2))


def test_the_odds_of_an_attack_are_those_of_playing_every_roll():
    table = duel(stunts="powerful-attack", troll={"tier": "minion", "physical": 2})
    before = table.snapshot()
    odds = table.json("odds -- skirmish attack troll")
    assert table.snapshot() == before
    stress = Counter()
    out = Fraction(0)
    for ours, theirs in product(FACES, repeat=2):
        table(f'skirmish attack troll --ok --dice "{ours:+d} {theirs:+d}"')
        chance = Fraction(FACES[ours] * FACES[theirs], 81**2)
        stress[str(sum(each.stress for each in table.events(Struck)))] += chance
        if table.events(Left):
            out += chance
        table("undo")
    assert odds["exact"]
    assert odds["odds"]["stress"] == {n: str(chance) for n, chance in stress.items()}
    assert odds["odds"]["taken_out"]["yes"] == str(out)


def test_odds_do_not_depend_on_the_seed():
    tables = [Table(seed=seed).with_heroes() for seed in (1, 2)]
    for table in tables:
        table("skirmish start --no-map", "skirmish foe Rat --cap 1")
    assert tables[0].json("odds -- skirmish attack rat") == tables[1].json("odds -- skirmish attack rat")


def test_where_exact_is_too_slow_it_samples_and_says_so():
    table = duel(stunts="battlefield-savagery", changes=["developments=improved-arcane-smith"])
    answer = table.json("odds -- skirmish attack troll --stunt savagery")
    exact = table.json("odds -- skirmish attack troll")
    assert not answer["exact"]
    assert exact["exact"]
    difference = Fraction(answer["odds"]["outcome"]["style"]) - Fraction(exact["odds"]["outcome"]["style"])
    assert abs(difference) < answer["error"]


@pytest.mark.parametrize(("kind", "verb"), [("battle", "attack"), ("overworld", "attack"), ("warfare", "clash")])
def test_the_odds_of_other_attacks_match_how_they_really_fall(kind, verb):
    table = Table().with_heroes()
    table(f"{kind} start --quick")
    while not any(line.startswith(f"{kind} {verb}") for line in table.offered):
        table(table.offered[0])
    attack = next(line for line in table.offered if line.startswith(f"{kind} {verb}"))
    odds = table.json(f"odds -- {attack}")["odds"]
    action = command(attack)
    if hasattr(action, "ok"):
        action = action.but(ok=True)
    seen = Counter()
    saved = [(type(each), each.model_dump_json()) for each in table.world]
    for seed in range(PLAYINGS):
        game = Game(World(cls.model_validate_json(state) for cls, state in saved), library_for(""))
        events = [each.event for each in play(game, action, DiceSource(seed=seed)).events]
        seen.update((name, str(value)) for name, value in board_of(kind).outcome(events).items())
    assert len(seen) > 2
    for (name, value), count in seen.items():
        assert abs(Fraction(odds[name].get(value, 0)) - count / PLAYINGS) < 0.1


def test_the_odds_of_a_plan_are_those_of_every_pool(table):
    paying = 0
    for dice in combinations_with_replacement("123456", 3):
        table.upkeep(food=",".join(dice))
        if table.json("plan feed militia")["affordable"]:
            paying += len(set(permutations(dice)))
    assert table.set("step=opening").json("odds plan feed militia")["chance"] == str(Fraction(paying, 216))
