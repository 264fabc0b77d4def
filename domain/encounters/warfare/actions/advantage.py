"""Making a minor advantage, for which a commander may use the skill of their units."""

from dataclasses import replace
from typing import Annotated, Self

from warlog.domain.core.declarations import Giver, Opening, Option, Switch, Takes
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.encounters.warfare.actions.bases import OnTurn
from warlog.domain.encounters.warfare.mechanics.groups import take_unit
from warlog.domain.encounters.warfare.mechanics.unit_figures import AIM, weapon_of, why_not_shoot
from warlog.domain.encounters.warfare.pieces import Unit
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.advantages import MakeAdvantage
from warlog.domain.fate.checks.rolling import Attempt
from warlog.domain.fate.events import TurnUsed
from warlog.domain.fate.tags import MINOR
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.stronghold.units import Ranged
from warlog.domain.rules.campaign.powers import powers_are_on


class Advantage(
    OnTurn,
    MakeAdvantage[WarfareReferee],
    words="warfare advantage",
    example='warfare advantage "Arrow Storm" --unit archers --in 0,2 --ok',
):
    """Make a minor advantage, with a skill of the commander's own or with one of the units'."""

    open_to = Opening(
        Giver.THE_ACTORS_PLAYER,
        "text skill on zone unit aim no_aim who stunt mana helpful hindering dice",
    )

    unit: Annotated[
        str | None, Option(Takes.UNIT, "Roll its ranged skill, or its Fighting, +1 for each other.")
    ] = None
    aim: Annotated[bool, Switch("The unit takes aim, as it does unasked with powers on.")] = False
    no_aim: Annotated[bool, Switch("Do without Aim, and keep the free move.")] = False

    def run(self, referee: WarfareReferee) -> Self:
        if self.aim and self.no_aim:
            raise Unreadable("Give --aim or --no-aim, not both.")
        resolved = super().run(referee)
        if AIM in dict(referee.check.actor.modifiers):
            referee.record(TurnUsed(turn=referee.turn.but(moved=True)))
        elif self.aim:
            raise Refused("Only a --unit that has Aim can take it, and only before it moves.")
        # The commander's best skill is no default for a unit.
        return resolved.but(skill=self.skill) if self.unit else resolved

    def sides(
        self,
        referee: WarfareReferee,
        who: Character,
        skill: Skill,
        target: Character | None,
        zone: str | None,
    ) -> tuple[Attempt, Attempt | int]:
        """Units that shoot an advantage into another zone roll against the distance."""
        attempt, against = super().sides(referee, who, skill, target, zone)
        if not self.unit:
            return attempt, against
        war = referee.fight
        unit, others = _single_out(war, who, self.unit)
        weapon = weapon_of(referee, unit)
        if weapon is None or self.skill is Skill.FIGHTING:
            return _with_fighting(war, who, unit, others), against
        if zone and zone != who.zone:
            if reason := why_not_shoot(referee, unit, zone):
                raise Refused(reason)
            against = war.distance(who.zone, zone)
        attempt = _with_weapon(referee, who, unit, weapon, others)
        if weapon.aimed is not None and self._takes_aim(referee):
            aim = (AIM, weapon.aimed - weapon.rank)
            attempt = replace(attempt, modifiers=[aim, *attempt.modifiers])
        return attempt, against

    def _takes_aim(self, referee: WarfareReferee) -> bool:
        if self.no_aim or referee.turn.moved:
            return False
        return self.aim or powers_are_on(referee.game)


def _single_out(war: Warfare, who: Character, typed: str) -> tuple[Unit, list[Unit]]:
    """The unit that was typed, and the others of its force."""
    force = war.led_by(who.id)
    if force is None:
        raise Refused(f"{who.name} is a champion, and leads no units.")
    others = war.units_of(force)
    unit = take_unit(typed, war.units_of(force), others, "idle")
    return unit, others


def _with_fighting(war: Warfare, who: Character, unit: Unit, others: list[Unit]) -> Attempt:
    helping = [each for each in others if war.kinds[each.kind].fighting > 0]
    return _attempt(who, unit, Skill.FIGHTING.value, war.kinds[unit.kind].fighting, len(helping))


def _with_weapon(
    referee: WarfareReferee, who: Character, unit: Unit, weapon: Ranged, others: list[Unit]
) -> Attempt:
    weapons = [weapon_of(referee, each) for each in others]
    helping = [each for each in weapons if each and each.skill is weapon.skill]
    return _attempt(who, unit, weapon.skill.value, weapon.rank, len(helping))


def _attempt(who: Character, unit: Unit, skill: str, rank: int, helping: int) -> Attempt:
    """Each other unit that has the skill adds 1."""
    modifiers = [("other units", helping)]
    return Attempt(who, skill, modifiers, tags=[MINOR], by=unit.name.lower(), rank=rank)
