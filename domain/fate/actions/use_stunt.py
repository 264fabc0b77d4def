"""The `stunt` and `cast` commands: a stunt that is asked for outside the declaring of a check."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, Self

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Amount
from warlog.domain.fate.actions import spells
from warlog.domain.fate.actions.bases import As, may_act
from warlog.domain.fate.actions.settle import clear_the_way
from warlog.domain.fate.checks.changes import change_effort
from warlog.domain.fate.checks.fortune import with_fortune
from warlog.domain.fate.commands import FightCommand
from warlog.domain.fate.events import OpeningsChanged
from warlog.domain.fate.handlers import OneOff, Target, Use
from warlog.domain.fate.powers import is_dormant, wake
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.state import Fight
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.fate.stunts.on_checks import (
    bonuses_for,
    could_apply,
    effort_for,
    fortunes_from,
    stunt_named,
    with_stunt,
)
from warlog.domain.fate.stunts.paying import pay, why_not_pay
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stunts import Bonus, Multi, Special, Stunt, Swap, Trigger
from warlog.domain.model.fate.checks import Effort
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer

OPENINGS_OFFERED = 2


class UseStunt(FightCommand, words="stunt", example="stunt shifty-dodge 1,0 --as wren"):
    """Use a stunt: on the open check, in answer to what has just happened, or by itself."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "stunt target who mana dice")

    stunt: Annotated[str, Argument(Takes.STUNT, "Its name.")]
    target: Annotated[
        tuple[str, ...], Argument(Takes.TARGET, "Whom, where or what it is for.")
    ] = ()
    who: As = None
    mana: Annotated[Amount, Option(Takes.NUMBER, "Mana, for one that grows with it.")] = 0

    def run(self, referee: Referee) -> Self:
        who, stunt = stunt_named(referee, self.stunt, self._users(referee))
        check = referee.fight.check
        effort = effort_for(stunt, who, check) if check and not stunt.lasts else None
        if effort:
            self._on_the_check(referee, who, stunt, effort)
        else:
            self._by_itself(referee, who, stunt)
        return self.but(stunt=stunt.id, who=who.id)

    def _users(self, referee: Referee) -> list[Character]:
        """Who may be meant: first those in the open action, then whoever's turn it is."""
        fight = referee.fight
        if self.who:
            return [referee.find(self.who)]
        if fight.check:
            concerned = [fight.check.actor.who, fight.check.opposition.who]
        else:
            concerned = [each.who for each in (*fight.openings, *referee.agenda[:1])]
        return sorted(
            fight.standing(), key=lambda each: (each.id not in concerned, each.id != fight.actor)
        )

    def _on_the_check(self, referee: Referee, who: Character, stunt: Stunt, effort: Effort) -> None:
        fortunes = fortunes_from(stunt, bonuses_for(stunt, who, effort))
        effort = with_stunt(referee, effort, who, stunt, self.mana)
        for source in fortunes:
            effort = with_fortune(referee, effort, source)
        change_effort(referee, effort, f"has the help of {stunt.name}")

    def _by_itself(self, referee: Referee, who: Character, stunt: Stunt) -> None:
        one_off = next(_one_offs(referee, stunt), None)
        if not (one_off and one_off.while_busy):
            clear_the_way(referee)
        # What was settled just now may have moved them, or taken them out.
        use = Use(referee.find(who.id), stunt, target=self.target, mana=self.mana)
        if trigger := _asking_trigger(stunt):
            _take_up(referee, replace(use, n=trigger.n), trigger)
        elif spells.is_cast_alone(stunt):
            spells.cast(referee, use)
        elif one_off:
            one_off.apply(referee, use)
        elif stunt.is_attack_power:
            attack = f"`{referee.fight.kind} attack TARGET --stunt {stunt.id}`"
            raise Refused(f"{stunt.name} is an attack: {attack}.")
        elif is_dormant(referee, who, stunt):
            wake(referee, who, stunt)
        elif stunt.has(Bonus, Swap, Multi) and not stunt.is_plain:
            raise Refused(f"{stunt.name} goes on an action that it fits, as --stunt {stunt.id}.")
        else:
            raise Refused(f"{stunt.name} applies by itself, whenever it can.")

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        fight = game.world.encounter
        if field == "target" and isinstance(fight, Fight):
            people = {who.id: who.name for who in fight.standing()}
            return people | {zone.id: zone.title for zone in fight.zones.values()}
        return super().choices(field, game, given)

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        if check := referee.fight.check:
            for who, stunt in could_apply(referee, check):
                story = f", if {stunt.when}" if stunt.when else ""
                yield Offer(cls(stunt=stunt.id, who=who.id), f"{who.name} adds {stunt.name}{story}")
        for who in referee.fight.standing():
            for stunt in _affordable_stunts(referee, who):
                for target in _targets(referee, who, stunt):
                    summary = f"{who.name} uses {stunt.name}"
                    yield Offer(cls(stunt=stunt.id, target=target, who=who.id), summary)


class Cast(UseStunt, words="cast", example="cast wind-rider"):
    """Cast a spell that makes no check of its own. One that does goes on the action, as --stunt.

    Casting a form again, at the start of a turn, changes shape for free.
    """

    @classmethod
    def offers(cls, referee: Referee) -> Iterator[Offer]:
        if not may_act(referee):
            return
        who = referee.acting
        for stunt, target in spells.castable(referee, who):
            summary = f"{who.name} casts {stunt.name}"
            yield Offer(cls(stunt=stunt.id, target=target, who=who.id), summary)


def _affordable_stunts(referee: Referee, who: Character) -> list[Stunt]:
    """Spells are left to `cast`."""
    if not (who.stunts or who.form):
        return []
    held = held_by(referee, who)
    return [each for each in held if not each.secret and not why_not_pay(referee, who, each)]


def _asking_trigger(stunt: Stunt) -> Trigger | None:
    return next((each for each in stunt.shaped(Trigger) if each.asks), None)


def _one_offs(referee: Referee, stunt: Stunt) -> Iterator[OneOff[Referee]]:
    for special in stunt.shaped(Special):
        handler = referee.handlers.specials.get(special.key)
        if isinstance(handler, OneOff):
            yield handler


def _targets(referee: Referee, who: Character, stunt: Stunt) -> Iterator[Target]:
    fight = referee.fight
    trigger = _asking_trigger(stunt)
    reaction = trigger and referee.handlers.reaction_to(trigger.on, trigger.do)
    if reaction and not fight.busy:
        for opening in fight.openings[:OPENINGS_OFFERED]:
            if opening.is_for(who, stunt):
                yield from reaction.targets(referee, Use(who, stunt, about=opening.about))
    for one_off in _one_offs(referee, stunt):
        if one_off.while_busy or not fight.busy:
            yield from one_off.targets(referee, Use(who, stunt))


def _take_up(referee: Referee, use: Use, trigger: Trigger) -> None:
    """Use up the opening that a trigger left, and pay for it."""
    openings = list(referee.fight.openings)
    opening = next((each for each in openings if each.is_for(use.who, use.stunt)), None)
    reaction = referee.handlers.reaction_to(trigger.on, trigger.do)
    if opening is None or reaction is None:
        raise Refused(f"Nothing has just happened that {use.stunt.name} answers.")
    openings.remove(opening)
    referee.record(OpeningsChanged(openings=tuple(openings)))
    pay(referee, use.who.id, use.stunt)
    reaction.apply(referee, replace(use, who=referee[use.who.id], about=opening.about))
