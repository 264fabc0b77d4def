"""A force's two attacks: the clash of arms and the volley."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.warfare.actions.approach import close_in
from warlog.domain.encounters.warfare.actions.bases import Groups, Striking
from warlog.domain.encounters.warfare.mechanics.assaults import declare_assault
from warlog.domain.encounters.warfare.mechanics.group_choices import group_choices
from warlog.domain.encounters.warfare.mechanics.targeting import (
    AssaultPlan,
    plan_assault,
    possible_plans,
    target_of,
)
from warlog.domain.encounters.warfare.mechanics.unit_figures import AIM, strength_of
from warlog.domain.encounters.warfare.pieces import NO_FORCE, Assault, Manner
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.manifest import referee_of
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Track
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Assaulting(Striking):
    """The base of both. They differ in their `manner`, and in that a volley can be aimed."""

    manner: ClassVar[Manner]

    target: Annotated[
        str | None, Argument(Takes.TARGET, "The enemy commander. By default, the likeliest.")
    ] = None
    groups: Groups = ()
    mental: Annotated[bool, Switch("Deal a giant or Pelakhar mental stress, as a ruling.")] = False

    def run(self, referee: WarfareReferee) -> Self:
        war = referee.fight
        if reason := _why_not_assault(war, referee.acting):
            raise Refused(reason)
        declared = self.declared(referee, is_ruled=self.mental)
        self.approach(referee)
        plan = self._plan(referee)
        if self.mental and any(group.target == war.rampart_id for group in plan.assault.groups):
            raise Refused("A rampart takes no mental stress.")
        if _takes_aim(referee, plan.assault):
            war.record(TurnUsed(turn=referee.turn.but(moved=True)))
        target = target_of(war, plan.assault)
        declare_assault(referee, plan.assault, declared)
        return self.but(target=target, groups=plan.typed_groups)

    def approach(self, referee: WarfareReferee) -> None:
        """Make the free move that it needs, if any."""

    def outline(self, referee: WarfareReferee) -> Assault:
        """The acting force's assault, with no enemy or groups yet."""
        force = referee.fight.led_by(referee.turn.who)
        assert force is not None
        return Assault(
            manner=self.manner,
            force=force.id,
            against=NO_FORCE,
            moved=referee.turn.moved,
            skill=self.ruled_skill,
            defence=self.defence,
            track=Track.MENTAL if self.mental else Track.PHYSICAL,
        )

    def _plan(self, referee: WarfareReferee) -> AssaultPlan:
        outline = self.outline(referee)
        if not self.target:
            return _plan_on_likeliest(referee, outline, self.groups)
        if ":" in self.target:
            # The commander was left out, so the first group stands in their place.
            return _plan_on_likeliest(referee, outline, (self.target, *self.groups))
        against = self._force_named(referee, self.target)
        return plan_assault(referee, outline.but(against=against), self.groups)

    def _force_named(self, referee: WarfareReferee, typed: str) -> str:
        enemy = referee.find(typed)
        if enemy.side is referee.acting.side:
            raise Refused(f"{enemy.name} is on the same side.")
        if force := referee.fight.force_with(enemy.id):
            return force.id
        if self.manner is Manner.CLASH:
            raise Refused("Only Siege and Engineering can harm a rampart.")
        return NO_FORCE

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        war = game.world.encounter
        if not (field in ("target", "groups") and isinstance(war, Warfare)):
            return super().choices(field, game, given)
        if not war.led_by(war.actor or ""):
            return None
        referee: WarfareReferee = referee_of(game)
        plans = possible_plans(referee, cls().outline(referee))
        assaults = {target_of(war, plan.assault): plan.assault for plan in plans}
        if field == "target":
            return {id: referee[id].name for id in assaults}
        assault = assaults.get(given.get("target") or next(iter(assaults), ""))
        return group_choices(war, assault, given.get("groups", ())) if assault else None

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        who = referee.acting
        if _why_not_assault(referee.fight, who):
            return
        for plan in possible_plans(referee, cls().outline(referee))[:3]:
            target = referee[target_of(referee.fight, plan.assault)]
            summary = f"{who.name}'s {cls.manner} on {target.name}: {' '.join(plan.typed_groups)}"
            yield Offer(cls(target=target.id), summary)


def _why_not_assault(war: Warfare, who: Character) -> str | None:
    force = war.led_by(who.id)
    if force is None:
        return f"{who.name} is a champion, and takes only heroic actions."
    if war.has_acted(force):
        return "The force has had its turn."
    return None


def _plan_on_likeliest(
    referee: WarfareReferee, outline: Assault, groups: Sequence[str]
) -> AssaultPlan:
    plans = possible_plans(referee, outline)
    if not plans:
        raise Refused(f"There is no enemy within reach of a {outline.manner}.")
    return plan_assault(referee, plans[0].assault, groups) if groups else plans[0]


def _takes_aim(referee: WarfareReferee, assault: Assault) -> bool:
    """Aim costs the free move, but only if some striker is the better for it."""
    for group in assault.groups:
        for striker in group.strikers:
            strength = strength_of(referee, referee.fight.units[striker], assault)
            if AIM in dict(strength.modifiers):
                return True
    return False


class Clash(
    Assaulting,
    words="warfare clash",
    example="warfare clash voss 2cavalry:infantry militia:archers",
):
    """Set the force's units on those of an enemy force in the same zone.

    Each group rolls its summed Fighting against one unit's Armor, in the order typed. A stunt or
    bonus on this line goes on the first group.
    """

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER, "target groups who stunt mana helpful hindering dice"
    )

    manner = Manner.CLASH

    def approach(self, referee: WarfareReferee) -> None:
        if not self.target or ":" in self.target:
            return
        against = self._force_named(referee, self.target)
        plans = possible_plans(referee, self.outline(referee))
        if all(plan.assault.against != against for plan in plans):
            close_in(referee, referee.find(self.target).zone)


class Volley(Assaulting, words="warfare volley", example="warfare volley keep --ok"):
    """Shoot at an enemy force, at the rampart, or at both.

    Each group rolls its summed skills, less the distance, against one target's Armor. A force that
    has not moved takes aim, and then cannot move.
    """

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER, "target groups no_aim who stunt mana helpful hindering dice"
    )

    manner = Manner.VOLLEY

    no_aim: Annotated[bool, Switch("Do without Aim, and keep the free move.")] = False

    def outline(self, referee: WarfareReferee) -> Assault:
        outline = super().outline(referee)
        return outline.but(aimed=not (outline.moved or self.no_aim))
