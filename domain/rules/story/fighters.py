"""The people of the story as every kind of encounter takes them in and sends them home."""

from collections.abc import Iterable, Mapping

from warlog.domain.core.english import either
from warlog.domain.core.errors import AmbiguousName, Refused, UnknownName
from warlog.domain.core.names import Named, called, find, numbered, unaccented
from warlog.domain.model.fate.terms import Slot
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person, PersonHurt
from warlog.domain.model.world import World
from warlog.domain.rules.story.people import block_called

_STOCK_NAMES = ("aide", "boss", "brute", "captain", "delegate", "guard", "leader", "warlord")
"""Those that warlog suggests for a newcomer. Captain is never short for Captain Voss."""


def person_called(game: Game, typed: str, *, by_its_start: bool = True) -> Person | None:
    """The one of the table's own people who is meant. With None, the name is someone else's."""
    people = {id: each for id, each in game.world.people.items() if not each.listed}
    if not people or block_called(game, typed):
        return None
    if person := called(typed, people):
        return person
    start = unaccented(typed)
    if not (by_its_start and start) or start in _STOCK_NAMES:
        return None
    fits = [each for each in people.values() if unaccented(each.name).startswith(start)]
    # Sister Vell is called Vell. It must be the whole word, since a Rat is not Odo Ratcliffe.
    fits = fits or [each for each in people.values() if start in unaccented(each.name).split("-")]
    if len(fits) > 1:
        raise AmbiguousName(f"{typed!r} could be {either(each.id for each in fits)}.")
    return fits[0] if fits else None


def leader_or_person(game: Game, typed: str, leaders: Mapping[str, Named], what: str) -> str:
    """The id of one of these leaders, or else of a person."""
    if person := person_called(game, typed, by_its_start=False):
        return person.id
    try:
        leader = find(typed, leaders, what)
    except UnknownName:
        if person := person_called(game, typed):
            return person.id
        raise
    return next(id for id, each in leaders.items() if each is leader)


def require_one_alive(person: Person, count: int = 1) -> None:
    if person.profile.dead:
        revive = f"`set people.{person.id}.dead=no`"
        raise Refused(f"{person.name} is dead, and can come only after {revive}.")
    if count > 1:
        raise Refused(f"There is only one {person.name}.")


def id_and_name(person: Person, others: Mapping[str, str]) -> tuple[str, str]:
    """Their own, unless one of the `others` has the id."""
    if person.id in others:
        return numbered(person.name, others)
    return person.id, person.name


def person_behind(world: World, linked: str, fighter: str) -> Person | None:
    """The person that a fighter came as, or that `npc add` has made of them in this encounter."""
    if linked:
        return world.people[linked]
    person = world.people.get(fighter)
    if person and world.encounter and person.met_in == world.encounter.id:
        return person
    return None


def leave_with(
    game: Game, person: Person, consequences: Iterable[tuple[Slot, str]], cause: str = ""
) -> None:
    """Give them these in place of those that they had. A new one puts off their recovery."""
    now = tuple(consequences)
    had = set(person.profile.consequences)
    if set(now) == had:
        return
    person.restate(cause, consequences=now)
    if set(now) - had:
        person.record(PersonHurt(season=game.campaign.date.number))
