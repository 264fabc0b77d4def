"""The page of a leader or a named foe, and the list of them all."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.core.english import counted, listed
from warlog.domain.fate.setup.foes import tracks_of
from warlog.domain.model.characters.stat_blocks import THE_AUTARCH, StatBlock, Tracks
from warlog.domain.model.characters.stunts import known_stunts
from warlog.domain.model.game import Game
from warlog.domain.rules.campaign.powers import powers_are_on
from warlog.projections.page import Bad, Block, Facts, Heading, Table
from warlog.projections.sheets.book.english import marked, ranks
from warlog.projections.sheets.book.opposition import haunts, is_dead
from warlog.projections.sheets.book.stunt_wording import stunt_table

_BEST_SKILLS = 3


def sheet(game: Game, id: str) -> Iterator[Block]:
    """Its stat block, with what the table has added. Nothing for a foe that has no stat block."""
    block = game.book.all(StatBlock).get(id)
    if block is None:
        return
    tracks = tracks_of(game, block)
    person = game.world.people.get(id)
    hurts = person.profile.consequences if person else ()
    added = [marked(person, each) for each in person.profile.aspects] if person else []
    yield Heading(block.name, 1)
    yield Facts(
        {
            "Of": _faction(game, block),
            "State": Bad("dead") if is_dead(game, block) else "alive",
            "Tier": block.tier,
            "Skills": ranks(block.skills),
            "Stress": _stress(block, tracks),
            "Slots": ", ".join(slot.label for slot in tracks.slots) or "none",
            "Consequences": Bad("; ".join(f"{text} ({slot.label})" for slot, text in hurts)),
            "Mana": str(block.mana or ""),
            "Aspects": "; ".join([*block.aspects, *added]),
            "Met in": "; ".join(_where_met(game, block)),
            "Powers": _powers_that_are_off(game, block),
        }
    )
    yield stunt_table(game.book, (*block.stunts, *(person.profile.stunts if person else ())))


def foes(game: Game) -> Iterator[Block]:
    """A row for every leader and named foe."""
    lines = [
        (
            Bad(f"{block.name} (dead)") if is_dead(game, block) else block.name,
            block.tier,
            _faction(game, block) or "; ".join(haunts(game, block)),
            ranks(sorted(block.skills, key=lambda pair: -pair[1])[:_BEST_SKILLS]),
        )
        for block in game.book.all(StatBlock).values()
    ]
    yield Heading("Leaders and foes", 1)
    yield Table(("Name", "Tier", "Of", "Best at"), lines)


def rows(game: Game) -> list[dict[str, Any]]:
    """The same for a program."""
    return [
        {
            "id": block.id,
            "name": block.name,
            "faction": block.faction or None,
            "tier": block.tier,
            "dead": is_dead(game, block),
            "skills": dict(block.skills.pairs),
            "stunts": list(block.stunts),
            "aspects": list(block.aspects),
            **tracks_of(game, block).model_dump(mode="json"),
        }
        for block in game.book.all(StatBlock).values()
    ]


def _faction(game: Game, block: StatBlock) -> str:
    return game.world.name_of(block.faction) if block.faction else ""


def _stress(block: StatBlock, tracks: Tracks) -> str:
    physical = counted(tracks.physical, "physical box", "physical boxes")
    if tracks.mental == "shared":
        return f"{physical}, which take mental stress too"
    if block.numb or not tracks.mental:
        return f"{physical}, and it takes no mental stress"
    return f"{physical}, {counted(tracks.mental, 'mental box', 'mental boxes')}"


def _powers_that_are_off(game: Game, block: StatBlock) -> str:
    powers = [each.name for each in known_stunts(game.book, block.stunts) if each.power]
    if powers_are_on(game) or not powers:
        return ""
    return f"{listed(powers)}; the option `powers` is off"


def _where_met(game: Game, block: StatBlock) -> Iterator[str]:
    yield from haunts(game, block)
    if block.faction and block.id != THE_AUTARCH:
        yield f"missions against {_faction(game, block)}"
    if block.always_in:
        yield f"always in {listed(block.always_in)}"
    if block.usually_in:
        yield f"usually in {listed(block.usually_in)}"
    if block.leads_lent_units:
        yield "at the head of the units that its faction lends"
