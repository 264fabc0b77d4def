"""Who acts in a Fate fight."""

from dataclasses import dataclass

from warlog.application.seats.actors.shared import GMS_ALONE, Actor, named_in
from warlog.domain.core.english import possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import find
from warlog.domain.encounters.diplomacy.state import Diplomacy
from warlog.domain.encounters.warfare.actions.decline import Continue
from warlog.domain.encounters.warfare.actions.move import Marching
from warlog.domain.encounters.warfare.actions.outflank import Outflank
from warlog.domain.encounters.warfare.actions.overreach import Overreach
from warlog.domain.encounters.warfare.actions.rally import Rally
from warlog.domain.encounters.warfare.state import Warfare
from warlog.domain.fate.actions.bases import ByCharacter, Declaring, NewAction
from warlog.domain.fate.actions.boost import Boost
from warlog.domain.fate.actions.invokes import Invoke
from warlog.domain.fate.actions.move import Move
from warlog.domain.fate.actions.settle import Absorb, Backlash, Ok
from warlog.domain.fate.actions.use_stunt import UseStunt
from warlog.domain.fate.aspects import all_aspects
from warlog.domain.fate.checks.agenda import waiting_for
from warlog.domain.fate.checks.outcomes import choice_in
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.on_checks import stunt_named
from warlog.domain.model.characters.character import Character
from warlog.domain.model.fate.checks import Check
from warlog.domain.model.fate.terms import Side
from warlog.domain.rules.commands import Command


