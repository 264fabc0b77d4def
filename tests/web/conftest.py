import pytest

from tests.table import Table
from tests.web.served import Served

FILE = "highmoor.warlog"
SCREENS = {"phone": (360, 640), "laptop": (1280, 720), "wall": (1920, 1080)}


@pytest.fixture
def table():
    """A campaign in a file, and a terminal at it."""
    table = Table(file=FILE)
    yield table
    table.campaign.close()


@pytest.fixture
def served(table):
    served = Served(FILE)
    yield served
    served.stop()


@pytest.fixture
def arrives(chromium):
    """Makes a `Person`. The test fails if their console has an error."""
    from tests.web.person import Person

    people = []

    def arrive(screen="laptop", **how):
        width, height = SCREENS[screen]
        people.append(Person(chromium.new_page(viewport={"width": width, "height": height}, **how)))
        return people[-1]

    yield arrive
    errors = [error for person in people for error in person.errors]
    for person in people:
        person.page.close()
    assert errors == []


@pytest.fixture
def gm(served, arrives):
    """The game master, on a laptop. Nothing is open until `gm.opens(served.gm)`."""
    return arrives()
