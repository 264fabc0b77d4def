"""`next`: what is due, and what can be done."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from warlog.application.requests import Query
from warlog.domain.core.declarations import Switch
from warlog.domain.core.english import either, listed
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.game import Game
from warlog.domain.now import due, offers
from warlog.domain.rules.campaign.powers import POWERS_ARE_OFF, powers_are_on
from warlog.domain.rules.characters.guidance import what_is_missing
from warlog.domain.rules.commands import Offer
from warlog.domain.rules.missions.start_encounter import Start
from warlog.projections.command_line import line_for
from warlog.projections.page import (
    Bad,
    Block,
    Dim,
    Page,
    Paragraph,
    Pasteable,
    Strong,
    Table,
)

if TYPE_CHECKING:
    from warlog.application.journal.history import History


class Next(Query, words="next", example="next"):
    """Say what is due, and every kind of play that would be accepted now.

    Chores that can wait are folded into one line.
    """

    unfolded: Annotated[bool, Switch("List the chores too.", flag="all")] = False

    def answer(self, history: History) -> Page:
        game = history.game()
        offered = list(offers(game))

        def data() -> dict[str, Any]:
            actions = [_offer_data(offer) for offer in offered]
            return {
                "entry": history.head,
                "due": due(game.world),
                "actions": actions,
                "missing": what_is_missing(game),
            }

        return Page(_blocks(game, offered, unfolded=self.unfolded), data)


def _offer_data(offer: Offer) -> dict[str, Any]:
    return {"command": line_for(offer.command), "summary": offer.summary, "chore": offer.chore}


def _blocks(game: Game, offered: list[Offer], *, unfolded: bool) -> Iterator[Block]:
    """Fights that stand alone are always open, and would bury the season's own play."""
    alone = [offer for offer in offered if _stands_alone(game, offer)]
    chores = [] if unfolded else [offer for offer in offered if offer.chore]
    shown = [offer for offer in offered if offer not in alone and offer not in chores]
    yield Paragraph(Strong(due(game.world)))
    yield Table((), [(Pasteable(line_for(each.command)), Dim(each.summary)) for each in shown])
    missing = [] if game.world.encounter else what_is_missing(game)
    folds_missing = bool(missing) and not unfolded and _is_under_way(game)
    if chores or folds_missing:
        yield _folded(chores, with_missing=folds_missing)
    if starts := dict.fromkeys(offer.command.words for offer in alone):
        yield Paragraph(Dim(f"An encounter can also stand alone: {either(starts)}."))
    if game.world.encounter is None:
        yield from _stale_preparations(game)
    if not folds_missing:
        yield from map(Paragraph, missing)
    if _should_mention_powers(game):
        yield Paragraph(Dim(POWERS_ARE_OFF))


def _is_under_way(game: Game) -> bool:
    """What the founding left unfinished is spelt out only as a season opens, or with no heroes."""
    return bool(game.world.heroes) and game.campaign.step is not Step.OPENING


def _folded(chores: list[Offer], *, with_missing: bool) -> Block:
    counts = Counter(offer.command.words for offer in chores)
    kinds = [f"{words} ({count})" for words, count in counts.items()]
    if with_missing:
        kinds.append("unfinished sheets")
    return Paragraph(Dim(f"Can wait: {listed(kinds)}. `next --all` lists them."))


def _stale_preparations(game: Game) -> Iterator[Block]:
    # Imported here, so that `next` in a fight need not load the campaign's commands.
    from warlog.domain.rules.missions.preparing import why_not_as_prepared

    if reason := why_not_as_prepared(game):
        yield Paragraph(Bad(f"What was prepared no longer fits. {reason}"))


def _should_mention_powers(game: Game) -> bool:
    """As a season opens, and in a fight where they would matter."""
    if powers_are_on(game):
        return False
    if game.world.encounter is None:
        return game.campaign.step is Step.OPENING
    from warlog.domain.fate.powers import faces_a_named_foe

    return faces_a_named_foe(game)


def _stands_alone(game: Game, offer: Offer) -> bool:
    return isinstance(offer.command, Start) and not game.world.mission


COMMANDS = (Next,)
