"""Small fights to test a rule in."""

from tests.table import Table
from warlog.domain.fate.events import CardsTaken, Struck
from warlog.projections.command_line import quoted

MAP_M = ". . . # .\n. # . _ .\nS _ . _ _"


def fight(heroes, foes, *, map=None, difficulty=4, changes=(), new=""):
    """Heroes are `{"Mira": "fighting=4"}`; a foe is its skills, or a table of its figures."""
    table = Table(new, players="A,B,C,D,E")
    for name, skills in heroes.items():
        table(f"hero add {name} --veteran --skills {skills}")
    if changes:
        table.set(*changes)
    file = f'map = """\n{map}"""\n' if map else ""
    for name, foe in foes.items():
        figures = {"as_given": True} | (foe if isinstance(foe, dict) else {"skills": foe})
        file += f'[[foes]]\nname = "{name}"\n' + "".join(f"{k} = {_toml(v)}\n" for k, v in figures.items())
    table(f"skirmish start --difficulty {difficulty} --from {quoted(file)} {'' if map else '--no-map'}")
    return table


def duel(hero="fighting=3", foe="fighting=2", *, stunts="", theirs=(), **more):
    """Mira, who goes first, against a Troll with room for any hit."""
    changes = (*more.pop("changes", ()), *([f"mira.stunts={stunts}"] if stunts else ()))
    troll = {"skills": foe, "physical": 9, "stunts": list(theirs)} | more.pop("troll", {})
    return fight({"Mira": hero}, {"Troll": troll}, changes=changes, **more)


def challenge(heroes, plan="conquest sightrock", *, changes=(), new=""):
    table = Table(new, players="A,B,C,D,E")
    for name, skills in heroes.items():
        table(f"hero add {name} --veteran --skills {skills}")
    table.set("year=1", *changes).mission(plan, " ".join(heroes))("challenge start")
    return table


def totals(table):
    check = table.state["encounter"]["check"]
    return check["total"], check["against"]


def who(table, id="mira"):
    return table.state["encounter"]["characters"][id]


def aspects(table):
    return {each["name"]: (each["side"], each["invokes"]) for each in table.state["encounter"]["aspects"].values()}


def _toml(value):
    return str(value).lower() if isinstance(value, bool) else repr(value)


def stress_dealt(table):
    """By the last command, as (who, stress, track)."""
    return [(each.who, each.stress, each.track) for each in table.events(Struck)]


def cards_taken(table):
    """How many stress cards the last command cost."""
    return sum(len(each.cards) for each in table.events(CardsTaken))


def open_check(table):
    return table.world.encounter.check


def backlash(table):
    """The mana of the backlash check that is open, or None."""
    check = open_check(table)
    return check.opposition.total if check and check.purpose == "backlash" else None
