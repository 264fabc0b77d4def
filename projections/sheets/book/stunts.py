"""The page of a stunt, a spell or a power, and the list of them all."""

from collections.abc import Iterable, Iterator
from typing import Any

from warlog.domain.core.english import counted, listed
from warlog.domain.fate.actions.spells import is_cast_alone
from warlog.domain.fate.state import Fight
from warlog.domain.model.characters.stat_blocks import StatBlock
from warlog.domain.model.characters.stunts import (
    Gift,
    Mental,
    Multi,
    Shape,
    Special,
    Stunt,
    Trigger,
    known_stunts,
)
from warlog.domain.model.game import Game
from warlog.domain.model.stronghold.units import UnitType
from warlog.domain.rules.campaign.powers import powers_are_on
from warlog.projections.page import Block, Facts, Heading, Table
from warlog.projections.sheets.book.english import marked, titled
from warlog.projections.sheets.book.stunt_wording import (
    cost_of,
    limits_of,
    stunt_line,
    stunt_table,
    what_it_does,
)

_INNATE = (Gift.MANA, Gift.MANA_A_YEAR, Gift.NO_BACKLASH)
"""What a power gives its named foe even while the option is off."""


def sheet(game: Game, id: str) -> Iterator[Block]:
    """What it does and on what terms, who has it, and whatever it gives its holder."""
    book = game.book
    every = book.all(Stunt)
    stunt = every[id]
    yield Heading(stunt.name, 1)
    yield Facts(
        {
            "Kind": _kind(stunt),
            "Does": what_it_does(book, stunt),
            "Cost": _cost(stunt),
            "Limits": "; ".join(limits_of(stunt)),
            "Used": _how_it_is_used(game, stunt),
            "Requires": listed(every[each].name for each in stunt.requires),
            "Replaces": every[stunt.replaces].name if stunt.replaces else "",
            "Leads to": listed(each.name for each in every.values() if id in each.requires),
            "Fills": "" if stunt.slots == 1 else counted(stunt.slots, "stunt slot"),
            "Also called": listed(stunt.aliases),
            **_holders(game, stunt),
        }
    )
    yield stunt_table(book, (*stunt.includes, *(each.name for each in stunt.grants(Gift.STUNT))))
    for grant in stunt.grants(Gift.FORM):
        yield from form_sheet(game, book.all(Shape)[grant.name])


def stunts(game: Game) -> Iterator[Block]:
    """A row for every stunt, spell and power."""
    book = game.book
    lines = [(each.name, _kind(each), stunt_line(book, each)) for each in book.all(Stunt).values()]
    yield Heading("Stunts, spells and powers", 1)
    yield Table(("Stunt", "Kind", "What it does"), lines)


def rows(game: Game) -> list[dict[str, Any]]:
    """The same for a program."""
    return [
        {
            "id": stunt.id,
            "name": stunt.name,
            "skill": stunt.skill,
            "secret": stunt.secret or None,
            "tier": stunt.tier or None,
            "power": stunt.power,
            "where": list(stunt.where),
            "requires": list(stunt.requires),
            "cost": dict(stunt.cost),
            "does": stunt_line(game.book, stunt),
            "heroes": [hero.id for hero in game.world.heroes.values() if hero.has_stunt(stunt.id)],
        }
        for stunt in game.book.all(Stunt).values()
    ]


def _kind(stunt: Stunt) -> str:
    if stunt.secret:
        return f"{titled(stunt.secret)} spell, tier {stunt.tier}"
    if stunt.power:
        return "Power"
    return f"{stunt.skill.label} stunt" if stunt.skill else "Stunt of a foe or form"


def _cost(stunt: Stunt) -> str:
    if stunt.uses_mana:
        return f"{cost_of(stunt) or '1 mana or more'}, with a backlash check"
    return cost_of(stunt)


def _how_it_is_used(game: Game, stunt: Stunt) -> str:
    """A special's own words say when it is used."""
    if stunt.secret:
        return f"with `cast {stunt.id}`" if is_cast_alone(stunt) else f"with `--stunt {stunt.id}`"
    if stunt.is_attack_power:
        unasked = ", or by itself" if stunt.is_plain and powers_are_on(game) else ""
        return f"with `--stunt {stunt.id}`{unasked}"
    needs_the_option = stunt.power and stunt.is_plain and not any(map(stunt.grants, _INNATE))
    if needs_the_option and not powers_are_on(game):
        return "only when it is asked for, since the option `powers` is off"
    if stunt.has(Special) or stunt.grants(Gift.SPELL) or not stunt.effects:
        return ""
    if triggers := stunt.shaped(Trigger):
        return f"with `stunt {stunt.id}`" if any(each.asks for each in triggers) else "by itself"
    is_chosen = stunt.has(Multi, Mental)
    return "by itself" if stunt.is_plain and not is_chosen else f"with `--stunt {stunt.id}`"


def _holders(game: Game, stunt: Stunt) -> dict[str, str]:
    """Their names, by what they are."""
    world = game.world
    book = game.book

    def having(holders: Iterable[tuple[str, Iterable[str]]]) -> list[str]:
        return [name for name, held in holders if stunt in known_stunts(book, tuple(held))]

    people = world.people.values()
    holders = {
        "Heroes": [hero.name for hero in world.heroes.values() if hero.has_stunt(stunt.id)],
        "People": having((marked(each), each.profile.stunts) for each in people),
        "Foes": having((each.name, each.stunts) for each in book.all(StatBlock).values()),
        "Units": having((each.name, each.stunts) for each in book.all(UnitType).values()),
        "Forms": having((each.name, each.stunts) for each in book.all(Shape).values()),
    }
    if isinstance(world.encounter, Fight):
        standing = world.encounter.standing()
        holders["In this fight"] = having((who.name, (who.form or who).stunts) for who in standing)
    return {label: listed(names) for label, names in holders.items()}


def form_sheet(game: Game, shape: Shape) -> Iterator[Block]:
    """The figures of a form that a caster can take."""
    skills = [f"{titled(skill)} at {_from_lore(above)}" for skill, above in shape.from_lore]
    keeps = "every other skill" if shape.keeps is None else listed(map(titled, shape.keeps))
    yield Heading(shape.name)
    yield Facts(
        {
            "Skills": ", ".join(skills),
            "Keeps": keeps,
            "Stress": counted(shape.boxes, "physical box", "physical boxes"),
            "Aspects": "; ".join(shape.aspects),
        }
    )
    yield stunt_table(game.book, shape.stunts)


def _from_lore(above: int) -> str:
    return f"Lore {above:+d}" if above else "Lore"
