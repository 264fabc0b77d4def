"""Marking advances on a hero's skills, and spending them on raises."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from warlog.domain.core.declarations import Argument, Giver, Opening, Takes
from warlog.domain.core.english import counted, signed
from warlog.domain.core.errors import Refused
from warlog.domain.model.characters.hero import (
    MOST_ADVANCES,
    AdvancesWaiting,
    Hero,
    MasteryChanged,
    SkillRaised,
)
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.creation import is_finished
from warlog.domain.rules.characters.roster import (
    HeroCommand,
    HeroName,
    hero_at_home,
    hero_given,
    heroes_at_home,
)
from warlog.domain.rules.commands import Offer

STUNT_RANK = 5
"""A raise to this rank or higher earns a stunt."""


def open_skills(hero: Hero) -> list[Skill]:
    """Those with room for an advance, the nearest to a raise first."""
    with_room = (skill for skill in Skill if hero.advances.get(skill, 0) < MOST_ADVANCES)
    return sorted(with_room, key=lambda skill: (-hero.advances.get(skill, 0), -hero.rank(skill)))


def _with_its_advances(hero: Hero, skill: Skill) -> str:
    ranked = f"{skill.label} {signed(hero.rank(skill))}"
    marked = hero.advances.get(skill)
    return f"{ranked} ({marked} of {MOST_ADVANCES})" if marked else ranked


def _why_not_raise(hero: Hero, skill: Skill) -> str | None:
    marked = hero.advances.get(skill, 0)
    if marked < MOST_ADVANCES:
        return f"A raise takes {MOST_ADVANCES} advances, and {skill.label} has {marked}."
    if not is_finished(hero):
        return f"{hero.name} must place all ten starting skills before raising one."
    if hero.waiting_advances and open_skills(hero):
        return f"{hero.name} has {counted(hero.waiting_advances, 'advance')} to mark first."
    ranks = {each: hero.rank(each) for each in Skill} | {skill: hero.rank(skill) + 1}
    for each, rank in ranks.items():
        if rank > 0 and rank - 1 not in ranks.values():
            return f"{each.label} at {signed(rank)} would have no skill one rank below it."
    return None


class Train(HeroCommand, words="hero train", example="hero train mira athletics athletics"):
    """Mark waiting advances, one for each skill named."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero skills")

    hero: HeroName
    skills: Annotated[
        tuple[Skill, ...], Argument(Takes.SKILL, "Each gets an advance, as often as it is given.")
    ]

    def run(self, game: Game) -> "Train":
        hero = hero_at_home(game, self.hero)
        if not 0 < len(self.skills) <= hero.waiting_advances:
            raise Refused(f"{hero.name} has {counted(hero.waiting_advances, 'advance')} to mark.")
        for skill in self.skills:
            if skill not in open_skills(hero):
                raise Refused(f"{skill.label} holds {MOST_ADVANCES} advances, which is the most.")
            hero.mark_advance(skill, "training")
        hero.record(AdvancesWaiting(waiting=hero.waiting_advances - len(self.skills)))
        return self.but(hero=hero.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hero in heroes_at_home(game.world):
            if not hero.waiting_advances:
                continue
            if skills := open_skills(hero):
                summary = f"{hero.name} has {counted(hero.waiting_advances, 'advance')} to mark"
                yield Offer(cls(hero=hero.id, skills=(skills[0],)), summary, asks=True)

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        hero = hero_given(game, given)
        if field == "skills" and hero:
            return {skill: _with_its_advances(hero, skill) for skill in open_skills(hero)}
        return super().choices(field, game, given)


class Raise(HeroCommand, words="hero raise", example="hero raise mira athletics"):
    """Spend a skill's three advances to raise it one rank."""

    open_to = Opening(Giver.THE_HEROS_PLAYER, "hero skill")

    hero: HeroName
    skill: Annotated[Skill, Argument(Takes.SKILL, "The skill to raise.")]

    def run(self, game: Game) -> "Raise":
        hero = hero_at_home(game, self.hero)
        if reason := _why_not_raise(hero, self.skill):
            raise Refused(reason)
        rank = hero.rank(self.skill) + 1
        hero.record(SkillRaised(skill=self.skill, rank=rank))
        if rank >= STUNT_RANK:
            hero.record(MasteryChanged(mastered=(*hero.mastered, (self.skill, rank))))
        return self.but(hero=hero.id)

    @classmethod
    def offers(cls, game: Game) -> Iterator[Offer]:
        for hero in heroes_at_home(game.world):
            for skill in sorted(hero.advances):
                if not _why_not_raise(hero, skill):
                    rank = signed(hero.rank(skill) + 1)
                    summary = f"{hero.name} can raise {skill.label} to {rank}"
                    yield Offer(cls(hero=hero.id, skill=skill), summary)
