"""Starting a mission's conflict on a copy of the world, to see what the real rules make of it."""

from typing import NamedTuple

from warlog.domain.core.dice.cup import Dice
from warlog.domain.core.dice.typed import TypedDice
from warlog.domain.core.events import Recorded, recording
from warlog.domain.core.names import slug
from warlog.domain.model.campaign.calendar import Step
from warlog.domain.model.campaign.campaign import Warned
from warlog.domain.model.campaign.preparation import PlayedAs
from warlog.domain.model.characters.hero import Hero
from warlog.domain.model.game import Game
from warlog.domain.model.missions.encounter import Encounter
from warlog.domain.model.missions.mission import Brief, Mission, PartyPicked
from warlog.domain.model.world import World
from warlog.domain.rules.characters.availability import heroes_for_next_mission
from warlog.domain.rules.missions.manifest import manifest_of
from warlog.domain.rules.missions.party import seat_for


class Rehearsal(NamedTuple):
    """A conflict as it would stand once it was started."""

    encounter: Encounter
    warnings: list[Warned]


def rehearse(game: Game, brief: Brief, kind: PlayedAs, file: str | None = None) -> Rehearsal:
    """Refuses as `KIND start` would. Until the party is picked, heroes who are free stand in."""
    copy = Game(_copy_for(game.world, brief), game.book, game.archive)
    world = copy.world
    copy.dice = Dice(TypedDice((), world.names), seed=0)
    copy.campaign.step = Step.MISSION
    copy.campaign.prepared = ()
    events: list[Recorded] = []
    with recording(events):
        if world.mission is None:
            party = zip(copy.campaign.players, _stand_ins(game.world, file or ""), strict=False)
            seats = tuple(seat_for(world, player, hero) for player, hero in party)
            world.create(str(copy.campaign.date), PartyPicked(brief=brief, seats=seats))
        start = manifest_of(kind).start.read({"file": file})
        start.run(copy)
    # A conflict can be over as soon as it starts, and has then left the world.
    encounter = next(each for each in (*world, *world.departed) if isinstance(each, Encounter))
    warnings = [each.event for each in events if isinstance(each.event, Warned)]
    if world.encounter:
        warnings += [Warned(text=text) for text in start.cautions(copy)]
    return Rehearsal(encounter, warnings)


def _copy_for(world: World, brief: Brief) -> World:
    """Without the running encounter, or any other mission."""
    kept = []
    for aggregate in world:
        is_another_mission = isinstance(aggregate, Mission) and aggregate.brief.plan != brief.plan
        if not (isinstance(aggregate, Encounter) or is_another_mission):
            kept.append(aggregate.model_copy(deep=True))
    return World(kept)


def _stand_ins(world: World, file: str) -> list[Hero]:
    """Those whom the file speaks of come first, since it may give them a place or a force."""
    words = {word for line in file.splitlines() for word in slug(line).split("-")}

    def is_unmentioned(hero: Hero) -> bool:
        first_name = slug(hero.name).split("-")[0]
        return first_name not in words and hero.id not in words

    return sorted(heroes_for_next_mission(world), key=is_unmentioned)
