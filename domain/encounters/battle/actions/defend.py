"""The choices of an attack's target: parry, dodge, counter, screen, or take it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Giver, Opening, Option, Takes
from warlog.domain.core.english import either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.values import Count
from warlog.domain.encounters.battle.actions.bases import Acting, Overrulable
from warlog.domain.encounters.battle.events.attacks import Screened
from warlog.domain.encounters.battle.mechanics.blows import end_defence
from warlog.domain.encounters.battle.mechanics.cards import card_to_play
from warlog.domain.encounters.battle.mechanics.defence import (
    contest,
    means_at_hand,
    means_for,
    why_not_again,
    why_not_answer,
    why_not_screen,
)
from warlog.domain.encounters.battle.pieces.blow import Answer, Means
from warlog.domain.encounters.battle.pieces.individual import Individual
from warlog.domain.encounters.battle.pieces.weapon import Weapon
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Defending(Acting):
    """A command for the target of the attack."""

    @classmethod
    def actor(cls, battle: Battle) -> Individual:
        return battle.defender


class Answering(Defending, Overrulable):
    """A check against the attack, which has to be paid for."""

    answer: ClassVar[Answer]

    def require_means(self, battle: Battle, wanted: Means | None = None) -> Means | None:
        """The means that is wanted, or else the least missed. A ruling can do without any."""
        why_not = why_not_again if self.why else why_not_answer
        if reason := why_not(battle, self.answer):
            raise Refused(reason)
        who = battle.defender
        usable = means_at_hand(battle, self.answer)
        if not usable and self.why:
            return None
        if not usable:
            screen = None if why_not_screen(battle) else Screen()
            raise Refused(f"{who.name} has nothing to pay for a {self.answer}.", instead=screen)
        if wanted and wanted not in usable:
            raise Refused(f"{who.name} can pay for a {self.answer} only with the {either(usable)}.")
        return wanted or usable[0]

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if usable := means_for(battle, cls.answer):
            yield Offer(cls(), f"{cls.answer.label}, spending the {usable[0]}")


class Avoiding(Answering):
    """A parry or a dodge, either of which may stop the attack."""

    spend: Annotated[
        Means | None, Option(Takes.SUBJECT, "Default: a fend, a defence, the guard.")
    ] = None

    def run(self, game: Game, battle: Battle) -> Self:
        self.log_the_ruling(game)
        paid = self.require_means(battle, self.spend)
        contest(battle, game.dice, self.answer, paid, self.modifiers, score=self.skill)
        return self.but(spend=paid)


class Parry(Avoiding, words="battle parry", example="battle parry --dice 3,3,3"):
    """Check fight against the attack. The target must be unflanked, and in the attacker's reach."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "spend who dice")

    answer = Answer.PARRY


class Dodge(
    Avoiding,
    words="battle dodge",
    example='battle dodge --dice "garrick=3,3,4 mira=2,4,5,6 garrick=2,3,4"',
):
    """Check move against the attack, with a penalty when flanked."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "spend who dice")

    answer = Answer.DODGE


class Counter(Answering, words="battle counter", example="battle counter --dice 1,2,2"):
    """Spend the guard to threaten a blow in return, unless the attacker calls the attack off."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "weapon who dice")

    answer = Answer.COUNTER

    weapon: Annotated[
        str | None,
        Option(Takes.WEAPON, "Default: the heaviest.", flag="with"),
    ] = None

    def run(self, game: Game, battle: Battle) -> Self:
        self.log_the_ruling(game)
        paid = self.require_means(battle)
        weapon = self._require_weapon(battle)
        contest(
            battle, game.dice, self.answer, paid, self.modifiers, weapon=weapon.id, score=self.skill
        )
        return self.but(weapon=weapon.id)

    def _require_weapon(self, battle: Battle) -> Weapon:
        who = battle.defender
        distance = battle.blow.attack.distance
        reaching = who.profile.weapons_reaching(distance)
        if self.why:
            reaching = list(who.profile.weapons)
        if not self.weapon:
            return max(reaching, key=lambda each: each.weight)
        weapon = who.find_weapon(self.weapon)
        if weapon not in reaching:
            raise Refused(f"{possessive(who.name)} {weapon.name} has no reach to the attacker.")
        return weapon


class Screen(Defending, words="battle screen", example="battle screen"):
    """With no guard or defence, give up the next action for a defence against every attack."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "card who dice")

    card: Annotated[
        Count | None,
        Option(Takes.NUMBER, "Next round's card, if it is played now. Default: the highest."),
    ] = None

    def run(self, game: Game, battle: Battle) -> None:
        if reason := why_not_screen(battle):
            raise Refused(reason)
        who = battle.defender
        fight = battle.fight
        if who.id in fight.waiting:
            self._require_no_card(who, tilted="this round's card")
            battle.record(Screened(who=who.id, round=fight.round, this_round=True))
        elif fight.hands_spent:
            self._require_no_card(who, tilted="the first card of the next hand")
            battle.record(Screened(who=who.id, round=fight.round + 1))
        else:
            card = card_to_play(who, self.card)
            battle.record(Screened(who=who.id, round=fight.round + 1, card=card))

    def _require_no_card(self, who: Individual, *, tilted: str) -> None:
        if self.card:
            raise Refused(f"{who.name} tilts {tilted}, and chooses none now.")

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        if not why_not_screen(battle):
            yield Offer(cls(), "Screen: lose the next action, and have unlimited defences")


class Take(Defending, words="battle take", example="battle take"):
    """Contest the attack no further."""

    open_to = Opening(Giver.THE_ACTORS_PLAYER, "who dice")

    def run(self, game: Game, battle: Battle) -> None:
        end_defence(battle, game.dice)

    @classmethod
    def offers(cls, game: Game, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Contest it no further")
