"""Those who have left the zone, and who may still be caught."""

from collections.abc import Iterable

from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.encounters.battle.individual import Exit, Fate, Individual
from warlog.domain.encounters.battle.plan import Sequel
from warlog.domain.encounters.battle.state import Battle


class Left(Event[Battle], name="battle.left"):
    who: str
    exit: Exit

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.lift()
        who.exit = self.exit


class FateMet(Event[Battle], name="battle.fate-met"):
    who: tuple[str, ...]
    fate: Fate

    def apply(self, battle: Battle) -> None:
        for who in (battle.roster[id] for id in self.who):
            who.lift()
            who.fate = self.fate
        battle.fight.spotted = [each for each in battle.fight.spotted if each.who not in self.who]


class SequelsQueued(Event[Battle], name="battle.sequels-queued"):
    sequels: tuple[Sequel, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.sequels = list(self.sequels)


def befall(battle: Battle, several: Iterable[Individual], fate: Fate) -> None:
    if ids := tuple(each.id for each in several):
        battle.record(FateMet(who=ids, fate=fate))


def followers(battle: Battle, fleer: Individual) -> list[Individual]:
    return [
        each
        for each in battle.members(fleer.side.other)
        if each.exit and fleer.id in each.exit.following and not each.exit.misled
    ]


def head_start(battle: Battle, fleer: Individual) -> int:
    """The exchanges from its exit until it was first followed or, if it was not, until now."""
    assert fleer.exit is not None
    set_off = (each.exit.exchange for each in followers(battle, fleer) if each.exit)
    return min(set_off, default=battle.exchange) - fleer.exit.exchange


def fleers(battle: Battle) -> list[Individual]:
    """Those whose flight is not settled, and has not led to another fight."""
    spoken_for = {id for sequel in battle.sequels for id in sequel.fleers}
    return [each for each in battle.members() if each.fleeing and each.id not in spoken_for]


def quarries(battle: Battle, hunter: Individual) -> list[Individual]:
    """Opponents who have fled, or who have a decoy off the map."""
    if not battle.fight.allows_pursuit:
        return []
    fled = fleers(battle)
    decoyed = [] if battle.fight.ended else [each for each in battle.present() if each.slipped]
    return [each for each in (*fled, *decoyed) if each.side is not hunter.side]


def require_quarry(battle: Battle, hunter: Individual, typed: str) -> Individual:
    quarry = battle.find(typed)
    if not battle.fight.allows_pursuit:
        raise Refused("Those who leave this fight are not pursued.")
    if quarry.fate is Fate.ESCAPED:
        raise Refused(f"{quarry.name} has already escaped.")
    if quarry not in quarries(battle, hunter):
        raise Refused(f"{quarry.name} is not an opponent who has fled or sent a decoy away.")
    return quarry


def let_escape(battle: Battle) -> None:
    """Without a roll: those whom nobody followed in time, and those whom nobody now can."""
    fight = battle.fight

    def is_clear(fleer: Individual) -> bool:
        if not fight.allows_pursuit or head_start(battle, fleer) > 1:
            return True
        pursuable = fight.winner is fleer.side.other and battle.present(fight.winner)
        return fight.ended and not pursuable and not followers(battle, fleer)

    befall(battle, [each for each in fleers(battle) if is_clear(each)], Fate.ESCAPED)
