"""The rule options, as questions that a newcomer can answer."""

from typing import NamedTuple

from warlog.domain.model.campaign.options import Options, Powers

SUGGESTED = Options(powers=Powers.ON)
"""Powers are off at the terminal only so that old scripts play as they did."""


class Answer(NamedTuple):
    """One value of an option."""

    value: str
    name: str
    meaning: str


class Question(NamedTuple):
    """One option, with each of its values."""

    option: str
    title: str
    answers: tuple[Answer, ...]


def _question(option: str, title: str, *answers: tuple[str, str, str]) -> Question:
    return Question(option, title, tuple(Answer(*each) for each in answers))


DICE = (
    _question(
        "dice",
        "Who rolls?",
        ("auto", "warlog rolls", "You can still put in any roll that you make yourselves."),
        ("table", "We roll our own", "warlog asks for each roll, and you tap in what fell."),
    ),
    _question(
        "randomizer",
        "Dice or cards?",
        ("dice", "Fate dice", "Four dice, each with plus, minus and blank faces."),
        ("deck", "The Deck of Fate", "A card is drawn for each roll."),
    ),
)
DIFFICULTY = _question(
    "difficulty",
    "How hard is it?",
    ("standard", "Standard", "The one for a first campaign."),
    ("hard", "Hard", "Every threat is one stronger."),
    ("crushing", "Crushing", "As hard, and threats are drawn for twice a season."),
    ("tragedy", "Tragedy", "As crushing, and the Empire is stronger and has more troops."),
)
HOUSE_RULES = (
    _question(
        "powers",
        "Named foes' powers",
        ("on", "Powers on", "warlog applies their bonuses and special attacks."),
        ("off", "Powers off", "The table applies them by hand."),
    ),
    _question(
        "pace",
        "The pace of fights",
        ("careful", "Careful", "A fight waits for you at every check and hit."),
        ("quick", "Quick", "It waits only where there is something to decide."),
    ),
    _question(
        "conflict_advantages",
        "Gaining an edge in a conflict",
        ("both", "Both ways", "Make an advantage, or focus."),
        ("advantages_only", "Advantages only", "Nobody may focus."),
        ("focus_only", "Focus only", "Nobody may make an advantage."),
    ),
    _question(
        "casualties",
        "What lost units cost",
        ("quarter", "Both sides pay", "1 stability for every four lost. Militia count twice."),
        (
            "militia",
            "Attackers pay",
            "Attacking a faction costs 1 stability for each militia lost.",
        ),
        ("none", "Nobody pays", "Losses cost no stability."),
    ),
    _question(
        "alliance_result",
        "How far talks move a faction",
        ("graded", "Graded", "From -1 to +3, by the issues won."),
        ("gentle", "Gentle", "From 0 to +2. Talks never do harm."),
        ("harsh", "Harsh", "From -2 to +3."),
    ),
    _question(
        "festival_cost_per_region",
        "The price of a festival",
        ("1", "Modest", "1 for each region that you hold."),
        ("2", "Lavish", "2 for each region that you hold."),
    ),
)
QUESTIONS = (*DICE, DIFFICULTY, *HOUSE_RULES)
