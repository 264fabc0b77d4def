"""The players' copy of a battle, in which each unseen enemy has an alias and blank figures."""

from collections.abc import Iterable
from typing import Any

from warlog.domain.core.names import slug
from warlog.domain.encounters.battle.pieces.figures import Score
from warlog.domain.encounters.battle.pieces.individual import Individual, Profile
from warlog.domain.encounters.battle.state import Battle


def disguised(battle: Battle) -> Battle:
    """An id is made from a name, so it is replaced too. The original is not changed."""
    new_ids = {id: slug(alias) for id, alias in battle.aliases().items()}

    def shown(id: str) -> str:
        return new_ids.get(id, id)

    def all_shown(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(shown, ids))

    copy = battle.model_copy(deep=True)
    for who in copy.roster.values():
        if who.exit:
            who.exit = who.exit.but(following=all_shown(who.exit.following))
        if who.alias:
            _blank(who, shown(who.id))
    copy.roster = {who.id: who for who in copy.roster.values()}
    copy.hotspots = {id: each.but(who=all_shown(each.who)) for id, each in copy.hotspots.items()}
    copy.sequels = [
        each.but(fleers=all_shown(each.fleers), pursuers=all_shown(each.pursuers))
        for each in copy.sequels
    ]

    fight = copy.fight
    fight.members = list(all_shown(fight.members))
    fight.order = list(all_shown(fight.order))
    fight.waiting = list(all_shown(fight.waiting))
    fight.spotted = [each.but(who=shown(each.who), by=shown(each.by)) for each in fight.spotted]
    fight.openings = [
        each.but(who=shown(each.who), against=shown(each.against)) for each in fight.openings
    ]
    if fight.turn:
        fight.turn.who = shown(fight.turn.who)
    return copy


def _blank(who: Individual, id: str) -> None:
    """Its profile is made afresh, so that nothing of the true one passes by oversight."""
    scores: dict[str, Any] = {score.value: 0 for score in Score}
    who.profile = Profile(
        id=id,
        name=who.alias,
        side=who.side,
        speed=0,
        sight=0,
        out_at=1,
        decoys=0,
        defences=0,
        weapons=(),
        **scores,
    )
    who.hits = 0
    who.markers = 0
    who.defences = 0
