"""The check that follows every spending of mana, and the lasting harm when it fails."""

from collections import Counter

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import member
from warlog.domain.core.tally import Tally
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.events import AgendaLeft
from warlog.domain.fate.handlers import Settled
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.tasks import Scorch, Sequel
from warlog.domain.model.campaign.aspects import InvokesChanged
from warlog.domain.model.characters.stunts import Gift, granted
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.regions.region import Region
from warlog.domain.model.stronghold.developments import Drawn
from warlog.domain.model.stronghold.resources import Amounts, Resource

BACKLASH = "backlash"


def check_backlash(referee: Referee, task: Sequel) -> None:
    """The caster checks Channeling against the mana spent. The Autarch never has to."""
    caster = referee[task.who]
    mana = int(task.about[0])
    if not granted(referee.game.book, caster.stunts, Gift.NO_BACKLASH):
        attempt = Attempt(caster, Skill.CHANNELING, drawn=Drawn.BACKLASH)
        open_check(referee, BACKLASH, Action.OVERCOME, f"holds back {mana} mana", attempt, mana)


def resolve_backlash(referee: Referee, settled: Settled) -> None:
    """A failure scorches the region that the caster is bound to."""
    who = settled.check.actor.who
    if not settled.succeeded and referee[who].bound_to:
        referee.then(Scorch(task="scorch", who=who, deficit=-settled.check.margin))


def scorch(
    referee: Referee, task: Scorch, takes: Tally | None = None, wording: str | None = None
) -> None:
    """The caster's region loses the deficit from its yield, for good, and is scarred."""
    caster = referee[task.who]
    region = referee.game.world.regions[caster.bound_to]
    owed = min(task.deficit, region.yields.total)
    left = _less_those_named(region, owed, takes) if takes else _less_the_richest(region, owed)
    _strike_off(referee, task)
    region.change_yield(left, f"{caster.name}'s backlash")
    _scar(referee, region, wording or f"Backlash over {region.name}")


def _less_those_named(region: Region, owed: int, takes: Tally) -> Amounts:
    if takes.total != owed or any(count < 0 for _, count in takes):
        raise Refused(
            f"The backlash takes {owed} from {region.name}, which yields {region.yields}."
        )
    left = Counter(dict(region.yields.items()))
    for name, count in takes:
        left[member(name, Resource, "resource")] -= count
    if any(count < 0 for count in left.values()):
        raise Refused(f"{region.name} yields only {region.yields}.")
    return Amounts.of(left)


def _less_the_richest(region: Region, owed: int) -> Amounts:
    left = Counter(dict(region.yields.items()))
    for _ in range(owed):
        [(richest, _)] = left.most_common(1)
        left[richest] -= 1
    return Amounts.of(left)


def _strike_off(referee: Referee, task: Scorch) -> None:
    """At once, since a fight that ends lands any backlash that is still on its agenda."""
    waiting = list(referee.fight.agenda)
    if task in waiting:
        waiting.remove(task)
        referee.record(AgendaLeft(agenda=tuple(waiting)))


def _scar(referee: Referee, region: Region, wording: str) -> None:
    """The Autarch gains a free invoke on the region's campaign aspect, new or old."""
    aspects = referee.game.world.aspects
    scar = next((each for each in aspects.aspects.values() if each.on == region.id), None)
    if scar:
        aspects.record(InvokesChanged(aspect=scar.id, name=scar.name, invokes=scar.invokes + 1))
    else:
        aspects.add(wording, Side.AUTARCH, 1, on=region.id)
