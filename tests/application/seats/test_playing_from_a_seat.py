"""What a seat may do, and what it hears."""

import pytest

from tests.player import assert_replays
from tests.table import Table, command
from warlog.application.seats.playing import KEPT, ask_from, play_from
from warlog.application.seats.rights import SeatRights
from warlog.application.seats.turns import whose_turn
from warlog.domain.core.dice.rolls import RollsWanted
from warlog.domain.core.errors import Refused
from warlog.projections.audience import Audience

ANA, BEN, CAI = map(SeatRights, ("Ana", "Ben", "Cai"))


def play(table, rights, line, **more):
    return play_from(table.campaign, rights, command(line), **more)


def refused(table, rights, line, reason):
    before = table.snapshot()
    with pytest.raises(Refused, match=reason):
        play(table, rights, line)
    assert table.snapshot() == before


def turn(table):
    return whose_turn(table.campaign.history().game(audience=Audience.PLAYERS))


@pytest.fixture
def fight():
    """It is the turn of Ana's Mira, and then of Ben's Tam."""
    table = Table("--option dice=table").with_heroes()
    table("skirmish start --heroes Ana=mira,Ben=tam --no-map", "skirmish foe Troll --skills fighting=1,physique=4 --as-given")
    assert turn(table) == ("Ana", "mira", "Mira", True)
    return table


def test_a_seat_takes_only_its_own_heros_turn(fight):
    refused(fight, BEN, "skirmish pass", "Ana's to play")
    refused(fight, BEN, "skirmish pass --as tam", "It is Mira's turn")
    refused(fight, ANA, "skirmish pass --as troll", "game master's to play")
    refused(fight, BEN, "hero aspect mira concept Coward", "Ana's to play")
    refused(fight, SeatRights("Ana", is_read_only=True), "skirmish pass", "read-only")
    play(fight, SeatRights("Ben", absent=frozenset({"Ana"})), "skirmish pass")
    assert fight.json("log")["entries"][-1]["by"] == "Ben (seat)"


def test_nothing_is_settled_or_absorbed_for_another(fight):
    play(fight, ANA, "skirmish attack troll --dice mira=0000 --dice troll=+000")
    refused(fight, BEN, "ok", "Ana's to play")
    refused(fight, BEN, "skirmish pass --as tam", "open for invokes")
    refused(fight, BEN, "push", "no roll")
    refused(fight, ANA, "absorb --out", "settled first")
    play(fight, ANA, "ok")
    assert turn(fight) == (None, None, "Troll", False)
    refused(fight, ANA, "absorb --out", "game master's to play")
    refused(fight, ANA, "ok", "game master's to play")


def test_typed_dice_are_asked_for_and_marked_or_else_forbidden(fight):
    with pytest.raises(RollsWanted):
        play(fight, ANA, "skirmish attack troll")
    play(fight, ANA, "skirmish attack troll --dice mira=0000 --dice troll=+000")
    assert "typed at a seat" in fight("log --all")
    fight("undo")
    forbidden = SeatRights("Ana", may_type_dice=False)
    refused(fight, forbidden, "skirmish attack troll --dice mira=++++", "its own dice")
    assert not any(roll.typed for roll in play(fight, forbidden, "skirmish attack troll").rolls)


def test_a_seat_takes_back_only_its_own_last_entry_if_it_rolled_nothing(fight):
    before = fight.snapshot()
    play(fight, ANA, "skirmish pass")
    refused(fight, BEN, "undo", "not a move of yours")
    refused(fight, ANA, "undo 2", "Only the game master")
    play(fight, ANA, "undo")
    assert fight.snapshot() == before
    refused(fight, ANA, "undo", "not a move of yours")
    play(fight, ANA, "skirmish attack troll --dice mira=0000 --dice troll=+000")
    refused(fight, ANA, "undo", "Dice were rolled")


def test_a_stale_move_is_refused(fight):
    with pytest.raises(Refused, match="moved on"):
        play(fight, ANA, "skirmish pass", expect=1)


def test_each_player_chooses_a_hero_and_then_anyone_sets_out():
    table = Table().with_heroes()
    play(table, ANA, "mission plan conquest maplewood")
    table.set("step=prepare")
    play(table, BEN, "mission choose mira")
    refused(table, ANA, "mission choose mira", "Ben has already chosen")
    refused(table, ANA, "mission choose tam --player Cai", "for Cai to do")
    refused(table, ANA, "mission start mira tam wren", "Only the game master")
    play(table, ANA, "mission choose wren")
    refused(table, ANA, "mission start", "Cai must first choose")
    play(table, CAI, "mission choose tam")
    play(table, ANA, "mission start")
    assert {seat.player: seat.hero for seat in table.world.mission.seats.values()} == {"Ana": "wren", "Ben": "mira", "Cai": "tam"}
    assert table.world.campaign.chosen == {}
    assert_replays(table)


def test_a_note_neither_finds_nor_touches_a_secret():
    table = Table()
    table("npc add Zorblat --secret", "thread add Quixotry --secret")
    untouched = table.world.threads["quixotry"].model_dump_json()
    assert "Zorblat" in play(table, ANA, 'note "Is [[Zorblat]] behind [[Quixotry]]?"').text
    assert table.world.threads["quixotry"].model_dump_json() == untouched
    with pytest.raises(Refused) as refusal:
        play(table, ANA, "note Hello --about zorbla")
    assert "Zorblat" not in refusal.value.message
    assert play(table, ANA, "note Whisper --secret").text == KEPT
    assert "Whisper" in table("log")
    assert "Whisper" not in str(ask_from(table.campaign, BEN, command("log --for gm")).data())


def test_a_name_means_the_one_whom_the_players_know():
    table = Table().with_heroes()
    table("npc add Vel --secret", "npc add Velma")
    assert "Velma" in play(table, ANA, "hero relate mira helpful vel fighting Friends").text
