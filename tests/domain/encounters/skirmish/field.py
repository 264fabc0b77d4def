"""Small skirmishes with known figures."""

from tests.domain.fate.fights import MAP_M, fight
from tests.table import Table

ROW = [f"skirmish lay {x},0" for x in range(10)]


def four_heroes():
    table = Table(players="A,B,C,D").with_heroes()
    table("hero add Ulo")
    return table


def two_a_side():
    """They act in the order Maren, Leader, Minion, Oswin."""
    heroes = {"Maren": "survival=3", "Oswin": "survival=1"}
    return fight(heroes, {"Leader": "survival=3", "Minion": {"skills": "survival=2", "tier": "minion"}})


def on_the_map(skills, *places):
    """Mira, who goes first, against a foe in each of these places."""
    opposition = {f"Foe{number}": {"skills": "athletics=2", "at": at} for number, at in enumerate(places, start=1)}
    return fight({"Mira": f"survival=1,{skills}"}, opposition, map=MAP_M)


def foes(table):
    return [each for each in table.world.encounter.characters.values() if not each.ours]


def turn(table):
    return table.state["encounter"]["turn"]
