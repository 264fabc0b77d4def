"""The people of the story: the table's own, and what it adds to the rulebook's."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from warlog.domain.core import limits
from warlog.domain.core.declarations import Argument, Option, Takes
from warlog.domain.core.errors import Refused, UnknownName, Unreadable
from warlog.domain.core.names import called, find, match, new_id, slug, spelling, whole_matches
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import Name
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.characters.stunts import Stunt
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person, PersonMet, Profile
from warlog.domain.rules.characters.creation import read_ranks
from warlog.domain.rules.commands import GameCommand, Secretive
from warlog.domain.rules.missions.manifest import carry_on


def meet(game: Game, profile: Profile, *, secret: bool = False) -> Person:
    """Add a person, under a name that no hero and no other person has."""
    world = game.world
    require_a_free_name(game, profile.name)
    limits.at_most(limits.STORY, len(world.people) + 1, "people")
    lasting = (*world.people, *world.heroes, *world.regions, *world.factions)
    id = new_id(profile.name, {*lasting, *game.book.all(StatBlock)})
    encounter = world.encounter
    met_in = encounter.id if encounter and id in encounter.names() else ""
    return world.create(id, PersonMet(profile=profile, secret=secret, met_in=met_in))


def require_a_free_name(game: Game, name: str) -> None:
    world = game.world
    others = [each.name for each in world.people.values()]
    others += [each.name for each in world.heroes.values()]
    if spelling(name) in map(spelling, others) or block_called(game, name):
        raise Refused(f"There is someone called {name} already.")


def block_called(game: Game, name: str) -> StatBlock | None:
    """The leader or named foe whose whole name it is."""
    blocks = game.book.all(StatBlock)
    ids = whole_matches(name, (each for block in blocks.values() for each in block.spellings))
    return blocks[ids[0]] if ids else None


def person_for(game: Game, block: StatBlock, **added: object) -> Person:
    """What the table has added to a leader or a named foe, with this too."""
    if person := game.world.people.get(block.id):
        person.restate("", **added)
        return person
    profile = Profile.model_validate({"name": block.name, **added})
    return game.world.create(block.id, PersonMet(profile=profile, listed=True))


def stunt_as_listed(game: Game, typed: str) -> str:
    """A stunt that the rulebook lacks is kept as it was typed, for the table to rule on."""
    stunt = called(typed, game.book.all(Stunt))
    return stunt.name if stunt else typed


class Describing(GameCommand):
    """The base of the commands that say who someone is."""

    faction: Annotated[str | None, Option(Takes.FACTION, "Whom they belong to.")] = None
    region: Annotated[str | None, Option(Takes.REGION, "Where they are found.", flag="in")] = None
    aspects: Annotated[tuple[Name, ...], Option(Takes.TEXT, "An aspect.", flag="aspect")] = ()
    skills: Annotated[Tally, Option(Takes.RANKS, "Left out, a fight makes them up.")] = Tally()
    stunts: Annotated[
        tuple[Name, ...], Option(Takes.STUNT, "A stunt, listed or not.", flag="stunt")
    ] = ()
    tier: Annotated[Tier | None, Option(Takes.TIER, "A leader by default.")] = None

    @classmethod
    def choices(cls, field: str, game: Game, given: Mapping[str, Any]) -> Mapping[str, str] | None:
        tiers = {each.value: each.label for each in Tier if each is not Tier.HERO}
        return tiers if field == "tier" else None

    def resolved(self, game: Game) -> Self:
        """With ids for the faction and the region."""
        world = game.world
        if self.tier is Tier.HERO:
            raise Refused("A person is a leader, a lieutenant or a minion, and not a hero.")
        return self.but(
            faction=find(self.faction, world.factions, "faction").id if self.faction else None,
            region=find(self.region, world.regions, "region").id if self.region else None,
            stunts=tuple(stunt_as_listed(game, each) for each in self.stunts),
        )

    def added_to(self, profile: Profile) -> Profile:
        """Ranks replace those of the same skills, and aspects and stunts join the others."""
        ranks = dict(profile.skills.pairs) | read_ranks(self.skills)
        aspects = tuple(dict.fromkeys(profile.aspects + self.aspects))
        stunts = tuple(dict.fromkeys(profile.stunts + self.stunts))
        limits.at_most(limits.COUNT, len(aspects) + len(stunts), "a person's aspects and stunts")
        return profile.but(
            faction=self.faction or profile.faction,
            region=self.region or profile.region,
            tier=self.tier or profile.tier,
            skills=Tally.of({skill: rank for skill, rank in ranks.items() if rank}),
            aspects=aspects,
            stunts=stunts,
        )

    def add_to_the_listed(self, game: Game, block: StatBlock) -> None:
        if self.skills or self.stunts or self.tier or self.faction:
            raise Refused(
                f"{block.name} is in the rulebook, and takes only --aspect and --in here. "
                "`pack add` changes a stat block."
            )
        if not (self.aspects or self.region):
            raise Refused(f"{block.name} is in the rulebook. It takes --aspect and --in.")
        known = game.world.people.get(block.id)
        profile = self.added_to(known.profile if known else Profile(name=block.name))
        person_for(game, block, aspects=profile.aspects, region=profile.region)


class AddPerson(
    Describing,
    Secretive,
    words="npc add",
    example='npc add "Odo the Ferryman" --in echo --aspect "Owes Everyone"',
):
    """Add someone to the story, with or without a stat block. Any fight can bring them in by name.

    With the name of a leader or a named foe, it adds the table's own aspects to that one. With
    that of a foe who was made up in a fight, and no skills, it takes their last figures.
    """

    name: Annotated[Name, Argument(Takes.TEXT, "Their name.")]

    def run(self, game: Game) -> Self:
        resolved = self.resolved(game)
        block = block_called(game, self.name)
        if block and self.secret:
            raise Refused(f"{block.name} is in the rulebook, and no secret. A note can be one.")
        if block:
            resolved.add_to_the_listed(game, block)
        else:
            resolved = resolved._as_last_seen(game)
            meet(game, resolved.added_to(Profile(name=resolved.name)), secret=self.secret)
        carry_on(game)
        return resolved

    def _as_last_seen(self, game: Game) -> Self:
        """With the figures of the made-up foe who had this name, unless skills are given."""
        stand = None if self.skills else game.archive.last_stand(slug(self.name))
        if stand is None or spelling(stand.profile.name) != spelling(self.name):
            return self
        foe = stand.profile
        return self.but(
            name=foe.name,
            tier=self.tier or foe.tier,
            skills=Tally.of({skill: rank for skill, rank in foe.skills if rank > 0}),
            stunts=tuple(dict.fromkeys(foe.stunts + self.stunts)),
            aspects=tuple(dict.fromkeys(foe.aspects + self.aspects)),
        )


class EditPerson(Describing, words="npc edit", example='npc edit odo --aspect "Sold Us Out"'):
    """Add to a person, a leader or a named foe.

    `set people.NAME` takes things away.
    """

    name: Annotated[str, Argument(Takes.PERSON, "Who.")]

    def run(self, game: Game) -> Self:
        resolved = self.resolved(game)
        if resolved == type(self)(name=self.name):
            raise Unreadable("Say what to add, as with --aspect, --in or --skills.")
        id = _person_or_block(game, self.name)
        if block := game.book.all(StatBlock).get(id):
            resolved.add_to_the_listed(game, block)
        else:
            person = game.world.people[id]
            person.restate(**dict(resolved.added_to(person.profile)))
        carry_on(game)
        return resolved.but(name=id)


def _person_or_block(game: Game, typed: str) -> str:
    """The table's own people are sought first."""
    people = [(id, each.name) for id, each in game.world.people.items()]
    listed = [each for block in game.book.all(StatBlock).values() for each in block.spellings]
    if exact := whole_matches(typed, people) or whole_matches(typed, listed):
        return exact[0]
    try:
        return match(typed, people, "person")
    except UnknownName:
        return match(typed, [*people, *listed], "person, leader or foe")
