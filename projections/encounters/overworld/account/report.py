"""The words for a hex war: who marched against whom, what decided it, and who did most."""

from collections import Counter
from collections.abc import Iterator

from warlog.domain.core.english import capital, listed
from warlog.domain.encounters.overworld.pieces.sides import Side, winning_side
from warlog.domain.encounters.overworld.pieces.units import Army, Commander, Unit
from warlog.domain.encounters.overworld.state import War
from warlog.domain.rules.missions.end_encounter import SETTLED_AT_THE_TABLE
from warlog.projections.accounts import field
from warlog.projections.accounts.encounters import EncounterAccount, Feat
from warlog.projections.accounts.field import Names, when
from warlog.projections.accounts.highlights import foremost
from warlog.projections.accounts.words import clauses, number, paragraph, sentence, so_many
from warlog.projections.encounters.overworld.account.incidents import told, told_of
from warlog.projections.encounters.overworld.account.record import KILLS, Incident, Record, What
from warlog.projections.maps import Map
from warlog.projections.page import Paragraph, Table

_MOST_TURNS = 2
_LOSSES = (*KILLS, What.PERISHED)


class Report:
    """Made from the record and from the war as it stands."""

    def __init__(self, record: Record, war: War, names: Names) -> None:
        self.record = record
        self.war = war
        self.names = names

    def write(self, account: EncounterAccount, map: Map | None) -> None:
        """Fill in the account. `map` is the latest."""
        ending = self._ending()
        account.sides = sentence(self._sides())
        account.turning_point = field.in_brief([self._last_losses(), ending])
        account.standout = sentence(self._standout())
        account.feats += self._feats()
        rounds: dict[str, list[Incident]] = {}
        for each in self.record.incidents:
            label = f"Round {each.round}" if each.round else "Beforehand"
            rounds.setdefault(label, []).append(each)
        account.course = [
            Table(("Side", "Armies", "Destroyed", "Weakened", "Captive"), list(self._rows())),
            *field.opening_map(self.record.opening),
            field.timeline({label: told(each, self.names) for label, each in rounds.items()}),
            Paragraph(paragraph([ending])),
            *field.closing_map(map, self.record.opening, over=self.war.over),
        ]

    def _side(self, side: Side) -> str:
        return self.names.side(ours=side is Side.PLAYERS)

    def _armies(self, side: Side) -> list[Army]:
        """Those that it brought, whomever they serve now."""
        return [army for army in self.war.every(Army) if army.first_side is side]

    def _sides(self) -> str:
        ours = self._armies(Side.PLAYERS)
        theirs = self._armies(Side.GM)
        if not (ours and theirs):
            return ""
        armies = f"{so_many(len(ours), 'army', 'armies')} against {number(len(theirs))}"
        commanders = [each for each in self.war.every(Commander) if not each.dismissed]
        if leaders := [each.id for each in commanders if each.side is Side.PLAYERS]:
            return f"{self.names(*leaders)} led {armies}"
        return f"{self.names.us} sent {armies}"

    def _rows(self) -> Iterator[tuple[str, ...]]:
        for side in Side:
            if armies := self._armies(side):
                yield (
                    capital(self._side(side)),
                    listed(map(_with_its_standing, armies)),
                    listed(army.name for army in armies if not army.hp) or "none",
                    listed(army.name for army in armies if army.hp and army.hp_lost),
                    listed(each.name for each in self.war.captives if each.side is side),
                )

    def _last_losses(self) -> str:
        """The loser's or, with no winner, anyone's."""
        winner = winning_side(self.war.won)
        losses = [
            each
            for each in self.record.incidents
            if (each.what in _LOSSES and self._unit(each.who).side is not winner)
            or (each.what is What.WON_OVER and self._unit(each.who).side is winner)
        ][-_MOST_TURNS:]
        rounds = {each.round for each in losses}
        if len(rounds) == 1:
            bare = [each._replace(thing="") if each.by else each for each in losses]
            return f"{when(rounds.pop(), 'round')} {clauses(told(bare, self.names))}".strip()
        times = [when(each.round, "round") for each in losses]
        times[1:] = [time.removesuffix(" round") for time in times[1:]]
        deeds = (told_of(each, self.names) for each in losses)
        return clauses(deed + time for deed, time in zip(deeds, times, strict=True))

    def _unit(self, id: str) -> Unit:
        return self.war.units[id]

    def _ending(self) -> str:
        war = self.war
        how = self.record.ending
        if not how:
            return ""
        if how == SETTLED_AT_THE_TABLE:
            return f"{field.SETTLED}{when(war.exchange, 'round')}"
        winner = winning_side(war.won)
        after = f"after {so_many(war.exchange, 'round')}"
        if "objective" in how:
            if winner:
                return f"{after}, {self._side(winner)} held every objective"
            return f"{after}, both sides held their objectives"
        if len(war.sides_without_army) == len(Side):
            return "neither side had an army left"
        if "last round" in how:
            if winner:
                return f"time ran out {after}, with {self._side(winner)} the stronger"
            return f"time ran out {after}, with the sides level"
        if winner is None:
            return f"the two sides agreed a truce {after}"
        if winner.other in war.sides_without_army:
            return f"{self._side(winner.other)} had no army left"
        return f"{self._side(winner.other)} gave up {after}"

    def _standout(self) -> str:
        """Of the players' armies, or of the enemy's if it won."""
        side = Side.GM if self.war.won is False else Side.PLAYERS
        kills = Counter(
            each.by
            for each in self.record.incidents
            if each.what in KILLS and each.by and self._unit(each.by).side is side
        )
        best = foremost(kills)
        if not (best and self.record.is_whole):
            return ""
        return f"{self.names(best)} destroyed {so_many(kills[best], 'army', 'armies')}"

    def _feats(self) -> Iterator[Feat]:
        for each in self.record.incidents:
            if each.what in (*KILLS, What.CAPTURED, What.ESCAPED, What.RESCUED):
                ids = tuple(filter(None, (each.who, each.by, each.leader)))
                yield Feat(ids, sentence(told_of(each, self.names)))


def _with_its_standing(army: Army) -> str:
    if army.side is not army.first_side:
        return f"{army.name} (changed sides)"
    return f"{army.name} (left)" if army.dismissed else army.name
