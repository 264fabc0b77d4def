"""The table under the map, with a row for each individual."""

from collections.abc import Iterable, Iterator

from warlog.domain.core.english import counted, listed
from warlog.domain.encounters.battle.pieces.individual import Exit, Individual
from warlog.domain.encounters.battle.state import Battle
from warlog.projections.encounters.battle.drawing import ARROWS, labels
from warlog.projections.encounters.battle.phrases import joined
from warlog.projections.page import Bad, Strong, Table


def roster_table(battle: Battle, individuals: Iterable[Individual]) -> Table:
    label_of = labels(battle)
    rows = [_row(battle, who, label_of[who.id]) for who in individuals]
    return Table(("", "Name", "At", "Hits", "Hand", "State"), rows)


def _row(battle: Battle, who: Individual, label: str) -> tuple[str, ...]:
    name = Strong(who.name) if who.id == battle.actor else who.name
    hits = "?" if who.masked else f"{who.hits}/{who.profile.strength}"
    hand = joined(who.hand, " ") if who.places else ""
    state = ", ".join(state_of(battle, who))
    return label, name, position(who), hits, hand, Bad(state) if who.lost else state


def position(who: Individual) -> str:
    """Its area and facing, or the areas of its decoys."""
    if who.area:
        return f"{who.area} {ARROWS[who.facing.vector]}"
    return " ".join(f"{area}?" for area in who.decoys)


def state_of(battle: Battle, who: Individual) -> Iterator[str]:
    """What has befallen it and what it has ready, in a word or two each."""
    if who.alias and not who.masked:
        yield f"known as {who.alias}"
    if who.markers:
        yield "out" if who.out else "injured"
    if who.fate:
        yield who.fate
    elif who.exit:
        yield _departure(battle, who.exit)
    if who.places and not battle.fight.ended:
        yield from _readiness(battle, who)


def _departure(battle: Battle, exit: Exit) -> str:
    if exit.misled:
        return "after a decoy"
    if exit.following:
        return f"after {listed(battle.roster[id].name for id in exit.following)}"
    left = "slipped away" if exit.hidden else "fled"
    return f"{left} in exchange {exit.exchange}"


def _readiness(battle: Battle, who: Individual) -> Iterator[str]:
    if who.guard:
        yield "guard"
    if who.fend:
        yield "fend"
    if who.defences:
        yield counted(who.defences, "defence")
    if battle.screening(who):
        yield "screening"
    if who.early_card:
        yield f"{who.early_card} tilted"
    if who.crouched:
        yield "crouching"
    if who.slipped:
        yield f"{counted(len(who.slipped), 'decoy')} off the map"
