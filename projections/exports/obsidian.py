"""A folder of notes with front matter, linked to one another."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from warlog.domain.model.game import Game
from warlog.projections.exports.excerpt import Excerpt
from warlog.projections.exports.markdown import escaped, markdown, spaced_out
from warlog.projections.exports.recap import recap
from warlog.projections.exports.story import story
from warlog.projections.page import Block, Heading
from warlog.projections.sheets import heroes, realm

_UNSAFE = re.compile(r"""[\\/:*?"<>|#^\[\]$%`=~_&]|^[.\s]+|[.\s]+$""")
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)
_LONGEST_TITLE = 60


class _Sheet(NamedTuple):
    folder: str
    kind: str
    name: str
    blocks: Iterable[Block]


def export(excerpt: Excerpt) -> Iterator[tuple[str, str]]:
    """Each note's path within the folder, and its text."""
    vault = _Vault()
    sheets = list(_sheets(excerpt.game))
    # Any note may link to any sheet, so all of them have their titles before one is written.
    titles = [vault.claim_and_link(sheet.name) for sheet in sheets]
    for sheet, title in zip(sheets, titles, strict=True):
        yield f"{sheet.folder}/{title}.md", vault.note(sheet.name, sheet.kind, sheet.blocks)
    season_links = ""
    seasons = excerpt.seasons()
    for season in seasons:
        date = season.date
        title = vault.claim(f"Year {date.year} {date.season.label}")
        season_links += f"- [[{title}]]\n"
        yield (
            f"Seasons/{title}.md",
            vault.note(date.label, "season", story([season], excerpt.game, {})),
        )
    index = vault.note(
        excerpt.title, "campaign", [Heading(excerpt.title, 1), *recap(seasons, excerpt.game)]
    )
    title = vault.claim(excerpt.game.stronghold.name)
    yield f"{title}.md", f"{index}\n## Seasons\n\n{season_links}"


def _sheets(game: Game) -> Iterator[_Sheet]:
    for hero in game.world.heroes.values():
        yield _Sheet("Heroes", "hero", hero.name, heroes.sheet(game, hero))
    for region in game.world.regions.values():
        yield _Sheet("Regions", "region", region.name, realm.region(game, region))
    for faction in game.world.factions.values():
        yield _Sheet("Factions", "faction", faction.name, realm.faction(game, faction))


class _Vault:
    """The titles that notes have taken, and the names that link to them."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._links: dict[str, str] = {}

    def claim(self, name: str) -> str:
        """A file name that is safe on every system and in a wikilink, and not yet used."""
        safe = " ".join(_UNSAFE.sub(" ", name).split())
        base = safe[:_LONGEST_TITLE].strip(". ") or "Unnamed"
        stem, _, _ = base.partition(".")
        title = f"{base} 1" if _RESERVED_BY_WINDOWS.fullmatch(stem) else base
        number = 1
        while title.casefold() in self._taken:
            number += 1
            title = f"{base} {number}"
        self._taken.add(title.casefold())
        return title

    def claim_and_link(self, name: str) -> str:
        """The same, and the name becomes a link wherever another note mentions it."""
        title = self.claim(name)
        self._links.setdefault(name, title)
        return title

    def note(self, name: str, kind: str, blocks: Iterable[Block]) -> str:
        longest_first = sorted(self._links.keys() - {name}, key=len, reverse=True)
        any_name = "|".join(map(re.escape, longest_first))
        mention = re.compile(rf"(?<!\w)({any_name})(?!\w)")
        parts = markdown(blocks, lambda text: self._with_links(text, mention))
        title = json.dumps(name, ensure_ascii=False)
        front_matter = f"---\ntitle: {title}\ntype: {kind}\ntags: [warlog]\n---\n\n"
        return front_matter + "".join(spaced_out(parts))

    def _with_links(self, text: str, mention: re.Pattern[str]) -> str:
        linked = ""
        done = 0
        for found in mention.finditer(text):
            linked += _escaped_between_links(text[done : found.start()])
            linked += f"[[{self._links[found[0]]}]]"
            done = found.end()
        return linked + _escaped_between_links(text[done:])


def _escaped_between_links(text: str) -> str:
    """The spaces at its ends are kept. A `!` before a link would embed the whole note."""
    words = text.strip()
    return text.replace(words, escaped(words), 1).replace("!", r"\!")
