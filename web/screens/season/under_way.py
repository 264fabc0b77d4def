"""The mission that is under way: its party, the ways to play it, and its result."""

from collections.abc import Iterator
from typing import NamedTuple

from warlog.domain.encounters import KINDS
from warlog.domain.rules.missions.end_mission import EndMission
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.preparing import why_not_as_prepared
from warlog.domain.rules.missions.start_encounter import Start
from warlog.web.actions import Action
from warlog.web.screens.season.missions import MissionCard, mission_card
from warlog.web.view import View
from warlog.web.wording import KINDS_IN_WORDS


class WayToPlay(NamedTuple):
    """One kind of encounter, and each way to set it up."""

    name: str
    actions: list[Action | None]


class UnderWay(NamedTuple):
    """From the picking of the party to the result."""

    card: MissionCard
    ways: list[WayToPlay]
    why_not_as_prepared: str
    results: list[Action | None]


def under_way(view: View) -> UnderWay | None:
    """Once the party is picked."""
    mission = view.world.mission
    if mission is None:
        return None
    results = [offer for offer in view.offers if isinstance(offer.command, EndMission)]
    return UnderWay(
        card=mission_card(view, mission.brief),
        ways=list(_ways(view)),
        why_not_as_prepared=why_not_as_prepared(view.game) or "",
        results=[view.offered(offer) for offer in results],
    )


def _ways(view: View) -> Iterator[WayToPlay]:
    starts = [offer for offer in view.offers if isinstance(offer.command, Start)]
    for start in dict.fromkeys(type(offer.command) for offer in starts):
        actions = [view.offered(offer) for offer in starts if type(offer.command) is start]
        if "file" in start.model_fields:
            actions.append(view.form(start, "From a file, or with other choices"))
        yield WayToPlay(KINDS_IN_WORDS[start.words.split()[0]], actions)


def standing_alone(view: View) -> list[Action]:
    """A form for each kind of encounter, when no mission is under way."""
    if view.world.mission or view.world.encounter:
        return []
    forms = (view.form(manifest_of(kind).start, KINDS_IN_WORDS[kind], quick=True) for kind in KINDS)
    return [form for form in forms if form]
