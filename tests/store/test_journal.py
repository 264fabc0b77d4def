"""What holds in either database."""

import json
import threading
from itertools import product
from pathlib import Path
from unittest import mock

import pytest

from tests.player import Player
from tests.program import attempt, refused, warlog
from tests.table import Table, dump
from warlog.application import Campaign, FileTrouble, Refused, commands
from warlog.application.journal import safekeeping
from warlog.content import library
from warlog.domain.core.dice.chance import Chance
from warlog.store import checkpoints


@pytest.fixture
def played(target):
    table = Table(file=target).with_heroes()
    player = Player(table, 4, encounters=True)
    with table.campaign.batch():
        for step in range(220):
            player.step()
            if step % 40 == 39:
                table("undo 2")
    yield table
    table.campaign.close()


def test_a_campaign_replays_with_the_dice_broken_and_the_content_gone(played, target, monkeypatch):
    monkeypatch.setattr(Chance, "below", None)
    monkeypatch.setattr(library.Library, "all", None)
    played.campaign.journal.database.execute_sql("DELETE FROM checkpoints")
    with Campaign.open(target) as reopened:
        assert dump(reopened.history().world) == dump(played.world)


def test_a_load_folds_only_from_the_last_checkpoint(played, target, monkeypatch):
    fold = mock.Mock(wraps=checkpoints.fold)
    monkeypatch.setattr(checkpoints, "fold", fold)
    with Campaign.open(target) as reopened:
        assert reopened.state() == played.campaign.state()
    assert fold.call_count < checkpoints.EVERY < played.campaign.history().tip.depth


def test_a_load_after_an_encounter_folds_none_of_it(target, monkeypatch):
    table = Table(file=target).with_heroes()
    table("challenge start --quick", "challenge end", "note Afterwards")
    fold = mock.Mock(wraps=checkpoints.fold)
    monkeypatch.setattr(checkpoints, "fold", fold)
    with Campaign.open(target) as reopened:
        assert dump(reopened.history().world) == dump(table.world)
    assert fold.call_count == 1
    table.campaign.close()


@pytest.mark.parametrize(
    "spoil",
    ["code = 1", "world = (SELECT world FROM checkpoints ORDER BY entry LIMIT 1)", "world = 'abc'"],
)
def test_a_bad_checkpoint_is_ignored(played, target, spoil):
    played.campaign.journal.database.execute_sql(f"UPDATE checkpoints SET {spoil}")
    with Campaign.open(target) as reopened:
        assert dump(reopened.history().world) == dump(played.world)


def test_dump_and_load_keep_the_whole_journal_in_either_direction(played, target):
    warlog(
        f"-c {target} dump -o first.jsonl",
        "load first.jsonl copy.warlog",
        "-c copy.warlog dump -o second.jsonl",
    )
    assert Path("first.jsonl").read_text() == Path("second.jsonl").read_text()
    for question in ("log --all", "lines", "show", "check"):
        assert warlog(f"-c copy.warlog {question} --json") == warlog(f"-c {target} {question} --json")


def test_a_file_moves_into_postgres(postgres):
    warlog(
        "new a.warlog --name A --players P",
        "season start",
        "dump -o a.jsonl",
        f"load a.jsonl {postgres}",
    )
    assert warlog(f"-c {postgres} show --json") == warlog("show --json")
    refused(f"load a.jsonl {postgres}", "never overwritten", status=3)


def test_the_password_is_never_printed(postgres):
    wrong = postgres.replace("throwaway", "hunter2")
    lines = [
        f"-c {wrong} show",
        f"-c {postgres} show",
        f"-c {wrong.replace('hunter2', 'hunter2@x')} show",
        f"new {wrong} --name A --players P",
    ]
    for ran in map(attempt, lines):
        assert ran.status == 3
        assert not any(password in ran.out + ran.err for password in ("hunter2", "throwaway"))
    made = (
        warlog(f"new {postgres} --name A --players P --json").out,
        warlog(f"-c {postgres} dump").out,
    )
    assert "throwaway" not in "".join(made)


def test_eight_writers_lose_nothing_and_spend_no_die_twice(target):
    table = Table(file=target).upkeep(food=",".join("4" * 30))
    accepted = []

    def write(writer):
        with Campaign.open(target) as campaign:
            for n in range(6):
                campaign.do(commands.Note(text=f"{writer}-{n}"))
                try:
                    accepted.append(campaign.do(commands.Muster(unit="militia")).entry)
                except Refused:
                    continue

    writers = [threading.Thread(target=write, args=(n,)) for n in range(8)]
    for each in writers:
        each.start()
    for each in writers:
        each.join()
    assert len(set(accepted)) == 30
    assert table.stronghold["units"]["militia"] == 40
    notes = [each["text"] for each in table.json("log")["entries"] if each["command"].startswith("note")]
    assert sorted(notes) == [f"{writer}-{n}" for writer, n in product(range(8), range(6))]
    assert table.json("check")["entries"] == 80


