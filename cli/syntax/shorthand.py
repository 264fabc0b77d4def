"""What may be left out of a line in the shell."""

from warlog.cli.catalogue import FIRST_WORDS, declarations
from warlog.domain.model.world import World


def in_full(words: list[str], world: World | None) -> list[str]:
    """With `warlog` dropped from the front, and the running encounter's word put there."""
    if words[:1] == ["warlog"]:
        words = words[1:]
    if world is None or world.encounter is None or not words:
        return words
    kind = world.encounter.kind
    if words[:2] == ["odds", "--"]:
        return [*words[:2], *in_full(words[2:], world)]
    verb = words[0].casefold()
    is_encounter_verb = verb not in FIRST_WORDS and f"{kind} {verb}" in declarations(kind)
    return [kind, *words] if is_encounter_verb else words


def may_be_short(words: list[str]) -> bool:
    """Whether `in_full` needs the world, which a line that is written out need not wait for."""
    return bool(words) and (words[0] not in FIRST_WORDS or words[0] == "odds")
