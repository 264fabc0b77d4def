"""Hiding, revealing, and giving up decoys."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import counted, either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.aiming import attacks
from warlog.domain.encounters.battle.checks import check
from warlog.domain.encounters.battle.decoys import (
    DecoyRemoved,
    Hid,
    Revealed,
    can_spare_a_decoy,
    slip_away,
    spotter,
)
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.flight import followers
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.move import Attempt, Tried
from warlog.domain.encounters.battle.movement import facing_the_foe
from warlog.domain.encounters.battle.order import As, Deed, Faces, Judged, Order
from warlog.domain.encounters.battle.rounds import alert, spend_action
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.tactics import best_decoys
from warlog.domain.encounters.battle.zone import Area
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

Decoy = Annotated[Area | None, Argument(Takes.TILE, "The decoy's area, if there is a choice.")]


class Hide(Deed, Judged, words="battle hide", example="battle hide b9 --dice 1,2,3"):
    """Action: where no opponent has a clear view, check sneak with a penalty to become decoys."""

    others: Annotated[
        tuple[Area, ...], Argument(Takes.TILE, "Where the other decoys go: here, or next to here.")
    ] = ()

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        if not (here := who.area):
            raise Refused(f"{who.name} is already hidden.")
        spend_action(battle)
        if watcher := spotter(battle, who.side, here, far=True):
            raise Refused(f"{watcher.name} has a clear view of {here}.")
        near = [area for area in battle.zone.floor if area.distance(here) <= 1]
        spare = who.profile.decoys - 1
        if len(self.others) > spare or not set(self.others) <= set(near):
            rest = f"{counted(spare, 'other')} may go at {either(near)}"
            raise Refused(f"One decoy stays at {here}, and {rest}.")
        made = check(game.dice, who, Score.SNEAK, self.given.penalty("in mid-battle"))
        battle.record(Tried(attempt=Attempt.HIDE, check=made))
        if made.success:
            unseen = [at for at in near if at != here and not spotter(battle, who.side, at)]
            filler = islice(cycle(unseen or [here]), spare - len(self.others))
            battle.record(Hid(who=who.id, decoys=(here, *self.others, *filler)))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if battle.turn.action and who.area and not spotter(battle, who.side, who.area, far=True):
            yield Offer(cls(), "Action: try to hide")


class Reveal(Order, words="battle reveal", example="battle reveal c2"):
    """Show a hidden individual at one of its decoys: freely on its turn, or where it is spotted.

    An attack on the turn of a free reveal is a surprise attack.
    """

    area: Decoy = None
    facing: Faces = None
    who: As = None

    def carry_out(self, game: Game, battle: Battle) -> Self:
        freely = not battle.fight.spotted
        who = battle.acting if freely and not self.who else _owner(battle, self.who, self.area)
        if freely and who is not battle.acting:
            raise Refused(f"{who.name} can be revealed only on its own turn, or when spotted.")
        area = _decoy(who, self.area, _in_question(battle, who))
        aimed = attacks(battle, who, area, None)
        facing = self.facing or (aimed[0].facing if aimed else facing_the_foe(battle, who, area))
        misled = tuple(each.id for each in followers(battle, who))
        battle.record(Revealed(who=who.id, area=area, facing=facing, freely=freely, misled=misled))
        if not battle.fight.round:
            alert(battle)
        return self.but(who=who.id, area=area, facing=facing)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        spotted = battle.fight.spotted
        who = battle.roster[spotted[0].who] if spotted else battle.acting
        for area in _in_question(battle, who):
            yield Offer(cls(area=area, who=who.id), f"Reveal {who.name} at {area}")


class Discard(Order, words="battle discard", example="battle discard b9 --as wren"):
    """Give up a decoy: one that is spotted or, at any time, one whose fellow has left the zone."""

    area: Decoy = None
    who: As = None

    def carry_out(self, game: Game, battle: Battle) -> Self:
        who = _owner(battle, self.who, self.area)
        area = _decoy(who, self.area, _in_question(battle, who))
        if not can_spare_a_decoy(who):
            reveal = Reveal(area=area, who=who.id) if battle.fight.spotted else None
            raise Refused(f"That is {possessive(who.name)} last decoy.", instead=reveal)
        if not (battle.fight.spotted or who.slipped):
            raise Refused(f"None of {possessive(who.name)} decoys is spotted or has left the zone.")
        battle.record(DecoyRemoved(who=who.id, area=area))
        slip_away(battle, who)
        return self.but(who=who.id, area=area)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        spotted = [(battle.roster[each.who], each.area) for each in battle.fight.spotted[:1]]
        for who, area in spotted or [(e, e.decoys[0]) for e in battle.present() if e.slipped]:
            if can_spare_a_decoy(who):
                yield Offer(cls(area=area, who=who.id), f"{who.name} gives up the decoy at {area}")


def _owner(battle: Battle, typed: str | None, area: Area | None) -> Individual:
    """Whose decoy is meant: one that is spotted comes first, and then the actor's."""
    if typed:
        return battle.find(typed)
    spotted = [
        battle.roster[each.who] for each in battle.fight.spotted if area in (None, each.area)
    ]
    actor = [battle.acting] if battle.fight.turn else []
    hidden = [each for each in battle.present() if each.slipped or area in each.decoys]
    likely = [*spotted, *(each for each in (*actor, *hidden) if each.decoys), *actor]
    if not likely:
        raise Refused("No decoy is spotted, and none has left the zone.")
    return likely[0]


def _in_question(battle: Battle, who: Individual) -> list[Area]:
    if battle.fight.spotted:
        return [each.area for each in battle.fight.spotted if each.who == who.id]
    return best_decoys(battle, who)


def _decoy(who: Individual, typed: Area | None, among: Sequence[Area]) -> Area:
    if not who.decoys:
        raise Refused(f"{who.name} has no decoy in the zone.")
    if not among:
        raise Refused(f"None of {possessive(who.name)} decoys is spotted. Settle those that are.")
    if typed not in among and (typed or len(among) > 1):
        raise Refused(f"For {who.name}, name the decoy at {either(among)}.")
    return typed or among[0]
