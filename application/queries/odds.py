"""The `odds` questions. Asking never reveals or uses up the campaign's dice."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.stored_commands import Nested
from warlog.application.requests import Calculation, Query
from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import capital, counted, spaced
from warlog.domain.core.values import Number
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.fate.checks import Outcome
from warlog.domain.rules.seasons.gather import next_pool, unanswered_threats
from warlog.domain.rules.stronghold.purchase_plan import read_wishes
from warlog.projections.odds import chances, pools
from warlog.projections.odds.actions import odds_of
from warlog.projections.odds.chances import Probability, margin_of_error
from warlog.projections.page import Block, Dim, Page, Paragraph, Strong, Table

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class OddsOfCheck(Calculation, words="odds check", example="odds check 3 --against 4"):
    """The exact chances of a Fate check."""

    open_to = Opening(Giver.ANY_PLAYER, "rank against active")

    rank: Annotated[Number, Argument(Takes.VALUE, "With every bonus counted.", metavar="RANK")]
    against: Annotated[Number, Option(Takes.NUMBER, "The opposition.")]
    active: Annotated[bool, Switch("The opposition rolls too.")] = False

    def calculate(self) -> Page:
        odds = chances.check(self.rank, self.against, active=self.active)
        rows = [
            (outcome.label, Probability(chance).percent, Dim(chance))
            for outcome, chance in odds.items()
        ]
        data = {outcome.value: str(chance) for outcome, chance in odds.items()}
        return Page([Table((), rows)], lambda: data)


class OddsOfPlan(Query, words="odds plan", example="odds plan barracks feed"):
    """The chance that the next pool pays for a wish list, before any trade or reroll."""

    open_to = Opening(Giver.ANY_PLAYER, "items")

    items: Annotated[
        tuple[str, ...],
        Argument(Takes.ITEM, "A development, a unit, feed or festival. UNIT:N is several."),
    ]

    def answer(self, history: History) -> Page:
        game = history.game()
        prices = [wish.price for wish in read_wishes(game, self.items, next_season=True)]
        silent = []
        if game.campaign.step in (Step.OPENING, Step.THREATS):
            silent = [threat.target for threat in unanswered_threats(game.world)]
        yields = next_pool(game.world, silent)
        parts = pools.next_pool_pays(yields, prices)
        whole = pools.together(list(parts.values()))

        rows = [
            (resource.label, counted(yields[resource], "die", "dice"), part.percent)
            for resource, part in parts.items()
        ]
        verdict = Strong(f"The next pool pays for it all {whole.percent} of the time.")
        blocks: list[Block] = [Paragraph(verdict), Table((), rows), *_sampling(whole.samples)]
        if silent:
            caveat = Dim("Regions under an unanswered threat are counted as silent.")
            blocks.append(Paragraph(caveat))
        data = {
            "chance": str(whole.value),
            "resources": {resource: str(part.value) for resource, part in parts.items()},
        }
        return Page(blocks, lambda: data | _exactness(whole.samples))


class OddsOfAction(Query, words="odds", example="odds -- skirmish attack troll"):
    """The chances of an action in the running encounter, before any invoke."""

    open_to = Opening(Giver.ANY_PLAYER, "command")

    command: Annotated[Nested, Argument(Takes.COMMAND, "The action, as it would be typed.")]

    def answer(self, history: History) -> Page:
        measures, samples = odds_of(history.game(), self.command)
        rows = []
        data = {}
        for name, odds in measures.items():
            ordered = {value: odds[value] for value in sorted(odds, key=_rank)}
            rows += _measure_rows(name, ordered, samples)
            data[name] = {str(value): str(chance) for value, chance in ordered.items()}
        blocks = [Table((), rows), *_sampling(samples)]
        return Page(blocks, lambda: {"odds": data} | _exactness(samples))


def _rank(value: int | str) -> tuple[int, str]:
    """Numbers go by size, outcomes from worst to best, and other words alphabetically."""
    if isinstance(value, int):
        return value, str(value)
    for rank, outcome in enumerate(Outcome):
        if outcome == value:
            return rank, value
    return len(Outcome), value


def _measure_rows(
    name: str, odds: dict[int | str, Fraction], samples: int
) -> list[tuple[str, ...]]:
    """Only the first row names what is measured. A fraction is shown only if it is exact."""
    rows: list[tuple[str, ...]] = []
    for value, chance in odds.items():
        title = "" if rows else capital(spaced(name))
        fraction = "" if samples else str(chance)
        rows.append((title, str(value), Probability(chance, samples).percent, Dim(fraction)))
    return rows


def _sampling(samples: int) -> list[Block]:
    if not samples:
        return []
    error = f"{margin_of_error(samples):.1%}"
    caveat = f"Exact would be slow. From {samples:,} samples: within {error}, 19 times in 20."
    return [Paragraph(Dim(caveat))]


def _exactness(samples: int) -> dict[str, Any]:
    return {
        "exact": not samples,
        "samples": samples,
        "error": margin_of_error(samples) if samples else 0,
    }


COMMANDS = (OddsOfCheck, OddsOfPlan, OddsOfAction)
