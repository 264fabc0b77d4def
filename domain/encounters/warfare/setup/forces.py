"""Who leads which units, and who is a champion."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import begins, slug
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare.mechanics.armies import unit_limit
from warlog.domain.encounters.warfare.mechanics.forces import (
    attach_champion,
    disband,
    enlist,
    field_beast,
    force_for,
)
from warlog.domain.encounters.warfare.mechanics.reserve import Recruit, Reserve
from warlog.domain.encounters.warfare.mechanics.transfers import ride_with
from warlog.domain.encounters.warfare.pieces import Force, Post
from warlog.domain.encounters.warfare.referee import WarfareReferee
from warlog.domain.encounters.warfare.setup.quick import share_out
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.rulings.presence import finish_the_action
from warlog.domain.fate.setup.bases import Recasting, SettingUp
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import Offer


def assign_units(referee: WarfareReferee, who: Character, typed: Tally) -> Tally:
    """In place of what they led before. Returns the units under their full names."""
    war = referee.fight
    force = war.led_by(who.id)
    champions = war.champions_of(force) if force else []
    _release(war, who)
    limit = unit_limit(referee, who)
    if typed.total > limit:
        raise Refused(f"{who.name} can lead {limit} units, and that is {typed.total}.")
    reserve = Reserve(referee, who.side, who)
    recruits = reserve.take_typed(typed) if typed else reserve.take_best(limit)
    _require_troops(referee, who, recruits)
    enlist(referee, who, recruits)
    for champion in champions:
        attach_champion(war, champion, force_for(war, who))
    return reserve.as_typed(recruits)


def _require_troops(referee: WarfareReferee, who: Character, recruits: Sequence[Recruit]) -> None:
    if not recruits:
        raise Refused(f"That gives {who.name} no unit. `warfare attach` makes a champion.")
    for recruit in recruits:
        kind = referee.game.book.all(UnitType)[recruit.kind]
        if kind.body:
            raise Refused(f"{kind.name} serves under nobody.", instead=Assign(who=kind.id))


def make_champion(referee: WarfareReferee, who: Character, commander: Character) -> None:
    """Their units, if they led any, go back to the army before play, and come along after."""
    war = referee.fight
    force = war.led_by(commander.id)
    if force is None or force not in war.afield(who.side) or _is_their_own(war, force, who):
        raise Refused(f"{who.name} can be the champion only of another commander of their side.")
    if war.untouched:
        _release(war, who)
        attach_champion(war, who, force)
    else:
        _require_no_fixed_post(war, who)
        ride_with(referee, who, force)


def _is_their_own(war: Warfare, force: Force, who: Character) -> bool:
    """In the set-up a wing counts too, since it is disbanded with their force."""
    own = war.led_by(who.id)
    if own is None:
        return False
    return force == own or (war.untouched and force.detached_from == own.id)


def _release(war: Warfare, who: Character) -> None:
    """Free someone to take a new part."""
    _require_no_fixed_post(war, who)
    if force := war.led_by(who.id):
        disband(war, force)


def _require_no_fixed_post(war: Warfare, who: Character) -> None:
    force = war.led_by(who.id)
    has_a_fixed_post = force and force.post is not Post.COMMANDER
    if has_a_fixed_post or who.id == war.rampart_id:
        raise Refused(f"{who.name} can take no other part.")


class Assign(
    SettingUp[WarfareReferee], words="warfare assign", example="warfare assign odile cavalry=3"
):
    """Give a commander units, in place of any they had. With nobody named, share them all out."""

    who: Annotated[str | None, Argument(Takes.WHO, "A commander, or Pelakhar.")] = None
    units: Annotated[
        Tally, Argument(Takes.TROOPS, "By default, a full mix.", metavar="[LENDER.]UNIT=N,...")
    ] = Tally()

    def run(self, referee: WarfareReferee) -> Self:
        if self.who is None:
            _share_out_both_armies(referee)
            return self
        if beast := _beast_named(referee, self.who):
            field_beast(referee, Side.STRONGHOLD, beast)
            return self.but(who=beast.kind)
        who = referee.find(self.who)
        return self.but(who=who.id, units=assign_units(referee, who, self.units))

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        if not referee.fight.unassigned:
            return
        yield Offer(cls(), "Share out the armies, and make champions of anyone left over")
        who = referee.fight.unassigned[0]
        reserve = Reserve(referee, who.side, who)
        if best := reserve.take_best(unit_limit(referee, who)):
            yield Offer(
                cls(who=who.id, units=reserve.as_typed(best)), f"{who.name} commands", asks=True
            )


def _share_out_both_armies(referee: WarfareReferee) -> None:
    version = referee.fight.version
    for side in Side:
        share_out(referee, side)
    if referee.fight.version == version:
        raise Refused("Everyone has a part already. Name a commander to change theirs.")


def _beast_named(referee: WarfareReferee, typed: str) -> Recruit | None:
    """One of the Stronghold's that is not yet in the battle. A character's whole id comes first."""
    if slug(typed) in referee.fight.characters:
        return None
    beasts = Reserve(referee, Side.STRONGHOLD).beasts()
    return next((each for each in beasts if begins(slug(typed), each.kind)), None)


class Attach(Recasting[WarfareReferee], words="warfare attach", example="warfare attach wren tam"):
    """Make someone a champion, who leads no units and moves with a commander.

    Once play has begun it is a ruling, and any units that they led join that commander.
    """

    who: Annotated[str, Argument(Takes.WHO, "The champion.")]
    commander: Annotated[str, Argument(Takes.WHO, "The commander.")]

    def run(self, referee: WarfareReferee) -> Self:
        finish_the_action(referee)
        who = referee.find(self.who)
        commander = referee.find(self.commander)
        make_champion(referee, who, commander)
        return self.but(who=who.id, commander=commander.id)

    @classmethod
    def offers(cls, referee: WarfareReferee) -> Iterator[Offer]:
        war = referee.fight
        if not war.unassigned:
            return
        who = war.unassigned[0]
        if forces := war.afield(who.side):
            yield Offer(
                cls(who=who.id, commander=forces[0].commander),
                f"{who.name} is a champion",
                asks=True,
            )
