"""Threats and schemes."""

from typing import Any

from warlog.domain.english import signed
from warlog.domain.threats import autarch
from warlog.domain.threats.autarch import Ending
from warlog.projections import phrases
from warlog.projections.telling import Lines, Said, Teller, detail, headline, tells, unspoken

unspoken(autarch.AutarchRoused, autarch.SchemesCounted)

_ENDINGS = {
    Ending.CANCELLED: "is cancelled",
    Ending.IGNORED: "goes unanswered",
    Ending.FAILED: "prevails",
    Ending.WON: "is beaten",
    Ending.STRUCK: "is struck out",
}


@tells(autarch.ThreatsChecked)
def checked(event: autarch.ThreatsChecked, teller: Teller[Any]) -> Said:
    draws = (f"{teller.world.name_of(id)} {signed(draw)}" for id, draw in event.draws)
    return detail(f"Threat draws: {', '.join(draws) or 'none'}.")


@tells(autarch.ThreatRaised)
def raised(event: autarch.ThreatRaised, teller: Teller[Any]) -> Said:
    threat = event.threat
    teller.about.add(threat.target)
    what = phrases.threat(teller.world, threat)
    return f"Trouble stirs: {what} ({threat.conflict} {threat.difficulty})."


@tells(autarch.ThreatEnded)
def ended(event: autarch.ThreatEnded, teller: Teller[Any]) -> Said:
    teller.about.add(event.threat.target)
    by = f" by {event.by}" if event.by else ""
    return f"The {phrases.threat(teller.world, event.threat)} {_ENDINGS[event.ending]}{by}."


@tells(autarch.SchemeDeclared)
def declared(event: autarch.SchemeDeclared, teller: Teller[Any]) -> Lines:
    scheme, target = event.plot.scheme, event.plot.target
    aimed = f", aimed at {teller.name(target)}" if target else ""
    yield f"The Autarch schemes: {scheme.name}{aimed}."
    yield detail(f"If it is not foiled: {phrases.blows(scheme.lands)}.")


@tells(autarch.SchemeEnded)
def scheme_ended(event: autarch.SchemeEnded, _: Teller[Any]) -> Said:
    return headline(f"The Autarch's scheme, {event.name}, {_ENDINGS[event.ending]}.")


@tells(autarch.TrackAdvanced)
def track(event: autarch.TrackAdvanced, _: Teller[Any]) -> Said:
    return detail(f"The {event.track} track stands at level {event.level}.")


@tells(autarch.EffectTookHold)
def took_hold(event: autarch.EffectTookHold, _: Teller[Any]) -> Said:
    return f"{event.scheme.name} takes hold: {phrases.blows(event.scheme.lands)}."


@tells(autarch.EffectLifted)
def lifted(event: autarch.EffectLifted, _: Teller[Any]) -> Said:
    return headline(f"{event.name} is lifted.")
