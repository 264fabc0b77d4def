"""Checking a pack's stunts against what the fights can really do."""

from collections.abc import Iterator
from typing import Any

from warlog.domain.core.english import either, listed
from warlog.domain.encounters import KINDS
from warlog.domain.fate.manifest import FightManifest
from warlog.domain.model.characters.stunts import Special, Stunt, Trigger
from warlog.domain.rules.missions.manifest import manifest_of


def stunt_mistakes(stunt: Stunt) -> Iterator[str]:
    """Each as `key: what is wrong`. It loads every encounter."""
    for number, effect in enumerate(stunt.effects, start=1):
        if isinstance(effect, Special):
            field = "key"
            mistake = _special_mistake(effect)
        elif isinstance(effect, Trigger):
            field = "do"
            mistake = _trigger_mistake(stunt, effect)
        else:
            continue
        if mistake:
            yield f"effects[{number}].{field}: {mistake}"


def _special_mistake(special: Special) -> str | None:
    known = sorted({key for fight in _fights().values() for key in fight.handlers.specials})
    if special.key not in known:
        return f"there is no {special.key!r}. Choose {either(known)}."
    return None


def _trigger_mistake(stunt: Stunt, trigger: Trigger) -> str | None:
    """A trigger must work in every kind of fight in which it can be set off."""
    fights = _fights()
    known = sorted({do for fight in fights.values() for do in fight.handlers.reactions})
    if trigger.do not in known:
        return f"there is no {trigger.do!r}. Choose {either(known)}."

    firing = {kind: fight for kind, fight in fights.items() if trigger.on in fight.fires}
    working = [kind for kind, fight in firing.items() if _has_reaction(fight, trigger)]
    if not working:
        return f"{trigger.do!r} cannot answer {trigger.on!r}."

    in_use = [kind for kind in firing if not stunt.where or kind in stunt.where]
    if failing := [kind for kind in in_use if kind not in working]:
        where = ", ".join(f'"{kind}"' for kind in working)
        return f"{trigger.do!r} does nothing in {listed(failing)}. Write where = [{where}]."
    return None


def _has_reaction(fight: FightManifest[Any, Any], trigger: Trigger) -> bool:
    return fight.handlers.reaction_to(trigger.on, trigger.do) is not None


def _fights() -> dict[str, FightManifest[Any, Any]]:
    manifests = {kind: manifest_of(kind) for kind in KINDS}
    return {kind: each for kind, each in manifests.items() if isinstance(each, FightManifest)}
