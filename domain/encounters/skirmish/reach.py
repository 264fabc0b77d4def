"""What can be done on a skirmish's board."""

from collections.abc import Iterator

from warlog.domain.encounters.skirmish.actions.shared import Attack, Move
from warlog.domain.encounters.skirmish.state import Skirmish
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.reach import Reach, Reaches, Spot


def _movers(game: Game, skirmish: Skirmish) -> list[str]:
    return [skirmish.actor] if skirmish.actor and not skirmish.awaits_an_answer else []


def _of(game: Game, skirmish: Skirmish, mover: str | None) -> Iterator[Reach]:
    if mover is None:
        return
    who = skirmish.characters[mover]
    for zone in skirmish.zones.values():
        offer = Offer(Move(to=(zone.id,)), f"{who.name} moves to {zone.title}")
        yield Reach(Spot.PLACE, zone.id, offer)
    for enemy in skirmish.standing(who.side.other):
        offer = Offer(Attack(targets=(enemy.id,)), f"{who.name} attacks {enemy.name}")
        yield Reach(Spot.TOKEN, enemy.id, offer)


REACHES = Reaches[Skirmish](movers=_movers, of=_of)
