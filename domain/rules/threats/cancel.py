"""Defensive developments, each of which cancels one threat a year."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.model.campaign.calendar import Season, Step
from warlog.domain.model.fate.terms import Conflict
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.developments import Boon, Cancels, Development
from warlog.domain.model.stronghold.stronghold import CancelsMarked, CancelsRefreshed
from warlog.domain.model.stronghold.units import MILITIA
from warlog.domain.model.threats.autarch import Ending, Threat
from warlog.domain.model.world import World
from warlog.domain.rules.commands import GameCommand, Offer
from warlog.domain.rules.threats.draw import ThreatName, pending_threat, strike_threat


def refresh_cancels(world: World) -> None:
    if _refresh_is_due(world):
        restored = tuple(world.stronghold.used_cancels)
        world.stronghold.record(CancelsRefreshed(year=world.campaign.date.year, restored=restored))


def cancellers(world: World, threat: Threat, attackers: int | None = None) -> list[Boon]:
    """The developments that could cancel it now, the weakest first."""
    effects = sorted(world.stronghold.effects(Cancels), key=lambda found: found[1].limit)
    return [boon for boon, effect in effects if not _bar(world, threat, boon, effect, attackers)]


def _refresh_is_due(world: World) -> bool:
    campaign = world.campaign
    new_year = campaign.date.season is Season.SPRING and campaign.step is Step.OPENING
    return new_year and world.stronghold.refreshed_in != campaign.date.year


def _bar(
    world: World, threat: Threat, boon: Boon, effect: Cancels, attackers: int | None
) -> str | None:
    limit = effect.limit + world.campaign.options.threat_bonus
    if effect.conflict is not threat.conflict or threat.difficulty > limit:
        return f"{boon.name} cancels {effect.conflict} threats up to {limit}."
    if boon.id in world.stronghold.used_cancels and not _refresh_is_due(world):
        return f"{boon.name} has been used this year."
    regulars = sum(count for unit, count in world.stronghold.army.items() if unit != MILITIA)
    attackers = 2 * threat.difficulty if attackers is None else attackers
    if threat.conflict is Conflict.WARFARE and regulars <= attackers:
        return (
            f"{boon.name} needs more than {counted(attackers, 'unit')} besides militia. "
            f"You have {regulars}."
        )
    return None


class CancelThreat(GameCommand, words="threat cancel", example="threat cancel echo-lake"):
    """Cancel a pending threat with a defensive development."""

    threat: ThreatName
    using: Annotated[
        str | None, Option(Takes.DEVELOPMENT, "By default, the weakest that will do.", flag="with")
    ] = None
    attackers: Annotated[
        Amount | None,
        Option(Takes.NUMBER, "Units in a warfare threat, if not twice its difficulty."),
    ] = None

    def run(self, game: Game) -> "CancelThreat":
        world = game.world
        threat = pending_threat(world, self.threat)
        named = self.using and game.book.find(Development, self.using).id
        able = [b for b in cancellers(world, threat, self.attackers) if named in (None, b.id)]
        if not able:
            reasons = [
                _bar(world, threat, boon, effect, self.attackers) or ""
                for boon, effect in world.stronghold.effects(Cancels)
                if boon.id == named or (not named and effect.conflict is threat.conflict)
            ]
            what = f"That threat is {threat.conflict} {threat.difficulty}."
            raise Refused(" ".join([what, *(reasons or ["Nothing built can cancel it."])]))
        refresh_cancels(world)
        world.stronghold.record(CancelsMarked(used=(*world.stronghold.used_cancels, able[0].id)))
        strike_threat(world, threat, Ending.CANCELLED, by=able[0].name)
        return self.but(threat=threat.id, using=able[0].id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for threat in game.world.autarch.threats.values():
            if able := cancellers(game.world, threat):
                name = game.world.name_of(threat.target)
                yield Offer(
                    cls(threat=threat.id), f"Cancel the threat ({name}) with {able[0].name}"
                )
