"""Set-up: who stands against the heroes, who leads what, and who is a champion."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import begins, slug
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.warfare import mustering
from warlog.domain.encounters.warfare.events import ChampionReleased
from warlog.domain.encounters.warfare.forces import Post
from warlog.domain.encounters.warfare.levies import Reserve, unit_limit
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.events import Dismissed
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.bases import SettingUp
from warlog.domain.fate.setup.opposition import AddFoe, Dismiss
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.commands import Offer


def assign(referee: Referee[Warfare], who: Character, units: Tally) -> Tally:
    """In place of what they led before. Returns the units under their full names."""
    war = referee.fight
    force = war.led_by(who.id)
    champions = war.champions_of(force) if force else []
    _release(war, who)
    reserve, limit = Reserve(referee, who.side, who.block), unit_limit(referee, who)
    if units.total > limit:
        raise Refused(f"{who.name} can lead {limit} units, and that is {units.total}.")
    recruits = reserve.read(units) if units else reserve.best(limit)
    if not recruits:
        raise Refused(f"That gives {who.name} no unit. `warfare attach` makes a champion.")
    for kind in (referee.game.book.all(UnitType)[each.kind] for each in recruits):
        if kind.body:
            raise Refused(f"{kind.name} serves under nobody.", instead=Assign(who=kind.id))
    mustering.enlist(referee, who, recruits)
    for champion in champions:
        mustering.attach(war, champion, war.forces[who.id])
    return reserve.written(recruits)


def attach(referee: Referee[Warfare], who: Character, commander: Character) -> None:
    war = referee.fight
    force = war.led_by(commander.id)
    if force is None or force.side is not who.side or who.id in (force.id, force.detached_from):
        raise Refused(f"{who.name} can be the champion only of another commander of their side.")
    _release(war, who)
    mustering.attach(war, who, force)


def _release(war: Warfare, who: Character) -> None:
    force = war.led_by(who.id)
    if who.id == war.rampart_id or (force and force.post is not Post.COMMANDER):
        raise Refused(f"{who.name} can take no other part.")
    if force:
        mustering.disband(war, force)


class Assign(
    SettingUp[Referee[Warfare]], words="warfare assign", example="warfare assign odile cavalry=3"
):
    """Give a commander units, in place of any they had. With nobody named, share them all out."""

    who: Annotated[str | None, Argument(Takes.WHO, "A commander, or Pelakhar.")] = None
    units: Annotated[
        Tally, Argument(Takes.VALUE, "By default, a full mix.", metavar="[LENDER.]UNIT=N,...")
    ] = Tally()

    def run(self, referee: Referee[Warfare]) -> Self:
        if self.who is None:
            before = referee.fight.version
            for side in Side:
                mustering.share_out(referee, side)
            if referee.fight.version == before:
                raise Refused("Everyone has a part already. Name a commander to change theirs.")
            return self
        for beast in mustering.beasts_in(referee, Reserve(referee, Side.STRONGHOLD)):
            if begins(slug(self.who), beast.kind) and slug(self.who) not in referee.fight.names():
                mustering.field_beast(referee, Side.STRONGHOLD, beast)
                return self.but(who=beast.kind)
        who = referee.find(self.who)
        return self.but(who=who.id, units=assign(referee, who, self.units))

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        for who in referee.fight.unassigned[:1]:
            yield Offer(cls(), "Share out the armies, and make champions of anyone left over")
            reserve = Reserve(referee, who.side, who.block)
            if best := reserve.best(unit_limit(referee, who)):
                yield Offer(cls(who=who.id, units=reserve.written(best)), f"{who.name} commands")


class Attach(
    SettingUp[Referee[Warfare]], words="warfare attach", example="warfare attach wren tam"
):
    """Make someone a champion, who leads no units and moves with a commander."""

    who: Annotated[str, Argument(Takes.WHO, "The champion.")]
    commander: Annotated[str, Argument(Takes.WHO, "The commander.")]

    def run(self, referee: Referee[Warfare]) -> Self:
        who, commander = referee.find(self.who), referee.find(self.commander)
        attach(referee, who, commander)
        return self.but(who=who.id, commander=commander.id)

    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        for who in referee.fight.unassigned[:1]:
            for force in referee.fight.afield(who.side)[:1]:
                yield Offer(cls(who=who.id, commander=force.commander), f"{who.name} is a champion")


class AddCommander(
    AddFoe[Referee[Warfare]],
    words="warfare foe",
    example="warfare foe Voss --tier lieutenant --cap 3",
):
    @classmethod
    def offers(cls, referee: Referee[Warfare]) -> Iterator[Offer]:
        if not referee.fight.people(Side.AUTARCH):
            yield Offer(cls(name="Warlord"), "Add a commander, under a name of your own")


class DismissCommander(
    Dismiss[Referee[Warfare]], words="warfare dismiss", example="warfare dismiss captain-2"
):
    """Take out of the set-up anyone who is no hero. Their units go back to the army."""

    def run(self, referee: Referee[Warfare]) -> Self:
        war, who = referee.fight, referee.find(self.who)
        force = war.led_by(who.id)
        if who.is_hero or who.id == war.rampart_id or (force and force.detached_from):
            raise Refused(f"{who.name} cannot be left out.")
        if force:
            mustering.disband(war, force)
        elif who.id in war.champions:
            war.record(ChampionReleased(who=who.id))
        war.record(Dismissed(who=who.id, name=who.name))
        return self.but(who=who.id)
