"""Deep Cover, Inside Job, Disable Alarm, the Orb of Scrying and Trapmaster."""

from collections.abc import Iterator
from typing import Annotated, Self

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find, new_id
from warlog.domain.core.values import Name
from warlog.domain.encounters.infiltration.events import (
    AccessGained,
    AlarmDisabled,
    Halted,
    ZoneScried,
)
from warlog.domain.encounters.infiltration.patrols import acts_from
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.encounters.infiltration.suspicion import alert
from warlog.domain.fate.actions.advantages import (
    EASIER_BY,
    UsingSkill,
    best_skill,
    free_invokes_for,
)
from warlog.domain.fate.actions.bases import Checking
from warlog.domain.fate.aspects import make_aspect, remove_aspect
from warlog.domain.fate.checks.rolling import Attempt, open_check
from warlog.domain.fate.handlers import Settled, Use
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import special
from warlog.domain.fate.stunts.paying import pay
from warlog.domain.fate.tasks import Sequel, sequel
from warlog.domain.fate.zones import find_zone, neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Action, Outcome
from warlog.domain.model.fate.terms import Skill
from warlog.domain.rules.commands import Command, Offer

InTheHouse = Referee[Infiltration]

SCRYING = "scrying"
_OF_A_MOVE = ("leave", "step", "barge")


def is_deniable(referee: InTheHouse, hero: Character) -> bool:
    return special(referee, hero, "deep-cover") is not None


def captured(referee: InTheHouse, hero: Character) -> None:
    if cover := special(referee, hero, "deep-cover"):
        pay(referee, hero.id, cover)
        blame = f"Another faction is blamed for {possessive(hero.name)} deed"
        referee.game.world.aspects.grant(hero.side, 1, blame)


def guards_posted(referee: InTheHouse) -> None:
    """An orb starts on a zone picked by chance, which its holder may change."""
    fight = referee.fight
    for guard in fight.guards:
        if special(referee, guard, "orb") and guard.id not in fight.scried:
            zone = referee.game.dice.shuffle().choice(list(fight.house))
            referee.record(ZoneScried(who=guard.id, zone=zone))


def halts_on_entering(referee: InTheHouse, hero: Character) -> bool:
    """An orb may see the hero, and a trap ends their move."""
    fight = referee.fight
    for guard in fight.guards:
        if fight.scried.get(guard.id) == hero.zone and not fight.has_access(hero, hero.zone):
            referee.then(sequel(SCRYING, hero.id, guard.id))
    if trap := trap_in(fight, hero.zone):
        rest = [t for t in referee.agenda if not (t.who == hero.id and _is_of_a_move(t))]
        if rest != referee.agenda:
            referee.agenda[:] = rest
            referee.record(Halted(who=hero.id, trap=trap.name))
    return trap is not None


def trap_in(fight: Infiltration, zone: str) -> Aspect | None:
    """No other aspect of a conflict has the scope of a scene."""
    traps = (a for a in fight.aspects.values() if a.scope is Scope.SCENE and a.on == zone)
    return next(traps, None)


def _is_of_a_move(task: object) -> bool:
    return isinstance(task, Sequel) and task.key in _OF_A_MOVE


def inside_job(referee: InTheHouse, use: Use) -> None:
    fight, ours = referee.fight, _cover_stories(referee, use.who)
    if len(use.target) != 2:
        raise Refused(f"{use.stunt.name} takes a campaign aspect to burn, and then a zone.")
    aspect = find(use.target[0], ours, f"campaign aspect of the {use.who.side.label}")
    zone = find_zone(use.target[1], fight.house)
    if fight.has_access(use.who, zone.id):
        raise Refused(f"{use.who.name} already has access to {zone.title}.")
    pay(referee, use.who.id, use.stunt)
    remove_aspect(referee, aspect)
    referee.record(AccessGained(who=use.who.id, zone=zone.id))


def places_to_belong(referee: InTheHouse, use: Use) -> Iterator[tuple[str, ...]]:
    fight = referee.fight
    zones = [zone for zone in fight.unresolved if not fight.has_access(use.who, zone)]
    yield from list(zip(_cover_stories(referee, use.who), zones, strict=False))[:1]


def _cover_stories(referee: InTheHouse, who: Character) -> dict[str, Aspect]:
    return {a.id: a for a in referee.game.world.aspects.in_slots if a.side is who.side and who.ours}


def point_the_orb(referee: InTheHouse, use: Use) -> None:
    if not (referee.fight.untouched and use.target) or use.who.ours:
        raise Refused(f"The {use.stunt.name} is given a zone to watch, before the first turn.")
    zone = find_zone(" ".join(use.target), referee.fight.house)
    referee.record(ZoneScried(who=use.who.id, zone=zone.id))


def zones_to_watch(referee: InTheHouse, use: Use) -> Iterator[tuple[str, ...]]:
    if referee.fight.untouched and not use.who.ours:
        yield from ((zone,) for zone in list(referee.fight.security)[:1])


