"""The Autarch's four tracks of schemes."""

from typing import NamedTuple

from warlog.domain.model.fate.terms import Conflict
from warlog.domain.rules.figures.groups.schemes import HIGHEST_LEVEL, SCHEMES
from warlog.domain.rules.seasons.declare_scheme import SCHEMES_A_YEAR, next_scheme
from warlog.projections import phrases
from warlog.web.figures import ShownFigure, figure
from warlog.web.links import Link
from warlog.web.view import View


class Track(NamedTuple):
    """How far it has gone, and what it brings next."""

    name: str
    level: ShownFigure
    coming: Link | None
    cost: str
    length: int = HIGHEST_LEVEL


class Schemes(NamedTuple):
    """The tracks, and what they have brought."""

    tracks: list[Track]
    in_force: dict[str, str]
    this_year: ShownFigure
    a_year: int = SCHEMES_A_YEAR


def autarch(view: View) -> Schemes:
    lasting = view.world.autarch.lasting.values()
    return Schemes(
        tracks=[_track(view, each) for each in Conflict],
        in_force={each.name: phrases.blows(each.lands) for each in lasting},
        this_year=figure(view, SCHEMES, "", "this_year"),
    )


def _track(view: View, track: Conflict) -> Track:
    level = figure(view, SCHEMES, "", "tracks", track)
    scheme = next_scheme(view.game, track)
    if scheme is None:
        return Track(track.label, level, None, "")
    coming = Link(scheme.name, view.link("page", {"of": f"scheme:{scheme.id}"}))
    return Track(track.label, level, coming, phrases.blows(scheme.lands))
