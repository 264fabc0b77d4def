"""A cornered commander's choice, and a captive's way back."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import find
from warlog.domain.encounters.overworld.arrival import Manner, board, travel
from warlog.domain.encounters.overworld.capture import Captured, end_if_routed
from warlog.domain.encounters.overworld.hexes import Hex
from warlog.domain.encounters.overworld.movement import Apart, Via
from warlog.domain.encounters.overworld.paths import destinations, route_to
from warlog.domain.encounters.overworld.rolling import Modifier, Throw, footing, throw
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.units import Army, Attribute, Commander
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer, Rolling
from warlog.domain.rules.missions.manifest import running


class EscapeTried(Event[War], name="overworld.escape-tried"):
    flight: Throw
    pursuit: Throw
    escaped: bool

    def apply(self, war: War) -> None:
        del war.cornered[self.flight.who]


class Freed(Event[War], name="overworld.freed"):
    unit: str
    at: Hex
    rescued: bool = False

    def apply(self, war: War) -> None:
        war.change(self.unit, at=self.at)


def quarry(war: War) -> tuple[Commander, Army]:
    """The commander who is choosing, and the army that has cornered them."""
    commander, captor = next(iter(war.cornered.items()))
    return war.unit(commander, Commander), war.unit(captor, Army)


def _refuge(war: War, commander: Commander, captor: Army) -> Hex:
    """A friendly army if one is in reach, and as far from the captor as can be."""
    friends = {army.at for army in war.on_map(Army, commander.side)}
    return max(
        destinations(war, commander),
        key=lambda hex: (hex in friends, war.map.distance(hex, captor.hex)),
    )


class Escape(
    Rolling,
    GameCommand,
    words="overworld escape",
    example='overworld escape 0303 --dice "maren=4 riders=4"',
):
    """The cornered commander runs for it: Deft against the captor, who wins a tie."""

    to: Annotated[Hex | None, Argument(Takes.HEX, "Where to. Default: the safest in reach.")] = None
    via: Via = ()
    apart: Apart = False

    def run(self, game: Game) -> "Escape":
        war = running(game, War)
        commander, captor = quarry(war)
        to = self.to or _refuge(war, commander, captor)
        path = route_to(war, commander, to, self.via).path
        deft = Modifier(source=Attribute.DEFT.label, bonus=commander.deft)
        quick = [deft.but(bonus=captor.value)] if captor.attribute is Attribute.DEFT else []
        flight = throw(game.dice, commander.id, [deft, *footing(war, commander)])
        pursuit = throw(game.dice, captor.id, [*quick, *footing(war, captor)])
        war.record(EscapeTried(flight=flight, pursuit=pursuit, escaped=flight.beats(pursuit)))
        if flight.beats(pursuit):
            travel(game, war, commander, path, Manner.ESCAPE)
            if not self.apart:
                board(war, commander.id)
        else:
            war.record(Captured(unit=commander.id, captor=captor.id))
        end_if_routed(game, war)
        return self.but(to=to, via=path[:-1])

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        commander, captor = quarry(war)
        summary = f"{commander.name} runs for it, with Deft {commander.deft}"
        yield Offer(cls(to=_refuge(war, commander, captor)), summary)


class Submit(Rolling, GameCommand, words="overworld submit", example="overworld submit"):
    """The cornered commander is taken without a roll."""

    def run(self, game: Game) -> None:
        war = running(game, War)
        commander, captor = quarry(war)
        war.record(Captured(unit=commander.id, captor=captor.id))
        end_if_routed(game, war)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        commander, _ = quarry(running(game, War))
        yield Offer(cls(), f"{commander.name} goes quietly")


class Free(
    GameCommand, words="overworld free", example="overworld free maren --to wardens --rescued"
):
    """Return a captive to a friendly army, if the story has come to that."""

    captive: Annotated[str, Argument(Takes.WHO, "The commander or attaché.")]
    to: Annotated[str, Option(Takes.WHO, "The army, by name or hex.")]
    rescued: Annotated[bool, Switch("It was a rescue and not a release.")] = False
    apart: Apart = False

    def run(self, game: Game) -> "Free":
        war = running(game, War)
        captive = find(self.captive, {each.id: each for each in war.captives}, "captive")
        army = war.find(self.to, Army)
        if army.side is not captive.side:
            raise Refused(f"A captive returns to a friendly army, and {army.name} are the enemy.")
        war.record(Freed(unit=captive.id, at=army.hex, rescued=self.rescued))
        if not self.apart:
            board(war, captive.id)
        return self.but(captive=captive.id, to=army.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        war = running(game, War)
        for captive in war.captives[:1]:
            army = max(war.on_map(Army, captive.side), key=lambda a: war.has_room(a, captive))
            summary = f"If the table agrees, {captive.name} is released"
            yield Offer(cls(captive=captive.id, to=army.id), summary)