def test_a_caller_is_refused_if_play_has_moved_on(target):
    table = Table(file=target)
    with Campaign.open(target) as other:
        other.do(commands.SeasonStart(), expect=1)
    table.refused("gather --expect 1", "moved on from entry 1 to entry 2")
    table("gather --expect 2")


def test_a_batch_is_kept_whole_or_not_at_all(target):
    with Campaign.create(target, commands.New(name="Highmoor", players="Ana,Ben")) as campaign:
        with pytest.raises(Refused):
            campaign.do_all([commands.SeasonStart(), commands.SeasonStart()])
        assert campaign.state()["step"] == "opening"
        reports = campaign.do_all([commands.SeasonStart(), commands.Gather(dice="food=6,5,4")])
        assert [each.entry for each in reports] == [2, 3]
    with pytest.raises(FileTrouble, match="never overwritten"):
        Campaign.create(target, commands.New(name="Other", players="Ana"))


@pytest.mark.parametrize(
    ("damage", "entry"),
    [
        ("DELETE FROM entries WHERE number = 3", 3),
        ("DELETE FROM entries WHERE number = 5", 5),
        ("DELETE FROM events WHERE entry = 4", 4),
        ("UPDATE events SET originator_version = originator_version + 100 WHERE entry = 3", 3),
        ("UPDATE entries SET author = 'Eve' WHERE number = 2", 2),
        ("UPDATE entries SET parent = 4 WHERE number = 4", 4),
    ],
)
def test_damage_is_noticed_named_and_recovered_from(target, damage, entry):
    table = Table(file=target)
    table("season start", "gather", "note One", "note Two")
    sound = table.campaign.state(at=entry - 1)
    table.campaign.journal.database.execute_sql(damage)
    assert [attempt(f"-c {target} {line}").status for line in ("show", "note More")] == [3, 3]
    assert f"entry {entry} " in attempt(f"-c {target} check").err
    assert warlog(f"-c {target} recover saved.db --json").json["lost"] == list(range(entry, 6))
    assert warlog("-c saved.db check", "-c saved.db show --json").json == {"ok": True} | json.loads(json.dumps(sound))


def test_damage_on_an_abandoned_line_costs_only_that_line(target):
    table = Table(file=target)
    table("note One", "note Wrong", "undo", "note Two", "mark here", "hide 5")
    table.campaign.journal.database.execute_sql("DELETE FROM events WHERE entry = 3")
    assert "1 entry (3)" in warlog(f"-c {target} recover saved.db").out
    _, *saved = warlog("-c saved.db log --json").json["entries"]
    assert [each["text"] for each in saved] == ["One", "Two"]
    assert "Two" not in warlog("-c saved.db check", "-c saved.db goto here", "-c saved.db log --for players").out


@pytest.mark.parametrize("at_a_time", [1, 3, 250])
def test_a_copy_has_every_row_of_every_line_however_many_are_written_at_a_time(target, monkeypatch, at_a_time):
    monkeypatch.setattr("warlog.store.soundness.CHUNK", at_a_time)
    table = Table().with_heroes()
    table("note One", "note Two", "undo", "note Three", "mark here", "amend 2 -- hero add Ash", "note Four")
    source = table.campaign.journal
    numbers = range(1, safekeeping.backup(source, target, lambda rows, _: rows) + 1)
    with Campaign.open(target) as copy:
        assert copy.journal.tip() == source.tip()
        assert list(copy.journal.rows(numbers)) == list(source.rows(numbers))


def test_a_backup_is_whole_while_another_writes(target):
    table = Table(file=target)
    stop = threading.Event()

    def write():
        while not stop.is_set():
            table.campaign.do(commands.Note(text="Busy"))
            stop.wait(0.005)

    writer = threading.Thread(target=write)
    writer.start()
    try:
        copied = [warlog(f"-c {target} backup copy-{n}.db --json").json["entries"] for n in range(3)]
    finally:
        stop.set()
        writer.join()
    assert [warlog(f"-c copy-{n}.db check --json").json["entries"] for n in range(3)] == copied
