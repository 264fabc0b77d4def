"""Heroes between missions."""

from typing import Any

from warlog.domain.core.english import counted, listed, possessive, signed
from warlog.domain.model.characters import hero
from warlog.domain.model.characters.hero import Status
from warlog.projections.narration import Narration, Narrator, Sentences, Wordings, detail, headline

narrates = Wordings()

narrates.nothing_of(hero.SeasonsMarked, hero.AdvancesWaiting, hero.MasteryChanged)


@narrates(hero.HeroJoined)
def joined(_: hero.HeroJoined, narrator: Narrator[Any]) -> Narration:
    return f"{narrator.who} joins the heroes."


@narrates(hero.HeroDescribed)
def described(event: hero.HeroDescribed, narrator: Narrator[Any]) -> Narration:
    if not event.link:
        return None
    return detail(f"{narrator.who} stands for the Stronghold's {event.link}.")


@narrates(hero.HeroRenamed)
def renamed(event: hero.HeroRenamed, narrator: Narrator[Any]) -> Narration:
    narrator.about.add(narrator.subject.id)
    return f"{event.was} is now called {event.name}."


@narrates(hero.SkillsPlaced)
def placed(event: hero.SkillsPlaced, narrator: Narrator[Any]) -> Narration:
    ranks = ", ".join(f"{skill.label} {signed(rank)}" for skill, rank in event.ranks)
    return detail(f"{narrator.who} has {ranks}.")


@narrates(hero.SkillRaised)
def raised(event: hero.SkillRaised, narrator: Narrator[Any]) -> Narration:
    return f"{possessive(narrator.who)} {event.skill.label} rises to {signed(event.rank)}."


@narrates(hero.AdvancesMarked)
def marked(event: hero.AdvancesMarked, narrator: Narrator[Any]) -> Narration:
    advances = counted(event.advances, "advance")
    return detail(f"{narrator.who} has {advances} in {event.skill.label} ({event.cause}).")


@narrates(hero.RestCredited)
def rested(event: hero.RestCredited, narrator: Narrator[Any]) -> Narration:
    earned = f"{counted(event.seasons, 'advance')} and {counted(event.seasons, 'recovery step')}"
    source = "downtime" if event.downtime else "the mission"
    return detail(f"{narrator.who} earns {earned} from {source}.")


@narrates(hero.TraitWorded)
def worded(event: hero.TraitWorded, narrator: Narrator[Any]) -> Narration:
    if not event.text:
        return detail(f"{possessive(narrator.who)} {event.trait} aspect is erased.")
    return f'{narrator.who} is "{event.text}".'


@narrates(hero.RelationshipFormed)
def related(event: hero.RelationshipFormed, narrator: Narrator[Any]) -> Narration:
    tie = event.tie
    bond = f"{tie.pull} bond with {narrator.name(tie.other)} ({tie.skill.label})"
    return f'{narrator.who} has a {bond}: "{tie.text}".'


@narrates(hero.AssetChanged)
def asset(event: hero.AssetChanged, narrator: Narrator[Any]) -> Narration:
    held = f'the asset "{event.asset.name}"' if event.asset else "no asset"
    return f"{narrator.who} has {held}."


@narrates(hero.StuntLearned)
def learned(event: hero.StuntLearned, narrator: Narrator[Any]) -> Narration:
    return f"{narrator.who} learns {event.stunt.name}."


@narrates(hero.StuntStruck)
def struck(event: hero.StuntStruck, narrator: Narrator[Any]) -> Narration:
    return detail(f"{event.stunt.name} is struck from {possessive(narrator.who)} sheet.")


@narrates(hero.StuntRenamed)
def stunt_renamed(event: hero.StuntRenamed, narrator: Narrator[Any]) -> Narration:
    return detail(f"{possessive(narrator.who)} {event.was.name} is now called {event.name}.")


@narrates(hero.BondChanged)
def bound(event: hero.BondChanged, narrator: Narrator[Any]) -> Narration:
    region = narrator.name(event.region) if event.region else "no region"
    return f"{narrator.who} is bound to {region}."


@narrates(hero.ThrallRaised)
def thrall(event: hero.ThrallRaised, narrator: Narrator[Any]) -> Narration:
    whom = narrator.name(event.thrall) if event.thrall else "no one"
    return f"{narrator.who} holds {whom} in thrall."


@narrates(hero.HeroHurt)
def hurt(event: hero.HeroHurt, narrator: Narrator[Any]) -> Narration:
    return f'{narrator.who} carries a {event.slot.severity} consequence, "{event.text}".'


@narrates(hero.RecoveryMade)
def recovered(event: hero.RecoveryMade, narrator: Narrator[Any]) -> Narration:
    recovers = "recovers" if event.cleared else "is half recovered"
    return f'{narrator.who} {recovers} from "{event.text}".'


@narrates(hero.StatusChanged)
def status(event: hero.StatusChanged, narrator: Narrator[Any]) -> Sentences:
    captor = event.captivity.captor if event.captivity else ""
    by = f" by {narrator.name(captor)}" if captor else ""
    states = {Status.FREE: "free", Status.CAPTIVE: f"imprisoned{by}", Status.DEAD: "dead"}
    yield headline(f"{narrator.who} is {states[event.status]} ({event.cause}).")
    if event.captivity and not captor:
        yield detail(f"A prison break has difficulty {event.captivity.difficulty}.")


@narrates(hero.HeroRetired)
def retired(event: hero.HeroRetired, narrator: Narrator[Any]) -> Narration:
    deed = "retires" if event.retired else "rejoins the heroes"
    return headline(f"{narrator.who} {deed}.")


@narrates(hero.BreakTried)
def tried(event: hero.BreakTried, narrator: Narrator[Any]) -> Sentences:
    yield f"{listed(map(narrator.name, event.team))} set out to break {narrator.who} out of prison."
    terms = [f"{name} {signed(bonus)}" if bonus else name for name, bonus in event.modifiers]
    draws = listed(map(signed, event.draws))
    yield detail(f"Drew {draws}, {', '.join(terms)}: {event.total} against {event.against}.")
    if event.total < event.against:
        yield "The attempt fails."