def under_the_orb(referee: InTheHouse, task: Sequel) -> None:
    hero, holder = referee[task.who], referee[task.about[0]]
    if not (hero.out or referee.fight.is_alerted(holder)):
        attempt, doing = Attempt(hero, Skill.STEALTH), "tries to evade the Orb of Scrying"
        open_check(
            referee, SCRYING, Action.OVERCOME, doing, attempt, referee.difficulty, about=task.about
        )


def resolve_scrying(referee: InTheHouse, settled: Settled) -> None:
    if not settled.succeeded:
        alert(referee.fight, [referee[settled.check.about[0]]], "by the Orb of Scrying")


class Disable(
    Checking[InTheHouse], words="infiltration disable", example="infiltration disable --ok"
):
    """With Disable Alarm, remove the alarm in the hero's zone: Thievery against the difficulty."""

    def run(self, referee: InTheHouse) -> None:
        who = referee.acting
        if not (stunt := special(referee, who, "disable-alarm")):
            raise Refused(f"That takes the stunt Disable Alarm, which {who.name} lacks.")
        if who.zone not in referee.fight.alarms:
            raise Refused(f"There is no alarm in {referee.fight.place_name(who.zone)}.")
        pay(referee, who.id, stunt)
        sides, doing = (Attempt(who, Skill.THIEVERY), referee.difficulty), "works on the alarm"
        open_check(referee, "disable", Action.OVERCOME, doing, *sides, self, about=(who.zone,))

    @classmethod
    def offers(cls, referee: InTheHouse) -> Iterator[Offer]:
        who = referee.acting
        if who.ours and who.zone in referee.fight.alarms and special(referee, who, "disable-alarm"):
            yield Offer(cls(), f"{who.name} disables the alarm, against {referee.difficulty}")


def resolve_disabling(referee: InTheHouse, settled: Settled) -> None:
    if settled.succeeded:
        referee.record(AlarmDisabled(zone=settled.check.about[0]))


def disable_alarm(referee: InTheHouse, use: Use) -> None:
    Disable(who=use.who.id).perform(referee)


class LayTrap(
    Checking[InTheHouse], words="infiltration trap", example="infiltration trap Tripwires --ok"
):
    """With Trapmaster, lay a trap in the guard's zone. It ends the move of any hero who enters."""

    text: Annotated[Name, Argument(Takes.TEXT, "The aspect.")] = "Trap"
    skill: UsingSkill = None

    def run(self, referee: InTheHouse) -> Self:
        who = referee.acting
        if who.ours or not (stunt := special(referee, who, "trapmaster")):
            raise Refused(f"That takes a guard with the stunt Trapmaster, and {who.name} is none.")
        new_id(self.text)
        pay(referee, who.id, stunt)
        skill, doing = self.skill or best_skill(who), f'lays the trap "{self.text}"'
        sides = Attempt(who, skill), referee.difficulty - EASIER_BY
        open_check(referee, "trap", Action.CREATE, doing, *sides, self, about=(self.text, who.zone))
        return self.but(skill=skill)

    @classmethod
    def offers(cls, referee: InTheHouse) -> Iterator[Offer]:
        who = referee.acting
        able = not who.ours and special(referee, who, "trapmaster")
        if able and not trap_in(referee.fight, acts_from(referee.fight, who)):
            yield Offer(cls(), f"{who.name} lays a trap, against {referee.difficulty - EASIER_BY}")


def resolve_trap(referee: InTheHouse, settled: Settled) -> None:
    (text, zone), actor = settled.check.about, settled.check.actor
    if invokes := free_invokes_for(settled.outcome):
        make_aspect(referee, text, Scope.SCENE, actor.side, invokes, on=zone)
    elif settled.outcome is Outcome.TIE:
        referee.give_boost(actor.who)


def trapmaster(referee: InTheHouse, use: Use) -> None:
    text = {"text": " ".join(use.target)} if use.target else {}
    LayTrap.read({"who": use.who.id, **text}).perform(referee)


class Disarm(
    Checking[InTheHouse], words="infiltration disarm", example="infiltration disarm tripwires --ok"
):
    """Remove a trap in the hero's zone or next door: Thievery against the difficulty."""

    trap: Annotated[str, Argument(Takes.ASPECT, "The trap.")]

    def run(self, referee: InTheHouse) -> Self:
        who = referee.acting
        trap = find(self.trap, _traps_near(referee.fight, who), "trap within a hero's reach")
        sides, doing = (Attempt(who, Skill.THIEVERY), referee.difficulty), f'works on "{trap.name}"'
        # Its outcome is that of removing any other aspect.
        open_check(referee, "removal", Action.OVERCOME, doing, *sides, self, about=(trap.id,))
        return self.but(trap=trap.id)

    @classmethod
    def offers(cls, referee: InTheHouse) -> Iterator[Offer]:
        who = referee.acting
        for trap in _traps_near(referee.fight, who).values():
            summary = f'{who.name} disarms "{trap.name}", against {referee.difficulty}'
            yield Offer(cls(trap=trap.id), summary)


def _traps_near(fight: Infiltration, who: Character) -> dict[str, Aspect]:
    zones = [who.zone, *neighbours(fight.zones, who.zone)] if who.ours else []
    return {trap.id: trap for zone in zones if (trap := trap_in(fight, zone))}


COMMANDS: list[type[Command]] = [Disable, Disarm, LayTrap]
