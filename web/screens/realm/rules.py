"""The options, the house rules, and the figures that have no other place on the page."""

from typing import NamedTuple

from warlog.domain.core.english import capital, spaced
from warlog.domain.model.campaign.options import Options
from warlog.domain.rules.campaign.packs import AddPack
from warlog.domain.rules.figures.groups.campaign import CAMPAIGN
from warlog.domain.rules.figures.groups.quests import QUESTS
from warlog.domain.rules.figures.groups.schemes import SCHEMES
from warlog.domain.rules.figures.groups.stronghold import THE_STRONGHOLD
from warlog.web.actions import Action
from warlog.web.figures import ShownFigure, figure, figures_of
from warlog.web.view import View

_MEANINGS = {
    "casualties": "What lost units cost in stability.",
    "difficulty": "Each setting keeps the hardships of those before it.",
    "randomizer": "Fate dice, or the Deck of Fate.",
    "dice": "Whether warlog rolls, or asks the table to.",
    "festival_cost_per_region": "The luxuries that a festival takes for each region.",
    "conflict_advantages": "Which ways of gaining an edge a conflict allows.",
    "alliance_result": "How far an alliance moves a faction.",
    "powers": "Whether named foes use their powers unasked.",
}


class Setting(NamedTuple):
    """One option."""

    name: str
    meaning: str
    value: ShownFigure


class HouseRules(NamedTuple):
    """`other_figures` is empty until it is asked for."""

    options: list[Setting]
    packs: int
    add_pack: Action | None
    other_figures: list[ShownFigure]


def house_rules(view: View) -> HouseRules:
    campaign = view.game.campaign
    groups = (CAMPAIGN, THE_STRONGHOLD, SCHEMES, QUESTS) if "figures" in view.query else ()
    return HouseRules(
        options=[_setting(view, name) for name in Options.model_fields],
        packs=len(list(filter(None, (campaign.pack, *campaign.added_packs)))),
        add_pack=None if campaign.outcome else view.form(AddPack, "Add a pack of house rules"),
        other_figures=[each for group in groups for each in figures_of(view, group)],
    )


def _setting(view: View, name: str) -> Setting:
    value = figure(view, CAMPAIGN, "", "options", name)
    return Setting(capital(spaced(name)), _MEANINGS.get(name, ""), value)
