"""The snaps that take no steps: face, fend and crouch."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.battle.actions.bases import Acting, require_revealed
from warlog.domain.encounters.battle.events.turns import Crouched, Fended, Moved
from warlog.domain.encounters.battle.mechanics.aiming import legal_attacks
from warlog.domain.encounters.battle.mechanics.movement import default_facing
from warlog.domain.encounters.battle.pieces.compass import Facing
from warlog.domain.encounters.battle.pieces.zone import Ground
from warlog.domain.encounters.battle.referee import spend_snap
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Face(Acting, words="battle face", example="battle face se"):
    """Snap: turn to any facing."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "facing who dice")

    facing: Annotated[Facing, Argument(Takes.FACING, "The way to face.")]

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        require_revealed(who)
        spend_snap(battle)
        battle.record(Moved(who=who.id, facing=self.facing))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        who = battle.acting
        if not (battle.turn.snap and who.area):
            return
        facings = [plan.facing for plan in legal_attacks(battle, who, who.area)[:1]]
        facings.append(default_facing(battle, who, who.area))
        facings.append(who.facing.opposite)
        for facing in dict.fromkeys(facings):
            if facing is not who.facing:
                yield Offer(cls(facing=facing), f"Snap: face {facing.name}")


class Fend(Acting, words="battle fend", example="battle fend"):
    """Snap: gain a defence that is good for one parry before the next turn."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, game: Game, battle: Battle) -> None:
        spend_snap(battle)
        battle.record(Fended(who=battle.acting.id))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if battle.turn.snap:
            yield Offer(cls(), "Snap: be ready to parry")


class Crouch(Acting, words="battle crouch", example="battle crouch"):
    """Snap: in a cover area, gain a bonus to dodging attacks against which there is cover."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, game: Game, battle: Battle) -> None:
        who = battle.acting
        area = require_revealed(who)
        if battle.zone[area] is not Ground.COVER:
            raise Refused(f"There is no cover at {area} to crouch in.")
        spend_snap(battle)
        battle.record(Crouched(who=who.id))

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        area = battle.acting.area
        if battle.turn.snap and area and battle.zone[area] is Ground.COVER:
            yield Offer(cls(), "Snap: crouch in the cover")
