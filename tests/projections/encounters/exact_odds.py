"""Asking for the odds of an action, where they must be exact."""

from fractions import Fraction


def exact(table, line):
    """The chance of each value of each measure."""
    answer = table.json(f"odds -- {line}")
    assert answer["exact"]
    odds = {}
    for measure, chances in answer["odds"].items():
        odds[measure] = {value: Fraction(chance) for value, chance in chances.items()}
        assert sum(odds[measure].values()) == 1
    return odds
