"""The running encounter, or else the last, and the ways to start the next."""

from warlog.application.auto import Auto
from warlog.application.forecast.command import Forecast
from warlog.domain.auto import has_a_move
from warlog.domain.core.errors import Refused
from warlog.domain.encounters import KINDS
from warlog.domain.fate.state import Fight
from warlog.domain.model.campaign.options import Roller
from warlog.domain.model.fate.terms import Side
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.start_encounter import Start
from warlog.projections import phrases
from warlog.projections.boards import board_of
from warlog.projections.maps import Map
from warlog.web.actions import Action
from warlog.web.screens.encounter.card import card
from warlog.web.screens.encounter.fight import fight_table
from warlog.web.screens.grids import SCENES
from warlog.web.view import View
from warlog.web.wording import KINDS_IN_WORDS

_VERDICTS = {True: "The Stronghold won", False: "The Stronghold lost", None: "Nobody won"}


def context(view: View) -> dict[str, object]:
    encounter = view.world.encounter or _last(view)
    starts = [] if view.world.encounter else [each for each in _starts(view) if each]
    if encounter is None:
        return {"encounter": None, "starts": starts}
    blocks = list(board_of(encounter.kind).blocks(encounter, view.world))
    return {
        "encounter": encounter,
        "starts": starts,
        "stage": phrases.stage(encounter),
        "verdict": _VERDICTS[encounter.won] if encounter.over else "",
        "tools": [] if encounter.over else _tools(view),
        "blocks": blocks,
        "block": next((each for each in blocks if isinstance(each, Map)), None),
        "fight": fight_table(view, encounter, blocks) if isinstance(encounter, Fight) else None,
        "card": card(view, blocks),
        **SCENES,
    }


def _last(view: View) -> Encounter | None:
    try:
        address = view.history.latest_encounter(view.entry)
    except Refused:
        return None
    ended = view.history.journal.aggregate(address, view.entry)
    assert isinstance(ended, Encounter)
    return view.audience.encounter(ended)


def _starts(view: View) -> list[Action | None]:
    """A mission has its own. Between missions, any kind can stand alone."""
    if view.world.mission:
        return [view.offered(each) for each in view.offers if isinstance(each.command, Start)]
    if view.world.campaign.outcome:
        return []
    return [view.form(manifest_of(kind).start, KINDS_IN_WORDS[kind]) for kind in KINDS]


def _tools(view: View) -> list[Action | None]:
    forecast = Forecast(audience=view.audience, at=str(view.entry) if view.is_past else None)
    return [_for_the_opposition(view), view.act(forecast, "Forecast")]


def _for_the_opposition(view: View) -> Action | None:
    """A table that rolls its own dice is told that it will not roll these."""
    dice = ", with warlog's dice" if view.game.campaign.options.dice is Roller.TABLE else ""
    action = view.act(Auto(), f"Play the opposition{dice}")
    return action if action and has_a_move(view.game, Side.AUTARCH) else None
