"""The log in Partylog notation, a public notation for group play (zeruhur/lonelog)."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import NamedTuple
from urllib.parse import quote

from warlog.domain.core.english import signed
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.entries import Session
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.story.person import Person
from warlog.domain.model.world import World
from warlog.projections.accounts.outcomes import NOUNS
from warlog.projections.exports.escaping import addresses_in, escaped
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.reworded import in_their_last_words
from warlog.projections.narration import NarratedEntry, Sentence, Weight

_CHECK = re.compile(r"(?P<total>-?\d+) against (?P<against>-?\d+): (?P<outcome>.*)\.")
_NOTATION = str.maketrans("`[]|", "'()/")
_NOTATION_IN_AN_ADDRESS = str.maketrans({sign: quote(sign) for sign in "[]|"})
_NOTATION_OF_ACTORS = str.maketrans("()+", "{}&")


class _Scene(NamedTuple):
    title: str
    encounter: str
    """Its address, which tells two encounters of one title apart."""


def export(excerpt: Excerpt) -> Iterator[str]:
    """Front matter, then each session's scenes, then a tag for each hero, person and faction."""
    world = excerpt.game.world
    heroes = sorted((hero.name for hero in world.heroes.values()), key=len, reverse=True)
    scene_numbers = count(1)
    story = in_their_last_words(excerpt.beats())
    yield from _front_matter(excerpt)
    for number, session in groupby(story, lambda narrated: narrated.session):
        yield _session_heading(excerpt.sessions.get(number))
        for scene, entries in groupby(session, _scene_of):
            if rows := [row for entry in entries for row in _notation(entry, heroes)]:
                yield f"\n### S{next(scene_numbers)} *{escaped(scene.title)}*\n"
                yield from _fenced(rows)
    yield from _fenced(_tags(world))


def _front_matter(excerpt: Excerpt) -> Iterator[str]:
    campaign = excerpt.game.campaign
    fields = {
        "title": excerpt.title,
        "ruleset": "Wrath of the Autarch",
        "gm": campaign.autarch_player or "The Autarch",
        "players": campaign.players,
    }
    yield "---\n"
    for key, value in fields.items():
        yield f"{key}: {json.dumps(value, ensure_ascii=False)}\n"
    yield "---\n"


def _session_heading(session: Session | None) -> str:
    if session is None:
        return "\n## Interlude: between sessions\n"
    subtitle = " | ".join(map(escaped, filter(None, [f"Date: {session.date}", session.title])))
    return f"\n## Session {session.number}\n\n*{subtitle}*\n"


def _scene_of(narrated: NarratedEntry) -> _Scene:
    title = narrated.encounter or narrated.mission or narrated.moment.date.label
    if narrated.encounter and narrated.mission:
        kind = narrated.moment.kind
        title = f"{narrated.mission}: the {NOUNS.get(kind, kind)}"
    return _Scene(title, narrated.moment.encounter)


def _fenced(rows: Iterable[str]) -> Iterator[str]:
    yield "\n```\n"
    for row in rows:
        yield f"{row}\n"
    yield "```\n"


def _notation(narrated: NarratedEntry, heroes: list[str]) -> Iterator[str]:
    """The first sentence is the deed, and those after it are its consequences."""
    has_begun = False
    for sentence in narrated.sentences:
        text = _plain(sentence.text)
        if sentence.is_note:
            yield _note(sentence)
        elif check := _CHECK.fullmatch(text):
            yield f"d: {check['total']} vs {check['against']} -> {check['outcome']}"
        elif sentence.weight is Weight.DETAIL:
            continue
        elif sentence.secret:
            yield _note(sentence)
        elif has_begun:
            yield f"=> {text}"
        else:
            yield _deed(sentence.text, heroes)
        has_begun = True


def _note(sentence: Sentence) -> str:
    text = _plain(sentence.text)
    # Whatever makes a link of a bare address would take the bracket for a part of it.
    gap = " " if any(end == len(text) for _, end in addresses_in(text)) else ""
    return f"(note: {'secret: ' if sentence.secret else ''}{text}{gap})"


def _deed(text: str, heroes: list[str]) -> str:
    """The action of one hero or several, or else an event in the world."""
    actors = []
    rest = text
    joint = ""
    while joint != " ":
        hero = next((each for each in heroes if rest.startswith((f"{each} ", f"{each}, "))), None)
        if hero is None:
            return f"! {_plain(text)}"
        actors.append(_plain(hero).translate(_NOTATION_OF_ACTORS))
        rest = rest.removeprefix(hero)
        joint = next(each for each in (", ", " and ", " ") if rest.startswith(each))
        rest = rest.removeprefix(joint)
    return f"@({'+'.join(actors)}) {_plain(rest)}"


def _tags(world: World) -> Iterator[str]:
    for hero in world.heroes.values():
        fields = "|".join(map(_plain, [hero.name, *_conditions(hero)]))
        yield f"[PC:{fields}]"
    for person in world.people.values():
        fields = "|".join(map(_plain, [person.name, *_states(person)]))
        yield f"[N:{fields}]"
    for faction in world.minor_factions:
        fields = f"standing:{_standing(faction)}|disposition:{signed(faction.disposition)}"
        yield f"[Faction:{_plain(faction.name)}|{fields}]"


def _conditions(hero: Hero) -> list[str]:
    if hero.status is not Status.FREE:
        return [hero.status]
    if hero.retired:
        return ["retired"]
    return [consequence.text for consequence in hero.consequences.values()] or ["well"]


def _states(person: Person) -> list[str]:
    profile = person.profile
    wounds = [text for _, text in profile.consequences]
    states = ["dead"] if profile.dead else [*profile.aspects, *wounds] or ["well"]
    return ["secret", *states] if person.secret else states


def _standing(faction: Faction) -> str:
    if faction.is_enemy:
        return "hostile"
    return "allied" if faction.offers_quest else "neutral"


def _plain(text: str) -> str:
    """On one row, and unable to close a fence or forge a tag."""
    plain = escaped(
        text,
        lambda words: words.translate(_NOTATION),
        lambda address: address.translate(_NOTATION_IN_AN_ADDRESS),
    )
    return " ".join(plain.split())
