"""How an attack whose check has succeeded comes out: stopped, called off, or landing in full."""

from warlog.domain.core.dice.cup import Dice
from warlog.domain.encounters.battle.events.attacks import AttackSettled, DefenceEnded
from warlog.domain.encounters.battle.mechanics.checks import pooled_margin
from warlog.domain.encounters.battle.mechanics.defence import (
    contest,
    means_for,
    open_answers,
    why_not_screen,
)
from warlog.domain.encounters.battle.mechanics.harm import roll_effects, suffer
from warlog.domain.encounters.battle.pieces.blow import Blow, DeclaredAttack, Upshot
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.encounters.battle.stunts import keep_openings, openings_from


def margin_to_stop(battle: Battle, attack: DeclaredAttack, margin: int) -> int:
    """What the defender needs against that margin. A tie favours the earlier in the round."""
    order = battle.fight.order
    target_is_earlier = order.index(attack.target) < order.index(attack.attacker)
    return margin if target_is_earlier else margin + 1


def is_stopped(battle: Battle) -> bool:
    """Whether the defender's checks so far are enough."""
    blow = battle.blow
    margin = _defending_margin(blow)
    if margin is None:
        return False
    return margin >= margin_to_stop(battle, blow.attack, blow.check.margin)


def defence_is_over(battle: Battle) -> bool:
    """Whether the defender needs no further choice, or has none."""
    if is_stopped(battle):
        return True
    can_screen = not why_not_screen(battle)
    return not (open_answers(battle) or can_screen)


def defend_unasked(battle: Battle, dice: Dice) -> None:
    """Parry and dodge with whatever is to hand, for as long as that is needed."""
    while not is_stopped(battle) and open_answers(battle):
        answer = open_answers(battle)[0]
        contest(battle, dice, answer, means_for(battle, answer)[0])
    end_defence(battle, dice)


def end_defence(battle: Battle, dice: Dice) -> None:
    """Settle the attack, unless a counter leaves the attacker the choice of calling it off."""
    if battle.blow.counter:
        battle.record(DefenceEnded())
    else:
        settle_blow(battle, dice)


def settle_blow(battle: Battle, dice: Dice) -> None:
    """Land the attack unless it is stopped, and land any counter with it."""
    blow = battle.blow
    stopped = is_stopped(battle)
    # Both are rolled before either is taken, since they land together.
    wounds = []
    if not stopped:
        weapon = battle.attacker.find_weapon(blow.attack.weapon)
        wounds.append(roll_effects(dice, weapon, by=battle.attacker, victim=battle.defender))
    if blow.counter:
        weapon = battle.defender.find_weapon(blow.counter.weapon)
        wounds.append(roll_effects(dice, weapon, by=battle.defender, victim=battle.attacker))
    _record_upshot(battle, Upshot.STOPPED if stopped else Upshot.HIT)
    for wound in wounds:
        suffer(battle, dice, wound)
    keep_openings(battle, openings_from(blow))


def call_off(battle: Battle) -> None:
    """Neither the attack nor its counter lands, though a triumph still counts."""
    blow = battle.blow
    _record_upshot(battle, Upshot.CALLED_OFF)
    keep_openings(battle, openings_from(blow))


def _record_upshot(battle: Battle, upshot: Upshot) -> None:
    blow = battle.blow
    battle.record(
        AttackSettled(
            attacker=blow.attack.attacker,
            target=blow.attack.target,
            upshot=upshot,
            margin=blow.check.margin,
            against=_defending_margin(blow),
        )
    )


def _defending_margin(blow: Blow) -> int | None:
    """A parry and a dodge cooperate, and a counter adds nothing. None if neither has succeeded."""
    checks = blow.stopping_checks
    if not any(check.success for check in checks):
        return None
    return pooled_margin(*checks)