@dataclass(frozen=True)
class FightActors:
    """A player has their hero, and all who draw on that hero's fate points."""

    referee: Referee

    def awaited(self) -> Actor | None:
        id = self._awaited()
        return self._actor(self.referee[id]) if id else None

    def playing(self, hero: str) -> str | None:
        return self.referee.fight.player_of(hero) or None

    def claim(self, command: Command, players: list[str]) -> Command:
        fight = self.referee.fight
        match command:
            case Absorb() | Backlash() if fight.check:
                raise Refused("The open check must be settled first.", instead=Ok())
            case NewAction() if fight.busy:
                raise Refused(waiting_for(fight) or GMS_ALONE, instead=Ok())
            case Ok() | Absorb() | Backlash() | Overreach() | Rally() | Outflank() | Continue():
                self._require_answer(command, players)
            case ByCharacter():
                self._require_turn(command, players)
            case NewAction():
                self._require_named(command, "who", players)
            case UseStunt():
                return self._with_user(command, players)
            case Boost():
                return self._with_giver(command, players)
            case _:
                return command.but(who=self._swayer(command, players).id)
        if isinstance(command, Declaring):
            return command.but(stunt=self._own_stunts(command.stunt, players))
        return command

    def _awaited(self) -> str | None:
        fight = self.referee.fight
        if fight.check:
            return self._settler(fight.check)
        if fight.agenda:
            return fight.agenda[0].who
        if isinstance(fight, Warfare) and (fight.decisions or fight.openings):
            return (fight.decisions or fight.openings)[0].who
        if isinstance(fight, Diplomacy) and fight.to_attach:
            return fight.to_attach[0].id
        return None if self.referee.is_paused() else fight.actor

    def _settler(self, check: Check) -> str:
        """Whoever made it. But a hero accepts a foe's success, if the foe has no choice left."""
        defender = check.opposition.who
        is_against_us = check.actor.side is Side.AUTARCH and check.margin > 0
        if is_against_us and defender and not choice_in(self.referee, check):
            return defender
        return check.actor.who

    def _require_answer(self, command: Command, players: list[str]) -> None:
        fight = self.referee.fight
        awaited = self.awaited()
        if awaited is None:
            raise Refused(GMS_ALONE)
        awaited.require(players)
        self._require_named(command, "who", players)
        if isinstance(command, Continue) and isinstance(fight, Warfare) and not fight.decisions:
            for declined in fight.openings:
                self._actor(self.referee[declined.who]).require(players)

    def _require_turn(self, command: ByCharacter, players: list[str]) -> None:
        fight = self.referee.fight
        if fight.actor is None:
            raise Refused("It is nobody's turn yet.")
        current = self.referee[fight.actor]
        who = self.referee.find(command.who) if command.who else current
        self._actor(who).require(players)
        if who.id != current.id and not self._moves_after_acting(command, who):
            raise Refused(f"It is {possessive(current.name)} turn.")
        self._require_named(command, "company", players)

    def _moves_after_acting(self, command: Command, who: Character) -> bool:
        last = self.referee.fight.last_turn
        return isinstance(command, Move | Marching) and last is not None and last.who == who.id

    def _require_named(self, command: Command, field: str, players: list[str]) -> None:
        for name in named_in(command, field):
            self._actor(self.referee.find(name)).require(players)

    def _swayer(self, command: Command, players: list[str]) -> Character:
        """Whose roll is changed."""
        referee = self.referee
        if named := named_in(command, "who"):
            who = find(named[0], referee.fight.characters, "one in the fight")
            self._actor(who).require(players)
            return who
        if isinstance(command, Invoke):
            aspect = find(command.aspect, all_aspects(referee), "aspect")
            if aspect.invokes and aspect.side is Side.AUTARCH and not command.paid:
                raise Refused(f'The free invokes of "{aspect.name}" are the Autarch\'s.')
        for who in self._rolling():
            if self._actor(who).answers_to(players):
                return who
        raise Refused("You have no roll in this check.")

    def _with_giver(self, boost: Boost, players: list[str]) -> Boost:
        """A boost is spent by whoever holds it, though it may be on a companion's roll."""
        referee = self.referee
        rolling = [referee.find(boost.who)] if boost.who else self._rolling()
        who = next((each for each in rolling if each.ours), None)
        if who is None:
            raise Refused(GMS_ALONE)
        self._require_named(boost, "giver", players)
        holders = [each for each in self._own(players) if each.boosts]
        near = [each.id for each in holders if each.id == who.id or referee.together(who, each)]
        if not near:
            raise Refused("You have no boost to spend on that.")
        giver = boost.giver or (who.id if who.id in near else near[0])
        return boost.but(who=who.id, giver=giver, stunt=self._own_stunts(boost.stunt, players))

    def _with_user(self, use: UseStunt, players: list[str]) -> UseStunt:
        """Out of turn, or in the middle of an action, a stunt must be one that is on offer."""
        referee = self.referee
        fight = referee.fight
        self._require_named(use, "who", players)
        users = [referee.find(use.who)] if use.who else self._own(players)
        who, stunt = stunt_named(referee, use.stunt, users)
        named = use.but(who=who.id, stunt=stunt.id)
        has_the_floor = who.id == fight.actor or any(
            opening.is_for(who, stunt) for opening in fight.openings
        )
        if has_the_floor and not fight.busy:
            return named
        for offer in UseStunt.offers(referee):
            offered = offer.command
            if isinstance(offered, UseStunt) and (offered.who, offered.stunt) == (who.id, stunt.id):
                return named
        raise Refused(f"It is not the moment for {stunt.name}.")

    def _own_stunts(self, typed: tuple[str, ...], players: list[str]) -> tuple[str, ...]:
        """Their ids. The rules alone would take a stunt of either side."""
        found = (stunt_named(self.referee, name, self._own(players)) for name in typed)
        return tuple(stunt.id for _, stunt in found)

    def _rolling(self) -> list[Character]:
        check = self.referee.check
        return [self.referee[each.who] for each in (check.actor, check.opposition) if each.who]

    def _own(self, players: list[str]) -> list[Character]:
        standing = self.referee.fight.standing()
        return [each for each in standing if self._actor(each).answers_to(players)]

    def _actor(self, who: Character) -> Actor:
        if not who.ours:
            return Actor(who.name, is_ours=False)
        patron = self.referee.fight.characters.get(who.purse, who)
        hero = next((each.id for each in (who, patron) if each.is_hero), None)
        return Actor(who.name, is_ours=True, player=who.player or patron.player or None, hero=hero)
