"""Three heroes and three lieutenants, seated where a test wants them."""

from tests.table import Table

SPEAKERS = {
    "Odile": "society=4,rapport=4,wits=2,will=3",
    "Tam": "society=2,rapport=2,wits=1",
    "Wren": "wits=1",
}
FOES = {"Sarn": "society=4,rapport=3,wits=1", "Kesh": "society=3,wits=2", "Ulo": "society=1"}


def party(new="", **more):
    table = Table(new, **more)
    for name, skills in SPEAKERS.items():
        table(f"hero add {name} --veteran --skills {skills}")
    return table


def seated(table=None, **at):
    """The order of turns is Odile, Sarn, Kesh, Tam, Ulo, Wren."""
    table = table or party()
    table("diplomacy start")
    for name, skills in FOES.items():
        table(f"diplomacy foe {name} --skills {skills}")
    for who, issue in ({"wren": 5, "ulo": 4, "tam": 2, "kesh": 3, "odile": 1, "sarn": 4} | at).items():
        table(f"diplomacy place {who} {issue}")
    return table


def talks(table):
    return table.world.encounter


def support(table, issue):
    return talks(table).issues[str(issue)].ours, talks(table).issues[str(issue)].theirs


def until(table, who):
    table("diplomacy pass")
    while talks(table).actor != who:
        table("diplomacy pass")
