"""The `odds` questions. Asking never reveals or uses up the campaign's dice."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.journal.stored_commands import Nested
from warlog.application.requests import Query
from warlog.domain.core.declarations import Argument, Option, Switch, Takes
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


class OddsOfCheck(Query, words="odds check", example="odds check 3 --against 4"):
    """The exact chances of a Fate check."""

    needs_a_campaign = False

    rank: Annotated[Number, Argument(Takes.VALUE, "With every bonus counted.", metavar="RANK")]
    against: Annotated[Number, Option(Takes.NUMBER, "The opposition.")]
    active: Annotated[bool, Switch("The opposition rolls too.")] = False

    def answer(self, history: History) -> Page:
        odds = chances.check(self.rank, self.against, active=self.active)
        rows = [(each.label, Probability(p).percent, Dim(p)) for each, p in odds.items()]
        return Page([Table((), rows)], lambda: {each.value: str(p) for each, p in odds.items()})


class OddsOfPlan(Query, words="odds plan", example="odds plan barracks feed"):
    """The chance that the next pool pays for a wish list, before any trade or reroll."""

    items: Annotated[
        tuple[str, ...], Argument(Takes.ITEM, "A development, UNIT:N, feed or festival.")
    ]

    def answer(self, history: History) -> Page:
        game = history.game()
        prices = [wish.price for wish in read_wishes(game, self.items, next_season=True)]
        coming = game.campaign.step in (Step.OPENING, Step.THREATS)
        silent = [each.target for each in unanswered_threats(game.world)] * coming
        yields = next_pool(game.world, silent)
        parts = pools.next_pool_pays(yields, prices)
        whole = pools.together(list(parts.values()))
        rows = [
            (each.label, counted(yields[each], "die", "dice"), part.percent)
            for each, part in parts.items()
        ]
        blocks: list[Block] = [
            Paragraph(Strong(f"The next pool pays for it all {whole.percent} of the time."))
        ]
        blocks += [Table((), rows), *_sampling(whole.samples)]
        blocks += [
            Paragraph(Dim("Regions under an unanswered threat are counted as silent."))
        ] * bool(silent)
        data = {
            "chance": str(whole.value),
            "resources": {r: str(p.value) for r, p in parts.items()},
        }
        return Page(blocks, lambda: data | _exactness(whole.samples))


class OddsOfAction(Query, words="odds", example="odds -- skirmish attack troll"):
    """The chances of an action in the running encounter, before any invoke."""

    command: Annotated[Nested, Argument(Takes.COMMAND, "The action, as it would be typed.")]

    def answer(self, history: History) -> Page:
        measures, samples = odds_of(history.game(), self.command)
        ordered = {name: sorted(odds.items(), key=_in_order) for name, odds in measures.items()}
        rows = [
            (
                capital(spaced(name)) * (n == 0),
                str(value),
                Probability(p, samples).percent,
                Dim("" if samples else p),
            )
            for name, odds in ordered.items()
            for n, (value, p) in enumerate(odds)
        ]
        data = {name: {str(value): str(p) for value, p in odds} for name, odds in ordered.items()}
        return Page(
            [Table((), rows), *_sampling(samples)], lambda: {"odds": data} | _exactness(samples)
        )


def _in_order(odds: tuple[int | str, Fraction]) -> tuple[int, str]:
    value = odds[0]
    return value if isinstance(value, int) else [*Outcome, value].index(value), str(value)


def _sampling(samples: int) -> list[Block]:
    if not samples:
        return []
    error = f"{margin_of_error(samples):.1%}"
    return [
        Paragraph(
            Dim(f"Exact would be slow. From {samples:,} samples: within {error}, 19 times in 20.")
        )
    ]


def _exactness(samples: int) -> dict[str, Any]:
    return {
        "exact": not samples,
        "samples": samples,
        "error": margin_of_error(samples) if samples else 0,
    }


COMMANDS = (OddsOfCheck, OddsOfPlan, OddsOfAction)
