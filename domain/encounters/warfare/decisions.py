"""The choices that a battle stops for, between one action and the next turn."""

from warlog.domain.core.english import spaced
from warlog.domain.encounters.warfare.events import DecisionsLeft
from warlog.domain.encounters.warfare.forces import Decision, Matter
from warlog.domain.encounters.warfare.state import Warfare

_ASKED = {
    Matter.OUTFLANK: "may try to outflank",
    Matter.REPLY: "may answer the clash with a stunt, before it is rolled",
    Matter.ROUT: "has lost the last unit, and must take a consequence",
    Matter.LAST_WORD: "may still step or use a stunt, before the exchange ends",
}


def ask(war: Warfare, matter: Matter, who: str) -> None:
    war.record(DecisionsLeft(decisions=(*war.decisions, Decision(matter=matter, who=who))))


def awaited(war: Warfare, matter: Matter) -> str | None:
    """Who is to decide, if this matter is the one that is due."""
    return war.decisions[0].who if war.decisions and war.decisions[0].matter is matter else None


def decided(war: Warfare) -> None:
    war.record(DecisionsLeft(decisions=war.decisions[1:]))


def question(war: Warfare) -> str | None:
    for decision in war.decisions:
        return f"{war.characters[decision.who].name} {_ASKED[decision.matter]}."
    for opening in war.openings:
        return f"{war.characters[opening.who].name} may use {spaced(opening.stunt).title()}."
    return None
