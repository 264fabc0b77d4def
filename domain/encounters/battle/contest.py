"""Guard and defence: how an attack is answered, and how it comes out."""

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.english import possessive
from warlog.domain.core.events import Event
from warlog.domain.core.values import Choice
from warlog.domain.encounters.battle.aiming import weapon_of
from warlog.domain.encounters.battle.blow import Answer, Attack, Blow, Contest, Means, Opening
from warlog.domain.encounters.battle.checks import PLAIN, Check, Modifiers, check, pooled
from warlog.domain.encounters.battle.figures import Score
from warlog.domain.encounters.battle.harm import roll_effects, suffer
from warlog.domain.encounters.battle.individual import Individual, Weapon
from warlog.domain.encounters.battle.plan import Stunt
from warlog.domain.encounters.battle.state import Battle


class Upshot(Choice):
    HIT = "hit"
    STOPPED = "stopped"
    CALLED_OFF = "called-off"


class Attacked(Event[Battle], name="battle.attacked"):
    attack: Attack
    check: Check

    def apply(self, battle: Battle) -> None:
        if self.check.success:
            battle.fight.blow = Blow(attack=self.attack, check=self.check)


class Contested(Event[Battle], name="battle.contested"):
    contest: Contest

    def apply(self, battle: Battle) -> None:
        who, paid = battle.roster[self.contest.check.who], self.contest.paid
        battle.blow.contests.append(self.contest)
        match paid:
            case Means.GUARD:
                who.guard = False
            case Means.FEND:
                who.fend = False
            case Means.DEFENCE:
                who.defences = max(0, who.defences - 1)


class DefenceEnded(Event[Battle], name="battle.defence-ended"):
    """Recorded only when a counter has left the attacker a choice."""

    def apply(self, battle: Battle) -> None:
        battle.blow.answered = True


class AttackSettled(Event[Battle], name="battle.attack-settled"):
    attacker: str
    target: str
    upshot: Upshot
    margin: int
    against: int | None = None
    """The defender's margin, if any of its checks succeeded."""

    def apply(self, battle: Battle) -> None:
        battle.fight.blow = None


