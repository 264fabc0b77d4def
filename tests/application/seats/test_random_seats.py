"""Seats and a game master play every kind of encounter at random, among planted secrets."""

import random

import pytest

from tests.table import Table, command
from warlog.application.queries.odds import OddsOfAction
from warlog.application.seats.playing import ask_from, play_from
from warlog.application.seats.rights import SeatRights
from warlog.application.seats.turns import whose_turn
from warlog.domain.auto import next_move
from warlog.domain.core.errors import Refused, WarlogError
from warlog.domain.encounters import KINDS
from warlog.domain.model.fate.terms import Side
from warlog.domain.now import offers
from warlog.projections.audience import Audience
from warlog.projections.command_line import line_for

SEATS = [SeatRights(player) for player in ("Ana", "Ben", "Cai")]
SEED = 918_273_645
SECRETS = ("zorblat", "vexmoor", "quixotry", "whisper", str(SEED))
QUESTIONS = (
    "show",
    "show encounter",
    "log",
    "brief",
    "stats",
    "list people",
    "list threads",
    "replay",
    "diff 1",
    "why stability",
)
SEATED_MOVES = 25
"""After so many, warlog plays the rest."""

AMBUSH = (
    "battle start --kind ambush --aggressor enemy --heroes mira,tam",
    "battle add Zorblat --side enemy --figure bandit",
    "battle add Hob --side enemy --figure bandit",
    "battle begin",
)
OPENINGS = {kind: (f"{kind} start --quick",) for kind in KINDS} | {"ambush": AMBUSH}


def planted(opening, seed):
    table = Table(seed=SEED + seed).with_heroes()
    table("npc add Vexmoor --secret", "thread add Quixotry --secret", "note Whisper --secret")
    table.set("army.militia=4")
    table(*opening)
    table.secrets = set(SECRETS)
    return table


def assert_discreet(table, said):
    """An enemy's name is a secret for as long as it has an alias."""
    encounter = table.world.encounter
    if encounter is None or "zorblat" not in encounter.aliases():
        table.secrets.discard("zorblat")
    assert not [each for each in table.secrets if each in str(said).lower()]


def heard(reply):
    try:
        return reply().data()
    except WarlogError as error:
        return error.message, error.instead, error.data()


def seated_move(table, chance):
    """Every offer that a seat is allowed is tried, and one of them may be kept."""
    campaign = table.campaign
    seen = campaign.history().game(audience=Audience.PLAYERS)
    offered = [offer.command for offer in offers(seen)]
    allowed = [(seat, each) for each in offered for seat in SEATS if not seat.why_not(each, seen)]
    turn = whose_turn(seen)
    assert turn.player is None or turn.player in [seat.player for seat, _ in allowed], turn
    said = [turn, [seat.why_not(each, seen) for each in offered for seat in SEATS]]
    assert_discreet(table, said)
    for seat, each in chance.sample(allowed, min(len(allowed), 2)):
        with campaign.batch(dry_run=True):
            try:
                play_from(campaign, seat, each)
            except Refused as refusal:
                raise AssertionError(f"{seat.player}: {line_for(each)}") from refusal
    if not allowed or (turn.player is None and chance.random() < 0.4):
        return False
    seat, each = chance.choice(allowed)
    assert_discreet(table, play_from(campaign, seat, each).data())
    return True


def play_out(kind, seed, moves):
    table = planted(OPENINGS[kind], seed)
    campaign = table.campaign
    chance = random.Random(seed)
    made = 0
    while table.world.encounter and made < moves:
        if seated_move(table, chance):
            made += 1
        else:
            campaign.do(next_move(campaign.history().game(), list(Side)))
    assert made
    for question in QUESTIONS:
        assert_discreet(table, heard(lambda line=question: ask_from(campaign, SEATS[0], command(line))))
    if table.world.encounter:
        table("auto --side both")
    assert table.world.encounter is None


@pytest.mark.parametrize("kind", OPENINGS)
def test_what_a_seat_is_offered_is_accepted_and_gives_nothing_away(kind):
    play_out(kind, 0, SEATED_MOVES)


def test_the_seats_play_their_part_of_a_season():
    table = planted(("season start", "gather"), 0)
    chance = random.Random(0)
    made = 0
    for _ in range(12):
        if seated_move(table, chance):
            made += 1
        else:
            table.campaign.do(table.campaign.way_on().command)
    assert made


def test_an_unseen_enemy_is_not_found_by_its_name():
    table = planted(AMBUSH, 0)
    campaign = table.campaign
    while whose_turn(campaign.history().game(audience=Audience.PLAYERS)).hero is None:
        campaign.do(campaign.way_on().command)
    hidden = next(iter(table.world.encounter.aliases()))
    guess = command(f"battle attack {hidden[:-1]}")
    for question in QUESTIONS:
        assert_discreet(table, heard(lambda line=question: ask_from(campaign, SEATS[0], command(line))))
    assert "zorblat" in table.secrets
    for reply in (
        lambda: play_from(campaign, SEATS[0], guess),
        lambda: ask_from(campaign, SEATS[0], OddsOfAction(command=guess)),
    ):
        with pytest.raises(Refused) as refusal:
            reply()
        assert hidden not in refusal.value.message.lower()
