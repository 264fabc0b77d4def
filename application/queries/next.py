"""`next`: what is due, and what can be done."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from warlog.application.requests import Query
from warlog.domain.core.english import either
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
    """Say what is due, and every kind of play that would be accepted now."""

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

        return Page(_blocks(game, offered), data)


def _offer_data(offer: Offer) -> dict[str, str]:
    return {"command": line_for(offer.command), "summary": offer.summary}


def _blocks(game: Game, offered: list[Offer]) -> Iterator[Block]:
    """Fights that stand alone are always open, and would bury the season's own play."""
    alone = [offer for offer in offered if _stands_alone(game, offer)]
    shown = [offer for offer in offered if not _stands_alone(game, offer)]
    yield Paragraph(Strong(due(game.world)))
    yield Table((), [(Pasteable(line_for(each.command)), Dim(each.summary)) for each in shown])
    if starts := dict.fromkeys(offer.command.words for offer in alone):
        yield Paragraph(Dim(f"An encounter can also stand alone: {either(starts)}."))
    if game.world.encounter is None:
        yield from _guidance(game)
    if _should_mention_powers(game):
        yield Paragraph(Dim(POWERS_ARE_OFF))


def _guidance(game: Game) -> Iterator[Block]:
    # Imported here, so that `next` in a fight need not load the campaign's commands.
    from warlog.domain.rules.missions.preparing import why_not_as_prepared

    if reason := why_not_as_prepared(game):
        yield Paragraph(Bad(f"What was prepared no longer fits. {reason}"))
    yield from map(Paragraph, what_is_missing(game))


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
