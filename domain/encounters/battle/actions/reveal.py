"""Settling a decoy: revealing its owner there, or giving it up."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.bases import As
from warlog.domain.encounters.battle.events.hiding import DecoyRemoved, Revealed
from warlog.domain.encounters.battle.mechanics.aiming import legal_attacks
from warlog.domain.encounters.battle.mechanics.decoys import (
    can_spare_a_decoy,
    raise_the_alarm,
    slip_away,
)
from warlog.domain.encounters.battle.mechanics.flight import followers
from warlog.domain.encounters.battle.mechanics.movement import EndFacing, default_facing
from warlog.domain.encounters.battle.mechanics.suggestions import best_decoys
from warlog.domain.encounters.battle.pieces.area import Area
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.referee import BattleCommand
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Decoy = Annotated[Area | None, Argument(Takes.TILE, "The decoy's area, if there is a choice.")]


class Reveal(BattleCommand, words="battle reveal", example="battle reveal c2"):
    """Show a hidden individual at one of its decoys: freely on its turn, or where it is spotted.

    An attack on the turn of a free reveal is a surprise attack.
    """

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "area facing who dice")

    area: Decoy = None
    facing: EndFacing = None
    who: As = None

    def run(self, game: Game, battle: Battle) -> Self:
        who = self._require_owner(battle)
        area = _require_decoy(battle, who, self.area)
        facing = self.facing or _best_facing(battle, who, area)
        freely = not battle.fight.spotted
        misled = tuple(each.id for each in followers(battle, who))
        battle.record(Revealed(who=who.id, area=area, facing=facing, freely=freely, misled=misled))
        # Before the first round there is no turn whose end the alarm could wait for.
        if battle.fight.round == 0:
            raise_the_alarm(battle)
        return self.but(who=who.id, area=area, facing=facing)

    def _require_owner(self, battle: Battle) -> Individual:
        if battle.fight.spotted:
            return _find_owner(battle, self.who, self.area)
        who = battle.find(self.who) if self.who else battle.acting
        if who is not battle.acting:
            raise Refused(f"{who.name} can be revealed only on its own turn, or when spotted.")
        return who

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        spotted = battle.fight.spotted
        who = battle.roster[spotted[0].who] if spotted else battle.acting
        for area in _decoys_to_choose_from(battle, who):
            yield Offer(cls(area=area, who=who.id), f"Reveal {who.name} at {area}")


class Discard(BattleCommand, words="battle discard", example="battle discard b9 --as wren"):
    """Give up a decoy: one that is spotted or, at any time, one whose fellow has left the zone."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "area who dice")

    area: Decoy = None
    who: As = None

    def run(self, game: Game, battle: Battle) -> Self:
        who = _find_owner(battle, self.who, self.area)
        area = _require_decoy(battle, who, self.area)
        if not can_spare_a_decoy(who):
            reveal = Reveal(area=area, who=who.id) if battle.fight.spotted else None
            raise Refused(f"That is {possessive(who.name)} last decoy.", instead=reveal)
        if not (battle.fight.spotted or who.slipped):
            raise Refused(f"None of {possessive(who.name)} decoys is spotted or has left the zone.")
        battle.record(DecoyRemoved(who=who.id, area=area))
        slip_away(battle, who)
        return self.but(who=who.id, area=area)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if battle.fight.spotted:
            sighting = battle.fight.spotted[0]
            decoys = [(battle.roster[sighting.who], sighting.area)]
        else:
            decoys = [(who, who.decoys[0]) for who in battle.present() if who.slipped]
        for who, area in decoys:
            if can_spare_a_decoy(who):
                yield Offer(cls(area=area, who=who.id), f"{who.name} gives up the decoy at {area}")


def _find_owner(battle: Battle, typed: str | None, area: Area | None) -> Individual:
    """Whose decoy is meant: one that is spotted comes first, and then the actor's."""
    if typed:
        return battle.find(typed)
    for sighting in battle.fight.spotted:
        if area is None or sighting.area == area:
            return battle.roster[sighting.who]
    if battle.fight.turn and battle.acting.decoys:
        return battle.acting
    for who in battle.present():
        if who.slipped or area in who.decoys:
            return who
    if battle.fight.turn:
        return battle.acting
    raise Refused("No decoy is spotted, and none has left the zone.")


def _decoys_to_choose_from(battle: Battle, who: Individual) -> list[Area]:
    """While any decoy is spotted, only those that are."""
    if battle.fight.spotted:
        return [each.area for each in battle.fight.spotted if each.who == who.id]
    return best_decoys(battle, who)


def _require_decoy(battle: Battle, who: Individual, typed: Area | None) -> Area:
    """The one that was typed, or the only one that could be meant."""
    if not who.decoys:
        raise Refused(f"{who.name} has no decoy in the zone.")
    areas = _decoys_to_choose_from(battle, who)
    if not areas:
        raise Refused(f"None of {possessive(who.name)} decoys is spotted. Settle those that are.")
    if typed is None and len(areas) == 1:
        return areas[0]
    if typed is None or typed not in areas:
        raise Refused(f"For {who.name}, name the decoy at {either(areas)}.")
    return typed


def _best_facing(battle: Battle, who: Individual, area: Area) -> Facing:
    """That of its likeliest attack from there, if it has one."""
    plans = legal_attacks(battle, who, area)
    return plans[0].facing if plans else default_facing(battle, who, area)
