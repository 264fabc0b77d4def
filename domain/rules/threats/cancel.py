"""Defensive developments, each of which cancels one threat a year."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Giver, Opening, Option, Takes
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
from warlog.domain.rules.threats.pending import ThreatName, pending_threat, strike_threat

ATTACKERS_PER_DIFFICULTY = 2


def refresh_cancels(world: World) -> None:
    """Used developments come back once a year, as Spring opens."""
    if _refresh_is_due(world):
        restored = tuple(world.stronghold.used_cancels)
        world.stronghold.record(CancelsRefreshed(year=world.campaign.date.year, restored=restored))


def cancellers(world: World, threat: Threat, attackers: int | None = None) -> list[Boon]:
    """The developments that could cancel it now, the weakest first."""
    able = []
    for boon, effect in sorted(world.stronghold.effects(Cancels), key=lambda each: each[1].limit):
        if not _why_not_cancel(world, threat, boon, effect, attackers):
            able.append(boon)
    return able


def _refresh_is_due(world: World) -> bool:
    campaign = world.campaign
    new_year = campaign.date.season is Season.SPRING and campaign.step is Step.OPENING
    return new_year and world.stronghold.refreshed_in != campaign.date.year


def _why_not_cancel(
    world: World, threat: Threat, boon: Boon, effect: Cancels, attackers: int | None
) -> str | None:
    limit = effect.limit + world.campaign.options.threat_bonus
    if effect.conflict is not threat.conflict or threat.difficulty > limit:
        return f"{boon.name} cancels {effect.conflict} threats up to {limit}."
    if boon.id in world.stronghold.used_cancels and not _refresh_is_due(world):
        return f"{boon.name} has been used this year."
    regulars = sum(count for unit, count in world.stronghold.army.items() if unit != MILITIA)
    if attackers is None:
        attackers = ATTACKERS_PER_DIFFICULTY * threat.difficulty
    if threat.conflict is Conflict.WARFARE and regulars <= attackers:
        needed = counted(attackers, "unit")
        return f"{boon.name} needs more than {needed} besides militia. You have {regulars}."
    return None


class CancelThreat(GameCommand, words="threat cancel", example="threat cancel echo-lake"):
    """Cancel a pending threat with a defensive development."""

    open_to = Opening(Giver.ANY_PLAYER, "threat using")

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
        named = game.book.find(Development, self.using).id if self.using else None
        able = cancellers(world, threat, self.attackers)
        used = next((boon for boon in able if named in (None, boon.id)), None)
        if used is None:
            reasons = " ".join(self._reasons(world, threat, named))
            raise Refused(f"That threat is {threat.conflict} {threat.difficulty}. {reasons}")
        refresh_cancels(world)
        world.stronghold.record(CancelsMarked(used=(*world.stronghold.used_cancels, used.id)))
        strike_threat(world, threat, Ending.CANCELLED, by=used.name)
        return self.but(threat=threat.id, using=used.id)

    def _reasons(self, world: World, threat: Threat, named: str | None) -> list[str]:
        """Why the development that was named cannot cancel it, or else each of its conflict."""
        reasons = []
        for boon, effect in world.stronghold.effects(Cancels):
            is_meant = boon.id == named if named else effect.conflict is threat.conflict
            reason = _why_not_cancel(world, threat, boon, effect, self.attackers)
            if is_meant and reason:
                reasons.append(reason)
        return reasons or ["Nothing built can cancel it."]

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        threat = game.world.autarch.threats.get(str(given.get("threat")))
        if field == "threat" or threat is None:
            return None
        if field == "attackers":
            return None if threat.conflict is Conflict.WARFARE else {}
        defences = game.stronghold.effects(Cancels)
        return {boon.id: boon.name for boon, each in defences if each.conflict is threat.conflict}

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for threat in game.world.autarch.threats.values():
            if able := cancellers(game.world, threat):
                name = game.world.name_of(threat.target)
                summary = f"Cancel the threat ({name}) with {able[0].name}"
                yield Offer(cls(threat=threat.id), summary)
