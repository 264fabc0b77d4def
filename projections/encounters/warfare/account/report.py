"""The words for a battle between forces: who stood where, what decided it, and who did most."""

from collections import Counter
from collections.abc import Iterator, Sequence

from warlog.domain.core.english import capital, listed, possessive
from warlog.domain.encounters.warfare.pieces import Post, Unit, roll_call
from warlog.domain.encounters.warfare.state import STRATEGIC_ZONE, Warfare
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.missions.end_encounter import SETTLED_AT_THE_TABLE
from warlog.projections.accounts import field
from warlog.projections.accounts.encounters import EncounterAccount, Feat
from warlog.projections.accounts.field import Names, when
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import number, ordinal, paragraph, sentence, so_many
from warlog.projections.encounters.warfare.account.exchanges import Exchanges, place, troops
from warlog.projections.encounters.warfare.account.record import Loss, Record
from warlog.projections.fate.account import Harm
from warlog.projections.maps import Map
from warlog.projections.page import Paragraph, Table

_MOST_BREAKS = 3


class Report:
    """Made from the record and from the battle as it stands."""

    def __init__(self, record: Record, harms: Sequence[Harm], war: Warfare, names: Names) -> None:
        self.record = record
        self.harms = harms
        self.war = war
        self.names = names
        self.kills = Counter(loss.by for loss in record.losses if loss.by)
        self.exchanges = Exchanges(record, harms, war, names)

    def write(self, account: EncounterAccount, map: Map | None) -> None:
        """Fill in the account. `map` is the latest."""
        ending = self._ending()
        account.sides = sentence(self._sides())
        account.turning_point = field.in_brief([self._breach(), self._collapse(), ending])
        account.standout = sentence(self._standout())
        account.feats += self._feats()
        account.course = [
            Table(("Side", "Commander", "Led", "Lost"), list(self._rows())),
            *field.opening_map(self.record.opening),
            field.timeline(self.exchanges.told()),
            Paragraph(paragraph([ending])),
            *field.closing_map(map, self.record.opening, over=self.war.over),
        ]

    def _units(self, side: Side) -> list[Unit]:
        return [each for each in self.war.units.values() if self.exchanges.side_of(each) is side]

    def _side(self, side: Side) -> str:
        return self.names.side(ours=side is Side.STRONGHOLD)

    def _sides(self) -> str:
        war = self.war
        ours = self._units(Side.STRONGHOLD)
        theirs = self._units(Side.AUTARCH)
        if not (ours and theirs):
            return ""
        forces = [war.forces[id] for id in dict.fromkeys(unit.force for unit in ours)]
        leaders = [force.id for force in forces if force.post is not Post.DETACHMENT]
        who = self.names(*leaders) or self.names.us
        sides = f"{who} led {so_many(len(ours), 'unit')} against {number(len(theirs))}"
        if war.rampart_id:
            walls = war.characters[war.rampart_id].name.lower()
            is_ours = war.defender is Side.STRONGHOLD
            return f"{sides}, from a {walls}" if is_ours else f"{sides} and a {walls}"
        return f"{sides}, in a running of the gauntlet" if war.gauntlet else sides

    def _rows(self) -> Iterator[tuple[str, ...]]:
        war = self.war
        for side in Side:
            for force in war.forces.values():
                lost = war.losses_of(force)
                led = [unit for unit in war.units.values() if unit.force == force.id]
                if force.side is side and led:
                    who = self.names(force.id)
                    losses = "all" if led == lost else roll_call(lost) or "none"
                    units = "fought alone" if force.post is Post.BEAST else roll_call(led)
                    if force.post is Post.BEAST and lost:
                        losses = "taken out"
                    yield capital(self._side(side)), who, units, losses

    def _breach(self) -> str:
        for harm in self.harms:
            if harm.fell and harm.who == self.war.rampart_id:
                return f"{self.exchanges.harm(harm)}{when(harm.exchange, 'exchange')}"
        return ""

    def _collapse(self) -> str:
        """How the loser's forces broke, one after another. While it runs, anyone's."""
        war = self.war
        winner = None if war.won is None else Side.STRONGHOLD if war.won else Side.AUTARCH
        breaks = [
            loss
            for loss in self.exchanges.breaks
            if self.exchanges.side_of(loss.unit) is not winner and loss.exchange
        ][-_MOST_BREAKS:]
        last = None
        if breaks and winner and not war.afield(winner.other) and not self._withdrew(winner.other):
            last = breaks.pop()
        by_exchange: dict[int, list[str]] = {}
        for loss in breaks:
            by_exchange.setdefault(loss.exchange, []).append(self.exchanges.force(loss))
        parts: list[str] = []
        for exchange, forces in by_exchange.items():
            how = f" in the {ordinal(exchange)}" if parts else f" broke{when(exchange, 'exchange')}"
            parts.append(f"{listed(forces)}{how}")
        if last is None:
            return listed(parts)
        if not parts:
            return f"{self._last_stand(last)}{when(last.exchange, 'exchange')}"
        then = "soon after" if last.exchange in by_exchange else f"in the {ordinal(last.exchange)}"
        return f"{listed(parts)}, and {self._last_stand(last)} {then}"

    def _last_stand(self, loss: Loss) -> str:
        if self.exchanges.is_a_beast(loss):
            return f"{self.names(loss.commander)} fell"
        return f"{self.exchanges.whose(loss.commander)} last {loss.unit.name.lower()} fell"

    def _withdrew(self, side: Side) -> bool:
        return any(force.left_by for force in self.war.forces.values() if force.side is side)

    def _ending(self) -> str:
        """It is empty if the loser fought to the last unit, as the losses tell that."""
        war = self.war
        how = self.record.ending
        now = when(war.exchange, "exchange")
        if how == SETTLED_AT_THE_TABLE:
            return f"{field.SETTLED}{now}"
        if war.won is None:
            return ""
        winner = Side.STRONGHOLD if war.won else Side.AUTARCH
        loser = self._side(winner.other)
        left = [unit for unit in self._units(winner.other) if not unit.lost]
        if how.endswith("gives up"):
            return f"{loser} gave up, with {so_many(len(left), 'unit')} left"
        if "gauntlet" in how:
            return f"{self._side(winner)} broke through to the far end{now}"
        if "strategic zone" in how:
            there = war.forces_in(STRATEGIC_ZONE)
            holders = listed(self.exchanges.actor(force.commander) for force in there)
            goal = place(war, STRATEGIC_ZONE) or "the strategic zone"
            return f"{holders} held {goal} at the end of the {ordinal(war.exchange - 1)} exchange"
        if self._withdrew(winner.other):
            return f"{loser} quit the field with {so_many(len(left), 'unit')}"
        return "" if self.exchanges.breaks else f"{loser} had no units to fight with"

    def _standout(self) -> str:
        """Of the Stronghold's commanders, or of the enemy's if it won."""
        war = self.war
        side = Side.AUTARCH if war.won is False else Side.STRONGHOLD
        kills = Counter(
            loss.by
            for loss in self.record.losses
            if loss.by and self.exchanges.side_of(loss.unit) is side.other
        )
        best = foremost(kills)
        if not (best and self.record.is_whole):
            return ""
        of = len(self._units(side.other))
        share = f"{number(kills[best])} of the {number(of)}"
        if kills[best] == of:
            share = f"every one of {possessive(self._side(side.other))} units"
        return f"{self._troops_of(best)} destroyed {share}"

    def _troops_of(self, commander: str) -> str:
        """`Tam's infantry`, if they alone did the work."""
        losses = [loss for loss in self.record.losses if loss.by == commander]
        units = self.war.units
        kinds = {units[id].name for loss in losses for id in loss.strikers if id in units}
        name = self.exchanges.actor(commander)
        if not all(loss.strikers for loss in losses) or kinds == {name}:
            return name
        return f"{self.exchanges.whose(commander)} {troops(kinds)}"

    def _feats(self) -> Iterator[Feat]:
        for who, count in self.kills.items():
            yield Feat((who,), f"{self._troops_of(who)} destroyed {so_many(count, 'unit')}.")
        for loss in self.exchanges.breaks:
            if loss.by:
                text = f"{self.exchanges.actor(loss.by)} broke {self.exchanges.force(loss)}."
                yield Feat((loss.by, loss.commander), text)
