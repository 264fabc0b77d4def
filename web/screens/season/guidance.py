"""The two ends of a campaign: what to do before its first season, and what is left after."""

from typing import NamedTuple

from warlog.domain.model.campaign.calendar import FIRST_SEASON, Step
from warlog.domain.rules.campaign.packs import AddPack
from warlog.domain.rules.characters.creation import AddHero
from warlog.domain.rules.characters.importing.import_heroes import ImportHeroes
from warlog.domain.rules.stronghold.aspects import WordTheme
from warlog.projections.page import Facts
from warlog.projections.sheets.dashboard import standing
from warlog.web.actions import Action
from warlog.web.view import View

_AT_THE_END = ("Stability", "Regions", "Army", "Built", "Factions", "Heroes")


class FirstStep(NamedTuple):
    """Something that a new table does once."""

    advice: str
    actions: list[Action | None]
    is_done: bool = False


def first_steps(view: View) -> list[FirstStep]:
    """They are shown until the first season opens, and for as long as there is no hero."""
    world = view.world
    campaign = world.campaign
    is_new = campaign.date == FIRST_SEASON and campaign.step is Step.OPENING
    if not view.can_play or (world.heroes and not is_new):
        return []
    heroes = FirstStep(
        "Make the heroes. A mission takes one for each player, and a larger troupe can rest.",
        [view.form(AddHero, "Add a hero"), view.form(ImportHeroes, "Import heroes from a file")],
        is_done=len(world.heroes) >= len(campaign.players),
    )
    if not is_new:
        return [heroes]
    return [
        heroes,
        FirstStep(
            "If you like, say what the Stronghold is known for, and add your house rules.",
            [view.form(WordTheme, "Word its aspects"), view.form(AddPack, "Add a pack")],
        ),
        FirstStep(
            "Plan the first mission from those below, now or after upkeep.",
            [],
            is_done=campaign.plan is not None,
        ),
        FirstStep("Open the season. The gold button always leads onward.", []),
    ]


def looking_back(view: View) -> Facts:
    """What the Stronghold had when the campaign ended."""
    facts = standing(view.game).labelled
    return Facts({label: facts[label] for label in _AT_THE_END})
