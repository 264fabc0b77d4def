"""Servers as people really set them up, and as they come and go."""

import threading
from urllib.parse import quote, urlsplit

import pytest

from tests.program import attempt, warlog
from warlog.application import Campaign, FileTrouble, commands
from warlog.store.database import Database

NEW = "--name Highmoor --players Ana"


def sql(address, statement):
    import psycopg

    with psycopg.connect(address, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def drop_connections(address):
    """What a restart does to those who were connected."""
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    sql(address, f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE {others}")


@pytest.fixture
def campaign(postgres):
    with Campaign.create(postgres, commands.New(name="Highmoor", players="Ana")) as campaign:
        yield campaign


def test_a_restart_between_commands_goes_unnoticed(campaign, postgres):
    campaign.do(commands.Note(text="Before"))
    drop_connections(postgres)
    assert campaign.do(commands.Note(text="After")).entry == 3


def test_a_restart_in_mid_command_fails_once_and_keeps_nothing(campaign, postgres):
    with pytest.raises(FileTrouble, match="cannot be used"), campaign.batch():
        campaign.do(commands.Note(text="Before"))
        drop_connections(postgres)
        campaign.do(commands.Note(text="After"))
    assert campaign.do(commands.Note(text="Again")).entry == 2


def test_a_commit_that_gets_no_answer_is_not_said_to_have_failed(campaign, postgres, monkeypatch):
    execute = Database.execute_sql

    def cut_off(database, statement):
        if statement == "COMMIT":
            drop_connections(postgres)
        execute(database, statement)

    monkeypatch.setattr(Database, "execute_sql", cut_off)
    with pytest.raises(FileTrouble, match="may have done"):
        campaign.do(commands.Note(text="Perhaps"))


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_writers_take_turns_whatever_the_default_isolation(campaign, postgres, level):
    sql(postgres, f"ALTER DATABASE {urlsplit(postgres).path[1:]} SET default_transaction_isolation = '{level}'")

    def write():
        with Campaign.open(postgres) as own:
            for _ in range(20):
                own.do(commands.Note(text="Mine"))

    writers = [threading.Thread(target=write) for _ in range(3)]
    for each in writers:
        each.start()
    for each in writers:
        each.join()
    assert campaign.head == 61


def test_an_sql_ascii_database_holds_any_text(postgres_in):
    address = postgres_in("SQL_ASCII")
    warlog(f"new {address} {NEW}", f"-c {address} hero add Иван --by Zoë", f"-c {address} check")
    assert warlog(f"-c {address} log --json").json["entries"][1]["command"] == "hero add Иван"


def test_a_windows_1252_database_holds_what_it_can_and_says_what_it_cannot(postgres_in):
    address = postgres_in("WIN1252")
    warlog(f"new {address} {NEW}", f"-c {address} hero add Zoë")
    ran = attempt(f"-c {address} hero add Иван")
    assert ran.status == 3
    assert "WIN1252" in ran.err
    assert "UTF8" in ran.err
    assert warlog(f"-c {address} check --json").json["entries"] == 2


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://{login}@{escaped_folder}:{port}/{name}",
        "postgresql://{login}@/{name}?host={folder}&port={port}",
        "postgresql://{login}@{no_server}:{port},127.0.0.1:{port}/{name}?target_session_attrs=read-write",
        "postgres://127.0.0.1:{port}/{name}?user=warlog&password=throwaway",
        "postgresql+psycopg://{login}@127.0.0.1:{port}/{name}",
    ],
)
def test_an_address_is_read_as_libpq_reads_it(campaign, postgres, form, tmp_path):
    parts = urlsplit(postgres)
    [(folder,)] = sql(postgres, "SHOW unix_socket_directories")
    address = form.format(
        login=f"{parts.username}:{parts.password}",
        folder=folder,
        escaped_folder=quote(folder, safe=""),
        no_server=quote(str(tmp_path), safe=""),
        port=parts.port,
        name=parts.path[1:],
    )
    assert warlog(f"-c {address} show --json").json["entry"] == 1


@pytest.mark.parametrize("password", ["hunter2/x", "hunter2%zz", "hunter2?x=y", "x@hunter2"])
def test_no_part_of_an_odd_password_is_printed(postgres, password):
    ran = attempt(f"-c {postgres.replace('throwaway', password)} show")
    assert ran.status == 3
    assert "hunter2" not in ran.err
