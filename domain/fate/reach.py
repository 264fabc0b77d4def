"""What can be done on the board of any Fate fight. Each kind's `reach` adds its own actions."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from warlog.domain.core.english import counted, listed, signed
from warlog.domain.fate.actions.advantages import RemoveAdvantage, best_skill
from warlog.domain.fate.actions.approach import way_into_reach
from warlog.domain.fate.actions.attack import Attack
from warlog.domain.fate.actions.boost import Boost
from warlog.domain.fate.actions.defend import Defend
from warlog.domain.fate.actions.invokes import Invoke
from warlog.domain.fate.actions.mana import Mana
from warlog.domain.fate.actions.push import Push
from warlog.domain.fate.actions.redraw import Redraw
from warlog.domain.fate.actions.use_stunt import Cast, UseStunt
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.checks.changes import efforts
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.manifest import referee_of
from warlog.domain.fate.mechanics.attacks import WEAPONS, range_to
from warlog.domain.fate.mechanics.best_attacks import blows_with
from warlog.domain.fate.mechanics.movement import free_zones, leaving_cards
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.stunts.on_attacks import attack_spells
from warlog.domain.fate.zones import neighbours
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.aspects import Aspect, Scope
from warlog.domain.model.fate.checks import Effort
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Command, Offer
from warlog.domain.rules.missions.reach import Reach, Reaches, Spot

C = TypeVar("C", bound=FightCommand[Any])
R = TypeVar("R", bound=Referee[Any])

SWAYS = (Boost, Push, Redraw, Mana, Defend)
"""What one side may do to the open check, besides invoking an aspect."""


def fight_reaches(
    *,
    between_turns: Callable[[R, Character | None], Iterable[Reach]],
    on_a_turn: Callable[[R, Character], Iterable[Reach]],
    in_hand: Callable[[Any], Iterable[str]] = lambda fight: (),
) -> Reaches[Any]:
    """`in_hand` gives those who can be picked up in place of whoever's turn it is."""

    def movers(game: Game, fight: Fight) -> list[str]:
        if fight.busy:
            return []
        return list(in_hand(fight)) or (
            [fight.actor] if _is_on_a_turn(fight) and fight.actor else []
        )

    def of(game: Game, fight: Fight, mover: str | None) -> Iterator[Reach]:
        referee: R = referee_of(game)
        who = referee[mover] if mover else None
        if fight.check:
            yield from _on_the_check(referee)
        if not fight.busy:
            yield from between_turns(referee, who)
        if who and _is_on_a_turn(fight):
            yield from on_a_turn(referee, who)
        yield from _stunts(referee)

    return Reaches(movers=movers, of=of)


def offered(
    referee: Referee[Any], command: type[C], spot: Spot, aim: Callable[[C], str | None]
) -> Iterator[Reach]:
    """A command's own offers, each on the thing that `aim` names."""
    for offer in command.offers_in(referee.game):
        assert isinstance(offer.command, command)
        if id := aim(offer.command):
            yield Reach(spot, id, offer)


def at(place: str, command: Command, summary: str, cost: str = "", *, asks: bool = False) -> Reach:
    """An action on a zone, a scene or an issue."""
    return Reach(Spot.PLACE, place, Offer(command, summary, asks=asks), cost)


def going(place: str, command: Command, summary: str, *, is_free: bool, cards: int = 0) -> Reach:
    """A move, with what it takes of the turn and the stress cards for breaking away."""
    summary += ", free" if is_free else ", as the action"
    cost = "free" if is_free else "action"
    if cards:
        summary += f", for {counted(cards, 'stress card')}"
        cost = counted(cards, "card") if is_free else f"{cost}, {counted(cards, 'card')}"
    return at(place, command, summary, cost)


def along(who: Character, path: tuple[str, ...]) -> list[Character]:
    """They, in each zone that the path leaves."""
    return [who, *(who.but(zone=zone) for zone in path[:-1])]


def walking(referee: Referee[Any], who: Character, path: tuple[str, ...], move: Command) -> Reach:
    """A move along a path of zones."""
    return going(
        path[-1],
        move,
        f"{who.name} moves to {referee.fight.place_name(path[-1])}",
        is_free=len(path) <= free_zones(referee, who),
        cards=sum(leaving_cards(referee, each) for each in along(who, path)),
    )


def late_moves(referee: Referee[Any], move: Callable[..., Command]) -> Iterator[Reach]:
    """The free step that is left to whoever has just acted. It is on their own token."""
    fight: Fight = referee.fight
    last = fight.last_turn
    if last is None or last.moved or last.who == fight.actor:
        return
    who = fight.characters.get(last.who)
    if who is None or who.out or who.zone not in fight.zones:
        return
    for zone in neighbours(fight.zones, who.zone):
        summary = f"{who.name}, who has acted, still moves to {fight.place_name(zone)}"
        yield Reach(Spot.TOKEN, who.id, Offer(move(to=(zone,), who=who.id), summary))


