"""An engagement's hotspots, wave by wave."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Choice
from warlog.domain.encounters.battle.individual import Individual, Side
from warlog.domain.encounters.battle.order import Order
from warlog.domain.encounters.battle.placing import require_room
from warlog.domain.encounters.battle.plan import Hotspot, Kind
from warlog.domain.encounters.battle.state import Battle, FightOpened
from warlog.domain.encounters.battle.victory import HotspotSettled
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Which = Annotated[str, Argument(Takes.VALUE, "One of the present wave.", metavar="HOTSPOT")]


class Holder(Choice):
    BAND = "band"
    ENEMY = "enemy"
    NOBODY = "nobody"


def this_wave(battle: Battle) -> list[Hotspot]:
    """The earliest hotspots that are not settled, which are simultaneous."""
    left = [each for each in battle.hotspots.values() if each.id not in battle.holders]
    return [each for each in left if each.wave == min(other.wave for other in left)]


class Engage(Order, words="battle hotspot", example="battle hotspot bridge mira tam garrick"):
    """Open one of an engagement's hotspots. A side that comes alone holds it.

    For a side with nobody named, those whom the file expects there come, or else an even share.
    """

    hotspot: Which
    who: Annotated[tuple[str, ...], Argument(Takes.WHO, "Who joins it.")] = ()
    without: Annotated[Side | None, Option(Takes.SIDE, "A side that stays away.")] = None

    def carry_out(self, game: Game, battle: Battle) -> Self:
        spot = _due(battle, self.hotspot)
        named = [battle.find(name) for name in self.who]
        for who in named:
            if not who.able:
                raise Refused(f"{who.name} is {who.fate or 'out'}, and stays away.")
            if spot.wave in who.waves:
                raise Refused(f"{who.name} is at another hotspot of wave {spot.wave}.")
            if who.side is self.without:
                raise Refused(f"{who.name} is with the {who.side}, which stays away.")
        unsaid = [s for s in Side if s is not self.without and all(e.side is not s for e in named)]
        coming = {each.id for each in named}
        coming |= {each.id for side in unsaid for each in _expected(battle, spot, side)}
        _open(battle, spot, [each for each in battle.roster.values() if each.id in coming])
        return self.but(hotspot=spot.id, who=tuple(each.id for each in named))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        for spot in this_wave(battle):
            yield Offer(cls(hotspot=spot.id), f"Fight for {spot.name}")


class Decree(Order, words="battle decree", example="battle decree mill enemy"):
    """Say who holds a hotspot, without playing it."""

    hotspot: Which
    holder: Annotated[Holder, Argument(Takes.SIDE, "Who holds it.")]

    def carry_out(self, game: Game, battle: Battle) -> Self:
        spot = _due(battle, self.hotspot)
        holder = None if self.holder is Holder.NOBODY else Side(self.holder)
        battle.record(HotspotSettled(hotspot=spot.id, holder=holder))
        return self.but(hotspot=spot.id)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        spot = this_wave(battle)[0]
        for holder in Holder:
            yield Offer(cls(hotspot=spot.id, holder=holder), f"Decree who holds {spot.name}")


def _due(battle: Battle, typed: str) -> Hotspot:
    spot, due = find(typed, battle.hotspots, "hotspot"), this_wave(battle)
    if spot not in due:
        why = "is settled" if spot.id in battle.holders else f"waits for wave {spot.wave}"
        raise Refused(f"{spot.name} {why}. Choose {either(each.id for each in due)}.")
    return spot


def _expected(battle: Battle, spot: Hotspot, side: Side) -> list[Individual]:
    ours = [each for each in battle.roster.values() if each.side is side]
    free = [each for each in ours if each.able and spot.wave not in each.waves]
    if any(each.id in spot.who for each in ours):
        return [each for each in free if each.id in spot.who]
    wave = this_wave(battle)
    spare = [each for each in free if not any(each.id in other.who for other in wave)]
    sharing = sum(not any(each.id in other.who for each in ours) for other in wave)
    return spare[: ceil(len(spare) / sharing)]


def _open(battle: Battle, spot: Hotspot, coming: list[Individual]) -> None:
    ids, sides = tuple(each.id for each in coming), {each.side for each in coming}
    if len(sides) < len(Side):
        holder = next(iter(sides), None)
        battle.record(HotspotSettled(hotspot=spot.id, holder=holder, unopposed=ids))
        return
    only_allies = all(each.profile.ally for each in coming if each.side is Side.BAND)
    plan = spot.plan.but(kind=Kind.CHECK) if only_allies else spot.plan
    battle.record(FightOpened(hotspot=spot.id, plan=plan, members=ids))
    require_room(battle)
