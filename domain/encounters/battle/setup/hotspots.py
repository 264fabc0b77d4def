"""An engagement's hotspots, which are opened or decreed wave by wave."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.english import either
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Choice
from warlog.domain.encounters.battle.events.endings import HotspotSettled
from warlog.domain.encounters.battle.events.setup import FightOpened
from warlog.domain.encounters.battle.pieces.individual import Individual, Side
from warlog.domain.encounters.battle.pieces.terms import Hotspot, Kind
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.setup.starting_tiles import require_room
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Which = Annotated[str, Argument(Takes.VALUE, "One of the present wave.", metavar="HOTSPOT")]


class Holder(Choice):
    """Whom a decree may name."""

    BAND = "band"
    ENEMY = "enemy"
    NOBODY = "nobody"


def this_wave(battle: Battle) -> list[Hotspot]:
    """The earliest hotspots that are not settled, which are simultaneous."""
    unsettled = [each for each in battle.hotspots.values() if each.id not in battle.holders]
    earliest = min(each.wave for each in unsettled)
    return [each for each in unsettled if each.wave == earliest]


class OpenHotspot(
    BattleCommand, words="battle hotspot", example="battle hotspot bridge mira tam garrick"
):
    """Open one of an engagement's hotspots. A side that comes alone holds it.

    For a side with nobody named, those whom the file expects there come, or else an even share.
    """

    hotspot: Which
    who: Annotated[tuple[str, ...], Argument(Takes.WHO, "Who joins it.")] = ()
    without: Annotated[Side | None, Option(Takes.SIDE, "A side that stays away.")] = None

    def run(self, game: Game, battle: Battle) -> Self:
        hotspot = _require_due(battle, self.hotspot)
        named = [battle.find(name) for name in self.who]
        for who in named:
            if reason := self._why_not_join(who, hotspot):
                raise Refused(reason)
        coming = list(named)
        for side in Side:
            if side is not self.without and not any(who.side is side for who in named):
                coming += _expected(battle, hotspot, side)
        _open(battle, hotspot, [who for who in battle.roster.values() if who in coming])
        return self.but(hotspot=hotspot.id, who=tuple(who.id for who in named))

    def _why_not_join(self, who: Individual, hotspot: Hotspot) -> str | None:
        if not who.able:
            state = who.fate or "out"
            return f"{who.name} is {state}, and stays away."
        if hotspot.wave in who.waves:
            return f"{who.name} is at another hotspot of wave {hotspot.wave}."
        if who.side is self.without:
            return f"{who.name} is with the {who.side}, which stays away."
        return None

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "hotspot":
            return {each.id: each.name for each in this_wave(battle)}
        return super().fitting(game, battle, field, given)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        for hotspot in this_wave(battle):
            yield Offer(cls(hotspot=hotspot.id), f"Fight for {hotspot.name}", asks=True)


class Decree(BattleCommand, words="battle decree", example="battle decree mill enemy"):
    """Say who holds a hotspot, without playing it."""

    hotspot: Which
    holder: Annotated[Holder, Argument(Takes.SIDE, "Who holds it.")]

    def run(self, game: Game, battle: Battle) -> Self:
        hotspot = _require_due(battle, self.hotspot)
        holder = None if self.holder is Holder.NOBODY else Side(self.holder)
        battle.record(HotspotSettled(hotspot=hotspot.id, holder=holder))
        return self.but(hotspot=hotspot.id)

    @classmethod
    def fitting(
        cls, game: Game, battle: Battle, field: str, given: Mapping[str, Any]
    ) -> Mapping[str, str] | None:
        if field == "hotspot":
            return {each.id: each.name for each in this_wave(battle)}
        return super().fitting(game, battle, field, given)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        hotspot = this_wave(battle)[0]
        for holder in Holder:
            yield Offer(
                cls(hotspot=hotspot.id, holder=holder),
                f"Decree who holds {hotspot.name}: {holder}",
                asks=True,
            )


def _require_due(battle: Battle, typed: str) -> Hotspot:
    hotspot = find(typed, battle.hotspots, "hotspot")
    wave = this_wave(battle)
    if hotspot not in wave:
        state = "is settled" if hotspot.id in battle.holders else f"waits for wave {hotspot.wave}"
        raise Refused(f"{hotspot.name} {state}. Choose {either(each.id for each in wave)}.")
    return hotspot


def _expected(battle: Battle, hotspot: Hotspot, side: Side) -> list[Individual]:
    """Those of a side whom the file lists there, or else a share of those listed nowhere."""
    whole_side = [who for who in battle.roster.values() if who.side is side]
    free = [who for who in whole_side if who.able and hotspot.wave not in who.waves]
    if _lists_any(hotspot, whole_side):
        return [who for who in free if who.id in hotspot.who]
    wave = this_wave(battle)
    unlisted = [who for who in free if not any(who.id in each.who for each in wave)]
    sharing = [each for each in wave if not _lists_any(each, whole_side)]
    return unlisted[: ceil(len(unlisted) / len(sharing))]


def _lists_any(hotspot: Hotspot, individuals: list[Individual]) -> bool:
    return any(who.id in hotspot.who for who in individuals)


def _open(battle: Battle, hotspot: Hotspot, coming: list[Individual]) -> None:
    """One that only the band's allies attend comes down to one check."""
    ids = tuple(who.id for who in coming)
    sides = {who.side for who in coming}
    if len(sides) < len(Side):
        holder = coming[0].side if coming else None
        battle.record(HotspotSettled(hotspot=hotspot.id, holder=holder, unopposed=ids))
        return
    only_allies = all(who.profile.ally for who in coming if who.side is Side.BAND)
    terms = hotspot.plan.but(kind=Kind.CHECK) if only_allies else hotspot.plan
    battle.record(FightOpened(hotspot=hotspot.id, plan=terms, members=ids))
    require_room(battle)