class OpeningsLeft(Event[Battle], name="battle.openings-left"):
    openings: tuple[Opening, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.fight.openings = list(self.openings)


def parties(battle: Battle) -> tuple[Individual, Individual]:
    attack = battle.blow.attack
    return battle.roster[attack.attacker], battle.roster[attack.target]


def bar_to(battle: Battle, answer: Answer) -> str | None:
    """Why the defender cannot answer so, whatever it might pay with."""
    (attacker, defender), attack = parties(battle), battle.blow.attack
    dodging = answer is Answer.DODGE
    if any((each.answer is Answer.DODGE) == dodging for each in battle.blow.contests):
        return f"{defender.name} has already tried a {'dodge' if dodging else 'parry'}."
    if dodging:
        return None
    if attack.flanked:
        return f"{defender.name} is flanked, and cannot {answer}."
    if attack.distance > attacker.profile.reach:
        return f"{defender.name} is beyond {possessive(attacker.name)} reach, and cannot {answer}."
    if answer is Answer.COUNTER and weapon_of(attacker, attack.weapon).range:
        return "Only a reach attack can be countered."
    if answer is Answer.COUNTER and attack.distance > defender.profile.reach:
        return f"{attacker.name} is beyond {possessive(defender.name)} reach."
    return None


def means_for(battle: Battle, answer: Answer) -> list[Means]:
    """What could pay for it, the least missed first. An attack takes one guard and one defence."""
    if bar_to(battle, answer):
        return []
    _, who = parties(battle)
    defended = any(each.paid is not Means.GUARD for each in battle.blow.contests)
    usable = {
        Means.FEND: who.fend and not defended and answer is Answer.PARRY,
        Means.DEFENCE: (who.defences or battle.screening(who))
        and not (defended or answer is Answer.COUNTER),
        Means.GUARD: who.guard,
    }
    return [means for means in Means if usable[means]]


def answers(battle: Battle) -> list[Answer]:
    """Those open to the defender. A dodge comes before a parry only if it is likelier."""
    _, who = parties(battle)
    nimble = who.profile.move > who.profile.fight and not means_for(battle, Answer.PARRY)[1:]
    order = (Answer.DODGE, Answer.PARRY) if nimble else (Answer.PARRY, Answer.DODGE)
    return [each for each in (*order, Answer.COUNTER) if means_for(battle, each)]


def why_not_screen(battle: Battle) -> str | None:
    _, who = parties(battle)
    if battle.screening(who):
        return f"{who.name} is already screening."
    if who.guard or answers(battle):
        return f"{who.name} still has a {'guard' if who.guard else 'defence'} to spend."
    defended = any(each.paid is not Means.GUARD for each in battle.blow.contests)
    if defended or (bar_to(battle, Answer.PARRY) and bar_to(battle, Answer.DODGE)):
        return f"{who.name} could not use a defence against this attack."
    return None


def contest(
    battle: Battle,
    dice: Dice,
    answer: Answer,
    paid: Means,
    modifiers: Modifiers = PLAIN,
    weapon: Weapon | None = None,
) -> None:
    (_, who), attack = parties(battle), battle.blow.attack
    if answer is Answer.DODGE:
        modifiers = modifiers.bonus("crouching", who.crouched and attack.cover)
        made = check(dice, who, Score.MOVE, modifiers.penalty("flanked", attack.flanked))
    else:
        made = check(dice, who, Score.FIGHT, modifiers.penalty("counter", answer is Answer.COUNTER))
    strikes = weapon.id if weapon else ""
    battle.record(Contested(contest=Contest(answer=answer, paid=paid, check=made, weapon=strikes)))


def defending_margin(blow: Blow) -> int | None:
    checks = [each.check for each in blow.contests if each.answer is not Answer.COUNTER]
    return pooled(checks) if any(each.success for each in checks) else None


def margin_to_stop(battle: Battle, attack: Attack, margin: int) -> int:
    """Equal margins favour whoever is earlier in the round."""
    order = battle.fight.order
    return margin if order.index(attack.target) < order.index(attack.attacker) else margin + 1


def is_stopped(battle: Battle) -> bool:
    blow = battle.blow
    margin = defending_margin(blow)
    return margin is not None and margin >= margin_to_stop(battle, blow.attack, blow.check.margin)


def defend_unasked(battle: Battle, dice: Dice) -> None:
    """Parry and dodge with whatever is to hand, for as long as that is needed."""
    while not is_stopped(battle) and (left := answers(battle)):
        contest(battle, dice, left[0], means_for(battle, left[0])[0])
    end_defence(battle, dice)


def defence_is_spent(battle: Battle) -> bool:
    return is_stopped(battle) or (not answers(battle) and why_not_screen(battle) is not None)


def end_defence(battle: Battle, dice: Dice) -> None:
    if battle.blow.counter:
        battle.record(DefenceEnded())
    else:
        settle(battle, dice)


def settle(battle: Battle, dice: Dice, *, called_off: bool = False) -> None:
    blow, (attacker, defender) = battle.blow, parties(battle)
    upshot = Upshot.STOPPED if is_stopped(battle) else Upshot.HIT
    battle.record(
        AttackSettled(
            attacker=attacker.id,
            target=defender.id,
            upshot=Upshot.CALLED_OFF if called_off else upshot,
            margin=blow.check.margin,
            against=defending_margin(blow),
        )
    )
    strikes = [(attacker, blow.attack.weapon, defender)] if upshot is Upshot.HIT else []
    if blow.counter:
        strikes.append((defender, blow.counter.weapon, attacker))
    if not called_off:
        # Both blows are rolled before either is taken, since they land together.
        for wound in [roll_effects(dice, by, weapon_of(by, id), on) for by, id, on in strikes]:
            suffer(battle, dice, wound)
    other = {attacker.id: defender.id, defender.id: attacker.id}
    checks = (blow.check, *(each.check for each in blow.contests))
    leave_open(battle, [Opening(who=c.who, against=other[c.who]) for c in checks if c.triumph])


def stunts_left(battle: Battle) -> list[Stunt]:
    return [each for each in battle.fight.plan.stunts if each.name not in battle.fight.stunts_used]


def leave_open(battle: Battle, openings: list[Opening]) -> None:
    """Keep those that still have a stunt to trigger, and both parties on their feet."""
    standing = {each.id for each in battle.present()} if stunts_left(battle) else set()
    usable = [each for each in openings if {each.who, each.against} <= standing]
    if usable != battle.fight.openings:
        battle.record(OpeningsLeft(openings=tuple(usable)))
