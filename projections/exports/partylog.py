"""The log in Partylog notation, a public notation for group play (zeruhur/lonelog)."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from warlog.domain.core.english import signed
from warlog.domain.model.characters.hero import Status
from warlog.domain.model.world import World
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import escaped
from warlog.projections.narration import NarratedEntry, Weight

_CHECK = re.compile(r"(-?\d+) against (-?\d+): (.*)\.")
_NOTATION = str.maketrans("`[]|", "'()/")


def export(excerpt: Excerpt) -> Iterator[str]:
    world = excerpt.game.world
    front = {
        "title": excerpt.title,
        "ruleset": "Wrath of the Autarch",
        "gm": world.campaign.autarch_player or "The Autarch",
        "players": world.campaign.players,
    }
    yield "---\n"
    yield from (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in front.items())
    yield "---\n"
    heroes, scenes = [hero.name for hero in world.heroes.values()], 0
    for number, narrated in groupby(
        (beat.narrated for beat in excerpt.beats()), lambda narrated: narrated.session
    ):
        session = excerpt.sessions.get(number)
        yield f"\n## Session {number}\n" if session else "\n## Interlude: between sessions\n"
        if session:
            yield f"\n*{escaped(' | '.join(filter(None, [session.date, session.title])))}*\n"
        for place, scene in groupby(narrated, _place):
            scenes += 1
            yield f"\n### S{scenes} *{escaped(place[0])}*\n\n```\n"
            yield from (f"{line}\n" for each in scene for line in _play(each, heroes))
            yield "```\n"
    yield f"\n```\n{''.join(f'{tag}{chr(10)}' for tag in _tags(world))}```\n"


def _place(narrated: NarratedEntry) -> tuple[str, str]:
    return (
        narrated.encounter or narrated.mission or narrated.moment.date.label,
        narrated.moment.encounter,
    )


def _play(narrated: NarratedEntry, heroes: list[str]) -> Iterator[str]:
    begun = False
    for line in narrated.sentences:
        text = _plain(line.text)
        hero = next((name for name in heroes if line.text.startswith(f"{name} ")), None)
        if line.weight is Weight.NOTE:
            yield f"(note: {'secret: ' * line.secret}{text})"
        elif check := _CHECK.fullmatch(text):
            yield f"d: {check[1]} vs {check[2]} -> {check[3]}"
        elif line.weight is Weight.DETAIL:
            continue
        elif begun:
            yield f"=> {text}"
        else:
            yield f"@({_plain(hero)}) {_plain(line.text[len(hero) :])}" if hero else f"! {text}"
        begun = True


def _tags(world: World) -> Iterator[str]:
    for hero in world.heroes.values():
        hurts = [each.text for each in hero.consequences.values()]
        state = hurts or ["well"] if hero.status is Status.FREE else [hero.status]
        yield f"[PC:{'|'.join(map(_plain, [hero.name, *state]))}]"
    for faction in world.minor_factions:
        standing = (
            "hostile" if faction.is_enemy else "allied" if faction.offers_quest else "neutral"
        )
        disposition = signed(faction.disposition)
        yield f"[Faction:{_plain(faction.name)}|standing:{standing}|disposition:{disposition}]"


def _plain(text: str) -> str:
    """On one line, and unable to close a fence or forge a tag."""
    return " ".join(text.translate(_NOTATION).split())
