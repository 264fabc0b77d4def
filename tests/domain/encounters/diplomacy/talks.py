"""Three heroes and three lieutenants, seated where a test wants them."""

from tests.table import Table
from warlog.domain.fate.events import CheckSettled, Struck

SPEAKERS = {
    "Odile": "society=4,rapport=4,wits=2,will=3",
    "Tam": "society=2,rapport=2,wits=1",
    "Wren": "wits=1",
}
FOES = {"Sarn": "society=4,rapport=3,wits=1", "Kesh": "society=3,wits=2", "Ulo": "society=1"}
SEATS = {"wren": 5, "ulo": 4, "tam": 2, "kesh": 3, "odile": 1, "sarn": 4}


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
    for who, issue in (SEATS | at).items():
        table(f"diplomacy place {who} {issue}")
    return table


def talks(table):
    return table.world.encounter


def support(table, issue):
    """The heroes', and the opposition's."""
    held = talks(table).issues[str(issue)]
    return held.ours, held.theirs


def foes(table):
    return [each.id for each in talks(table).standing() if not each.ours]


def settled(table):
    """The two totals of the check that the last command settled."""
    check = table.event(CheckSettled)
    return check.total, check.against


def stress_dealt(table):
    return [(each.who, each.stress, each.track) for each in table.events(Struck)]


def until(table, who):
    """Everyone passes, until this one's next turn."""
    table("diplomacy pass")
    while talks(table).actor != who:
        table("diplomacy pass")


def play_one_sided_turn(table):
    """Odile argues unopposed, everyone else passes, and whoever must attach does so."""
    if talks(table).to_attach:
        table(table.offered[0])
    elif talks(table).actor == "odile":
        table("diplomacy support --unopposed --dice 0000 --ok")
    else:
        table("diplomacy pass")


def on_the_verge(table):
    """Odile's turn has come, with 4 support on her issue."""
    for _ in range(2):
        table("diplomacy support --unopposed --dice 0000 --ok")
        until(table, "odile")
    return table


def on_mission(plan, *changes, new="", heroes=3):
    table = party(new, players="A,B,C,D,E")
    for name in ("Ash", "Bree")[: heroes - len(SPEAKERS)]:
        table(f"hero add {name} --veteran --skills rapport=3")
    table.set("stability=0", *changes)
    table.mission(plan, " ".join(table.world.heroes))
    table("diplomacy start --quick")
    return table
