"""Bringing a guard into the house and posting it, in set-up or as a reinforcement."""

from typing import Annotated

from warlog.domain.core.declarations import Option, Takes
from warlog.domain.core.errors import Refused
from warlog.domain.encounters.infiltration.events import GuardPosted
from warlog.domain.encounters.infiltration.mechanics.patrols import longest_beat
from warlog.domain.encounters.infiltration.pieces import Facing
from warlog.domain.encounters.infiltration.state import Infiltration
from warlog.domain.fate.referee import Referee
from warlog.domain.fate.setup.foes import Foe, block_named, bring_in
from warlog.domain.fate.zones import routes
from warlog.domain.model.characters.character import Character
from warlog.domain.model.characters.stat_blocks import Tier

STANDARD_GUARD = "Guard"

PostedFacing = Annotated[Facing | None, Option(Takes.FACING, "By default, along the longest beat.")]


def require_minion(referee: Referee, kind: str) -> None:
    """A kind of guard is a minion's stat block, or a name that no stat block has."""
    block = block_named(referee, kind)
    if block and block.tier is not Tier.MINION:
        raise Refused(f"{block.name} is a {block.tier}, and guards are minions.")


def enlist_guard(referee: Referee[Infiltration], kind: str | None = None) -> Character:
    """One of the kind given, or of the house's next. With no stat block it is a standard guard."""
    kind = kind or _next_kind(referee.fight)
    require_minion(referee, kind)
    is_standard = block_named(referee, kind) is None
    foe = Foe(name=kind, no_skill=is_standard, cap=referee.fight.guard_cap)
    [guard] = bring_in(referee, foe, stock=True)
    return guard


def post(fight: Infiltration, guard: Character, zone: str, facing: Facing | None = None) -> None:
    """Put a guard in a zone, facing along the longest beat unless told otherwise."""
    fight.record(GuardPosted(who=guard.id, zone=zone, facing=facing or longest_beat(fight, zone)))


def best_posts(fight: Infiltration) -> list[str]:
    """The house's zones, the one most in need of a guard first.

    That is an unguarded zone, and of those one with a challenge to beat. After the alarm it is
    the one nearest the way out.
    """
    nearest_first = [id for id in routes(fight.zones, fight.outside) if id != fight.outside]
    if fight.sounded:
        return nearest_first

    def how_safe(zone: str) -> tuple[int, bool]:
        return len(fight.guards_in(zone)), zone not in fight.unresolved

    return sorted(nearest_first, key=how_safe)


def _next_kind(fight: Infiltration) -> str:
    kinds = fight.guard_kinds or (STANDARD_GUARD,)
    minions = [each for each in fight.characters.values() if each.tier is Tier.MINION]
    return kinds[len(minions) % len(kinds)]
