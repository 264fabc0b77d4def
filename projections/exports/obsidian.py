"""A folder of notes with front matter, linked to one another."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from warlog.domain.model.campaign.calendar import Date
from warlog.projections.exports.chronicle import recap, story
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import escaped, joined, markdown
from warlog.projections.page import Block, Heading
from warlog.projections.sheets import heroes, realm

_UNSAFE = re.compile(r"""[\\/:*?"<>|#^\[\]$%`=~_&]|^[.\s]+|[.\s]+$""")
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def export(excerpt: Excerpt) -> Iterator[tuple[str, str]]:
    """Each note's path within the folder, and its text."""
    game, world = excerpt.game, excerpt.game.world
    vault = _Vault()
    sheets = [
        *(
            ("Heroes", "hero", each.name, heroes.sheet(game, each))
            for each in world.heroes.values()
        ),
        *(
            ("Regions", "region", each.name, realm.region(game, each))
            for each in world.regions.values()
        ),
        *(
            ("Factions", "faction", each.name, realm.faction(game, each))
            for each in world.factions.values()
        ),
    ]
    titles = [vault.claim(name, linked=True) for _, _, name, _ in sheets]
    for (folder, kind, name, blocks), title in zip(sheets, titles, strict=True):
        yield f"{folder}/{title}.md", vault.note(name, kind, blocks)
    seasons = []
    for number, beats in groupby(excerpt.beats(), lambda beat: beat.narrated.moment.season):
        date = Date(number)
        seasons.append(title := vault.claim(f"Year {date.year} {date.season.label}"))
        yield f"Seasons/{title}.md", vault.note(date.label, "season", story(excerpt, beats))
    index = vault.note(excerpt.title, "campaign", [Heading(excerpt.title, 1), *recap(excerpt)])
    links = "".join(f"- [[{title}]]\n" for title in seasons)
    yield f"{vault.claim(world.stronghold.name)}.md", f"{index}\n## Seasons\n\n{links}"


class _Vault:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._links: dict[str, str] = {}

    def claim(self, name: str, *, linked: bool = False) -> str:
        """A file name that is safe on every system and in a wikilink, and not yet used."""
        base = " ".join(_UNSAFE.sub(" ", name).split())[:60].strip(". ") or "Unnamed"
        title, number = f"{base} 1" if _RESERVED.fullmatch(base.partition(".")[0]) else base, 1
        while title.casefold() in self._taken:
            number += 1
            title = f"{base} {number}"
        self._taken.add(title.casefold())
        if linked:
            self._links.setdefault(name, title)
        return title

    def note(self, name: str, kind: str, blocks: Iterable[Block]) -> str:
        others = sorted(self._links.keys() - {name}, key=len, reverse=True)
        mention = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, others))})(?!\w)")

        def linked(text: str) -> str:
            parts = mention.split(text)
            return "".join(
                f"[[{self._links[p]}]]" if n % 2 else _keeping_spaces(p)
                for n, p in enumerate(parts)
            )

        title = json.dumps(name, ensure_ascii=False)
        front = f"---\ntitle: {title}\ntype: {kind}\ntags: [warlog]\n---\n\n"
        return front + "".join(joined(markdown(blocks, linked)))


def _keeping_spaces(text: str) -> str:
    core = text.strip()
    return text.replace(core, escaped(core), 1).replace("!", r"\!") if core else text
