"""Laying a trap, which takes the stunt Trapmaster, and disarming one."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.mechanics.patrols import acts_from
from warlog.domain.encounters.infiltration.referee import InfiltrationReferee
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.stunts.trapmaster import TRAPMASTER
from warlog.domain.fate.actions.advantages import (
    EASIER_BY,
    REMOVAL,
    UsingSkill,
    best_skill,
    free_invokes_for,
)
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import make_aspect, require_nameable
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled, Use
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Outcome
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Offer

TRAP = "trap"


class LayTrap(
    Checking[InfiltrationReferee],
    words="infiltration trap",
    example="infiltration trap Tripwires --ok",
):
    """With Trapmaster, lay a trap in the guard's zone. It ends the move of any hero who enters."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "text skill who stunt mana helpful hindering dice")

    text: Annotated[Name, Argument(Takes.TEXT, "The aspect.")] = "Trap"
    skill: UsingSkill = None

    def run(self, referee: InfiltrationReferee) -> Self:
        who = referee.acting
        stunt = special(referee, who, TRAPMASTER)
        if who.ours or stunt is None:
            raise Refused(f"That takes a guard with the stunt Trapmaster, and {who.name} is none.")
        require_nameable(self.text)
        pay(referee, who.id, stunt)
        skill = self.skill or best_skill(who)
        doing = f'lays the trap "{self.text}"'
        attempt = Attempt(who, skill)
        against = referee.difficulty - EASIER_BY
        about = (self.text, who.zone)
        open_check(referee, TRAP, Action.CREATE, doing, attempt, against, self, about=about)
        return self.but(skill=skill)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        fight = referee.fight
        if who.ours or not special(referee, who, TRAPMASTER):
            return
        if not fight.trap_in(acts_from(fight, who)):
            yield Offer(cls(), f"{who.name} lays a trap, against {referee.difficulty - EASIER_BY}")


def lay_trap_by_stunt(referee: InfiltrationReferee, use: Use) -> None:
    """`stunt trapmaster` is the same action, and the words after it are the trap's."""
    typed = {"who": use.who.id}
    if use.target:
        typed["text"] = " ".join(use.target)
    LayTrap.read(typed).perform(referee)


def resolve_trap(referee: InfiltrationReferee, settled: Settled) -> None:
    """As for a guard's minor advantage: free invokes on success, and a boost on a tie."""
    text, zone = settled.check.about
    actor = settled.check.actor
    if invokes := free_invokes_for(settled.outcome):
        make_aspect(referee, text, Scope.SCENE, actor.side, invokes, on=zone)
    elif settled.outcome is Outcome.TIE:
        referee.give_boost(actor.who)


class Disarm(
    Checking[InfiltrationReferee],
    words="infiltration disarm",
    example="infiltration disarm tripwires --ok",
):
    """Remove a trap in the hero's zone or next door: Thievery against the difficulty."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "trap who stunt mana helpful hindering dice")

    trap: Annotated[str, Argument(Takes.ASPECT, "The trap.")]

    def run(self, referee: InfiltrationReferee) -> Self:
        who = referee.acting
        trap = find(self.trap, _traps_in_reach(referee.fight, who), "trap within a hero's reach")
        doing = f'works on "{trap.name}"'
        attempt = Attempt(who, Skill.THIEVERY)
        against = referee.difficulty
        about = (trap.id,)
        # Its outcome is that of removing any other aspect.
        open_check(referee, REMOVAL, Action.OVERCOME, doing, attempt, against, self, about=about)
        return self.but(trap=trap.id)

    @classmethod
    def offers(cls, referee: InfiltrationReferee) -> Iterator[Offer]:
        who = referee.acting
        for trap in _traps_in_reach(referee.fight, who).values():
            summary = f'{who.name} disarms "{trap.name}", against {referee.difficulty}'
            yield Offer(cls(trap=trap.id), summary)


def _traps_in_reach(fight: Infiltration, who: Character) -> dict[str, Aspect]:
    if not who.ours:
        return {}
    zones = [who.zone, *neighbours(fight.zones, who.zone)]
    traps = [fight.trap_in(zone) for zone in zones]
    return {trap.id: trap for trap in traps if trap}
