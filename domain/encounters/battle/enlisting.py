"""Turning heroes, units and figures into the individuals of a battle."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from warlog.domain.core import limits
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.events import Event
from warlog.domain.core.names import choose, find, match, numbered, slug
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.encounters.battle.figures import (
    UNARMED,
    Design,
    Figure,
    Range,
    RangeListing,
    Score,
    Traits,
    WeaponListing,
)
from warlog.domain.encounters.battle.individual import Individual, Profile, Side, Weapon
from warlog.domain.encounters.battle.scenario import Recruit, Scenario
from warlog.domain.encounters.battle.state import Battle
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType, counted_units
from warlog.domain.rules.missions.casualties import army_owner
from warlog.domain.rules.missions.fielding import why_not_fighting

INDIVIDUAL, HERO, UNIT = "individual", "hero", "unit"
SKILLS = {
    Score.FIGHT: Skill.FIGHTING,
    Score.OPERATE: Skill.MARKSMANSHIP,
    Score.MOVE: Skill.ATHLETICS,
    Score.STRENGTH: Skill.PHYSIQUE,
    Score.SNEAK: Skill.STEALTH,
    Score.STUDY: Skill.WITS,
}


class Enlisted(Event[Battle], name="battle.enlisted"):
    profile: Profile
    hits: int
    markers: int = 0

    def apply(self, battle: Battle) -> None:
        id, fight = self.profile.id, battle.fight
        battle.roster[id] = Individual(profile=self.profile, hits=self.hits, markers=self.markers)
        if not fight.closed:
            fight.members.append(id)
            battle.roster[id].waves.append(battle.hotspots[fight.hotspot].wave)


def known_figures(book: Rulebook) -> dict[str, Listing]:
    return {**book.all(StatBlock), **book.all(UnitType), **book.all(Figure)}


@dataclass
class Muster:
    """Makes profiles, and sees that no hero or unit is committed twice."""

    game: Game
    stakes: Stakes
    scenario: Scenario = field(default_factory=Scenario)
    enlisted: list[Profile] = field(default_factory=list)

    def enlist(self, recruit: Recruit, side: Side) -> Iterator[Enlisted]:
        limits.at_most(limits.COUNT, len(self.enlisted) + recruit.count, "individuals in a battle")
        markers = max(0, recruit.markers - self.scenario.days_rested)
        for _ in range(recruit.count):
            profile = self._profile(recruit, side)
            if markers >= profile.out_at:
                raise Refused(f"{profile.name} is still out. One marker heals each day.")
            self.enlisted.append(profile)
            yield Enlisted(profile=profile, hits=profile.strength, markers=markers)

    def has(self, character: str) -> bool:
        return any(each.character == character for each in self.enlisted)

    def _profile(self, recruit: Recruit, side: Side) -> Profile:
        figures = self._hero(recruit.hero, side) if recruit.hero else self._figure(recruit, side)
        figures |= _stated(recruit)
        if (character := figures.get("character")) and self.has(character):
            raise Refused(f"{figures['name']} is already in the battle.")
        if not recruit.hero:
            others = self.game.world.names() | {each.id: each.name for each in self.enlisted}
            figures["id"], figures["name"] = numbered(recruit.name or figures["name"], others)
        weapons = {each.id: each for each in map(self._weapon, (*figures["weapons"], UNARMED))}
        ally = side is Side.BAND and ("unit" in figures if recruit.ally is None else recruit.ally)
        figures["weapons"] = tuple(weapons.values())
        return Profile(**figures, side=side, ally=ally)

    def _hero(self, typed: str, side: Side) -> dict[str, Any]:
        world = self.game.world
        hero = find(typed, world.heroes, "hero")
        if side is not Side.BAND:
            raise Refused(f"{hero.name} is a hero, and fights for the band.")
        if reason := why_not_fighting(world, hero):
            raise Refused(reason)
        return self._skilled(hero.rank) | {"id": hero.id, "name": hero.name, "character": hero.id}

    def _figure(self, recruit: Recruit, side: Side) -> dict[str, Any]:
        book = self.game.book
        units, figures, foes = book.all(UnitType), book.all(Figure), book.all(StatBlock)
        known = known_figures(book)
        spellings = (
            (id, name) for id, each in known.items() for name in (each.name, *each.aliases)
        )
        id = match(recruit.figure or INDIVIDUAL, spellings, "figure")
        name = {"name": known[id].name}
        if id in units:
            return self._layered(UNIT, id) | name | {"unit": id, "owner": self._owner(id, side)}
        if id in figures:
            return self._layered(id) | name
        foe = foes[id]
        faction = self.game.world.factions.get(foe.faction)
        if faction and id in faction.dead_leaders:
            raise Refused(f"{foe.name} is dead.")
        return self._skilled(foe.skills.__getitem__) | name | {"character": id if faction else ""}

    def _owner(self, unit: str, side: Side) -> str:
        id = STRONGHOLD if side is Side.BAND else self.stakes.enemy
        if owner := army_owner(self.game.world, id):
            committed = Counter((each.owner, each.unit) for each in self.enlisted)[id, unit]
            if committed >= owner.army.get(unit, 0):
                has = (
                    f"only {counted_units(committed, unit)}" if committed else f"no {spaced(unit)}"
                )
                raise Refused(f"{owner.name} has {has} to commit.")
        return id

    def _skilled(self, rank: Callable[[Skill], int]) -> dict[str, Any]:
        base = self._layered(HERO)
        return base | {score.value: base[score] + rank(skill) for score, skill in SKILLS.items()}

    def _layered(self, *ids: str) -> dict[str, Any]:
        figures = self.game.book.all(Figure)
        layers = (figures[id] for id in (INDIVIDUAL, *ids) if id in figures)
        return {key: value for layer in layers for key, value in _stated(layer).items()}

    def _weapon(self, typed: str) -> Weapon:
        listed = self.game.book.all(WeaponListing)
        designs: dict[str, Design] = {**listed}
        designs |= {slug(id): each for id, each in self.scenario.weapons.items()}
        id = choose(typed, designs, "weapon")
        design = designs[id]
        return Weapon(
            id=id,
            name=listed[id].name if id in listed else spaced(id),
            score=design.score or (Score.OPERATE if design.range else Score.FIGHT),
            reach=0 if design.range else design.reach or 1,
            range=self._range(design.range) if design.range else None,
            dice=design.dice,
            damage=design.damage,
        )

    def _range(self, typed: str) -> Range:
        keywords: dict[str, Range] = {**self.game.book.all(RangeListing)}
        keywords |= {slug(id): each for id, each in self.scenario.ranges.items()}
        keyword = keywords[choose(typed, keywords, "range keyword")]
        return Range(free=keyword.free, furthest=keyword.furthest)


def _stated(traits: Traits) -> dict[str, Any]:
    values = ((key, getattr(traits, key)) for key in Traits.model_fields)
    return {key: value for key, value in values if value is not None}
