"""The named foes' one-off powers that belong to no single conflict."""

from collections.abc import Iterator

from warlog.domain.core.english import either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import called, new_id
from warlog.domain.fate.actions.advantages import EASIER_BY, free_invokes_for
from warlog.domain.fate.actions.bases import may_act, take_turn, use_action
from warlog.domain.fate.aspects import all_aspects, make_aspect, require_nameable, set_invokes
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.events import AspectForfeited, AspectMade, TurnUsed
from warlog.domain.fate.handlers import Settled, Target, Use
from warlog.domain.fate.mechanics.attacks import range_to
from warlog.domain.fate.mechanics.movement import zone_meant
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.tasks import Sequel
from warlog.domain.model.campaign.aspects import AspectWritten
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Outcome
from warlog.domain.model.fate.terms import Skill

DOOM = "doom"
VINES = "vines"
"""Each is the key of a power, and the purpose of its check."""
SHARED_PAIN = "shared-pain"


def speak_doom(referee: Referee, use: Use) -> None:
    """Secret of Annihilation: Lore against the Will of someone in sight."""
    who = take_turn(referee, use.who.id)
    target, wording = _doomed(referee, use)
    if target.side is who.side:
        raise Refused(f"{target.name} is on {possessive(who.name)} own side.")
    if not _sees(referee, who, target):
        raise Refused(f"{who.name} has no line of sight to {target.name}.")
    wording = wording or f"{target.name} Has Heard the {use.stunt.name}"
    require_nameable(wording)
    use_action(referee)
    pay(referee, who.id, use.stunt)
    doing = f"dooms {target.name}"
    attempt = Attempt(who, Skill.LORE)
    defence = Attempt(target, Skill.WILL)
    open_check(referee, DOOM, Action.OVERCOME, doing, attempt, defence, about=(wording,))


def _doomed(referee: Referee, use: Use) -> tuple[Character, str]:
    """The words are a name, which the aspect's wording may follow."""
    if not use.target:
        enemies = either(each.name for each in referee.fight.standing(use.who.side.other))
        raise Refused(f"Say whom {use.stunt.name} is for: {enemies}.")
    whole = " ".join(use.target)
    if called(whole, referee.fight.characters):
        return referee.find(whole), ""
    name, *wording = use.target
    return referee.find(name), " ".join(wording)


def _sees(referee: Referee, who: Character, target: Character) -> bool:
    return range_to(referee, who, target, Skill.MARKSMANSHIP) is not None


def weakest_will_in_sight(referee: Referee, use: Use) -> Iterator[Target]:
    who = use.who
    if may_act(referee) and referee.fight.actor == who.id:
        enemies = referee.fight.standing(who.side.other)
        seen = [each for each in enemies if _sees(referee, who, each)]
        for target in sorted(seen, key=lambda each: each.rank(Skill.WILL))[:1]:
            yield (target.id,)


def resolve_doom(referee: Referee, settled: Settled) -> None:
    """Each shift is a free invoke on the target's doom, which outlasts the mission."""
    check = settled.check
    if check.margin <= 0:
        return
    aspects = all_aspects(referee)
    target = check.opposition.who
    for aspect in aspects.values():
        if aspect.doom and aspect.on == target:
            set_invokes(referee, aspect, aspect.invokes + check.margin)
            return
    [wording] = check.about
    doom = Aspect(
        id=new_id(wording, aspects),
        name=wording,
        scope=Scope.CAMPAIGN,
        side=check.actor.side,
        invokes=check.margin,
        on=target,
        doom=True,
    )
    if target in referee.game.world.heroes:
        referee.game.world.aspects.record(AspectWritten(aspect=doom))
    else:
        # Someone with no sheet is not met again after this fight.
        referee.record(AspectMade(aspect=doom.but(scope=Scope.FIXED)))


def grow_vines(referee: Referee, use: Use) -> None:
    """Grappling Vines: a try for an obstacle in any zone, just before the action or just after."""
    fight = referee.fight
    who = use.who
    has_just_acted = fight.last_turn is not None and fight.last_turn.who == who.id
    if fight.actor == who.id or not has_just_acted:
        who = take_turn(referee, who.id)
        referee.record(TurnUsed(turn=referee.turn))
    if fight.zones and not use.target:
        raise Refused(f"Say which zone {use.stunt.name} is for, as X,Y or by who is in it.")
    zone = zone_meant(referee, " ".join(use.target)) if fight.zones else ""
    pay(referee, who.id, use.stunt)
    doing = f"calls up vines at {fight.place_name(zone)}" if zone else "calls up vines"
    attempt = Attempt(who, Skill.CHANNELING)
    against = referee.difficulty - EASIER_BY
    about = (use.stunt.name, zone)
    open_check(referee, VINES, Action.CREATE, doing, attempt, against, about=about)


def own_zone(referee: Referee, use: Use) -> Iterator[Target]:
    """Vines are suggested where they would slow those who close in."""
    if may_act(referee) and referee.fight.actor == use.who.id:
        yield (use.who.zone,) if referee.fight.zones else ()


def resolve_vines(referee: Referee, settled: Settled) -> None:
    """As for a foe's minor advantage: free invokes on success, and a boost on a tie."""
    name, zone = settled.check.about
    actor = settled.check.actor
    if invokes := free_invokes_for(settled.outcome):
        make_aspect(
            referee,
            name,
            Scope.MINOR,
            actor.side,
            invokes,
            on=zone,
            holder=actor.who,
            obstacle=True,
        )
    elif settled.outcome is Outcome.TIE:
        referee.give_boost(actor.who)


def share_the_pain(referee: Referee, task: Sequel) -> None:
    """Share My Pain: a severe consequence, from any cause, also costs the hero an aspect."""
    for foe in referee.fight.standing(referee[task.who].side.other):
        if power := special(referee, foe, SHARED_PAIN):
            referee.record(AspectForfeited(who=task.who, foe=foe.id, power=power.name))
            return
