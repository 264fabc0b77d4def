"""A check that the table rules to be made with another skill, defence or track."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Text
from warlog.domain.fate.referee import Referee
from warlog.domain.model.campaign.campaign import ReasonGiven
from warlog.domain.rules.commands import Command

Ruling = Annotated[
    Text | None, Option(Takes.TEXT, "Makes it a ruling, for this reason. Players never see it.")
]


def needs_a_ruling(command: Command, rule: str) -> Refused:
    """The refusal of a command that breaks a rule, which suggests it again with a reason."""
    return Refused(f"{rule} --why overrules that.", instead=command.but(why="The table's ruling"))


def reason_for_the_check(referee: Referee, why: str | None, bonus: int = 0) -> str | None:
    """Log the reason for a ruling. With a bonus it is returned, since the check logs that one."""
    if bonus or not why:
        return why
    referee.game.campaign.record(ReasonGiven(why=why))
    return None
