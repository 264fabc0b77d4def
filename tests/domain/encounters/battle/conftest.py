import pytest

from tests.domain.encounters.battle.field import Field


@pytest.fixture
def field():
    return Field()
