"""The choices that a battle stops for, between one action and the next turn."""

from warlog.domain.core.english import spaced
from warlog.domain.encounters.warfare.events import DecisionsLeft
from warlog.domain.encounters.warfare.pieces import Decision, Matter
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


def drop_decisions_of_the_fallen(war: Warfare) -> None:
    left = tuple(each for each in war.decisions if not war.characters[each.who].out)
    if left != war.decisions:
        war.record(DecisionsLeft(decisions=left))


def open_question(war: Warfare) -> str | None:
    """The decision or stunt that the battle waits for, as a sentence."""
    if war.decisions:
        decision = war.decisions[0]
        return f"{war.characters[decision.who].name} {_QUESTIONS[decision.matter]}."
    if war.openings:
        opening = war.openings[0]
        return f"{war.characters[opening.who].name} may use {spaced(opening.stunt).title()}."
    return None
