"""Spending a stunt pick on a stunt or a spell."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Option, Takes
from warlog.domain.core.english import capital, either, listed
from warlog.domain.core.errors import AmbiguousName, Refused, UnknownName
from warlog.domain.core.names import choose, find
from warlog.domain.model.characters.hero import (
    BondChanged,
    HeldStunt,
    Hero,
    StuntLearned,
)
from warlog.domain.model.characters.stunts import Gift, Stunt
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.bonds import region_to_bind
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    active_hero,
    active_heroes,
    names_of,
)
from warlog.domain.rules.characters.stunt_picks import Pick, open_picks, pick_of, stunts_of
from warlog.domain.rules.commands import Offer


class Learn(HeroCommand, words="hero stunt", example='hero stunt mira "Powerful Attack"'):
    """Spend a stunt pick. A first stunt that uses mana binds the hero to a region at once."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero stunt secret region")

    hero: HeroName
    stunt: Annotated[str, Argument(Takes.STUNT, "A stunt or spell of the pick's skill.")]
    secret: Annotated[
        str | None, Option(Takes.VALUE, "For Initiate and its higher tiers.", metavar="SECRET")
    ] = None
    region: Annotated[
        str | None,
        Option(Takes.REGION, "Where to bind. By default, the richest in mana.", flag="in"),
    ] = None

    def run(self, game: Game) -> "Learn":
        hero = active_hero(game, self.hero)
        try:
            stunt = self._stunt(game, hero)
            pick = _pick_for(game, hero, stunt)
        except Refused as error:
            choices = [f"{each}." for each in _choices_in_words(game, hero).values()]
            raise type(error)("\n".join([error.message, *choices])) from None
        binds = stunt.uses_mana and not hero.bound_to and not _uses_mana(game, hero)
        hero.record(StuntLearned(stunt=HeldStunt(id=stunt.id, name=stunt.name, source=pick.source)))
        region = None
        if binds:
            region = region_to_bind(game.world, self.region).id
            hero.record(BondChanged(region=region))
        return self.but(hero=hero.id, stunt=stunt.id, secret=None, region=region)

    def _stunt(self, game: Game, hero: Hero) -> Stunt:
        """Initiate and its higher tiers each stand for one spell of the secret that is named."""
        stunt = _stunt_called(game, hero, self.stunt)
        grants = stunt.grants(Gift.SPELL)
        if not grants:
            return stunt
        tier = grants[0].n
        known = game.book.all(Stunt).values()
        spells = {spell.secret: spell for spell in known if spell.secret and spell.tier == tier}
        if not self.secret:
            raise Refused(f"Name the secret with --secret: {either(spells)}.")
        return spells[choose(self.secret, spells, "secret")]

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hero in active_heroes(game.world):
            for skill, summary in _choices_in_words(game, hero).items():
                first = _learnable(game, hero, skill)[0]
                yield Offer(cls(hero=hero.id, stunt=first.id), summary, asks=True)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        if field == "region":
            return names_of(game.world.held)
        if field == "secret":
            secrets = (spell.secret for spell in game.book.all(Stunt).values())
            return {secret: capital(secret) for secret in secrets if secret}
        return super().choices(field, game, given)


def stunt_choices(game: Game, hero: Hero) -> dict[Skill, list[Stunt]]:
    """All that the hero's open picks could be spent on now, by skill."""
    skills = dict.fromkeys(pick.skill for pick in open_picks(game.world, hero))
    choices = {skill: _learnable(game, hero, skill) for skill in skills}
    return {skill: stunts for skill, stunts in choices.items() if stunts}


def _choices_in_words(game: Game, hero: Hero) -> dict[Skill, str]:
    return {
        skill: f"{hero.name} picks in {skill.label}: {either(stunt.name for stunt in stunts)}"
        for skill, stunts in stunt_choices(game, hero).items()
    }


def _stunt_called(game: Game, hero: Hero, typed: str) -> Stunt:
    """Of several that a word could mean, it is the one that the hero could pick."""
    try:
        return game.book.find(Stunt, typed)
    except AmbiguousName:
        choices = chain.from_iterable(stunt_choices(game, hero).values())
        with suppress(UnknownName):
            return find(typed, {stunt.id: stunt for stunt in choices}, "stunt")
        raise


def _pick_for(game: Game, hero: Hero, stunt: Stunt) -> Pick:
    """The pick that would pay for the stunt. It is refused if the hero cannot take it."""
    if stunt.skill is None:
        raise Refused(f"{stunt.name} is for the opposition alone.")
    if hero.has_stunt(stunt.id):
        raise Refused(f"{hero.name} already has {stunt.name}.")
    known = game.book.all(Stunt)
    if missing := [known[id].name for id in stunt.requires if not hero.has_stunt(id)]:
        raise Refused(f"{stunt.name} needs {listed(missing)} first.")
    pick = pick_of(game.world, hero, stunt.skill)
    if pick is None:
        raise Refused(
            f"{hero.name} has no {stunt.skill.label} stunt to pick. "
            f"`set heroes.{hero.id}.stunts+={stunt.id}` gives one outright."
        )
    return pick


def _uses_mana(game: Game, hero: Hero) -> bool:
    return any(stunt.uses_mana for stunt in stunts_of(game, hero))


def _learnable(game: Game, hero: Hero, skill: Skill) -> list[Stunt]:
    """The stunts of a skill that the hero could take by name alone."""
    learnable = []
    for stunt in game.book.all(Stunt).values():
        if stunt.skill is not skill or hero.has_stunt(stunt.id) or stunt.grants(Gift.SPELL):
            continue
        has_nowhere_to_bind = stunt.uses_mana and not game.world.held
        if all(map(hero.has_stunt, stunt.requires)) and not has_nowhere_to_bind:
            learnable.append(stunt)
    return learnable
