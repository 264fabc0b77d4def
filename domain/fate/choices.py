"""The values that fit the fields which many of a fight's commands share."""

from collections.abc import Mapping
from typing import Any

from warlog.domain.fate.referee import Referee
from warlog.domain.fate.stunts.in_force import held_by
from warlog.domain.model.characters.stat_blocks import StatBlock


def choices_in_a_fight(
    referee: Referee, field: str, given: Mapping[str, Any]
) -> Mapping[str, str] | None:
    """Nobody who is out, and no stunt that nobody here holds."""
    fight = referee.fight
    match field:
        case "stunt":
            held = (stunt for who in fight.standing() for stunt in held_by(referee, who))
            return {stunt.id: stunt.name for stunt in held}
        case "targets":
            attacker = fight.characters.get(str(given.get("who") or fight.actor))
            side = attacker.side.other if attacker else None
            return {who.id: who.name for who in fight.standing(side)}
        case "who" | "on" | "giver" | "defender" | "host" | "commander":
            return {who.id: who.name for who in fight.standing()}
        case "kind":
            return {id: block.name for id, block in referee.game.book.all(StatBlock).items()}
    return None
