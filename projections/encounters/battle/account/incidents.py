"""The words for what befell the individuals of a tile battle."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from warlog.projections.accounts.field import Names
from warlog.projections.encounters.battle.account.record import Incident, What

_DONE_BY = {
    What.INJURED: "{by} injured {who}",
    What.OUT: "{by} struck down {who}",
    What.CAPTURED: "{by} ran down {who}",
}
_BEFELL = {
    What.INJURED: "{who} {was} injured",
    What.OUT: "{who} {was} struck down",
    What.FLED: "{who} fled",
    What.ESCAPED: "{who} got away",
    What.SURRENDERED: "{who} surrendered",
    What.CAPTURED: "{who} {was} captured",
    What.KILLED: "{who} {was} killed",
    What.ARRIVED: "{who} joined the fight",
    What.DISMISSED: "{who} left the fight",
    What.RETURNED: "{who} came back",
}
_SEQUELS = {What.FLED: What.ESCAPED, What.INJURED: What.OUT}
"""Telling the second leaves no need to tell the first."""


def told(incidents: Sequence[Incident], names: Names) -> Iterator[str]:
    """Those of a kind that come together make one sentence."""
    everything = {(each.what, each.who, each.by) for each in incidents}
    kept = [
        each for each in incidents if (_SEQUELS.get(each.what), each.who, each.by) not in everything
    ]
    for _, run in groupby(kept, lambda each: (each.what, each.by, each.how)):
        alike = list(run)
        text = told_of(alike[0], names, *dict.fromkeys(each.who for each in alike))
        yield f"{text} {alike[0].how}".strip()


def told_of(incident: Incident, names: Names, *everyone: str) -> str:
    """`Mira struck down Garrick`. With `everyone`, the same befell each of them."""
    who = names(*everyone or [incident.who])
    if incident.by:
        return _DONE_BY[incident.what].format(by=names(incident.by), who=who)
    return _BEFELL[incident.what].format(who=who, was="were" if len(everyone) > 1 else "was")
