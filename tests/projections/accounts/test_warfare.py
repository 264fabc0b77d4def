import re
from fractions import Fraction

import pytest

from tests.domain.encounters.warfare.test_seeded import STARTS, campaign_for
from tests.player import Player
from tests.projections.accounts.fields import account_of, assert_reads_well, example, lines, prose, rows
from warlog.domain.encounters.warfare.pieces import roll_call
from warlog.projections.accounts.words import number
from warlog.projections.audience import Audience
from warlog.projections.maps import Map

BEFORE_THE_FIRST_MOVE = 8
AFTER_THE_FIRST_EXCHANGE = 18


def test_a_siege_is_told_by_its_breach_and_its_breaks(monkeypatch):
    account = account_of(example("warfare", monkeypatch))
    assert account.sides == "Odile and Tam led six units against five and a keep."
    assert account.turning_point == (
        "Tam brought down the keep in the third exchange. "
        "Voss' force broke in the second exchange, and Kell's last militia fell in the fourth."
    )
    assert account.standout == "Odile's cavalry destroyed every one of Crescent Hold's units."
    assert rows(account) == [
        ("Highmoor", "Odile", "3 cavalry", "1 cavalry"),
        ("Highmoor", "Tam", "3 cannons", "none"),
        ("Crescent Hold", "Voss", "1 infantry and 2 militia", "all"),
        ("Crescent Hold", "Kell", "2 militia", "all"),
    ]
    assert sum(isinstance(block, Map) for block in account.course) == 2
    assert account.longshot == (Fraction(103, 729), "Voss destroyed a unit of Odile's cavalry")


def test_a_rout_is_not_credited_to_whoever_last_wounded_the_commander(monkeypatch):
    text = prose(account_of(example("warfare", monkeypatch)))
    assert 'Wren left Voss with "Bruised".' in text
    assert "Voss' force broke at the Ford, which put Voss out of the battle." in text
    assert "Odile broke Voss' force." in text
    assert "Wren took out" not in text


def test_a_running_battle_has_no_ending(monkeypatch):
    account = account_of(example("warfare", monkeypatch, AFTER_THE_FIRST_EXCHANGE))
    assert account.turning_point == ""
    assert lines(account)[-1] == "As it stands:"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("warfare concede autarch", "Crescent Hold gave up, with five units left."),
        ("warfare end success", "The table settled the outcome in the first exchange."),
    ],
)
def test_an_ending_that_was_not_fought_for(monkeypatch, line, told):
    table = example("warfare", monkeypatch, BEFORE_THE_FIRST_MOVE)
    table(line)
    account = account_of(table)
    assert account.turning_point == told
    assert told in lines(account)


def test_an_excerpt_claims_neither_the_start_nor_a_total(monkeypatch):
    account = account_of(example("warfare", monkeypatch), last=2)
    assert account.turning_point == "Kell's last militia fell in the fourth exchange."
    assert account.standout == ""
    assert "At the start:" not in lines(account)


@pytest.mark.parametrize("seed", range(len(STARTS)))
def test_the_account_of_a_seeded_battle_agrees_with_how_it_ended(seed):
    table = campaign_for(seed)
    table(f"warfare start {STARTS[seed]}")
    assert_reads_well(account_of(table))
    address = table.world.encounter.address
    Player(table, seed, sensible=0.9).finish_encounter()
    war = table.world.at(address)
    forces = {war.names()[id]: force for id, force in war.forces.items()}
    for audience in Audience:
        account = account_of(table, audience)
        assert_reads_well(account)
        assert not re.search(r"Novice", " ".join([account.turning_point, account.standout, *lines(account)]))
        ours = sum(war.characters[war.forces[unit.force].commander].ours for unit in war.units.values())
        assert re.search(rf"led {number(ours)} units? against {number(len(war.units) - ours)}\b", account.sides)
        for _, commander, _, lost in rows(account):
            force = forces[commander]
            expected = [roll_call(war.losses_of(force)) or "none"] if war.units_of(force) else ["all", "taken out"]
            assert lost in expected
        for commander in re.findall(r"[.:] ([\w ]+)'s [a-z ]+ broke\b", " ".join(lines(account))):
            assert commander not in forces or not war.units_of(forces[commander])
