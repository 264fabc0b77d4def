"""Bringing a hero up to date with a changed sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from warlog.domain.core.english import signed
from warlog.domain.model.characters.hero import (
    HeldStunt,
    Hero,
    SkillsPlaced,
    StuntStruck,
    Trait,
    TraitWorded,
)
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.rules.characters.creation import peak_of
from warlog.domain.rules.characters.importing.sheets import Sheet
from warlog.domain.rules.characters.stunt_picks import give_stunt


class Update(NamedTuple):
    """What a sheet has otherwise than its hero.

    A sheet that ranks any skill is the authority on all that it has a place for, and one that
    lists any stunt is the authority on stunts. Whatever else it leaves blank stays as it is.
    """

    hero: Hero
    ranks: dict[Skill, int]
    aspects: dict[Trait, str]
    gained: list[Stunt]
    lost: list[HeldStunt]

    @classmethod
    def between(cls, hero: Hero, sheet: Sheet, stunts: Sequence[Stunt]) -> "Update":
        """`stunts` are those on the sheet that a hero can have."""
        listed = [skill for skill in Skill if sheet.skills and skill in sheet.listed_skills]
        ranks = {skill: sheet.skills.get(skill, 0) for skill in listed}
        worded = sheet.aspects.items()
        wanted = [each.id for each in stunts]
        return cls(
            hero,
            ranks={skill: rank for skill, rank in ranks.items() if rank != hero.rank(skill)},
            aspects={trait: text for trait, text in worded if text != hero.aspects.get(trait)},
            gained=[each for each in stunts if not hero.has_stunt(each.id)],
            lost=[each for each in hero.stunts if wanted and each.id not in wanted],
        )

    def differences(self) -> list[str]:
        """Each in a few words, for the table."""
        hero = self.hero
        found = []
        for skill, rank in self.ranks.items():
            found.append(f"{skill.label} from {signed(hero.rank(skill))} to {signed(rank)}")
        for trait, text in self.aspects.items():
            was = f'"{hero.aspects[trait]}"' if trait in hero.aspects else "none"
            found.append(f'{trait} from {was} to "{text}"')
        found += [f"gains {each.name}" for each in self.gained]
        found += [f"loses {each.name}" for each in self.lost]
        return found

    def apply(self, game: Game) -> None:
        hero = self.hero
        if self.ranks:
            peak = hero.peak or peak_of(hero.skills | self.ranks)
            hero.record(SkillsPlaced(ranks=tuple(self.ranks.items()), peak=peak))
        for trait, text in self.aspects.items():
            hero.record(TraitWorded(trait=trait, text=text))
        for held in self.lost:
            hero.record(StuntStruck(stunt=held))
        for stunt in self.gained:
            give_stunt(game.world, hero, stunt)
