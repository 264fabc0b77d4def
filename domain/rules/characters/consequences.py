"""Consequences that a hero took at the table, and recovery from any."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Switch, Takes
from warlog.domain.core.english import counted
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.names import match
from warlog.domain.core.values import Name
from warlog.domain.model.characters.hero import Hero, HeroHurt, RecoveryMade
from warlog.domain.model.characters.stunts import Gift, granted
from warlog.domain.model.fate.terms import Severity, Slot
from warlog.domain.model.game import Game
from warlog.domain.model.world import World
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
    hero_at_home,
    hero_given,
    heroes_at_home,
)
from warlog.domain.rules.commands import Offer


def require_out_of_the_encounter(world: World, hero: Hero) -> None:
    """An encounter writes its heroes' consequences back when it ends."""
    if world.encounter and hero.id in world.encounter.names():
        raise Refused(
            f"{hero.name} is in the encounter, which keeps their consequences. "
            f"In a Fate fight, write `set {hero.id}.consequences.minor=TEXT`, or `=none`."
        )


class Hurt(HeroCommand, words="hero hurt", example='hero hurt mira --minor "Cracked Rib"'):
    """Record consequences that a hero took at the table."""

    hero: HeroName
    minor: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A minor consequence.")] = ()
    major: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A major consequence.")] = ()
    severe: Annotated[tuple[Name, ...], Option(Takes.TEXT, "A severe consequence.")] = ()
    half_healed: Annotated[bool, Switch("The severe one has had one recovery step.")] = False

    def run(self, game: Game) -> "Hurt":
        hero = active_hero(game, self.hero)
        worded = [(Severity.MINOR, text) for text in self.minor]
        worded += [(Severity.MAJOR, text) for text in self.major]
        worded += [(Severity.SEVERE, text) for text in self.severe]
        if not worded:
            raise Unreadable("Word the consequence with --minor, --major or --severe.")
        require_out_of_the_encounter(game.world, hero)
        for severity, text in worded:
            slot = _free_slot(game, hero, severity)
            healed = 1 if self.half_healed and severity is Severity.SEVERE else 0
            hero.record(HeroHurt(slot=slot, text=text, healed=healed))
        return self.but(hero=hero.id)


def _free_slot(game: Game, hero: Hero, severity: Severity) -> Slot:
    slots = hero.slots
    stunts = [stunt.name for stunt in hero.stunts]
    if hero.asset and granted(game.book, stunts, Gift.ASSET_SLOT):
        slots.append(Slot.ASSET_MINOR)
    for slot in slots:
        if slot.severity is severity and slot not in hero.consequences:
            return slot
    raise Refused(f"{hero.name} has no {severity} slot free.")


class Recover(HeroCommand, words="hero recover", example="hero recover mira rib"):
    """Spend a waiting recovery step on a consequence."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero consequence")

    hero: HeroName
    consequence: Annotated[
        str | None,
        Argument(Takes.VALUE, "Which one, if there is a choice.", metavar="CONSEQUENCE"),
    ] = None

    def run(self, game: Game) -> "Recover":
        hero = hero_at_home(game, self.hero)
        healable = _healable(hero)
        if not healable:
            raise Refused(f"{hero.name} has no recovery step waiting for any consequence.")
        slot = healable[0]
        if self.consequence:
            held = ((str(each), hurt.text) for each, hurt in hero.consequences.items())
            slot = Slot(match(self.consequence, held, "consequence"))
        hurt = hero.consequences[slot]
        if slot not in healable:
            raise Refused(f"{hero.name} took {hurt.text} after the waiting steps were credited.")
        # The oldest step that fits is spent, which leaves the later ones to newer consequences.
        as_old = [at for at, each in hero.consequences.items() if each.claimable >= hurt.claimable]
        recovery = RecoveryMade(
            slot=slot,
            text=hurt.text,
            cleared=hurt.healed + 1 >= slot.severity.steps_to_heal,
            step_was_open_to=tuple(as_old),
        )
        hero.record(recovery)
        return self.but(hero=hero.id, consequence=str(slot))

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        hero = hero_given(game, given)
        if field == "consequence" and hero:
            return {slot: hero.consequences[slot].text for slot in _healable(hero)}
        return super().choices(field, game, given)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hero in heroes_at_home(game.world):
            steps = counted(hero.waiting_steps, "recovery step")
            for slot in _healable(hero):
                summary = f"{hero.name} has {steps}: heal {hero.consequences[slot].text}"
                yield Offer(cls(hero=hero.id, consequence=str(slot)), summary)


def _healable(hero: Hero) -> list[Slot]:
    """The slots of the consequences that a waiting step is open to, the lightest first."""
    filled = [slot for slot in Slot if slot in hero.consequences]
    return [slot for slot in filled if hero.consequences[slot].claimable]
