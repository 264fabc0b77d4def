"""The words for the table's rulings. A silent one is told as the figure that was set."""

from warlog.domain.core.english import capital, counted, listed, possessive
from warlog.domain.encounters.overworld.events import rulings as events
from warlog.domain.encounters.overworld.state import War
from warlog.projections.encounters.overworld import phrases
from warlog.projections.narration import Narration, Narrator, Wordings, detail

narrates = Wordings()

narrates.nothing_of(events.UnitRuled, events.RoundsRuled, events.AdvantageRuled)


@narrates(events.UnitPut)
def put(event: events.UnitPut, narrator: Narrator[War]) -> Narration:
    if event.returns:
        returns = phrases.name_and_verb(narrator, event.unit, "return")
        return f"{returns} to the war, in {event.at}."
    return f"The table puts {narrator.name(event.unit)} in {event.at}."


@narrates(events.UnitDismissed)
def dismissed(event: events.UnitDismissed, narrator: Narrator[War]) -> Narration:
    if event.status:
        return f"{narrator.name(event.unit)} is {event.status}, and so out of the war."
    return f"{phrases.name_and_verb(narrator, event.unit, 'leave')} the war."


@narrates(events.ControllerRuled)
def controller_ruled(event: events.ControllerRuled, narrator: Narrator[War]) -> Narration:
    answers = phrases.name_and_verb(narrator, event.unit, "now answer")
    return f"{answers} to {narrator.subject.name_of(event.controller)}."


@narrates(events.SkillsRuled)
def skills_ruled(event: events.SkillsRuled, narrator: Narrator[War]) -> Narration:
    skills = listed(f"{skill} ({attribute.label})" for skill, attribute in event.skills)
    whose = possessive(narrator.name(event.commander))
    return f"The table sets {whose} skills to {skills or 'none'}."


@narrates(events.CorneringLapsed)
def cornering_lapsed(event: events.CorneringLapsed, narrator: Narrator[War]) -> Narration:
    if narrator.subject.units[event.commander].dismissed:
        return None
    return f"{narrator.name(event.commander)} is no longer cornered."


@narrates(events.ActedRuled)
def acted_ruled(event: events.ActedRuled, narrator: Narrator[War]) -> Narration:
    may = "may not" if event.acted else "may"
    return detail(f"{narrator.name(event.unit)} {may} act again in this round.")


@narrates(events.OrdersRuled)
def orders_ruled(event: events.OrdersRuled, narrator: Narrator[War]) -> Narration:
    who = capital(narrator.subject.name_of(event.controller))
    return detail(f"{who} now counts as having given {counted(event.given, 'order')} in this turn.")


@narrates(events.SetbackLifted)
def setback_lifted(event: events.SetbackLifted, narrator: Narrator[War]) -> Narration:
    return detail(f"{possessive(narrator.subject.name_of(event.player))} setback is lifted.")


@narrates(events.MilitaryActionsRuled)
def military_actions_ruled(event: events.MilitaryActionsRuled, _: Narrator[War]) -> Narration:
    return detail(phrases.military_actions(event.military_actions))


@narrates(events.ObjectivesDropped)
def objectives_dropped(event: events.ObjectivesDropped, _: Narrator[War]) -> Narration:
    return detail(f"{capital(event.side.label)} can no longer win by holding ground.")


@narrates(events.CacheRuled)
def cache_ruled(event: events.CacheRuled, _: Narrator[War]) -> Narration:
    return None if event.cache.uses else detail(f"The cache in {event.at} is gone.")


@narrates(events.PerilRuled)
def peril_ruled(event: events.PerilRuled, _: Narrator[War]) -> Narration:
    return None if event.peril.damage else detail(f"The peril in {event.at} is gone.")
