"""Consequences taken off the computer, and recovery from any."""

from collections.abc import Iterator
from typing import Annotated

from warlog.domain.core.declarations import Argument, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.values import Name
from warlog.domain.model.characters.hero import Hero, HeroHurt, RecoveryMade
from warlog.domain.model.characters.stunts import Gift, granted
from warlog.domain.model.fate.terms import Severity, Slot
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.creation import HeroName, living_hero
from warlog.domain.rules.characters.training import hero_at_home, heroes_at_home
from warlog.domain.rules.commands import GameCommand, Offer


def require_out_of_the_encounter(world: World, hero: Hero) -> None:
    if world.encounter and hero.id in world.encounter.names():
        raise Refused(f"{hero.name} is in the encounter, which keeps their consequences.")


class Hurt(GameCommand, words="hero hurt", example='hero hurt mira --minor "Cracked Rib"'):
    """Record consequences that a hero took at the table."""

    hero: HeroName
    minor: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A minor consequence.")] = ()
    major: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A major consequence.")] = ()
    severe: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A severe consequence.")] = ()
    half_healed: Annotated[bool, Switch("The severe one has had one recovery step.")] = False

    def run(self, game: Game) -> "Hurt":
        hero = living_hero(game, self.hero)
        worded = [(severity, text) for severity in Severity for text in getattr(self, severity)]
        if not worded:
            raise Unreadable("Word the consequence with --minor, --major or --severe.")
        require_out_of_the_encounter(game.world, hero)
        slots = hero.slots
        if hero.asset and granted(game.book, (each.name for each in hero.stunts), Gift.ASSET_SLOT):
            slots.append(Slot.ASSET_MINOR)
        for severity, text in worded:
            free = [s for s in slots if s.severity is severity and s not in hero.consequences]
            if not free:
                raise Refused(f"{hero.name} has no {severity} slot free.")
            healed = int(self.half_healed and severity is Severity.SEVERE)
            hero.record(HeroHurt(slot=free[0], text=text, healed=healed))
        return self.but(hero=hero.id)


class Recover(GameCommand, words="hero recover", example="hero recover mira rib"):
    """Spend a waiting recovery step on a consequence."""

    hero: HeroName
    consequence: Annotated[
        str | None,
        Argument(Takes.VALUE, "Its wording or slot, if there is a choice.", metavar="CONSEQUENCE"),
    ] = None

    def run(self, game: Game) -> "Recover":
        hero = hero_at_home(game, self.hero)
        if not (healable := _healable(hero)):
            raise Refused(f"{hero.name} has no recovery step waiting for any consequence.")
        slot = healable[0]
        if self.consequence:
            held = ((str(each), hurt.text) for each, hurt in hero.consequences.items())
            slot = Slot(match(self.consequence, held, "consequence"))
        hurt = hero.consequences[slot]
        if slot not in healable:
            raise Refused(f"{hero.name} took {hurt.text} after the waiting steps were credited.")
        # The oldest step that fits is spent, which leaves the later ones to newer consequences.
        older = tuple(
            s for s, each in hero.consequences.items() if each.claimable >= hurt.claimable
        )
        cleared = hurt.healed + 1 >= slot.severity.steps_to_heal
        hero.record(
            RecoveryMade(slot=slot, text=hurt.text, cleared=cleared, step_was_open_to=older)
        )
        return self.but(hero=hero.id, consequence=str(slot))

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hero in heroes_at_home(game.world):
            steps = counted(hero.waiting_steps, "recovery step")
            for slot in _healable(hero):
                summary = f"{hero.name} has {steps}: heal {hero.consequences[slot].text}"
                yield Offer(cls(hero=hero.id, consequence=str(slot)), summary)


def _healable(hero: Hero) -> list[Slot]:
    return [
        slot for slot in Slot if slot in hero.consequences and hero.consequences[slot].claimable
    ]
