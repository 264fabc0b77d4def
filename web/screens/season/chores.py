"""What has been earned and can wait: campaign aspects to word, and the heroes' own business."""

from typing import NamedTuple

from warlog.domain.model.campaign.aspects import Owed
from warlog.domain.rules.campaign.aspects import AddAspect, WaiveAspect
from warlog.domain.rules.characters.consequences import Recover
from warlog.domain.rules.characters.prison import Rescue
from warlog.domain.rules.characters.stunts import Learn
from warlog.domain.rules.characters.training import Raise, Train
from warlog.web.actions import Action
from warlog.web.view import View

OF_THE_HEROES = (Rescue, Recover, Train, Raise, Learn)


class Unworded(NamedTuple):
    """A campaign aspect that a side has earned."""

    owed: Owed
    word: Action | None = None
    waive: Action | None = None


class Chores(NamedTuple):
    """None of them holds up the season."""

    aspects: list[Unworded]
    of_the_heroes: list[Action | None]


def chores(view: View) -> Chores:
    """All that is waiting."""
    offers = [offer for offer in view.offers if isinstance(offer.command, OF_THE_HEROES)]
    return Chores(_unworded(view), [view.offered(offer) for offer in offers])


def _unworded(view: View) -> list[Unworded]:
    aspects = view.world.aspects
    cards: list[Unworded] = []
    for owed in aspects.owed:
        if owed is not aspects.oldest_owed(owed.side):
            cards.append(Unworded(owed))
            continue
        word = view.form(AddAspect, "Put it in your own words", side=owed.side)
        cards.append(Unworded(owed, word, view.act(WaiveAspect(side=owed.side), "Go without it")))
    return cards
