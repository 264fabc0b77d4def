"""The log in Partylog notation, a public notation for group play (zeruhur/lonelog)."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import NamedTuple

from warlog.domain.core.english import signed
from warlog.domain.model.characters.hero import Hero, Status
from warlog.domain.model.entries import Session
from warlog.domain.model.factions.faction import Faction
from warlog.domain.model.world import World
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import escaped
from warlog.projections.narration import NarratedEntry, Weight

_CHECK = re.compile(r"(?P<total>-?\d+) against (?P<against>-?\d+): (?P<outcome>.*)\.")
_NOTATION = str.maketrans("`[]|", "'()/")


class _Scene(NamedTuple):
    title: str
    encounter: str
    """Its address, which tells two encounters of one title apart."""


def export(excerpt: Excerpt) -> Iterator[str]:
    """Front matter, then each session's scenes, then a tag for each hero and faction."""
    world = excerpt.game.world
    heroes = [hero.name for hero in world.heroes.values()]
    scene_numbers = count(1)
    story = (beat.narrated for beat in excerpt.beats())
    yield from _front_matter(excerpt)
    for number, session in groupby(story, lambda narrated: narrated.session):
        yield _session_heading(excerpt.sessions.get(number))
        for scene, entries in groupby(session, _scene_of):
            yield f"\n### S{next(scene_numbers)} *{escaped(scene.title)}*\n"
            yield from _fenced(row for entry in entries for row in _notation(entry, heroes))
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
    subtitle = " | ".join(filter(None, [session.date, session.title]))
    return f"\n## Session {session.number}\n\n*{escaped(subtitle)}*\n"


def _scene_of(narrated: NarratedEntry) -> _Scene:
    title = narrated.encounter or narrated.mission or narrated.moment.date.label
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
        if sentence.weight is Weight.NOTE:
            yield f"(note: secret: {text})" if sentence.secret else f"(note: {text})"
        elif check := _CHECK.fullmatch(text):
            yield f"d: {check['total']} vs {check['against']} -> {check['outcome']}"
        elif sentence.weight is Weight.DETAIL:
            continue
        elif has_begun:
            yield f"=> {text}"
        else:
            yield _deed(sentence.text, heroes)
        has_begun = True


def _deed(text: str, heroes: list[str]) -> str:
    """A hero's action, or else an event in the world."""
    for hero in heroes:
        if text.startswith(f"{hero} "):
            return f"@({_plain(hero)}) {_plain(text.removeprefix(hero))}"
    return f"! {_plain(text)}"


def _tags(world: World) -> Iterator[str]:
    for hero in world.heroes.values():
        fields = "|".join(map(_plain, [hero.name, *_conditions(hero)]))
        yield f"[PC:{fields}]"
    for faction in world.minor_factions:
        fields = f"standing:{_standing(faction)}|disposition:{signed(faction.disposition)}"
        yield f"[Faction:{_plain(faction.name)}|{fields}]"


def _conditions(hero: Hero) -> list[str]:
    if hero.status is not Status.FREE:
        return [hero.status]
    if hero.retired:
        return ["retired"]
    return [consequence.text for consequence in hero.consequences.values()] or ["well"]


def _standing(faction: Faction) -> str:
    if faction.is_enemy:
        return "hostile"
    return "allied" if faction.offers_quest else "neutral"


def _plain(text: str) -> str:
    """On one row, and unable to close a fence or forge a tag."""
    return " ".join(text.translate(_NOTATION).split())
