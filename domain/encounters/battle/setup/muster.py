"""Turning heroes, units and figures into the individuals of a battle."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from warlog.domain.core import limits
from warlog.domain.core.english import spaced
from warlog.domain.core.errors import Refused
from warlog.domain.core.names import begins, find, match, numbered, slug, whole_matches
from warlog.domain.core.rulebook import Listing, Rulebook
from warlog.domain.encounters.battle.events.setup import Enlisted
from warlog.domain.encounters.battle.pieces.figures import Figure, Score, Traits
from warlog.domain.encounters.battle.pieces.individual import Profile, Side
from warlog.domain.encounters.battle.setup.file import BattleFile, Recruit
from warlog.domain.encounters.battle.setup.loans import require_loan
from warlog.domain.encounters.battle.setup.weapons import weapons_named
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.fate.terms import Skill
from warlog.domain.model.game import Game
from warlog.domain.model.missions.mission import Stakes
from warlog.domain.model.story.person import Person
from warlog.domain.model.stronghold.stronghold import STRONGHOLD
from warlog.domain.model.stronghold.units import UnitType, counted_units
from warlog.domain.rules.missions.casualties import army_owner
from warlog.domain.rules.missions.fielding import why_not_fight
from warlog.domain.rules.story.fighters import id_and_name, person_called, require_one_alive

INDIVIDUAL = "individual"
"""The figure on which every other is laid."""
HERO = "hero"
UNIT = "unit"

SKILLS = {
    Score.FIGHT: Skill.FIGHTING,
    Score.OPERATE: Skill.MARKSMANSHIP,
    Score.MOVE: Skill.ATHLETICS,
    Score.STRENGTH: Skill.PHYSIQUE,
    Score.SNEAK: Skill.STEALTH,
    Score.STUDY: Skill.WITS,
}
"""The skill whose rank a character adds to each score."""


class _Origin(NamedTuple):
    """The hero, person, unit, stock figure or foe that an individual is made from."""

    name: str
    traits: Traits
    character: str = ""
    unit: str = ""
    owner: str = ""
    ranks: tuple[int, ...] = ()
    person: Person | None = None


def known_figures(book: Rulebook) -> dict[str, Listing]:
    """All that can be enlisted as a figure, by id: foes, units and stock figures."""
    return {**book.all(StatBlock), **book.all(UnitType), **book.all(Figure)}


def ranks_of(sheet: Hero | Person) -> tuple[int, ...]:
    """One for each score."""
    return tuple(sheet.rank(skill) for skill in SKILLS.values())


@dataclass
class Muster:
    """Makes profiles, and sees that no hero or unit is committed twice."""

    game: Game
    stakes: Stakes
    written: BattleFile = field(default_factory=BattleFile)
    profiles: list[Profile] = field(default_factory=list)
    """Of everyone in the battle, those who were there before this muster included."""
    events: list[Enlisted] = field(default_factory=list)
    """One for each newcomer, which the caller is to record."""
    by_ruling: bool = False
    """Whether a hero may come who would not otherwise be at hand."""
    lends_freely: bool = False
    """Whether any faction lends any unit that it has."""

    def enlist(self, recruit: Recruit, side: Side) -> list[Profile]:
        """Add an individual, or several alike, and return their profiles."""
        limits.at_most(limits.COUNT, len(self.profiles) + recruit.count, "individuals in a battle")
        markers = max(0, recruit.markers - self.written.days_rested)
        for _ in range(recruit.count):
            profile = self._profile(recruit, side)
            if markers >= profile.out_at:
                raise Refused(f"{profile.name} is still out. One marker heals each day.")
            self.profiles.append(profile)
            self.events.append(Enlisted(profile=profile, hits=profile.strength, markers=markers))
        return self.profiles[-recruit.count :]

    def enlist_all(self, recruits: Iterable[Recruit], side: Side) -> None:
        for recruit in recruits:
            self.enlist(recruit, side)

    def has(self, character: str) -> bool:
        return any(each.character == character for each in self.profiles)

    def size_of(self, side: Side) -> int:
        return len([each for each in self.profiles if each.side is side])

    def names(self) -> dict[str, str]:
        return {each.id: each.name for each in self.profiles}

    def person_meant(self, recruit: Recruit) -> Person | None:
        """A name means a person before a figure does. With scores of its own, it must be whole."""
        if recruit.name:
            is_described = bool(recruit.figure or recruit.stated) or recruit.count > 1
            return person_called(self.game, recruit.name, by_its_start=not is_described)
        if not (recruit.figure and self.game.world.people):
            return None
        figures = list(_spellings(known_figures(self.game.book)))
        if whole_matches(recruit.figure, figures):
            return None
        is_a_start = any(begins(slug(recruit.figure), slug(name)) for _, name in figures)
        return person_called(self.game, recruit.figure, by_its_start=not is_a_start)

    def _profile(self, recruit: Recruit, side: Side) -> Profile:
        if recruit.hero:
            origin = self._hero(recruit.hero, side)
        elif person := self.person_meant(recruit):
            origin = self._person(person, recruit, side)
        else:
            origin = self._figure(recruit.figure or INDIVIDUAL, side, recruit.lender)
        if recruit.lender and not origin.unit:
            raise Refused(f"Only units are lent, and {recruit.name or origin.name} is none.")
        if origin.character and self.has(origin.character):
            raise Refused(f"{origin.name} is already in the battle.")
        id, name = self._id_and_name(recruit, origin)
        traits = origin.traits.stated | recruit.stated
        weapons = weapons_named(traits.pop("weapons"), self.game.book, self.written)
        is_ally = bool(origin.unit) if recruit.ally is None else recruit.ally
        return Profile(
            id=id,
            name=name,
            side=side,
            weapons=weapons,
            character=origin.character,
            person=origin.person.id if origin.person else "",
            unit=origin.unit,
            owner=origin.owner,
            ranks=origin.ranks,
            ally=side is Side.BAND and is_ally,
            **traits,
        )

    def _id_and_name(self, recruit: Recruit, origin: _Origin) -> tuple[str, str]:
        """A hero keeps both. Anyone else is numbered if its name is taken."""
        if recruit.hero:
            return origin.character, origin.name
        world = self.game.world
        aliases = world.encounter.aliases().values() if world.encounter else ()
        taken = world.names() | self.names() | {slug(alias): alias for alias in aliases}
        if origin.person:
            return id_and_name(origin.person, taken)
        return numbered(recruit.name or origin.name, taken)

    def _hero(self, typed: str, side: Side) -> _Origin:
        world = self.game.world
        hero = find(typed, world.heroes, "hero")
        if side is not Side.BAND:
            raise Refused(f"{hero.name} is a hero, and fights for the band.")
        reason = why_not_fight(world, hero)
        if reason and not self.by_ruling:
            raise Refused(reason)
        traits = self._traits_from_skills(hero.rank)
        return _Origin(hero.name, traits, character=hero.id, ranks=ranks_of(hero))

    def _person(self, person: Person, recruit: Recruit, side: Side) -> _Origin:
        """One with no skills is a plain individual, unless a figure is given for them."""
        require_one_alive(person, recruit.count)
        if any(each.person == person.id for each in self.profiles):
            raise Refused(f"{person.name} is already in the battle.")
        if recruit.name and recruit.figure:
            traits = self._figure(recruit.figure, side, None).traits
        elif person.profile.skills:
            traits = self._traits_from_skills(person.rank)
        else:
            traits = self._traits_of()
        return _Origin(person.name, traits, ranks=ranks_of(person), person=person)

    def _figure(self, typed: str, side: Side, lender: str | None) -> _Origin:
        book = self.game.book
        known = known_figures(book)
        id = match(typed, _spellings(known), "figure")
        name = known[id].name
        if id in book.all(UnitType):
            owner = self._owner_of(id, side, lender)
            self._require_uncommitted(id, owner)
            return _Origin(name, self._traits_of(UNIT, id), unit=id, owner=owner)
        if id in book.all(Figure):
            return _Origin(name, self._traits_of(id))
        return self._foe(book.all(StatBlock)[id])

    def _foe(self, foe: StatBlock) -> _Origin:
        """Only a faction's leader is a character whom the campaign keeps track of."""
        traits = self._traits_from_skills(lambda skill: foe.skills[skill])
        faction = self.game.world.factions.get(foe.faction)
        if not faction:
            return _Origin(foe.name, traits)
        if foe.id in faction.dead_leaders:
            raise Refused(f"{foe.name} is dead.")
        return _Origin(foe.name, traits, character=foe.id)

    def _owner_of(self, unit: str, side: Side, typed_lender: str | None) -> str:
        own = STRONGHOLD if side is Side.BAND else self.stakes.enemy
        if not typed_lender:
            return own
        world = self.game.world
        lender = find(typed_lender, world.factions, "faction")
        if lender.id != own and not self.lends_freely:
            committed = [each.unit for each in self.profiles if each.owner == lender.id]
            require_loan(world, self.stakes, lender, side, Counter([*committed, unit]))
        return lender.id

    def _require_uncommitted(self, unit: str, owner_id: str) -> None:
        """An enemy that is no faction has as many units as it likes."""
        owner = army_owner(self.game.world, owner_id)
        if not owner:
            return
        committed = [each for each in self.profiles if each.owner == owner_id and each.unit == unit]
        if len(committed) < owner.army.get(unit, 0):
            return
        if committed:
            raise Refused(f"{owner.name} has only {counted_units(len(committed), unit)} to commit.")
        raise Refused(f"{owner.name} has no {spaced(unit)} to commit.")

    def _traits_from_skills(self, rank_of: Callable[[Skill], int]) -> Traits:
        traits = self._traits_of(HERO)
        base = traits.stated
        scores = {score.value: base[score] + rank_of(skill) for score, skill in SKILLS.items()}
        return traits.but(**scores)

    def _traits_of(self, *figure_ids: str) -> Traits:
        """Those of any individual, with each of these figures that exists laid over them."""
        figures = self.game.book.all(Figure)
        traits = Traits()
        for id in (INDIVIDUAL, *figure_ids):
            if id in figures:
                traits = traits.but(**figures[id].stated)
        return traits


def _spellings(listings: Mapping[str, Listing]) -> Iterator[tuple[str, str]]:
    for id, listing in listings.items():
        for name in (listing.name, *listing.aliases):
            yield id, name
