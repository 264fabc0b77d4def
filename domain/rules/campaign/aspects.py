"""Putting campaign aspects into words, and striking them out."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import capital
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.core.values import Amount, Name
from warlog.domain.model.campaign.aspects import ClaimSettled
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import GameCommand, Offer


class AddAspect(GameCommand, words="aspect add", example='aspect add "Whispers in the Granary"'):
    """Write a campaign aspect.

    It words the oldest one that the side has earned, if any is waiting.
    """

    text: Annotated[Name, Argument(Takes.TEXT, "The wording.")]
    side: Annotated[Side | None, Option(Takes.SIDE, "Who holds its free invokes.")] = None
    invokes: Annotated[
        Amount | None,
        Option(Takes.NUMBER, "Free invokes, for one not earned."),
    ] = None
    replace: Annotated[str | None, Option(Takes.ASPECT, "One to erase, to make room.")] = None
    loot: Annotated[bool, Switch("A burglar's haul: luxury dice at the next upkeep.")] = False

    def run(self, game: Game) -> None:
        aspects = game.world.aspects
        if self.replace:
            aspects.erase(find(self.replace, aspects.aspects, "campaign aspect"))
        owed = game.world.aspects.oldest_owed(self.side)
        if owed and self.invokes is None:
            aspects.add(self.text, owed.side, owed.invokes, loot=self.loot)
            aspects.record(ClaimSettled(owed=owed))
        else:
            aspects.add(self.text, self.side or Side.STRONGHOLD, self.invokes or 0, loot=self.loot)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        in_slots = game.world.aspects.in_slots
        return {each.id: each.name for each in in_slots} if field == "replace" else None

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        owed = game.world.aspects.oldest_owed()
        if owed and not game.world.aspects.full:
            text = capital(owed.cause)[: limits.NAME_LENGTH].strip()
            summary = f"Word the {owed.side.label}'s campaign aspect, in your own words"
            yield Offer(cls(text=text), summary, asks=True)


class WaiveAspect(GameCommand, words="aspect waive", example="aspect waive"):
    """Give up a campaign aspect that was earned but not yet worded."""

    side: Annotated[Side | None, Option(Takes.SIDE, "Whose. The oldest by default.")] = None

    def run(self, game: Game) -> None:
        owed = game.world.aspects.oldest_owed(self.side)
        if owed is None:
            raise Refused("No campaign aspect is waiting for its wording.")
        game.world.aspects.record(ClaimSettled(owed=owed, waived=True))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        if owed := game.world.aspects.oldest_owed():
            yield Offer(cls(), f"Make no campaign aspect for: {owed.cause}")


class RemoveAspect(GameCommand, words="aspect remove", example="aspect remove whispers"):
    """Erase a campaign aspect."""

    aspect: Annotated[str, Argument(Takes.ASPECT, "The one to erase.")]

    def run(self, game: Game) -> "RemoveAspect":
        aspect = find(self.aspect, game.world.aspects.aspects, "campaign aspect")
        game.world.aspects.erase(aspect)
        return self.but(aspect=aspect.id)
