"""The figures of the story's people and threads."""

from contextlib import suppress
from typing import Any

from warlog.domain.core.errors import Refused
from warlog.domain.core.names import slug, spelling
from warlog.domain.core.tally import Tally
from warlog.domain.core.values import tidy_text
from warlog.domain.model.campaign.calendar import Date
from warlog.domain.model.characters.stat_blocks import StatBlock, Tier
from warlog.domain.model.fate.terms import Skill, Slot
from warlog.domain.model.figures import BY_HAND, Figure, Group, Parser
from warlog.domain.model.game import Game
from warlog.domain.model.story.person import Person, PersonRevealed
from warlog.domain.model.story.subjects import SubjectKind
from warlog.domain.model.story.thread import (
    Thread,
    ThreadClosed,
    ThreadDescribed,
    ThreadRevealed,
    ThreadTouched,
)
from warlog.domain.rules.figures.parsers import (
    any_faction,
    any_region,
    flag,
    number,
    one_of,
    optional,
    several,
    short_text,
)
from warlog.domain.rules.story.fighters import leave_with
from warlog.domain.rules.story.people import require_a_free_name, stunt_as_listed
from warlog.domain.rules.story.subjects import find_subject
from warlog.domain.rules.story.threads import require_a_free_title


def _of_the_profile(name: str, parse: Parser) -> Figure[Person]:
    """A field that is empty text when it is not known."""

    def read(person: Person) -> Any:
        value = getattr(person.profile, name)
        if isinstance(value, tuple):
            return list(value)
        return None if value == "" else value

    def write(game: Game, person: Person, value: object) -> None:
        person.restate(BY_HAND, **{name: "" if value is None else value})

    return Figure(name, parse=parse, read=read, write=write)


def _rename(game: Game, person: Person, name: str) -> None:
    if person.listed:
        raise Refused(f"{person.name} is in the rulebook. `pack add` renames a leader or a foe.")
    if spelling(name) != spelling(person.name):
        require_a_free_name(game, name)
    person.restate(BY_HAND, name=name)


def _tier(game: Game, typed: object) -> object:
    tier = one_of(Tier, "tier")(game, typed)
    if tier is Tier.HERO:
        raise Refused("A person is a leader, a lieutenant or a minion.")
    return tier


def _set_rank(game: Game, person: Person, skill: Skill, rank: int) -> None:
    ranks = dict(person.profile.skills.pairs) | {skill: rank}
    person.restate(BY_HAND, skills=Tally.of({each: n for each, n in ranks.items() if n}))


def _set_consequence(game: Game, person: Person, slot: Slot, text: str | None) -> None:
    wounds = dict(person.profile.consequences) | {slot: text}
    leave_with(game, person, [(each, words) for each, words in wounds.items() if words], BY_HAND)


def _is_dead(person: Person) -> bool | None:
    return None if person.listed else person.profile.dead


def _set_dead(game: Game, person: Person, dead: bool) -> None:
    """The death of one from the rulebook is kept by its faction, or among the slain."""
    if not person.listed:
        person.restate(BY_HAND, dead=dead)
        return
    faction = game.book.all(StatBlock)[person.id].faction
    path = f"{faction}.dead_leaders" if faction else "quests.slain"
    if dead:
        raise Refused(f"{person.name} is in the rulebook. Use `set {path}+={person.id}`.")
    world = game.world
    is_a_dead_leader = faction and person.id in world.factions[faction].dead_leaders
    if is_a_dead_leader or person.id in world.quests.slain:
        path = path if is_a_dead_leader else "quests.slain"
        raise Refused(f"{person.name} is in the rulebook. Use `set {path}-={person.id}`.")


def _hide_person(game: Game, person: Person, secret: bool) -> None:
    if person.listed:
        raise Refused(f"{person.name} is in the rulebook, and no secret.")
    for hero in game.world.heroes.values():
        if secret and any(tie.other == person.id for tie in hero.relationships.values()):
            raise Refused(f"{hero.name} has a relationship with {person.name}, who is no secret.")
    person.record(PersonRevealed(secret=secret))


PEOPLE: Group[Person] = Group(
    name="people",
    noun="person",
    subjects=lambda world: world.people,
    figures=(
        Figure("name", parse=short_text, read=lambda person: person.name, write=_rename),
        Figure("secret", parse=flag, read=lambda person: person.secret, write=_hide_person),
        _of_the_profile("faction", optional(any_faction)),
        _of_the_profile("region", optional(any_region)),
        _of_the_profile("aspects", several(short_text)),
        _of_the_profile("tier", _tier),
        Figure(
            "skills",
            key=one_of(Skill, "skill"),
            parse=number(),
            read=lambda person: dict(person.profile.skills.pairs),
            write=_set_rank,
        ),
        _of_the_profile(
            "stunts", several(lambda game, typed: stunt_as_listed(game, short_text(game, typed)))
        ),
        Figure(
            "consequences",
            key=one_of(Slot, "slot"),
            absent=None,
            parse=optional(short_text),
            read=lambda person: dict(person.profile.consequences),
            write=_set_consequence,
        ),
        Figure("dead", parse=flag, read=_is_dead, write=_set_dead),
    ),
)


def _retitle(game: Game, thread: Thread, name: str) -> None:
    if spelling(name) != spelling(thread.name):
        require_a_free_title(game.world, name)
    thread.record(ThreadDescribed(name=name, about=thread.about))


def _key(game: Game, typed: object) -> str:
    """A set-up file may name a session or a foe that only the old log knew."""
    kind, _, id = str(typed).partition(":")
    if kind in (SubjectKind.SESSION, SubjectKind.FOE) and id and id == slug(id):
        with suppress(Refused):
            return find_subject(game, str(typed)).key
        return str(typed)
    return find_subject(game, str(typed)).key


def _set_about(game: Game, thread: Thread, about: list[str]) -> None:
    thread.record(ThreadDescribed(name=thread.name, about=tuple(about)))


def _set_how(game: Game, thread: Thread, how: str | None) -> None:
    thread.record(ThreadClosed(closed=thread.closed or bool(how), how=how or ""))


def _set_touched(game: Game, thread: Thread, date: Date) -> None:
    thread.record(ThreadTouched(date=date))
    thread.record(ThreadTouched(date=date, secret=True))


THREADS: Group[Thread] = Group(
    name="threads",
    noun="thread",
    subjects=lambda world: world.threads,
    figures=(
        Figure("name", parse=short_text, read=lambda thread: thread.name, write=_retitle),
        Figure(
            "secret",
            parse=flag,
            read=lambda thread: thread.secret,
            write=lambda game, thread, secret: thread.record(ThreadRevealed(secret=secret)),
        ),
        Figure("about", parse=several(_key), read=lambda each: list(each.about), write=_set_about),
        Figure(
            "closed",
            parse=flag,
            read=lambda thread: thread.closed,
            write=lambda game, thread, closed: thread.record(ThreadClosed(closed=closed)),
        ),
        Figure(
            "how",
            words="ending",
            parse=optional(lambda game, typed: tidy_text(str(typed))),
            read=lambda thread: thread.how or None,
            write=_set_how,
        ),
        Figure(
            "touched",
            words="latest mention",
            parse=lambda game, typed: Date.parse(str(typed)),
            read=lambda thread: str(thread.last_touched),
            write=_set_touched,
        ),
    ),
)
