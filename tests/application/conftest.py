import pytest


@pytest.fixture
def notes(table):
    """A campaign whose entries 2, 3 and 4 are the notes One, Two and Three."""
    table("note One", "note Two", "note Three")
    return table
