"""Small battles with known figures: Odile against Voss of Crescent Hold, along one road."""

from collections import Counter
from pathlib import Path

from tests.table import Table

KINDS = ("infantry", "cavalry", "archers", "battle-mages", "catapults", "cannons")
SKILLS = "command=5,tactics=2,fighting=3,marksmanship=2,engineering=3,lore=4,channeling=14"
VOSS = "command=4,tactics=3,fighting=2,athletics=1"
EVEN = '--dice "odile=0 voss=0"'


def armed(new="", *, skills=SKILLS, stunts=""):
    table = Table(new, players="Ana,Ben")
    table(f"hero add Odile --veteran --skills {skills}")
    table("hero add Tam --veteran --skills command=2,fighting=2,engineering=1")
    table.set(*(f"units.{kind}=5" for kind in KINDS), "odile.bound_to=obsidian-wood")
    return table.set(f"odile.stunts={stunts}") if stunts else table


def force(commander, units, at, champions=()):
    return f'[[forces]]\ncommander = "{commander}"\nunits = "{units}"\nat = "{at}"\nchampions = {list(champions)}\n'


def foe(name, skills=VOSS, stunts=()):
    return f'[[foes]]\nname = "{name}"\ntier = "lieutenant"\nskills = "{skills}"\nstunts = {list(stunts)}\nas_given = true\n'


def battle(
    ours,
    theirs,
    *,
    table=None,
    road=3,
    at=None,
    voss_at=None,
    voss=VOSS,
    voss_stunts=(),
    champions=(),
    more="",
    start="--against crescent-hold --heroes odile",
):
    """The road runs from 0,0. Odile starts at its far end, and Voss as near to her as he may."""
    table, rows = table or armed(), "\n".join("S" + "." * (road - 1))
    Path("battle.toml").write_text(
        f'map = """\n{rows}\n"""\n'
        + foe("Voss", voss, voss_stunts)
        + force("odile", ours, at or f"0,{road - 1}", champions)
        + force("voss", theirs, voss_at or f"0,{min(2, road - 1)}")
        + more
    )
    table(f"warfare start --from battle.toml {start}{',tam' * bool(champions)}")
    return table


def siege(ours, theirs="infantry=1", region="upper-reach", **more):
    start = f"--against crescent-hold --in {region} --heroes odile"
    return battle(ours, theirs, voss_at="0,0", start=start, **more)


def war(table):
    return table.world.encounter


def units(table, force):
    return Counter(unit.kind for unit in war(table).units_of(war(table).forces[force]))


def who(table, id):
    return war(table).characters[id]


def totals(table):
    check = war(table).check or war(table).last_check
    return check.actor.total, check.opposition.total


def advantages(table):
    return {a.name: a.invokes for a in war(table).aspects.values() if a.scope == "minor"}


def said(table, line):
    return " ".join(table(line).split())


def refusal(table, line, status=1):
    return " ".join(table.refused(line, status=status).split())
