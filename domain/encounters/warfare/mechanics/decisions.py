"""The choices that a battle stops for, between one action and the next turn."""

from warlog.domain.core.english import spaced
from warlog.domain.encounters.warfare.events import DecisionsLeft
from warlog.domain.encounters.warfare.pieces import Assault, Decision, Force, Matter
from warlog.domain.encounters.warfare.state import Warfare

_QUESTIONS = {
    Matter.OUTFLANK: "may try to outflank",
    Matter.REPLY: "may answer the clash with a stunt, before it is rolled",
    Matter.ROUT: "has lost the last unit, and must take a consequence",
    Matter.LAST_WORD: "may still step or use a stunt, before the exchange ends",
}


def ask(war: Warfare, matter: Matter, who: str) -> None:
    """Wait for one more decision, after any that are open."""
    war.record(DecisionsLeft(decisions=(*war.decisions, Decision(matter=matter, who=who))))


def who_decides(war: Warfare, matter: Matter) -> str | None:
    """None unless this matter is the one that is due."""
    if war.decisions and war.decisions[0].matter is matter:
        return war.decisions[0].who
    return None


def close_decision(war: Warfare) -> None:
    """The one that was due has been made."""
    war.record(DecisionsLeft(decisions=war.decisions[1:]))


def drop_idle_decisions(war: Warfare) -> None:
    """Those of the fallen, and those that a ruling has left with nothing to decide."""
    left = tuple(each for each in war.decisions if _still_matters(war, each))
    if left != war.decisions:
        war.record(DecisionsLeft(decisions=left))


def _still_matters(war: Warfare, decision: Decision) -> bool:
    force = war.led_by(decision.who)
    if force is None or war.characters[decision.who].out:
        return False
    match decision.matter:
        case Matter.ROUT:
            return not war.units_of(force)
        case Matter.LAST_WORD:
            return force in war.afield()
        case Matter.OUTFLANK:
            return _is_face_to_face(war, force)
        case Matter.REPLY:
            return _is_face_to_face(war, force) and _has_all_its_units(war, war.latest_assault)


def _is_face_to_face(war: Warfare, struck: Force) -> bool:
    """Whether it still shares a zone with the force that struck it."""
    assault = war.latest_assault
    is_the_target = struck.id == assault.against and struck in war.afield()
    return is_the_target and war.forces[assault.force] in war.enemies_of(struck)


def _has_all_its_units(war: Warfare, assault: Assault) -> bool:
    strikers = {unit.id for unit in war.units_of(war.forces[assault.force])}
    targets = {unit.id for unit in war.units_of(war.forces[assault.against])}
    return all(
        group.target in targets and strikers >= {*group.strikers} for group in assault.groups
    )


def open_question(war: Warfare) -> str | None:
    """The decision or stunt that the battle waits for, as a sentence."""
    if war.decisions:
        decision = war.decisions[0]
        return f"{war.characters[decision.who].name} {_QUESTIONS[decision.matter]}."
    if war.openings:
        opening = war.openings[0]
        return f"{war.characters[opening.who].name} may use {spaced(opening.stunt).title()}."
    return None
