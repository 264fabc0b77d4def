"""Who would stand against the heroes, as a rehearsal of the conflict brings them in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.core.errors import WarlogError
from warlog.domain.core.names import unnumbered
from warlog.domain.encounters.battle.pieces.individual import Side as BattleSide
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.overworld.pieces.sides import GM
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.state import Fight
from warlog.domain.model.campaign.preparation import PlayedAs, Preparation
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Brief
from warlog.domain.rules.missions.rehearsal import rehearse
from warlog.projections import phrases
from warlog.projections.page import Bad, Block, Facts, Heading, Paragraph

_SKILLS_SHOWN = 2


def usual_opposition(game: Game, brief: Brief) -> Iterator[Block]:
    """Those who come by themselves, against a full party."""
    yield Heading("Opposition")
    try:
        facts = _facts(rehearse(game, brief, PlayedAs(brief.conflict)).encounter)
    except WarlogError as error:
        yield Paragraph(Bad(error.message))
        return
    facts.pop("Map", None)
    facts["Foes"] = facts["Foes"] or f"made up for difficulty {brief.difficulty}"
    yield Facts(_enemy(game, brief) | facts)


def present_opposition(game: Game, brief: Brief) -> Iterator[Block]:
    """Those of the conflict that is being played. A tile battle's are left to its board."""
    encounter = game.world.encounter
    facts = _facts(encounter) if isinstance(encounter, Fight) else {}
    facts.pop("Map", None)
    yield Heading("Opposition")
    yield Facts(_enemy(game, brief) | facts | {"In full": "`show encounter`"})


def prepared_opposition(game: Game, brief: Brief, preparation: Preparation) -> Iterator[Block]:
    """What the file comes to now, or why it no longer fits."""
    yield Heading("Prepared (secret)")
    try:
        encounter = rehearse(game, brief, preparation.kind, preparation.file).encounter
    except WarlogError as error:
        yield Paragraph(Bad(f"It no longer fits. {error.message}"))
        yield Paragraph("Prepare it again, or use `mission prepare --discard`.")
        return
    yield Facts(_facts(encounter) | {"Starts with": f"`{preparation.kind} start`"})


def _enemy(game: Game, brief: Brief) -> dict[str, str]:
    enemy = game.world.factions.get(brief.enemy)
    return {
        "Against": enemy.name if enemy else "",
        "Role": "the Stronghold attacks" if brief.attacking else "the Stronghold defends",
    }


def _facts(encounter: Encounter) -> dict[str, str]:
    if isinstance(encounter, Battle):
        profiles = [each.profile for each in encounter.roster.values()]
        foes = _grouped(unnumbered(each.name) for each in profiles if each.side is BattleSide.ENEMY)
        fights = counted(len(encounter.hotspots), "hotspot") if encounter.engagement else ""
        return {"Foes": foes, "Map": fights}
    if isinstance(encounter, War):
        foes = _grouped(each.name for each in encounter.units.values() if each.controller == GM)
        return {"Foes": foes, "Map": counted(len(encounter.map.costs), "hex", "hexes")}
    assert isinstance(encounter, Fight)
    zones = counted(len(encounter.zones), "zone") if encounter.zones else ""
    if isinstance(encounter, Warfare):
        return _forces(encounter) | {"Map": zones}
    return {"Foes": _grouped(map(_foe, encounter.standing(Side.AUTARCH))), "Map": zones}


def _forces(war: Warfare) -> dict[str, str]:
    theirs = [unit for unit in war.units.values() if war.forces[unit.force].side is Side.AUTARCH]
    army = Counter(unit.kind for unit in theirs if not unit.lost)
    rampart = war.rampart
    whose = "ours" if rampart and rampart.ours else "theirs"
    return {
        "Foes": _grouped(map(_foe, war.people(Side.AUTARCH))),
        "Army": phrases.army(army) if army else "",
        "Rampart": f"{rampart.name}, {whose}" if rampart else "",
    }


def _foe(who: Character) -> str:
    best = sorted(who.skills, key=lambda pair: pair[1], reverse=True)[:_SKILLS_SHOWN]
    ranks = [f"{skill.title()} {signed(rank)}" for skill, rank in best]
    return f"{unnumbered(who.name)} ({', '.join([who.tier, *ranks])})"


def _grouped(foes: Iterable[str]) -> str:
    counts = Counter(foes)
    return listed(foe if count == 1 else f"{count} x {foe}" for foe, count in counts.items())
