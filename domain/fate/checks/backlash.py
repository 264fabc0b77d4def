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
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.fate.terms import Side, Skill
from warlog.domain.model.stronghold.developments import Drawn
from warlog.domain.model.stronghold.resources import Amounts, Resource

BACKLASH = "backlash"


def check_backlash(referee: Referee, task: Sequel) -> None:
    caster, mana = referee[task.who], int(task.about[0])
    if caster.block != THE_AUTARCH:
        attempt = Attempt(caster, Skill.CHANNELING, drawn=Drawn.BACKLASH)
        open_check(referee, BACKLASH, Action.OVERCOME, f"holds back {mana} mana", attempt, mana)


def resolve_backlash(referee: Referee, settled: Settled) -> None:
    who = settled.check.actor.who
    if not settled.succeeded and referee[who].bound_to:
        referee.then(Scorch(task="scorch", who=who, deficit=-settled.check.margin))


def scorch(
    referee: Referee, task: Scorch, takes: Tally | None = None, wording: str | None = None
) -> None:
    world, caster = referee.game.world, referee[task.who]
    region = world.regions[caster.bound_to]
    left, owed = Counter(dict(region.yields.items())), min(task.deficit, region.yields.total)
    if takes and (takes.total != owed or min(count for _, count in takes) < 0):
        raise Refused(
            f"The backlash takes {owed} from {region.name}, which yields {region.yields}."
        )
    for name, count in takes or ():
        left[member(name, Resource, "resource")] -= count
    for _ in range(0 if takes else owed):
        left[left.most_common(1)[0][0]] -= 1
    if min(left.values(), default=0) < 0:
        raise Refused(f"{region.name} yields only {region.yields}.")
    if task in (waiting := list(referee.fight.agenda)):
        # Struck off at once, since a fight that ends lands any backlash that still waits.
        waiting.remove(task)
        referee.record(AgendaLeft(agenda=tuple(waiting)))
    region.change_yield(Amounts.of(left), f"{caster.name}'s backlash")
    if scar := next(
        (each for each in world.aspects.aspects.values() if each.on == region.id), None
    ):
        world.aspects.record(
            InvokesChanged(aspect=scar.id, name=scar.name, invokes=scar.invokes + 1)
        )
    else:
        world.aspects.add(wording or f"Backlash over {region.name}", Side.AUTARCH, 1, on=region.id)
