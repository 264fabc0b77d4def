"""eventsourcing's own tests of a recorder."""

from uuid import uuid4

import pytest
from eventsourcing.tests import persistence

from warlog.store.opening import connect, new_database
from warlog.store.recorder import Recorder


class TestOnSqlite(persistence.ApplicationRecorderTestCase):
    @pytest.fixture(autouse=True)
    def database(self, tmp_path):
        yield from self.opened(tmp_path / "events.warlog")

    def opened(self, target):
        with new_database(target):
            pass
        self.db = connect(target)
        yield
        self.db.close()

    def create_recorder(self):
        return Recorder(self.db)

    def new_originator_id(self):
        return f"region/{uuid4()}"


class TestOnPostgres(TestOnSqlite):
    @pytest.fixture(autouse=True)
    def database(self, postgres):
        yield from self.opened(postgres)
