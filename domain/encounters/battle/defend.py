"""The target's choices."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.english import either, possessive
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.values import Count
from warlog.domain.encounters.battle.aiming import weapon_of
from warlog.domain.encounters.battle.blow import Answer, Means
from warlog.domain.encounters.battle.contest import (
    bar_to,
    contest,
    end_defence,
    means_for,
    parties,
    why_not_screen,
)
from warlog.domain.encounters.battle.individual import Individual
from warlog.domain.encounters.battle.order import Deed, Judged
from warlog.domain.encounters.battle.rounds import card_from
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.game import Game
from warlog.domain.rules.commands import Offer


class Screened(Event[Battle], name="battle.screened"):
    who: str
    round: int
    """The round whose card is tilted."""
    card: int = 0
    """Played early. There is none when it is this round's, or the first of the next hand."""
    this_round: bool = False

    def apply(self, battle: Battle) -> None:
        who = battle.roster[self.who]
        who.tilted, who.early_card = self.round, self.card
        who.hand = [each for each in who.hand if each != self.card]


class Defending(Deed):
    """An order for the target of the attack."""

    @classmethod
    def doer(cls, battle: Battle) -> Individual:
        return parties(battle)[1]


class Answering(Defending, Judged):
    """A check against the attack, which has to be paid for."""

    answer: ClassVar[Answer]

    def means(self, battle: Battle, who: Individual, wanted: Means | None) -> Means:
        if reason := bar_to(battle, self.answer):
            raise Refused(reason)
        usable = means_for(battle, self.answer)
        if not usable:
            screen = None if why_not_screen(battle) else Screen()
            raise Refused(f"{who.name} has nothing to pay for a {self.answer}.", instead=screen)
        if wanted not in (None, *usable):
            raise Refused(f"{who.name} can pay for a {self.answer} only with the {either(usable)}.")
        return wanted or usable[0]

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        for means in means_for(battle, cls.answer)[:1]:
            yield Offer(cls(), f"{cls.answer.label}, spending the {means}")


class Avoiding(Answering):
    """A parry or a dodge, either of which may stop the attack."""

    spend: Annotated[
        Means | None, Option(Takes.SUBJECT, "Default: a fend, a defence, the guard.")
    ] = None

    def do(self, game: Game, battle: Battle, who: Individual) -> Self:
        paid = self.means(battle, who, self.spend)
        contest(battle, game.dice, self.answer, paid, self.given)
        return self.but(spend=paid)


class Parry(Avoiding, words="battle parry", example="battle parry --dice 3,3,3"):
    """Check fight against the attack. The target must be unflanked, and in the attacker's reach."""

    answer = Answer.PARRY


class Dodge(
    Avoiding,
    words="battle dodge",
    example='battle dodge --dice "garrick=3,3,4 mira=2,4,5,6 garrick=2,3,4"',
):
    """Check move against the attack, with a penalty when flanked."""

    answer = Answer.DODGE


class Counter(Answering, words="battle counter", example="battle counter --dice 1,2,2"):
    """Spend the guard to threaten a blow in return, unless the attacker calls the attack off."""

    answer = Answer.COUNTER

    weapon: Annotated[str | None, Option(Takes.WEAPON, "Default: the heaviest.", flag="with")] = (
        None
    )

    def do(self, game: Game, battle: Battle, who: Individual) -> Self:
        paid = self.means(battle, who, None)
        distance = max(1, battle.blow.attack.distance)
        reaching = [each for each in who.profile.weapons if each.reach >= distance]
        heaviest = max(reaching, key=lambda each: each.weight)
        weapon = weapon_of(who, self.weapon) if self.weapon else heaviest
        if weapon not in reaching:
            raise Refused(f"{possessive(who.name)} {weapon.name} has no reach to the attacker.")
        contest(battle, game.dice, self.answer, paid, self.given, weapon)
        return self.but(weapon=weapon.id)


class Screen(Defending, words="battle screen", example="battle screen"):
    """With no guard or defence, give up the next action for a defence against every attack."""

    card: Annotated[
        Count | None,
        Option(Takes.NUMBER, "Next round's card, if it is played now. Default: the highest."),
    ] = None

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        if reason := why_not_screen(battle):
            raise Refused(reason)
        fight = battle.fight
        before_turn = who.id in fight.waiting
        plays_early = not before_turn and not fight.hands_spent
        if self.card and not plays_early:
            tilts = "this round's card" if before_turn else "the first card of the next hand"
            raise Refused(f"{who.name} tilts {tilts}, and chooses none now.")
        battle.record(
            Screened(
                who=who.id,
                round=fight.round if before_turn else fight.round + 1,
                card=card_from(who, self.card) if plays_early else 0,
                this_round=before_turn,
            )
        )

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        if not why_not_screen(battle):
            yield Offer(cls(), "Screen: lose the next action, and have unlimited defences")


class Take(Defending, words="battle take", example="battle take"):
    """Contest the attack no further."""

    def do(self, game: Game, battle: Battle, who: Individual) -> None:
        end_defence(battle, game.dice)

    @classmethod
    def choices(cls, battle: Battle) -> Iterator[Offer]:
        yield Offer(cls(), "Contest it no further")
