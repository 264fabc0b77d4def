"""What several of a battle's commands are built from."""

from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.names import choose
from warlog.domain.encounters.warfare.actions.decline import require_no_question
from warlog.domain.encounters.warfare.pieces import ARMOR
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.fate.actions.bases import Acting, Checking
from warlog.domain.fate.checks.rulings import Ruling, needs_a_ruling, reason_for_the_check
from warlog.domain.model.characters.stat_blocks import UNIT_SKILLS
from warlog.domain.model.fate.terms import Skill

Groups = Annotated[
    tuple[str, ...],
    Argument(
        Takes.VALUE,
        "Which units strike which. By default, the likeliest spread.",
        metavar="STRIKERS:TARGET",
    ),
]


class OnTurn(Acting[WarfareReferee]):
    """Refuses, in the battle's own words, to act while something else is due."""

    def perform(self, referee: WarfareReferee) -> Self:
        require_no_question(referee.fight)
        return super().perform(referee)


class Striking(OnTurn, Checking[WarfareReferee]):
    """An attack on units or the rampart, whose skill and defence the table may rule."""

    is_an_attack = True

    skill: Annotated[str | None, Option(Takes.SKILL, "Any to roll instead, as a ruling.")] = None
    defend: Annotated[str | None, Option(Takes.SKILL, "Any in place of Armor, as a ruling.")] = None
    why: Ruling = None

    @property
    def ruled_skill(self) -> str:
        """Empty unless one was typed."""
        return _any_skill(self.skill) if self.skill else ""

    @property
    def defence(self) -> str:
        return _any_skill(self.defend) if self.defend else ARMOR

    def declared(self, referee: WarfareReferee, *, is_ruled: bool = False) -> Self:
        """Log the reason for a ruling, and return what is left for the check to take in."""
        if not (is_ruled or self.skill or self.defend):
            return self
        if not self.why:
            raise needs_a_ruling(self, "The rules set what is rolled, against Armor.")
        return self.but(why=reason_for_the_check(referee, self.why, self.bonus))


def _any_skill(typed: str) -> str:
    return choose(typed, [*(skill.value for skill in Skill), *UNIT_SKILLS], "skill")
