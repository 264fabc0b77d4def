"""Threats and schemes."""

from typing import Any

from warlog.domain.core.english import signed
from warlog.domain.model.threats import autarch
from warlog.domain.model.threats.autarch import Ending
from warlog.projections import phrases
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, headline

narrates = Wordings()

narrates.nothing_of(autarch.AutarchRoused, autarch.SchemesCounted, autarch.EmpireSabotaged)

_ENDINGS = {
    Ending.CANCELLED: "is cancelled",
    Ending.IGNORED: "goes unanswered",
    Ending.FAILED: "prevails",
    Ending.WON: "is beaten",
    Ending.STRUCK: "is struck out",
}


@narrates(autarch.ThreatsChecked)
def checked(event: autarch.ThreatsChecked, narrator: Narrator[Any]) -> Narration:
    draws = (f"{narrator.world.name_of(id)} {signed(draw)}" for id, draw in event.draws)
    told = ", ".join(draws) or "none"
    return detail(f"Threat draws: {told}.")


@narrates(autarch.ThreatRaised)
def raised(event: autarch.ThreatRaised, narrator: Narrator[Any]) -> Narration:
    threat = event.threat
    narrator.about.add(threat.target)
    what = phrases.threat(narrator.world, threat)
    return f"Trouble stirs: {what} ({threat.conflict} {threat.difficulty})."


@narrates(autarch.ThreatEnded)
def ended(event: autarch.ThreatEnded, narrator: Narrator[Any]) -> Narration:
    narrator.about.add(event.threat.target)
    by = f" by {event.by}" if event.by else ""
    return f"The {phrases.threat(narrator.world, event.threat)} {_ENDINGS[event.ending]}{by}."


@narrates(autarch.SchemeDeclared)
def declared(event: autarch.SchemeDeclared, narrator: Narrator[Any]) -> Sentences:
    scheme = event.plot.scheme
    target = event.plot.target
    aimed = f", aimed at {narrator.name(target)}" if target else ""
    yield f"The Autarch schemes: {scheme.name}{aimed}."
    yield detail(f"If it is not foiled: {phrases.blows(scheme.lands)}.")


@narrates(autarch.SchemeEnded)
def scheme_ended(event: autarch.SchemeEnded, _: Narrator[Any]) -> Narration:
    return headline(f"The Autarch's scheme, {event.name}, {_ENDINGS[event.ending]}.")


@narrates(autarch.TrackAdvanced)
def track(event: autarch.TrackAdvanced, _: Narrator[Any]) -> Narration:
    return detail(f"The {event.track} track stands at level {event.level}.")


@narrates(autarch.EffectTookHold)
def took_hold(event: autarch.EffectTookHold, _: Narrator[Any]) -> Narration:
    return f"{event.scheme.name} takes hold: {phrases.blows(event.scheme.lands)}."


@narrates(autarch.EffectLifted)
def lifted(event: autarch.EffectLifted, _: Narrator[Any]) -> Narration:
    return headline(f"{event.name} is lifted.")
