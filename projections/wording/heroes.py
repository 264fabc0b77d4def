"""Heroes between missions."""

from typing import Any

from warlog.domain.characters import hero
from warlog.domain.characters.hero import Status
from warlog.domain.english import counted, listed, possessive, signed
from warlog.projections.telling import Lines, Said, Teller, detail, headline, tells, unspoken

unspoken(hero.SeasonsMarked, hero.AdvancesWaiting, hero.MasteryChanged)


@tells(hero.HeroJoined)
def joined(_: hero.HeroJoined, teller: Teller[Any]) -> Said:
    return f"{teller.who} joins the heroes."


@tells(hero.HeroDescribed)
def described(event: hero.HeroDescribed, teller: Teller[Any]) -> Said:
    return detail(f"{teller.who} stands for the Stronghold's {event.link}.") if event.link else None


@tells(hero.HeroRenamed)
def renamed(event: hero.HeroRenamed, teller: Teller[Any]) -> Said:
    teller.about.add(teller.subject.id)
    return f"{event.was} is now called {event.name}."


@tells(hero.SkillsPlaced)
def placed(event: hero.SkillsPlaced, teller: Teller[Any]) -> Said:
    ranks = ", ".join(f"{skill.label} {signed(rank)}" for skill, rank in event.ranks)
    return detail(f"{teller.who} has {ranks}.")


@tells(hero.SkillRaised)
def raised(event: hero.SkillRaised, teller: Teller[Any]) -> Said:
    return f"{possessive(teller.who)} {event.skill.label} rises to {signed(event.rank)}."


@tells(hero.AdvancesMarked)
def marked(event: hero.AdvancesMarked, teller: Teller[Any]) -> Said:
    advances = counted(event.advances, "advance")
    return detail(f"{teller.who} has {advances} in {event.skill.label} ({event.cause}).")


@tells(hero.RestCredited)
def rested(event: hero.RestCredited, teller: Teller[Any]) -> Said:
    earned = f"{counted(event.seasons, 'advance')} and {counted(event.seasons, 'recovery step')}"
    return detail(
        f"{teller.who} earns {earned} from {'downtime' if event.downtime else 'the mission'}."
    )


@tells(hero.TraitWorded)
def worded(event: hero.TraitWorded, teller: Teller[Any]) -> Said:
    if not event.text:
        return detail(f"{possessive(teller.who)} {event.trait} aspect is erased.")
    return f'{teller.who} is "{event.text}".'


@tells(hero.RelationshipFormed)
def related(event: hero.RelationshipFormed, teller: Teller[Any]) -> Said:
    tie = event.tie
    bond = f"{tie.pull} bond with {teller.name(tie.other)} ({tie.skill.label})"
    return f'{teller.who} has a {bond}: "{tie.text}".'


@tells(hero.AssetChanged)
def asset(event: hero.AssetChanged, teller: Teller[Any]) -> Said:
    held = f'the asset "{event.asset.name}"' if event.asset else "no asset"
    return f"{teller.who} has {held}."


@tells(hero.StuntLearned)
def learned(event: hero.StuntLearned, teller: Teller[Any]) -> Said:
    return f"{teller.who} learns {event.stunt.name}."


@tells(hero.StuntStruck)
def struck(event: hero.StuntStruck, teller: Teller[Any]) -> Said:
    return detail(f"{event.stunt.name} is struck from {possessive(teller.who)} sheet.")


@tells(hero.BondChanged)
def bound(event: hero.BondChanged, teller: Teller[Any]) -> Said:
    return f"{teller.who} is bound to {teller.name(event.region) if event.region else 'no region'}."


@tells(hero.ThrallRaised)
def thrall(event: hero.ThrallRaised, teller: Teller[Any]) -> Said:
    return (
        f"{teller.who} holds {teller.name(event.thrall) if event.thrall else 'no one'} in thrall."
    )


@tells(hero.HeroHurt)
def hurt(event: hero.HeroHurt, teller: Teller[Any]) -> Said:
    return f'{teller.who} carries a {event.slot.severity} consequence, "{event.text}".'


@tells(hero.RecoveryMade)
def recovered(event: hero.RecoveryMade, teller: Teller[Any]) -> Said:
    return (
        f'{teller.who} {"recovers" if event.cleared else "is half recovered"} from "{event.text}".'
    )


@tells(hero.StatusChanged)
def status(event: hero.StatusChanged, teller: Teller[Any]) -> Lines:
    captor = event.captivity and event.captivity.captor
    now = {
        Status.FREE: "is free",
        Status.CAPTIVE: f"is imprisoned by {teller.name(captor)}" if captor else "is imprisoned",
        Status.DEAD: "is dead",
    }[event.status]
    yield headline(f"{teller.who} {now} ({event.cause}).")
    if event.captivity and not captor:
        yield detail(f"A prison break has difficulty {event.captivity.difficulty}.")


@tells(hero.BreakTried)
def tried(event: hero.BreakTried, teller: Teller[Any]) -> Lines:
    yield f"{listed(map(teller.name, event.team))} set out to break {teller.who} out of prison."
    terms = [f"{name} {signed(n)}" if n else name for name, n in event.modifiers]
    draws = listed(map(signed, event.draws))
    yield detail(f"Drew {draws}, {', '.join(terms)}: {event.total} against {event.against}.")
    if event.total < event.against:
        yield "The attempt fails."
