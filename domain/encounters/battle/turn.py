"""Playing cards, the snaps that take no steps, and ending a turn."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.tally import Tally
from warlog.domain.encounters.battle.aiming import attacks
from warlog.domain.encounters.battle.contest import leave_open
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.movement import Moved, facing_the_foe
from warlog.domain.encounters.battle.order import Deed, Order, standing
from warlog.domain.encounters.battle.rounds import TurnEnded, deal, show_cards, spend_snap
from warlog.domain.encounters.battle.state import Battle, Stage
from warlog.domain.encounters.battle.zone import Facing, Ground
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Fended(Event[Battle], name="battle.fended"):
    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].fend = True


class Crouched(Event[Battle], name="battle.crouched"):
    who: str

    def apply(self, battle: Battle) -> None:
        battle.roster[self.who].crouched = True


class Deal(Order, words="battle deal", example="battle deal"):
    """Begin an exchange: everyone gets five reflex cards, which --dice can give."""

    def carry_out(self, game: Game, battle: Battle) -> None:
        deal(battle, game.dice)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Deal fresh hands for the next exchange")


class Round(Order, words="battle round", example="battle round wren=2"):
    """Show everyone's card for the round. Whoever is not named plays their highest."""

    cards: Annotated[Tally, Argument(Takes.VALUE, "The cards chosen.", metavar="WHO=CARD")] = (
        Tally()
    )

    def carry_out(self, game: Game, battle: Battle) -> Self:
        chosen: dict[str, int] = {}
        for name, card in self.cards:
            who = battle.find(name)
            if who not in battle.present():
                raise Refused(f"{who.name} is not in the zone, and plays no card.")
            if chosen.setdefault(who.id, card) != card:
                raise Refused(f"{who.name} plays only one card.")
        show_cards(battle, chosen)
        return self.but(cards=Tally.of(chosen))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Everyone plays their highest card")
        for who in [each for each in battle.present() if each.hand[1:] and not each.early_card][:1]:
            lowest = Tally.of({who.id: min(who.hand)})
            yield Offer(cls(cards=lowest), f"The same, but {who.name} plays low")


class Face(Deed, words="battle face", example="battle face se"):
    """Snap: turn to any facing."""

    facing: Annotated[Facing, Argument(Takes.FACING, "The way to face.")]

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        standing(who)
        spend_snap(battle)
        battle.record(Moved(who=who.id, facing=self.facing))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if battle.turn.snap and who.area:
            aimed = [aim.facing for aim in attacks(battle, who, who.area, None)[:1]]
            ways = (*aimed, facing_the_foe(battle, who, who.area), who.facing.turned(4))
            for facing in (each for each in dict.fromkeys(ways) if each is not who.facing):
                yield Offer(cls(facing=facing), f"Snap: face {facing.name}")


class Fend(Deed, words="battle fend", example="battle fend"):
    """Snap: gain a defence that is good for one parry before the next turn."""

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        spend_snap(battle)
        battle.record(Fended(who=who.id))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        if battle.turn.snap:
            yield Offer(cls(), "Snap: be ready to parry")


class Crouch(Deed, words="battle crouch", example="battle crouch"):
    """Snap: in a cover area, gain a bonus to dodging attacks against which there is cover."""

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        if battle.zone[standing(who)] is not Ground.COVER:
            raise Refused(f"There is no cover at {who.area} to crouch in.")
        spend_snap(battle)
        battle.record(Crouched(who=who.id))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        area = battle.acting.area
        if battle.turn.snap and area and battle.zone[area] is Ground.COVER:
            yield Offer(cls(), "Snap: crouch in the cover")


class Pass(Deed, words="battle pass", example="battle pass"):
    """Skip the rest of the turn, or the chance of a stunt."""

    @classmethod
    def doer(cls, battle: Battle) -> Individual:
        openings = battle.fight.openings
        return battle.roster[openings[0].who] if openings else battle.acting

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        if battle.stage is Stage.STUNT:
            leave_open(battle, battle.fight.openings[1:])
        else:
            battle.record(TurnEnded(who=who.id, passed=True))

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Do without a stunt" if battle.stage is Stage.STUNT else "End the turn")
