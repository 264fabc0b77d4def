"""The calendar, the table and campaign aspects."""

from typing import Any

from warlog.domain.core.english import counted, listed
from warlog.domain.model.campaign import aspects, campaign
from warlog.projections.narration import (
    Narration,
    Narrator,
    Sentence,
    Sentences,
    Weight,
    Wordings,
    detail,
    headline,
    secret,
)

narrates = Wordings()

narrates.nothing_of(
    campaign.StepReached, campaign.PlanCleared, campaign.EncounterOpened, campaign.DiceRolled
)
narrates.nothing_of(aspects.AspectsOpened)


@narrates(campaign.CampaignFounded)
def founded(event: campaign.CampaignFounded, narrator: Narrator[Any]) -> Sentences:
    begin = "begin" if len(event.players) > 1 else "begins"
    yield f"{listed(event.players)} {begin} the story of {narrator.world.stronghold.name}."
    yield secret(f"The seed is {event.seed}.")


@narrates(campaign.PlayersSeated)
def seated(event: campaign.PlayersSeated, _: Narrator[Any]) -> Narration:
    autarch = f" {event.autarch_player} plays the Autarch." if event.autarch_player else ""
    return detail(f"The players are {listed(event.players)}.{autarch}")


@narrates(campaign.OptionsChosen)
def options(event: campaign.OptionsChosen, _: Narrator[Any]) -> Narration:
    changed = event.options.model_dump(mode="json", exclude_defaults=True).items()
    chosen = ", ".join(f"{name}={value}" for name, value in changed) or "the defaults"
    return detail(f"Options: {chosen}.")


@narrates(campaign.PackAdded)
def pack(event: campaign.PackAdded, narrator: Narrator[Any]) -> Sentences:
    yield "New house rules take effect."
    if event.newcomers:
        yield f"The map now shows {listed(map(narrator.name, event.newcomers))}."


@narrates(campaign.SpotlightGiven)
def spotlight(event: campaign.SpotlightGiven, _: Narrator[Any]) -> Narration:
    return f"{event.player} has the spotlight."


@narrates(campaign.CalendarTurned)
def calendar(event: campaign.CalendarTurned, _: Narrator[Any]) -> Narration:
    return detail(f"The calendar turns to {event.date.label}.")


@narrates(campaign.HeroChosen)
def hero_chosen(event: campaign.HeroChosen, narrator: Narrator[Any]) -> Narration:
    narrator.about.add(event.hero)
    return f"{event.player} chooses {event.name} for the mission."


@narrates(campaign.MissionPlanned)
def planned(event: campaign.MissionPlanned, narrator: Narrator[Any]) -> Narration:
    narrator.about.add(event.plan.target)
    return f"A mission is planned: {event.title}."


@narrates(campaign.MissionPrepared)
def prepared(event: campaign.MissionPrepared, _: Narrator[Any]) -> Narration:
    mission = event.title or event.preparation.plan
    return secret(f"A map and foes are prepared in secret: {mission} will be played with them.")


@narrates(campaign.PreparationDropped)
def dropped(event: campaign.PreparationDropped, _: Narrator[Any]) -> Narration:
    if event.used:
        return secret("The conflict starts from the prepared map and foes.")
    return secret(f"What was prepared for {event.plan} is discarded.")


@narrates(campaign.SeasonPassed)
def passed(*_: object) -> Narration:
    return "The season passes with no mission."


@narrates(campaign.CapitalFell)
def capital(event: campaign.CapitalFell, _: Narrator[Any]) -> Narration:
    return headline("The capital falls." if event.fallen else "The capital stands after all.")


@narrates(campaign.OutcomeReached)
def outcome(event: campaign.OutcomeReached, _: Narrator[Any]) -> Narration:
    if event.outcome is None:
        return headline("The campaign goes on.")
    return headline(f"{event.cause}. The campaign ends in {event.outcome.label.lower()}.")


@narrates(campaign.Warned)
def warned(event: campaign.Warned, _: Narrator[Any]) -> Narration:
    return Sentence(f"Warning: {event.text}", Weight.DETAIL, secret=True, warns=True)


@narrates(campaign.Remarked)
def remark(event: campaign.Remarked, _: Narrator[Any]) -> Narration:
    return secret(event.text)


@narrates(campaign.ReasonGiven)
def reason(event: campaign.ReasonGiven, _: Narrator[Any]) -> Narration:
    return secret(f"The table rules: {event.why}", Weight.STORY)


@narrates(aspects.AspectEarned)
def earned(event: aspects.AspectEarned, _: Narrator[Any]) -> Narration:
    invokes = counted(event.owed.invokes, "free invoke")
    return detail(f"The {event.owed.side.label} may word a campaign aspect with {invokes}.")


@narrates(aspects.ClaimSettled)
def settled(event: aspects.ClaimSettled, _: Narrator[Any]) -> Narration:
    return detail(f"No aspect is made for: {event.owed.cause}.") if event.waived else None


@narrates(aspects.AspectWritten)
def written(event: aspects.AspectWritten, narrator: Narrator[Any]) -> Narration:
    aspect = event.aspect
    on = f" on {narrator.name(aspect.on)}" if aspect.on else ""
    invokes = f"{counted(aspect.invokes, 'free invoke')} for the {aspect.side.label}"
    held = f", with {invokes}" if aspect.invokes else ""
    return f'A campaign aspect takes hold{on}: "{aspect.name}"{held}.'


@narrates(aspects.InvokesChanged)
def invokes(event: aspects.InvokesChanged, _: Narrator[Any]) -> Narration:
    return detail(f'"{event.name}" now has {counted(event.invokes, "free invoke")}.')


@narrates(aspects.AspectErased)
def erased(event: aspects.AspectErased, _: Narrator[Any]) -> Narration:
    return f'The campaign aspect "{event.name}" is gone.'
