"""The words for each exchange of a battle between forces in which something changed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from warlog.domain.core.english import listed, possessive
from warlog.domain.encounters.warfare.mechanics.losses import ROUTED
from warlog.domain.encounters.warfare.pieces import Post, Unit, roll_call
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.model.fate.terms import Side
from warlog.projections.accounts.field import Names
from warlog.projections.accounts.words import clauses, number, quoted
from warlog.projections.encounters.warfare.account.record import MARCHED_OFF, Incident, Loss, Record
from warlog.projections.fate.account import Harm


class Exchanges:
    """Strikes are summed, and only breaks, wounds, comings and goings are told one by one."""

    def __init__(self, record: Record, harms: Sequence[Harm], war: Warfare, names: Names) -> None:
        self.record = record
        self.harms = harms
        self.war = war
        self.names = names
        self.losses = [loss for loss in record.losses if loss.unit.force in war.forces]
        self.breaks = [loss for loss in self.losses if self._broke_its_force(loss)]
        """The losses that left a force with no units."""

    def told(self) -> dict[str, list[str]]:
        """The sentences of each, under its label."""
        happenings: list[Loss | Harm | Incident] = [*self.losses, *self.harms]
        exchanges = sorted({each.exchange for each in [*happenings, *self.record.incidents]})
        return {f"Exchange {n}" if n else "Beforehand": list(self._one(n)) for n in exchanges}

    def side_of(self, unit: Unit) -> Side | None:
        force = self.war.forces.get(unit.force)
        return force.side if force else None

    def is_a_beast(self, loss: Loss) -> bool:
        return self.war.forces[loss.unit.force].post is Post.BEAST

    def actor(self, commander: str) -> str:
        """A novice is nobody, so a force under one goes by its first commander."""
        if commander in self.record.novices:
            return f"{self.whose(commander)} force"
        return self.names(commander)

    def whose(self, commander: str) -> str:
        return possessive(self.names(self.record.novices.get(commander, commander)))

    def force(self, loss: Loss) -> str:
        """`Galya's infantry`, or `Galya's force` if it was mixed."""
        if self.is_a_beast(loss):
            return self.names(loss.commander)
        kinds = {unit.name for unit in self.war.units.values() if unit.force == loss.unit.force}
        return f"{self.whose(loss.commander)} {troops(kinds)}"

    def harm(self, harm: Harm) -> str:
        who = self.names(harm.who)
        by = "a novice" if harm.by in self.record.novices else harm.by and self.names(harm.by)
        if harm.who == self.war.rampart_id:
            who = f"the {who.lower()}"
            if harm.fell:
                return f"{by} brought down {who}" if by else f"{who} fell"
        return harm.worded(who, by)

    def _broke_its_force(self, loss: Loss) -> bool:
        force = self.war.forces[loss.unit.force]
        is_its_last = loss is [each for each in self.losses if each.unit.force == force.id][-1]
        is_latest = self.record.latest_losses.get(loss.commander) is loss
        return is_its_last and is_latest and not self.war.units_of(force)

    def _one(self, exchange: int) -> Iterator[str]:
        losses = [each for each in self.losses if each.exchange == exchange]
        losses = [each for each in losses if not self.is_a_beast(each)]
        theirs = [each for each in losses if self.side_of(each.unit) is Side.AUTARCH]
        yield self._kills([each for each in theirs if each.by])
        yield self._toll([each for each in losses if not (each.by and each in theirs)])
        if aspects := dict.fromkeys(each.aspect for each in losses if each.aspect):
            yield f"{quoted(aspects)} made the difference"
        broken = [each for each in losses if each in self.breaks]
        harms = [each for each in self.harms if each.exchange == exchange]
        yield clauses(self._break(loss, harms) for loss in broken)
        routed = {loss.commander for loss in broken}
        rest = [each for each in harms if not (each.who in routed and _is_of_a_rout(each))]
        yield self._harms([each for each in rest if each.who not in self.record.novices])
        incidents = [each for each in self.record.incidents if each.exchange == exchange]
        yield clauses(dict.fromkeys(map(self._incident, incidents)))

    def _harms(self, harms: Sequence[Harm]) -> str:
        """Those who fell to nobody's blow are told together."""
        fallen = [each for each in harms if each.fell and not each.by]
        fallen = [each for each in fallen if each.who != self.war.rampart_id]
        if len(fallen) <= 1:
            return clauses(map(self.harm, harms))
        others = [self.harm(each) for each in harms if each not in fallen]
        return clauses([*others, f"{self.names(*(each.who for each in fallen))} were taken out"])

    def _kills(self, losses: Sequence[Loss]) -> str:
        """`Tam destroyed two of Galya's infantry, and Mira one of Lev's cavalry`."""
        tallies: dict[str, Counter[str]] = {}
        for loss in losses:
            victim = f"{self.whose(loss.commander)} {loss.unit.name.lower()}"
            tallies.setdefault(self.actor(loss.by), Counter())[victim] += 1
        strikers: dict[str, list[str]] = {}
        for who, tally in tallies.items():
            victims = listed(f"{number(count)} of {victim}" for victim, count in tally.items())
            strikers.setdefault(victims, []).append(who)
        parts: list[str] = []
        for victims, everyone in strikers.items():
            each = " each" if len(everyone) > 1 else ""
            verb = "" if parts else " destroyed"
            parts.append(f"{listed(everyone)}{each}{verb} {victims}")
        return clauses(parts)

    def _toll(self, losses: Sequence[Loss]) -> str:
        """`Mira lost 1 militia to Galya, and Tam lost 2 infantry to Lev`."""
        tolls: dict[str, list[Loss]] = {}
        for loss in losses:
            tolls.setdefault(self.actor(loss.commander), []).append(loss)
        return clauses(
            f"{who} lost {roll_call(loss.unit for loss in own)}{self._to(own)}"
            for who, own in tolls.items()
        )

    def _to(self, losses: Sequence[Loss]) -> str:
        if not all(loss.by for loss in losses):
            return ""
        return f" to {listed(dict.fromkeys(self.actor(loss.by) for loss in losses))}"

    def _break(self, loss: Loss, harms: Iterable[Harm]) -> str:
        where = place(self.war, loss.zone)
        text = f"{self.force(loss)} broke{f' at {where}' if where else ''}"
        if loss.commander in self.record.novices:
            return text
        if any(each.fell and each.who == loss.commander and not each.by for each in harms):
            return f"{text}, which put {self.names(loss.commander)} out of the battle"
        return text

    def _incident(self, incident: Incident) -> str:
        who = self.actor(incident.who)
        force = self.war.own_force(incident.who)
        if incident.verb == MARCHED_OFF and force and force.post is not Post.BEAST:
            units = roll_call(self.war.units_of(force))
            return f"{who} {MARCHED_OFF} with {units}" if units else f"{who} {MARCHED_OFF}"
        if [unit.name for unit in incident.units] == [who]:
            return f"{who} took the field"
        return f"{who} {incident.verb} {roll_call(incident.units)}".strip()


def troops(kinds: set[str]) -> str:
    """`infantry`, or `force` if they are of several kinds."""
    return min(kinds).lower() if len(kinds) == 1 else "force"


def place(war: Warfare, zone: str) -> str:
    """`the Ford`, or nothing for a zone without a name."""
    name = war.zones[zone].name if zone in war.zones else ""
    return f"the {name.removeprefix('The ').removeprefix('the ')}" if name else ""


def _is_of_a_rout(harm: Harm) -> bool:
    """Whether telling that the force broke has told this too."""
    return not harm.by and (harm.fell or harm.wounds == (ROUTED,))
