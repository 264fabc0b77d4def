"""Which checks a stunt's effect is for, in words."""

from warlog.domain.core.english import either, listed, spaced
from warlog.domain.core.rulebook import Rulebook
from warlog.domain.model.characters.stunts import Fitting
from warlog.domain.model.fate.checks import Action
from warlog.domain.model.stronghold.units import UnitType
from warlog.projections.sheets.book.english import any_skill, titled

_DOING = {
    Action.ATTACK: "attacking",
    Action.DEFEND: "defending",
    Action.OVERCOME: "overcoming",
    Action.CREATE: "creating an advantage",
}
_TAGS = {
    "physical": "the attack is physical",
    "mental": "the attack is mental",
    "magical": "mana paid for the attack",
    "mundane": "no mana paid for the attack",
    "spell": "it is a spell",
    "minor": "it is a minor advantage or a scene aspect",
    "support": "it is to gain support",
    "chosen": "the defence was picked with `defend`",
    "ruled": "the table has ruled its skill",
    "wounded": "the holder has wounded that target in this fight",
    "savage": "its target may mark a box on each track",
    "boosted": "it has already earned a boost",
    "clash": "it is in a clash",
    "detect": "it is to detect a hero",
    "vs-charge": "the attackers are charging",
}


def doing(effect: Fitting) -> str:
    """`attacking or defending`. Empty if it fits any action."""
    return either(_DOING[action] for action in effect.actions)


def occasion(effect: Fitting) -> str:
    """`when attacking with Fighting`, or `on any check`."""
    when = f"when {doing(effect)}" if effect.actions else "on any check"
    return f"{when} with {any_skill(effect.skills)}" if effect.skills else when


def proviso(book: Rulebook, effect: Fitting) -> str:
    """`, if the attack is physical`, to end a sentence with. Empty if it has no tags."""
    conditions = listed(_condition(book, tag) for tag in effect.tags)
    return f", if {conditions}" if conditions else ""


def units_named(book: Rulebook, id: str) -> str:
    """`battle mages`"""
    unit = book.all(UnitType).get(id)
    return unit.name.lower() if unit else spaced(id)


def _condition(book: Rulebook, tag: str) -> str:
    if tag in _TAGS:
        return _TAGS[tag]
    if tag.startswith("vs-"):
        return f"the opponent uses {titled(tag.removeprefix('vs-'))}"
    if tag in book.all(UnitType):
        return f"they are all {units_named(book, tag)}"
    return f"the check counts as {spaced(tag)}"
