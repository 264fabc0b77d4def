"""House rules that come in during a campaign."""

from collections.abc import Sequence
from typing import Annotated

from warlog.domain.core.declarations import Argument, Takes
from warlog.domain.core.documents import read_toml
from warlog.domain.core.english import listed, spaced
from warlog.domain.core.errors import Refused, Unreadable
from warlog.domain.core.rulebook import Listing
from warlog.domain.model.campaign.campaign import PackAdded, Remarked
from warlog.domain.model.factions.listing import FactionListing
from warlog.domain.model.game import Game
from warlog.domain.model.regions.listing import RegionListing
from warlog.domain.model.world import World
from warlog.domain.rules.campaign.opening_position import draw_the_map
from warlog.domain.rules.campaign.revisions import revise
from warlog.domain.rules.commands import GameCommand

_MISSION_STANDS = (
    "The mission or encounter keeps its difficulty, its map, and the figures of all who are in it. "
    "Stunts follow the pack at once, and so does whoever arrives."
)


class AddPack(GameCommand, words="pack add", example="pack add house-rules.toml"):
    """Play by a pack's house rules from this entry on, over any earlier packs.

    The past is left alone. Its new regions and factions appear, and what is already built or
    learned works as it says. Owners, capitals, ramparts and armies stay as play left them.
    """

    file: Annotated[str, Argument(Takes.CONTENTS, "The pack. Players never see it.")]

    def run(self, game: Game) -> None:
        if not read_toml(self.file, "the pack"):
            raise Unreadable("The pack is empty. It holds tables, such as [units.militia].")
        add_pack(game, self.file)
        if game.world.mission or game.world.encounter:
            game.campaign.record(Remarked(text=_MISSION_STANDS))


def add_pack(game: Game, pack: str) -> None:
    """Lay it over the game's rulebook, and bring what is in play into line with it."""
    earlier = game.book
    game.book = earlier.with_added_pack(pack)
    differences = list(game.book.differences(earlier))
    added = [listing for was, listing in differences if not was]
    changed = [was for was, _ in differences if was]
    newcomers = [each for each in added if isinstance(each, FactionListing | RegionListing)]
    _require_ids_free(game.world, newcomers)

    game.campaign.record(PackAdded(pack=pack, newcomers=tuple(each.id for each in newcomers)))
    game.campaign.record(Remarked(text=_summary(added, changed)))
    draw_the_map(game)
    for was, listing in differences:
        if was:
            revise(game.world, was, listing)


def _require_ids_free(world: World, newcomers: Sequence[Listing]) -> None:
    for listing in newcomers:
        if hero := world.heroes.get(listing.id):
            table = f"[{listing.section}.{listing.id}]"
            raise Refused(f"The hero {hero.name} has the id {hero.id}. Give {table} another.")


def _summary(added: Sequence[Listing], changed: Sequence[Listing]) -> str:
    sentences = []
    if added:
        sentences.append(f"The pack adds {_by_section(added)}.")
    if changed:
        sentences.append(f"The pack changes {_by_section(changed)}.")
    return " ".join(sentences) or "The pack holds nothing that was not already in force."


def _by_section(listings: Sequence[Listing]) -> str:
    """`Militia and Archers (units); Sea Legs (stunts)`."""
    names: dict[str, list[str]] = {}
    for listing in listings:
        names.setdefault(listing.section, []).append(listing.name)
    return "; ".join(f"{listed(each)} ({spaced(section)})" for section, each in names.items())
