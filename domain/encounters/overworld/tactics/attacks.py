"""Which army attacks which, and what each puts behind the roll."""

from typing import NamedTuple

from warlog.domain.encounters.overworld.actions.attack import Attack
from warlog.domain.encounters.overworld.mechanics.claims import Claim, fitting_skill
from warlog.domain.encounters.overworld.mechanics.dice import footing
from warlog.domain.encounters.overworld.mechanics.orders import ready_units
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.effects import Effect
from warlog.domain.encounters.overworld.pieces.listings import defaults
from warlog.domain.encounters.overworld.pieces.sides import Side
from warlog.domain.encounters.overworld.pieces.throws import Modifier
from warlog.domain.encounters.overworld.pieces.units import Ability, Army, Attache, Stance
from warlog.domain.encounters.overworld.state import War
from warlog.domain.encounters.overworld.tactics.marches import PATIENCE, objective_moves
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command

WORTH_OF_AN_EDGE = 1.2
"""What the better of two dice adds to a roll, on average."""
SAFE_LEAD = 5
"""No more advantages are spent on a roll that is so far ahead."""
WORTH_OF_A_LAST_HP = 1
"""As points of lead. A weakened target comes first, and a weakened attacker last."""


class _Fight(NamedTuple):
    army: Army
    target: Army
    spent: list[Advantage]
    lead: float
    """By how much the attacker can expect to outroll the defender."""

    def lead_of(self, side: Side) -> float:
        return self.lead if side is self.army.side else -self.lead

    @property
    def worth(self) -> float:
        return self.lead + WORTH_OF_A_LAST_HP * (1 / self.target.hp - 1 / self.army.hp)


def best_attack(game: Game, war: War) -> Attack | None:
    """The lower roll takes the damage, so an army that is outmatched does not attack."""
    marching = {move.unit for move in objective_moves(war)}
    armies = [army for army in ready_units(war, Army) if army.id not in marching]
    fights = [_plan(game, war, army, target) for army in armies for target in war.targets(army)]
    if war.exchange <= PATIENCE:
        fights = [fight for fight in fights if fight.lead >= 0]
    if not fights:
        return None
    fight = max(fights, key=lambda each: each.worth)
    return Attack(
        target=fight.target.id,
        army=fight.army.id,
        skill=_claim(war, fight.army).skill,
        defend_skill=_claim(war, fight.target).skill,
        use=tuple(each.id for each in fight.spent),
    )


def defended(game: Game, war: War, command: Command) -> Command:
    """An attack, with the advantages that the defender spends against it."""
    if not (isinstance(command, Attack) and command.army):
        return command
    army = war.unit(command.army, Army)
    target = war.unit(command.target, Army)
    spent = [war.advantages[id] for id in command.use]
    fight = _backed(game, war, _fight(game, war, army, target, spent), target.side)
    return command.but(use=tuple(each.id for each in fight.spent))


def _plan(game: Game, war: War, army: Army, target: Army) -> _Fight:
    return _backed(game, war, _fight(game, war, army, target, spent=[]), army.side)


def _backed(game: Game, war: War, fight: _Fight, side: Side) -> _Fight:
    """A side spends only its own advantages, and only those that add to its lead."""
    for advantage in war.advantages.values():
        if advantage.side is side and fight.lead_of(side) < SAFE_LEAD:
            with_it = _fight(game, war, fight.army, fight.target, [*fight.spent, advantage])
            if with_it.lead_of(side) > fight.lead_of(side):
                fight = with_it
    return fight


def _fight(game: Game, war: War, army: Army, target: Army, spent: list[Advantage]) -> _Fight:
    attack = _strength(game, war, army, Stance.ATTACK, spent)
    defence = _strength(game, war, target, Stance.DEFENCE, spent)
    return _Fight(army, target, spent, lead=attack - defence)


def _strength(game: Game, war: War, army: Army, stance: Stance, spent: list[Advantage]) -> float:
    """What it can expect to add to its die."""
    abilities = (attache.ability for attache in war.aboard(army, Attache))
    lent = [ability for ability in abilities if ability.changes_rolls_in(stance)]
    effects = [advantage.effect for advantage in spent if advantage.fits(army)]
    modifiers = [*_claim(war, army).modifiers(defaults(game.book)), *footing(war, army)]
    sources: list[Ability | Effect | Modifier] = [*lent, *effects, *modifiers]
    bonus = sum(each.bonus for each in sources) - war.setbacks.get(army.controller, 0)
    return army.value + bonus + WORTH_OF_AN_EDGE * sum({each.edge for each in sources})


def _claim(war: War, army: Army) -> Claim:
    """Its leader's fitting skill. Only the table can say whether a story tag applies."""
    return Claim(skill=fitting_skill(war, army))
