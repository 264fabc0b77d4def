"""A campaign from an older or a newer warlog."""

from pathlib import Path

import pytest

from tests.program import attempt, warlog
from tests.store.future import BROKEN, NEWER, revisions_with
from tests.store.sqlite_files import sql
from warlog.application import Campaign, FileTrouble
from warlog.domain.model.campaign.campaign import NoteMade
from warlog.migrations.upcasters import UPCASTERS
from warlog.store import mapper
from warlog.store.opening import open_database


def test_a_file_from_a_newer_warlog_is_refused_with_both_versions(file):
    sql(
        file,
        "UPDATE alembic_version SET version_num = '0099'",
        "UPDATE journal SET made_by = '9.1'",
    )
    ran = attempt("show")
    assert ran.status == 3
    assert all(each in ran.err for each in ("0099", "warlog 9.1", "0001", warlog("--version").out.strip()))


def test_an_older_file_is_copied_aside_and_upgraded(file, tmp_path):
    with Campaign(open_database(file, revisions=revisions_with(NEWER, tmp_path))) as campaign:
        assert campaign.state()["step"] == "threats"
    assert sql(file, "SELECT version_num FROM alembic_version", "SELECT count(weather) FROM entries") == [(3,)]
    [copy] = Path().glob("a.warlog.format-0001-*")
    assert warlog(f"-c {copy} check --json").json["entries"] == 3


def test_a_failed_upgrade_leaves_the_file_as_it_was(file, tmp_path):
    with pytest.raises(FileTrouble):
        open_database(file, revisions=revisions_with(BROKEN, tmp_path))
    assert "weather" not in str(sql(file, "SELECT sql FROM sqlite_master"))
    warlog("note Still playable")


def test_an_old_event_is_upcast_as_it_is_read(file, monkeypatch):
    monkeypatch.setattr(NoteMade, "schema_version", 2)
    monkeypatch.setitem(UPCASTERS, (NoteMade.topic, 1), lambda old: old | {"text": old["text"].upper()})
    mapper.decode.cache_clear()
    try:
        assert "STONEMARKER\n#4    Newer" in warlog("note Newer", "log").out
        assert sql(file, "SELECT topic FROM events WHERE entry > 2") == [
            ("campaign.note-made@1",),
            ("campaign.note-made@2",),
        ]
    finally:
        monkeypatch.undo()
        mapper.decode.cache_clear()
        mapper._class_and_version.cache_clear()
