"""Fights against named foes, with the option for their powers on."""

from tests.domain.fate.fights import fight
from warlog.domain.core.names import slug

ON = "--option powers=on"
OFF = "--option powers=off"
ROW = "S . . . ."
ODILE = "athletics=4,will=2,physique=5,fighting=1"
TAM = "athletics=1,physique=5"


def against(*names, heroes=None, at=None, map=ROW, new=ON, **more):
    """The first foe has the turn. With `at` there is a map, and the foes start there."""
    foes = {name: {"at": at} if at else {} for name in names}
    table = fight(heroes or {"Odile": ODILE}, foes, map=map if at else None, new=new, **more)
    return until(table, slug(names[0]))


def until(table, id):
    while table.world.encounter.actor != id:
        table("skirmish pass")
    return table


def next_turn(table, id):
    exchange = table.world.encounter.exchange
    while table.world.encounter.exchange == exchange:
        table("skirmish pass")
    return until(table, id)


def figure(table, id):
    return table.world.encounter.characters[id]


def fortunes(effort):
    return [amount for name, amount in effort.modifiers if name.startswith("fortune")]


def in_talks(table, hero, foe):
    """Each is alone on an issue, and the foe has the turn."""
    table(f"diplomacy start --heroes {hero}", f"diplomacy foe {foe}")
    table(f"diplomacy place {hero} 1", f"diplomacy place {foe} 2")
    while table.world.encounter.actor != foe:
        table("diplomacy pass")
    return table
