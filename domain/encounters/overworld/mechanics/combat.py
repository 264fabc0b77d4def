"""One army against another: the opposed roll, and what follows from it."""

from collections.abc import Iterable, Iterator

from warlog.domain.core.english import possessive
from warlog.domain.encounters.overworld.events.combat import Attacked, Effort, OpeningChanged
from warlog.domain.encounters.overworld.events.strategy import SetbackChanged
from warlog.domain.encounters.overworld.mechanics.capture import seize
from warlog.domain.encounters.overworld.mechanics.claims import Claim
from warlog.domain.encounters.overworld.mechanics.damage import deal_damage
from warlog.domain.encounters.overworld.mechanics.dice import (
    footing,
    rating_modifier,
    strength_modifier,
    throw,
)
from warlog.domain.encounters.overworld.pieces.advantages import Advantage
from warlog.domain.encounters.overworld.pieces.hexes import Hex
from warlog.domain.encounters.overworld.pieces.listings import defaults
from warlog.domain.encounters.overworld.pieces.throws import Modifier
from warlog.domain.encounters.overworld.pieces.units import Army, Attache, Attribute, Rider, Stance
from warlog.domain.encounters.overworld.state import Opening, War
from warlog.domain.model.game import Game


def roll_for_army(
    game: Game,
    war: War,
    army: Army,
    stance: Stance,
    claim: Claim,
    used: Iterable[Advantage],
    attribute: Attribute | None,
) -> Effort:
    """The attacker and the defender build their totals by the same rules."""
    modifiers = [
        _from_attribute(war, army, attribute or army.attribute),
        *claim.modifiers(defaults(game.book)),
        *_from_advantages(army, used),
        *_from_attache(war, army, stance),
        *_suffer_setback(war, army),
        *footing(war, army),
    ]
    roll = throw(game.dice, army.id, modifiers, f"{possessive(army.name)} side of the combat")
    leader = war.leader(army)
    return Effort(throw=roll, leader=leader.id if leader else "", excuse=claim.excuse)


def _from_attribute(war: War, army: Army, attribute: Attribute) -> Modifier:
    """An army has only its own. In any other, which takes a ruling, it relies on its leader."""
    if attribute is army.attribute:
        return strength_modifier(army)
    if leader := war.leader(army):
        return rating_modifier(leader, attribute)
    return Modifier(source=attribute.label)


def _from_advantages(army: Army, used: Iterable[Advantage]) -> Iterator[Modifier]:
    for advantage in used:
        if advantage.fits(army):
            effect = advantage.effect
            yield Modifier(source=advantage.name, bonus=effect.bonus, edge=effect.edge)


def _from_attache(war: War, army: Army, stance: Stance) -> Iterator[Modifier]:
    for attache in war.aboard(army, Attache):
        ability = attache.ability
        if ability.changes_rolls_in(stance):
            yield Modifier(source=attache.name, bonus=ability.bonus, edge=ability.edge)


def _suffer_setback(war: War, army: Army) -> list[Modifier]:
    """A failed strategic roll falls once, on the next roll of any of that player's armies."""
    penalty = war.setbacks.get(army.controller)
    if not penalty:
        return []
    war.record(SetbackChanged(player=army.controller))
    return [Modifier(source="Setback", bonus=-penalty)]


def resolve_attack(game: Game, war: War, attack: Effort, defence: Effort) -> None:
    """The lower roll takes the damage. An attacker that destroys its target may take its hex."""
    attacker = war.unit(attack.throw.who, Army)
    defender = war.unit(defence.throw.who, Army)
    apart = war.map.distance(attacker.hex, defender.hex)
    attacked = Attacked(attack=attack, defence=defence, distance=apart)
    if attack.throw.beats(defence.throw):
        winner, loser = attacker, defender
    elif defence.throw.beats(attack.throw):
        winner, loser = defender, attacker
    else:
        war.record(attacked)
        return
    damage = defaults(game.book).damage
    riders = war.aboard(loser, Rider)
    war.record(attacked.but(loser=loser.id, damage=damage))
    is_destroyed = deal_damage(war, loser, damage)
    if is_destroyed:
        seize(war, winner, riders)
        if winner is attacker:
            war.record(OpeningChanged(opening=Opening(army=attacker.id, hex=defender.hex)))


def victor_and_hex(war: War) -> tuple[Army, Hex]:
    """The army that is choosing whether to occupy, and the hex that is open to it."""
    assert war.opening is not None, "only asked while the choice is due"
    return war.unit(war.opening.army, Army), war.opening.hex
