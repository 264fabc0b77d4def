"""Who has won a fight, and who an engagement."""

from collections import Counter

from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice
from warlog.domain.encounters.battle.flight import befall
from warlog.domain.encounters.battle.individual import Fate, Side
from warlog.domain.encounters.battle.state import Battle


class Ending(Choice):
    CLEARED = "cleared"
    HALTED = "halted"
    TIME = "time"
    ROLLED = "rolled"
    YIELDED = "yielded"


class FightEnded(Event[Battle], name="battle.fight-ended"):
    winner: Side | None
    how: Ending

    def apply(self, battle: Battle) -> None:
        fight = battle.fight
        fight.ended, fight.winner = True, self.winner
        fight.turn, fight.blow, fight.openings, fight.spotted = None, None, [], []


class HotspotSettled(Event[Battle], name="battle.hotspot-settled"):
    hotspot: str = ""
    holder: Side | None
    unopposed: tuple[str, ...] = ()
    """Those who came and found nobody to fight."""

    def apply(self, battle: Battle) -> None:
        battle.holders[self.hotspot] = self.holder
        for id in self.unopposed:
            battle.roster[id].waves.append(battle.hotspots[self.hotspot].wave)


class FightClosed(Event[Battle], name="battle.fight-closed"):
    def apply(self, battle: Battle) -> None:
        battle.fight.closed = True


def judge(battle: Battle) -> bool:
    """End the fight if it is over, and say whether it was."""
    fight = battle.fight
    holding = [side for side in Side if battle.present(side)]
    if victims := fight.plan.victims:
        round_over = not fight.turn and not any(battle.roster[id].places for id in fight.waiting)
        if victims not in holding:
            end_fight(battle, None, Ending.CLEARED)
        elif round_over and fight.hands_spent and fight.exchanges >= fight.plan.limit:
            end_fight(battle, None, Ending.TIME)
    elif len(holding) < len(Side):
        end_fight(battle, holding[0] if holding else None, Ending.CLEARED)
    return fight.ended


def end_fight(battle: Battle, winner: Side | None, how: Ending) -> None:
    """However a massacre ends, its winner was fixed beforehand."""
    fight = battle.fight
    victims = fight.plan.victims
    battle.record(FightEnded(winner=victims.other if victims else winner, how=how))
    if victims:
        left = (each for each in battle.members(victims) if not each.exit)
        befall(
            battle, [each for each in left if each.fate is not Fate.KILLED], Fate(fight.plan.doom)
        )
    if fight.infiltration:
        befall(battle, battle.present(fight.quarry), Fate.ESCAPED)
    if not fight.quarry:
        battle.record(HotspotSettled(hotspot=fight.hotspot, holder=fight.winner))


def overall_winner(battle: Battle) -> Side | None:
    held = Counter(battle.holders.values())
    return None if held[Side.BAND] == held[Side.ENEMY] else max(Side, key=held.__getitem__)


def days_of_withdrawal(battle: Battle, winner: Side | None) -> int:
    if winner is None:
        return 0
    majority = len(battle.hotspots) // 2 + 1
    return 1 + max(0, Counter(battle.holders.values())[winner] - majority)
