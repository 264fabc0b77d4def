"""Places to make a campaign in, of each kind of database."""

import os
import secrets

import pytest


@pytest.fixture
def postgres_in():
    """Makes an empty database in some encoding, and returns its address."""
    server = os.environ.get("WARLOG_TEST_POSTGRES")
    if not server:
        pytest.skip("No PostgreSQL server. Run: scripts/with-postgres scripts/test")
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:

        def create(encoding):
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
            return f"{server}/{name}"

        yield create
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres(postgres_in):
    """The address of an empty database."""
    return postgres_in("UTF8")


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, tmp_path):
    """Where a campaign can be made, in each kind of database."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return str(tmp_path / "highmoor.warlog")
