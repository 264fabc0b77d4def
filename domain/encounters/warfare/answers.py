"""What a battle stops to ask: an outflank, a rout, the price of a tie, or leave to go on."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Name
from warlog.domain.encounters.warfare import strikes
from warlog.domain.encounters.warfare.assaults import plan
from warlog.domain.encounters.warfare.decisions import awaited, decided, question
from warlog.domain.encounters.warfare.forces import Assault, Manner, Matter
from warlog.domain.encounters.warfare.losses import ROUTED, hosts, lightest, rout
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import (
    Acting,
    Declaring,
    NewAction,
)
from warlog.domain.fate.checks.outcomes import may_fail, settle
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.events import OpeningsChanged
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Severity, Skill
from warlog.domain.rules.commands import Offer

Groups = Annotated[
    tuple[str, ...],
    Argument(
        Takes.VALUE,
        "As in 2cavalry+militia:infantry. By default, the likeliest spread.",
        metavar="GROUP",
    ),
]


class OnTurn(Acting[Referee[Warfare]]):
    """Refuses, in the battle's own words, to act while something else is due."""

    def perform(self, referee: Referee[Warfare]) -> Self:
        require_no_question(referee.fight)
        return super().perform(referee)


def require_no_question(war: Warfare) -> None:
    if asked := question(war):
        raise Refused(asked, instead=Rally() if awaited(war, Matter.ROUT) else Continue())


class Outflank(
    Declaring[Referee[Warfare]], words="warfare outflank", example="warfare outflank --ok"
):
    """Answer a clash with Tactics. Success gives the force that was struck a clash of its own."""

    groups: Groups = ()

    def run(self, referee: Referee[Warfare]) -> Self:
        war, who = referee.fight, awaited(referee.fight, Matter.OUTFLANK)
        if who is None or (self.who and referee.find(self.who).id != who):
            raise Refused(question(war) or "Only a force just struck in a clash can outflank.")
        written = plan(referee, _counter(war), self.groups).written
        enemy = war.leader(war.forces[strikes.latest(war).force])
        decided(war)
        open_check(
            referee,
            "outflank",
            Action.OVERCOME,
            f"tries to outflank {enemy.name}",
            Attempt(referee[who], Skill.TACTICS),
            Attempt(enemy, Skill.TACTICS),
            self,
            about=written,
        )
        return self.but(groups=written, who=who)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        if who := awaited(referee.fight, Matter.OUTFLANK):
            yield Offer(cls(), f"{referee[who].name} tries to outflank")


def _counter(war: Warfare) -> Assault:
    clash = strikes.latest(war)
    return Assault(manner=Manner.OUTFLANK, force=clash.against, against=clash.force)


def resolve_outflank(referee: Referee[Warfare], settled: Settled) -> None:
    if settled.succeeded:
        referee.then(sequel("strike-back", settled.check.actor.who, *settled.check.about))
    else:
        strikes.press_advantage(referee)


def strike_back(referee: Referee[Warfare], task: Sequel) -> None:
    war, counter = referee.fight, _counter(referee.fight)
    if all(war.forces[id] in war.afield() for id in (counter.force, counter.against)):
        strikes.declare(referee, plan(referee, counter, task.about).assault)


class Continue(Declaring[Referee[Warfare]], words="warfare continue", example="warfare continue"):
    """Go on without the outflank, stunt or last step that is on offer."""

    def run(self, referee: Referee[Warfare]) -> Self:
        war = referee.fight
        if awaited(war, Matter.ROUT):
            require_no_question(war)
        if war.decisions:
            matter = war.decisions[0].matter
            decided(war)
            if matter is Matter.OUTFLANK:
                strikes.press_advantage(referee)
            elif matter is Matter.REPLY:
                strikes.roll(referee, self)
            else:
                referee.begin_exchange()
        elif war.openings:
            war.record(OpeningsChanged())
        else:
            raise Refused("Nothing is on offer. `warlog next` says what is due.")
        return self

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        if question(referee.fight) and not awaited(referee.fight, Matter.ROUT):
            yield Offer(cls(), "Let the chance go")


class Rally(
    NewAction[Referee[Warfare]],
    words="warfare rally",
    example='warfare rally "Shamed before the Army"',
):
    """A hero whose last unit is gone takes a consequence, and joins a force in the zone if any."""

    text: Annotated[Name, Argument(Takes.TEXT, "The consequence.")] = ROUTED
    slot: Annotated[
        Severity | None, Option(Takes.VALUE, "By default, the lightest free.", metavar="SLOT")
    ] = None
    host: Annotated[str | None, Option(Takes.WHO, "Whose champion to become.", flag="with")] = None
    out: Annotated[bool, Switch("Be taken out, though a friend is near.")] = False

    def run(self, referee: Referee[Warfare]) -> Self:
        war, id = referee.fight, awaited(referee.fight, Matter.ROUT)
        if id is None:
            raise Refused("No hero has just lost their last unit.")
        who, near = referee[id], hosts(war, referee[id])
        slot = lightest(who)
        if self.slot:
            slot = next((each for each in who.free_slots if each.severity is self.slot), None)
            if slot is None:
                raise Refused(f"{who.name} has no {self.slot} slot free.")
        host = war.led_by(referee.find(self.host).id) if self.host else next(iter(near), None)
        if self.host and host not in near:
            raise Refused(f"{who.name} can join only a friendly commander in {who.zone}.")
        decided(war)
        rout(referee, who, slot, None if self.out else host, self.text)
        return self.but(slot=slot and slot.severity, host=host and host.commander)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        if who := awaited(referee.fight, Matter.ROUT):
            yield Offer(cls(), f"{referee[who].name} takes the lightest consequence")


class Overreach(
    FightCommand[Referee[Warfare]], words="warfare overreach", example="warfare overreach"
):
    """Buy a tied strike with a minor advantage for the enemy, in place of a stress card."""

    def run(self, referee: Referee[Warfare]) -> None:
        if not (enemy := self._enemy(referee)):
            raise Refused("That is a price for a tied strike on a unit, and none is open.")
        strikes.gain_advantage(referee, referee[enemy], "Opening")
        settle(referee, paid=True)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        if enemy := cls._enemy(referee):
            yield Offer(cls(), f"Remove the unit, and give {referee[enemy].name} an advantage")

    @staticmethod
    def _enemy(referee: Referee[Warfare]) -> str | None:
        check = referee.fight.check
        tied = check and check.purpose == strikes.STRIKE and may_fail(referee, check)
        return check.opposition.who if check and tied else None