def blows(referee: Referee[Any], who: Character, attack: type[Attack[Any]]) -> Iterator[Reach]:
    """With each weapon, the better first, and then with each stunt that is an attack."""
    weapons = sorted(WEAPONS, key=who.rank, reverse=True)
    for target in referee.fight.standing(who.side.other):
        for weapon in weapons:
            if does := _coming_to_blows(referee, who, target, weapon):
                skill = f"{weapon.label} {signed(who.rank(weapon))}"
                summary = f"{who.name} {does} {target.name} with {skill}"
                command = attack(targets=(target.id,), skill=weapon)
                yield Reach(Spot.TOKEN, target.id, Offer(command, summary))
    for stunt, _, _ in attack_spells(referee, who):
        for blow in blows_with(referee, who, stunt):
            summary = f"{who.name} uses {stunt.name} on {blow.target.name}"
            command = attack(targets=(blow.target.id,), stunt=(stunt.id,))
            yield Reach(Spot.TOKEN, blow.target.id, Offer(command, summary))


def removals(
    referee: Referee[Any], who: Character, remove: type[RemoveAdvantage[Any]]
) -> Iterator[Reach]:
    """Each of the other side's minor advantages."""
    for aspect in referee.fight.aspects.values():
        if aspect.scope is Scope.MINOR and aspect.side is not who.side:
            command = remove(aspect=aspect.id, skill=best_skill(who))
            offer = Offer(command, f'{who.name} overcomes "{aspect.name}"', asks=True)
            yield Reach(Spot.ASPECT, aspect.id, offer)


def _coming_to_blows(
    referee: Referee[Any], who: Character, target: Character, weapon: Skill
) -> str:
    """In words, with the free move if it takes that. Anyone may try a punch, but not a shot."""
    if range_to(referee, who, target, weapon) is not None:
        return "attacks" if who.rank(weapon) > 0 or weapon is Skill.FIGHTING else ""
    if who.rank(weapon) <= 0 or referee.turn.moved:
        return ""
    path = way_into_reach(referee, target, [weapon])
    return f"moves to {referee.fight.place_name(path[-1])}, and attacks" if path else ""


def _is_on_a_turn(fight: Fight) -> bool:
    return bool(fight.actor) and not (fight.busy or fight.setting_up)


def _stunts(referee: Referee[Any]) -> Iterator[Reach]:
    """They are on whoever uses them."""
    fight: Fight = referee.fight
    if fight.setting_up:
        return
    names = fight.names()
    for command in (UseStunt, Cast):
        for reach in offered(referee, command, Spot.TOKEN, lambda use: use.who):
            assert isinstance(reach.offer.command, UseStunt)
            targets = [names.get(id) or fight.place_name(id) for id in reach.offer.command.target]
            summary = (
                f"{reach.offer.summary}: {listed(targets)}" if targets else reach.offer.summary
            )
            yield reach._replace(offer=reach.offer._replace(summary=summary))


def _on_the_check(referee: Referee[Any]) -> Iterator[Reach]:
    for sway in SWAYS:
        for offer in sway.offers_in(referee.game):
            assert isinstance(offer.command, SWAYS)
            if who := offer.command.who:
                yield Reach(Spot.TOKEN, who, offer)
    for aspect in all_aspects(referee).values():
        for effort in efforts(referee) if aspect.id else ():
            yield from _invokes(referee, aspect, effort)


def _invokes(referee: Referee[Any], aspect: Aspect, effort: Effort) -> Iterator[Reach]:
    """A free invoke is spent before a fate point."""
    if aspect.invokes and aspect.side is effort.side:
        price = "a free invoke"
    elif aspect.id in effort.paid_for or referee.why_not_pay_to_invoke(effort.side):
        return
    elif effort.who and referee[effort.who].ours:
        price = "a fate point"
    else:
        price = "one of the Autarch's fate points"
    helped = referee[effort.who].name if effort.who else "the opposition"
    invoke = Invoke(aspect=aspect.id, who=effort.who or effort.side.value)
    yield Reach(Spot.ASPECT, aspect.id, Offer(invoke, f"+2 for {helped}: {price}"))
    if effort.faces:
        reroll = Offer(invoke.but(reroll=True), f"{helped} rolls again: {price}")
        yield Reach(Spot.ASPECT, aspect.id, reroll)
