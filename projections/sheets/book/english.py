"""Turns of phrase that the rulebook's pages share."""

from collections.abc import Iterable

from warlog.domain.core.english import capital, either, signed, spaced
from warlog.domain.model.story.person import Person


def sentence(words: str) -> str:
    """With a capital and a full stop, unless it ends in a name such as I'm on a Roll!"""
    return capital(words if words.endswith((".", "!", "?")) else f"{words}.")


def prose(parts: Iterable[str]) -> str:
    """Each as a sentence, one after another."""
    return " ".join(sentence(part) for part in parts if part)


def titled(id: str) -> str:
    """`Fighting`, for a skill or whatever else has no listing to name it."""
    return spaced(id).title()


def any_skill(skills: Iterable[str]) -> str:
    """`Rapport or Society`"""
    return either(map(titled, skills))


def ranks(skills: Iterable[tuple[str, int]]) -> str:
    """`Fighting +4, Will +2`, the best first."""
    best_first = sorted(skills, key=lambda pair: -pair[1])
    return ", ".join(f"{titled(skill)} {signed(rank)}" for skill, rank in best_first)


def more(amount: int, one: str, many: str = "") -> str:
    """`1 more die` or `2 fewer dice`. The plural adds an s, unless it is given."""
    noun = one if abs(amount) == 1 else many or f"{one}s"
    return f"{abs(amount)} {'fewer' if amount < 0 else 'more'} {noun}"


def higher(amount: int) -> str:
    """`2 higher` or `1 lower`."""
    return f"{abs(amount)} {'lower' if amount < 0 else 'higher'}"


def marked(person: Person, text: str = "") -> str:
    """Their name, or some other text of theirs, with a warning if the players may not know it."""
    text = text or person.name
    return f"(secret) {text}" if person.secret else text
