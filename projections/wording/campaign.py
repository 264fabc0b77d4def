"""The calendar, the table, notes and campaign aspects."""

from typing import Any

from warlog.domain.campaign import aspects, campaign
from warlog.domain.english import counted, listed
from warlog.projections.telling import (
    Line,
    Lines,
    Said,
    Teller,
    Weight,
    detail,
    headline,
    secret,
    tells,
    unspoken,
)

unspoken(campaign.StepReached, campaign.PlanCleared, campaign.EncounterOpened, campaign.DiceRolled)
unspoken(aspects.AspectsOpened)


@tells(campaign.CampaignFounded)
def founded(event: campaign.CampaignFounded, teller: Teller[Any]) -> Lines:
    begin = "begin" if len(event.players) > 1 else "begins"
    yield f"{listed(event.players)} {begin} the story of {teller.world.stronghold.name}."
    yield secret(f"The seed is {event.seed}.")


@tells(campaign.PlayersSeated)
def seated(event: campaign.PlayersSeated, _: Teller[Any]) -> Said:
    autarch = f" {event.autarch_player} plays the Autarch." if event.autarch_player else ""
    return detail(f"The players are {listed(event.players)}.{autarch}")


@tells(campaign.OptionsChosen)
def options(event: campaign.OptionsChosen, _: Teller[Any]) -> Said:
    changed = event.options.model_dump(mode="json", exclude_defaults=True).items()
    return detail(f"Options: {', '.join(f'{k}={v}' for k, v in changed) or 'the defaults'}.")


@tells(campaign.SpotlightGiven)
def spotlight(event: campaign.SpotlightGiven, _: Teller[Any]) -> Said:
    return f"{event.player} has the spotlight."


@tells(campaign.CalendarTurned)
def calendar(event: campaign.CalendarTurned, _: Teller[Any]) -> Said:
    return detail(f"The calendar turns to {event.date.label}.")


@tells(campaign.MissionPlanned)
def planned(event: campaign.MissionPlanned, teller: Teller[Any]) -> Said:
    teller.about.add(event.plan.target)
    return f"A mission is planned: {event.title}."


@tells(campaign.SeasonPassed)
def passed(*_: object) -> Said:
    return "The season passes with no mission."


@tells(campaign.CapitalFell)
def capital(event: campaign.CapitalFell, _: Teller[Any]) -> Said:
    return headline("The capital falls." if event.fallen else "The capital stands after all.")


@tells(campaign.OutcomeReached)
def outcome(event: campaign.OutcomeReached, _: Teller[Any]) -> Said:
    if event.outcome is None:
        return headline("The campaign goes on.")
    return headline(f"{event.cause}. The campaign ends in {event.outcome.label.lower()}.")


@tells(campaign.NoteMade)
def note(event: campaign.NoteMade, teller: Teller[Any]) -> Said:
    teller.about.add(event.about)
    return Line(event.text, Weight.NOTE, secret=event.secret)


@tells(campaign.Warned)
def warned(event: campaign.Warned, _: Teller[Any]) -> Said:
    return Line(f"Warning: {event.text}", Weight.DETAIL, secret=True, warns=True)


@tells(campaign.Remarked)
def remark(event: campaign.Remarked, _: Teller[Any]) -> Said:
    return secret(event.text)


@tells(campaign.ReasonGiven)
def reason(event: campaign.ReasonGiven, _: Teller[Any]) -> Said:
    return secret(f"The table rules: {event.why}", Weight.STORY)


@tells(aspects.AspectEarned)
def earned(event: aspects.AspectEarned, _: Teller[Any]) -> Said:
    invokes = counted(event.owed.invokes, "free invoke")
    return detail(f"The {event.owed.side.label} may word a campaign aspect with {invokes}.")


@tells(aspects.ClaimSettled)
def settled(event: aspects.ClaimSettled, _: Teller[Any]) -> Said:
    return detail(f"No aspect is made for: {event.owed.cause}.") if event.waived else None


@tells(aspects.AspectWritten)
def written(event: aspects.AspectWritten, teller: Teller[Any]) -> Said:
    aspect = event.aspect
    on = f" on {teller.name(aspect.on)}" if aspect.on else ""
    invokes = f"{counted(aspect.invokes, 'free invoke')} for the {aspect.side.label}"
    held = f", with {invokes}" if aspect.invokes else ""
    return f'A campaign aspect takes hold{on}: "{aspect.name}"{held}.'


@tells(aspects.InvokesChanged)
def invokes(event: aspects.InvokesChanged, _: Teller[Any]) -> Said:
    return detail(f'"{event.name}" now has {counted(event.invokes, "free invoke")}.')


@tells(aspects.AspectErased)
def erased(event: aspects.AspectErased, _: Teller[Any]) -> Said:
    return f'The campaign aspect "{event.name}" is gone.'
