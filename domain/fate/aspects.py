"""The aspects within reach of a fight: finding, making, spending and burning them."""

from collections.abc import Container, Iterable, Iterator

from warlog.domain.core.names import new_id, slug, spelling
from warlog.domain.fate.events import AspectDrawnOn, AspectGone, AspectMade
from warlog.domain.fate.referee import Referee
from warlog.domain.model.campaign.aspects import InvokesChanged
from warlog.domain.model.campaign.options import Advantages
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.rules.campaign.powers import powers_are_on

BURNABLE = (Scope.MISSION, Scope.CAMPAIGN)
HIDING_SKILLS = (Skill.STEALTH, Skill.DISGUISE)


def all_aspects(referee: Referee) -> dict[str, Aspect]:
    """Every aspect that can be invoked, by id. A fixed one whose id is taken is given another."""
    found = dict(referee.fight.aspects)
    for aspect in (*_campaign_aspects(referee), *_fixed_aspects(referee)):
        if aspect.id not in found:
            found[aspect.id] = aspect
        elif aspect.scope is Scope.FIXED and not _is_among(aspect, found.values()):
            id = new_id(aspect.name, found)
            found[id] = aspect.but(id=id)
    return found


def require_nameable(wording: str) -> None:
    """Refuse, before anything is rolled, a wording from which no aspect could be made."""
    new_id(wording)


def _is_among(aspect: Aspect, others: Iterable[Aspect]) -> bool:
    """An aspect with no letters has no id, and cannot be told from another such."""
    return not aspect.id or any(spelling(each.name) == spelling(aspect.name) for each in others)


def fixed_aspect(name: str, side: Side, on: str = "") -> Aspect:
    """One that is part of a character, unit or place. It is never recorded."""
    return Aspect(id=slug(name), name=name, scope=Scope.FIXED, side=side, on=on)


def consequence_aspect(who: Character, text: str, taken: Container[str]) -> Aspect:
    """A consequence is an aspect, with one free invoke for the other side."""
    id = new_id(text if slug(text) else "consequence", taken)
    side = who.side.other
    return Aspect(id=id, name=text, scope=Scope.CONSEQUENCE, side=side, invokes=1, on=who.id)


def make_aspect(
    referee: Referee,
    name: str,
    scope: Scope,
    side: Side,
    invokes: int,
    *,
    on: str = "",
    holder: str = "",
    skill: str = "",
    obstacle: bool = False,
) -> Aspect:
    """Record a new aspect in the fight, under an id that is free."""
    taken = referee.fight.aspects | referee.game.world.aspects.aspects
    aspect = Aspect(
        id=new_id(name, taken),
        name=name,
        scope=scope,
        side=side,
        invokes=invokes,
        on=on,
        holder=holder,
        skill=skill,
        obstacle=obstacle,
    )
    referee.record(AspectMade(aspect=aspect))
    return aspect


def award_advantage(
    referee: Referee,
    who: Character,
    name: str,
    invokes: int = 1,
    *,
    zone: str | None = None,
    skill: str = "",
) -> None:
    """A minor advantage that a rule or stunt gives, or boosts where there are none."""
    if referee.game.campaign.options.conflict_advantages is Advantages.FOCUS_ONLY:
        referee.give_boost(who.id, invokes)
    elif zone is not None:
        make_aspect(referee, name, Scope.MINOR, who.side, invokes, on=zone)
    else:
        make_aspect(
            referee, name, Scope.MINOR, who.side, invokes, on=who.id, holder=who.id, skill=skill
        )


def set_invokes(referee: Referee, aspect: Aspect, invokes: int) -> None:
    """Change its free invokes, in the fight or the campaign, whichever holds it."""
    if aspect.doom and not invokes:
        remove_aspect(referee, aspect)
    elif aspect.scope is Scope.CAMPAIGN:
        changed = InvokesChanged(aspect=aspect.id, name=aspect.name, invokes=invokes)
        referee.game.world.aspects.record(changed)
    else:
        referee.record(AspectDrawnOn(aspect=aspect.id, name=aspect.name, invokes=invokes))


def remove_aspect(referee: Referee, aspect: Aspect) -> None:
    """Take it from the fight or the campaign, whichever holds it."""
    if aspect.scope is Scope.CAMPAIGN:
        referee.game.world.aspects.erase(aspect)
    else:
        referee.record(AspectGone(aspect=aspect.id, name=aspect.name))


def hidden_by(referee: Referee, aspects: Iterable[Aspect]) -> Skill | None:
    """The skill of the latest of these that hides someone. With `powers` on, it defends them."""
    skills = [Skill(each.skill) for each in aspects if each.skill in HIDING_SKILLS]
    return skills[-1] if skills and powers_are_on(referee.game) else None


def burnable(referee: Referee) -> list[Aspect]:
    """The mission and campaign aspects on which the Stronghold has a free invoke."""
    return [
        aspect
        for aspect in (*referee.fight.aspects.values(), *_campaign_aspects(referee))
        if aspect.scope in BURNABLE and aspect.side is Side.STRONGHOLD and aspect.invokes
    ]


def _campaign_aspects(referee: Referee) -> Iterable[Aspect]:
    return referee.game.world.aspects.aspects.values()


def _fixed_aspects(referee: Referee) -> Iterator[Aspect]:
    for who in referee.fight.standing():
        for name in (who.form or who).aspects:
            yield fixed_aspect(name, who.side, on=who.id)
    for zone in referee.fight.zones.values():
        for name in zone.obstacles:
            yield fixed_aspect(name, Side.AUTARCH, on=zone.id)
    for name in referee.game.stronghold.aspects.values():
        yield fixed_aspect(name, Side.STRONGHOLD)
    yield from referee.more_aspects()
