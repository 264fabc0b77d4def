"""Small battles with known figures: Odile against Voss of Crescent Hold, along one road."""

from collections import Counter
from pathlib import Path

from tests.table import Table
from warlog.domain.fate.events import CardsTaken
from warlog.domain.model.missions.encounter import EncounterEnded

KINDS = ("infantry", "cavalry", "archers", "battle-mages", "catapults", "cannons")
SKILLS = "command=5,tactics=2,fighting=3,marksmanship=2,engineering=3,lore=4,channeling=14"
VOSS = "command=4,tactics=3,fighting=2,athletics=1"

ALONE = "--against crescent-hold --heroes odile"
BOTH = "--against crescent-hold --heroes odile,tam"
DEFENDING = f"{ALONE} --role defender"
EVEN = '--dice "odile=0 voss=0"'


def armed(new="", *, skills=SKILLS, stunts=""):
    """A campaign with Odile, Tam and five units of every kind."""
    table = Table(new, players="Ana,Ben")
    table(f"hero add Odile --veteran --skills {skills}")
    table("hero add Tam --veteran --skills command=2,fighting=2,engineering=1")
    table.set(*(f"units.{kind}=5" for kind in KINDS), "odile.bound_to=obsidian-wood")
    if stunts:
        table.set(f"odile.stunts={stunts}")
    return table


def opened(start="", table=None):
    """A battle that is still to be set up."""
    table = table or armed()
    table(f"warfare start {start}")
    return table


def force(commander, units, at, champions=()):
    """A force, as a file has it."""
    return f'[[forces]]\ncommander = "{commander}"\nunits = "{units}"\nat = "{at}"\nchampions = {list(champions)}\n'


def foe(name, skills=VOSS, stunts=(), tier="lieutenant"):
    """A foe, as a file has it."""
    return f'[[foes]]\nname = "{name}"\ntier = "{tier}"\nskills = "{skills}"\nstunts = {list(stunts)}\nas_given = true\n'


def battle(
    ours, theirs, *, table=None, road=3, at=None, voss_at=None, voss=VOSS, voss_stunts=(), champions=(), more="", start=ALONE
):
    """The road runs from 0,0. Odile starts at its far end, and Voss as near to her as he may."""
    rows = "\n".join("S" + "." * (road - 1))
    Path("battle.toml").write_text(
        f'map = """\n{rows}\n"""\n'
        + foe("Voss", voss, voss_stunts)
        + force("odile", ours, at or f"0,{road - 1}", champions)
        + force("voss", theirs, voss_at or f"0,{min(2, road - 1)}")
        + more
    )
    if champions:
        start += ",tam"
    return opened(f"--from battle.toml {start}", table)


def siege(ours, theirs="infantry=1", region="upper-reach", **more):
    """A battle in which Voss is behind a rampart."""
    start = f"--against crescent-hold --in {region} --heroes odile"
    return battle(ours, theirs, voss_at="0,0", start=start, **more)


def having(stunts, ours, theirs, **more):
    """A battle in which Odile has these stunts."""
    return battle(ours, theirs, table=armed(stunts=stunts), **more)


def risen(**more):
    """A battle in which Odile has just raised the Army of the Dead."""
    table = armed(stunts="army-of-the-dead").set("built.barracks=yes", "built.great-barracks=yes")
    battle("cavalry=5", "infantry=2", table=table, **more)
    table("cast army-of-the-dead --dice odile=+4", "ok")
    return table


def wins(winner, loser, times=1):
    """The option that settles so many checks in a row for the winner, with style."""
    rolls = f"{winner}=+4 {loser}=-4 " * times
    return f"--ok --dice '{rolls}'"


def war(table):
    return table.world.encounter


def units(table, force):
    return Counter(unit.kind for unit in war(table).units_of(war(table).forces[force]))


def who(table, id):
    return war(table).characters[id]


def latest_check(table):
    return war(table).check or war(table).last_check


def totals(table):
    check = latest_check(table)
    return check.actor.total, check.opposition.total


def advantages(table):
    return {each.name: each.invokes for each in war(table).aspects.values() if each.scope == "minor"}


def awaited(table):
    """Each open decision, as its matter and who is to make it."""
    return [(each.matter, each.who) for each in war(table).decisions]


def cards_taken(table):
    """How many stress cards the last command drew."""
    return sum(len(each.cards) for each in table.events(CardsTaken))


def ending(table):
    """Whether the Stronghold won the battle that the last command ended, and how it ended."""
    ended = table.event(EncounterEnded)
    return ended.won, ended.how


def conquest(region, new=""):
    """Odile has set out to take a region, with Gravewood as a lender."""
    table = armed(new).set("stability=1", "disposition.gravewood=5")
    return table.mission(f"conquest {region}", "odile")
