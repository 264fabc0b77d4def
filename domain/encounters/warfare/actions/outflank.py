"""Striking back after a clash."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from warlog.domain.core.declarations import Giver, Opening
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.actions.bases import Groups
from warlog.domain.encounters.warfare.mechanics.assaults import declare_assault, judge_clash
from warlog.domain.encounters.warfare.mechanics.decisions import (
    close_decision,
    open_question,
    who_decides,
)
from warlog.domain.encounters.warfare.mechanics.group_choices import group_choices
from warlog.domain.encounters.warfare.mechanics.targeting import plan_assault, target_of
from warlog.domain.encounters.warfare.pieces import Assault, Manner, Matter
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import Declaring
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

OUTFLANK = "outflank"
STRIKE_BACK = "strike-back"


class Outflank(
    Declaring[WarfareReferee], words="warfare outflank", example="warfare outflank --ok"
):
    """Answer a clash with Tactics. Success gives the force that was struck a clash of its own."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "groups who stunt mana helpful hindering dice")

    groups: Groups = ()

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        who = who_decides(war, Matter.OUTFLANK)
        if who is None or self._names_another(referee, who):
            raise Refused(open_question(war) or "Only a force just struck in a clash can outflank.")
        assault = _return_clash(war)
        groups = plan_assault(referee, assault, self.groups).typed_groups
        enemy = referee[target_of(war, assault)]
        close_decision(war)
        doing = f"tries to outflank {enemy.name}"
        attempt = Attempt(referee[who], Skill.TACTICS)
        defence = Attempt(enemy, Skill.TACTICS)
        open_check(referee, OUTFLANK, Action.OVERCOME, doing, attempt, defence, self, about=groups)
        return self.but(groups=groups, who=who)

    def _names_another(self, referee: WarfareReferee, who: str) -> bool:
        if not self.who:
            return False
        return referee.find(self.who).id != who

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        war = game.world.encounter
        if field == "groups" and isinstance(war, Warfare) and who_decides(war, Matter.OUTFLANK):
            return group_choices(war, _return_clash(war), given.get("groups", ()))
        return super().choices(field, game, given)

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if who := who_decides(referee.fight, Matter.OUTFLANK):
            yield Offer(cls(), f"{referee[who].name} tries to outflank")


def resolve_outflank(referee: WarfareReferee, settled: Settled) -> None:
    """Success earns the return clash, in the groups that were declared.

    The clash is the outcome, and so comes before the check's stress cards. Released scripts
    depend on the dice falling in that order.
    """
    if settled.succeeded:
        referee.then(sequel(STRIKE_BACK, settled.check.actor.who, *settled.check.about))
    else:
        judge_clash(referee)


def strike_back(referee: WarfareReferee, task: Sequel) -> None:
    """Make the return clash, if both forces are still on the field."""
    war = referee.fight
    assault = _return_clash(war)
    if all(war.forces[id] in war.afield() for id in (assault.force, assault.against)):
        declare_assault(referee, plan_assault(referee, assault, task.about).assault)


def _return_clash(war: Warfare) -> Assault:
    clash = war.latest_assault
    return Assault(manner=Manner.OUTFLANK, force=clash.against, against=clash.force)
