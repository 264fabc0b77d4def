import pytest

from tests.domain.encounters.diplomacy.test_seeded import STARTS
from tests.domain.fate.stunts.test_seeded import with_random_stunts
from tests.overruler import Overruler, assert_figures_match_the_json
from tests.player import assert_replays
from tests.table import Table


def rulings_of_the_talks(overruler):
    pick = overruler.random.choice
    issue = pick("12345")
    side = pick(["heroes", "opposition"])
    yield "diplomacy foe Envoy --cap 2"
    yield f"diplomacy foe Clerk --count 2 --cap 1 --at {issue}"
    yield f"diplomacy dismiss {overruler.anyone()}"
    yield f"diplomacy enter {pick(['mira', 'tam', 'wren'])}"
    yield f"set {overruler.anyone()}.zone={pick([issue, 'none'])} --why test"
    yield f"set issues.{issue}.support.{side}={pick('0455')} --why test"
    yield f"set issues.{issue}.claimed_by={pick([side, 'none'])} --why test"


def everyone_is_on_one_open_issue_at_most(table):
    talks = table.world.encounter
    if talks is None:
        return
    for who in talks.characters.values():
        assert not who.zone or not (who.out or talks.issues[who.zone].claimed_by)
    if not talks.busy:
        assert talks.open_issues
        assert all(max(issue.ours, issue.theirs) < 5 for issue in talks.open_issues)


def overruled(seed):
    table = Table(seed=seed).with_heroes()
    if seed % 4 == 1:
        table.set("quests.host=tam")
    if seed % 7 == 2:
        with_random_stunts(table, seed)
    if seed % 3:
        table(f"diplomacy start {STARTS[seed % 5]} --heroes mira,tam --difficulty 3")
    else:
        table.mission("alliance crescent", "mira tam")("diplomacy start --quick")
    assert_figures_match_the_json(table)
    check = everyone_is_on_one_open_issue_at_most
    overruler = Overruler(table, seed, lines=rulings_of_the_talks, check=check, sensible=0.7)
    overruler.play_out(share=0.4)
    return overruler


@pytest.mark.parametrize("seed", range(12))
def test_no_ruling_wedges_the_talks(seed):
    table = overruled(seed).table
    if seed < 3:
        assert_replays(table)
