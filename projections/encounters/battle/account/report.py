"""The words for a tile battle: who met whom, what decided it, and who did most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from warlog.domain.core.english import capital, listed
from warlog.domain.encounters.battle.pieces.individual import Fate, Individual, Side
from warlog.domain.encounters.battle.pieces.outcomes import Ending
from warlog.domain.encounters.battle.pieces.terms import Kind
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.rules.missions.end_encounter import SETTLED_AT_THE_TABLE
from warlog.projections.accounts import field
from warlog.projections.accounts.encounters import EncounterAccount, Feat
from warlog.projections.accounts.field import Names, when
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import clauses, number, ordinal, paragraph, sentence, so_many
from warlog.projections.encounters.battle.account.incidents import told, told_of
from warlog.projections.encounters.battle.account.record import Bout, Incident, Record, What
from warlog.projections.fate.cast import counted_alike
from warlog.projections.page import Block, Paragraph, Table

_MOST_NAMED = 4
_MOST_TURNS = 3
_LOSSES = (What.OUT, What.SURRENDERED, What.CAPTURED, What.KILLED)
_DEPARTURES = (*_LOSSES, What.FLED, What.ESCAPED, What.DISMISSED)
_FATES = {
    Fate.ESCAPED: "got away",
    Fate.SURRENDERED: "surrendered",
    Fate.CAPTURED: "captured",
    Fate.KILLED: "killed",
    Fate.DISMISSED: "left",
}


class Report:
    """Made from the record and from the battle as it stands."""

    def __init__(self, record: Record, battle: Battle, names: Names) -> None:
        self.record = record
        self.battle = battle
        self.names = names

    def write(self, account: EncounterAccount) -> None:
        """Fill in the account."""
        settled = field.SETTLED if self.record.ending == SETTLED_AT_THE_TABLE else ""
        brief = self._without_numbers()
        account.sides = sentence(brief._sides())
        account.turning_point = field.in_brief([*brief._turning_point(), settled])
        account.standout = sentence(self._standout())
        account.feats += self._feats()
        unopposed = (
            f"{self._side(side) if side else 'nobody'} held {self.names(hotspot)}, with no fight"
            for hotspot, side in self.record.unopposed.items()
        )
        taken = told(self._taken_at_the_end(), self.names)
        account.course = [
            Table(("Side", "Fought", "Lost", "Injured"), list(self._rows())),
            *(block for bout in self.record.bouts for block in self._bout(bout)),
            Paragraph(paragraph([*unopposed, settled, *taken])),
        ]

    def _without_numbers(self) -> "Report":
        """A recap has no map, so `Bandit 2` would mean nothing in it."""
        everyone = [self.names(id) for id in self.battle.roster]
        names = self.names.joined_by(partial(counted_alike, among=everyone))
        return Report(self.record, self.battle, names)

    def _taken_at_the_end(self) -> list[Incident]:
        """The losers who could not get away, and whose capture has not been told."""
        held = (What.CAPTURED, What.SURRENDERED)
        known = {each.who for each in self.record.incidents if each.what in held}
        return [Incident(0, What.CAPTURED, id) for id in self.record.captives if id not in known]

    def _side(self, side: Side) -> str:
        return "the band" if side is Side.BAND else self.names.them

    def _members(self, side: Side) -> list[Individual]:
        return [each for each in self.battle.roster.values() if each.side is side]

    def _party(self, side: Side) -> str:
        """Their names, or their number if they are many."""
        members = self._members(side)
        if side is Side.ENEMY and all(each.masked for each in members):
            return so_many(len(members), "unseen enemy", "unseen enemies")
        if len(members) <= _MOST_NAMED:
            return self.names(*(each.id for each in members))
        if side is Side.ENEMY:
            return so_many(len(members), "enemy", "enemies")
        return f"a band of {number(len(members))}"

    def _sides(self) -> str:
        battle = self.battle
        if not all(self._members(side) for side in Side):
            return ""
        band = self._party(Side.BAND)
        enemy = self._party(Side.ENEMY)
        if battle.engagement:
            return f"{band} fought {enemy} for {self.names(*battle.hotspots)}"
        terms = self.record.bouts[0].terms if self.record.bouts else battle.terms
        verb = "ambushed" if terms.kind is Kind.AMBUSH else "fell upon"
        if terms.ambushers is Side.BAND:
            return f"{band} {verb} {enemy}"
        return f"{enemy} {verb} {band}" if terms.ambushers else f"{band} fought {enemy}"

    def _rows(self) -> Iterator[tuple[str, ...]]:
        for side in Side:
            if members := self._members(side):
                lost = [f"{each.name} ({_fate(each)})" for each in members if each.lost]
                injured = [each.name for each in members if each.markers and not each.lost]
                everyone = listed(each.name for each in members)
                yield capital(self._side(side)), everyone, listed(lost) or "none", listed(injured)

    def _bout(self, bout: Bout) -> Iterator[Block]:
        if bout.is_a_sequel:
            hunt = "a hunt for those in hiding" if bout.terms.ambushers else "another fight"
            yield Paragraph(f"The pursuit led to {hunt}.")
        elif bout.hotspot:
            yield Paragraph(f"The fight for {self.names(bout.hotspot)}:")
        yield from field.opening_map(bout.opening)
        rounds: dict[int, list[Incident]] = {}
        for incident in bout.incidents:
            rounds.setdefault(incident.round, []).append(incident)
        yield Paragraph(paragraph(told(rounds.pop(0, []), self.names)))
        yield field.timeline(
            {f"Round {round}": told(each, self.names) for round, each in rounds.items()}
        )
        yield Paragraph(paragraph([self._verdict(bout), *told(bout.aftermath, self.names)]))
        yield from field.closing_map(bout.closing, bout.opening, over=bool(bout.ending))

    def _verdict(self, bout: Bout) -> str:
        ending = bout.ending
        if ending is None:
            return ""
        holder = self._side(ending.winner) if ending.winner else "neither side"
        held = f"{holder} held the field"
        now = when(bout.round, "round")
        match ending.how:
            case Ending.HALTED:
                return f"a halt was called{now}, and {held}"
            case Ending.TIME:
                return f"time ran out, and {held}"
            case Ending.YIELDED:
                return f"the band yielded{now}"
            case Ending.ROLLED if ending.winner:
                return f"{holder} had the better of the struggle"
        return held

    def _turning_point(self) -> Iterator[str]:
        if self.battle.engagement:
            yield self._holdings()
            yield self._toll()
            return
        for bout in self.record.bouts[:1]:
            winner = bout.ending.winner if bout.ending else None
            turns: dict[str, Incident] = {}
            for each in bout.incidents:
                if each.what in _DEPARTURES and self._side_of(each.who) is not winner:
                    turns.setdefault(each.who, each)
            yield from self._departures(list(turns.values())[-_MOST_TURNS:])
            if bout.ending and (bout.ending.how is not Ending.CLEARED or not turns):
                yield self._verdict(bout)
            caught = [each for each in bout.aftermath if each.what in _LOSSES]
            if len(caught) <= _MOST_TURNS:
                yield clauses(told(caught, self.names))

    def _departures(self, incidents: Sequence[Incident]) -> Iterator[str]:
        """`in the second round Mira struck down Garrick, and Hob fled`, for each round."""
        rounds = [each.round for each in incidents]
        deeds = {(each.what, each.by) for each in incidents}
        if len(deeds) == 1 and incidents[0].by and len(set(rounds)) == len(rounds) > 1:
            first, *rest = incidents
            later = [f"{self.names(each.who)} in the {ordinal(each.round)}" for each in rest]
            yield listed([told_of(first, self.names) + when(first.round, "round"), *later])
            return
        for round in dict.fromkeys(rounds):
            bare = [each._replace(how="") for each in incidents if each.round == round]
            yield f"{when(round, 'round')} {clauses(told(bare, self.names))}".strip()

    def _toll(self) -> str:
        band, enemy = (sum(each.lost for each in self._members(side)) for side in Side)
        if not (band or enemy):
            return ""
        lost = [number(count) if count else "nobody" for count in (band, enemy)]
        return f"the band lost {lost[0]}, and {self.names.them} lost {lost[1]}"

    def _holdings(self) -> str:
        parts = []
        for side in (*Side, None):
            if held := [id for id, holder in self.battle.holders.items() if holder is side]:
                parts.append(f"{self._side(side) if side else 'nobody'} held {self.names(*held)}")
        return clauses(parts)

    def _side_of(self, id: str) -> Side:
        """Only an unseen enemy is missing from the roster."""
        roster = self.battle.roster
        return roster[id].side if id in roster else Side.ENEMY

    def _standout(self) -> str:
        """Of the band, or of the enemy if it won."""
        side = Side.ENEMY if self.battle.won is False else Side.BAND
        falls = {
            (each.by, each.who)
            for each in self.record.incidents
            if each.by and each.what in _LOSSES
            if self._side_of(each.by) is side and self._side_of(each.who) is side.other
        }
        scores = Counter(by for by, _ in falls)
        best = foremost(scores)
        if not (best and self.record.is_whole):
            return ""
        of = len(self._members(side.other))
        share = "them all" if scores[best] == of else f"{number(scores[best])} of the {number(of)}"
        return f"{self.names(best)} accounted for {share}"

    def _feats(self) -> Iterator[Feat]:
        for each in [*self.record.incidents, *self._taken_at_the_end()]:
            if each.what in _LOSSES:
                ids = tuple(filter(None, (each.who, each.by)))
                yield Feat(ids, sentence(told_of(each, self.names)))


def _fate(who: Individual) -> str:
    return _FATES[who.fate] if who.fate else "struck down"
