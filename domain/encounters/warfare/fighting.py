"""A force's two attacks: the ranged attack and the clash of arms."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Argument, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare import strikes
from warlog.domain.encounters.warfare.answers import Groups, OnTurn
from warlog.domain.encounters.warfare.assaults import Plan, plan, plans, target_of
from warlog.domain.encounters.warfare.figures import strength
from warlog.domain.encounters.warfare.forces import Assault, Manner
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.referee import Referee
from warlog.domain.model.characters.character import Character
from warlog.domain.rules.commands import Offer


class Assail(OnTurn, Checking[Referee[Warfare]]):
    is_an_attack = True
    manner: ClassVar[Manner]

    target: Annotated[
        str | None, Argument(Takes.TARGET, "The enemy commander. By default, the likeliest.")
    ] = None
    groups: Groups = ()

    def run(self, referee: Referee[Warfare]) -> Self:
        who = referee.acting
        war = referee.fight
        if reason := _bar(war, who):
            raise Refused(reason)
        made = self._plan(referee, self.blank(war, who))
        strikers = (war.units[id] for group in made.assault.groups for id in group.strikers)
        aiming = made.assault.aimed and any(strength(referee, u, made.assault)[1] for u in strikers)
        if aiming and war.turn:
            war.record(TurnUsed(turn=war.turn.but(moved=True)))
        target = target_of(war, made.assault)
        strikes.declare(referee, made.assault, self)
        return self.but(target=target, groups=made.written)

    def blank(self, war: Warfare, who: Character) -> Assault:
        force, moved = war.led_by(who.id), bool(war.turn and war.turn.moved)
        assert force is not None
        return Assault(manner=self.manner, force=force.id, against="", moved=moved)

    def _plan(self, referee: Referee[Warfare], blank: Assault) -> Plan:
        war, named, groups = referee.fight, self.target, self.groups
        side = war.forces[blank.force].side
        if named and ":" in named:
            groups = (named, *groups)
            named = None
        if named:
            enemy = referee.find(named)
            force = war.force_with(enemy.id)
            if enemy.side is side:
                raise Refused(f"{enemy.name} is on the same side.")
            if force is None and self.manner is Manner.CLASH:
                raise Refused("Only Siege and Engineering can harm a rampart.")
            return plan(referee, blank.but(against=force.id if force else ""), groups)
        possible = plans(referee, blank)
        if not possible:
            raise Refused(f"There is no enemy within reach of a {self.manner}.")
        return plan(referee, possible[0].assault, groups) if groups else possible[0]

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        who = referee.acting
        war = referee.fight
        for each in [] if _bar(war, who) else plans(referee, cls().blank(war, who))[:3]:
            target = referee[target_of(war, each.assault)]
            summary = f"{who.name}'s {cls.manner} on {target.name}: {' '.join(each.written)}"
            yield Offer(cls(target=target.id), summary)


def _bar(war: Warfare, who: Character) -> str | None:
    force = war.led_by(who.id)
    if force is None:
        return f"{who.name} is a champion, and takes only heroic actions."
    return "The force has had its turn." if force.acted_in == war.exchange else None


class Clash(
    Assail, words="warfare clash", example="warfare clash voss 2cavalry:infantry militia:archers"
):
    """Set the force's units on those of an enemy force in the same zone.

    Each group rolls its summed Fighting against one unit's Armor, in the order typed. A stunt or
    bonus on this line goes on the first group.
    """

    manner = Manner.CLASH


class Volley(Assail, words="warfare volley", example="warfare volley keep --ok"):
    """Shoot at an enemy force, at the rampart, or at both.

    Each group rolls its summed skills, less the distance, against one target's Armor. A force that
    has not moved takes aim, and then cannot move.
    """

    manner = Manner.VOLLEY

    no_aim: Annotated[bool, Switch("Do without Aim, and keep the free move.")] = False

    def blank(self, war: Warfare, who: Character) -> Assault:
        blank = super().blank(war, who)
        return blank.but(aimed=not (blank.moved or self.no_aim))
