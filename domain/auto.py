"""What warlog would do next, for the sides that it plays."""

from collections.abc import Collection

from warlog.domain.model.fate.terms import Side
from warlog.domain.model.game import Game
from warlog.domain.now import offers
from warlog.domain.rules.commands import Command
from warlog.domain.rules.missions.tactics import tactics_of


def next_move(game: Game, sides: Collection[Side], *, waived: bool = False) -> Command | None:
    """In the running encounter. None when another side has something to decide.

    With `waived`, the other side has had its chance to sway what is open, and let it pass.
    """
    encounter = game.world.encounter
    assert encounter is not None
    tactics = tactics_of(encounter.kind)
    for side in sides:
        if command := tactics.interject(game, encounter, side, True):
            return command
    others = [side for side in Side if side not in sides]
    if not waived and any(tactics.interject(game, encounter, side, False) for side in others):
        return None
    if tactics.whose(encounter) in others:
        return None
    command = tactics.choose(game, encounter) or next(offers(game)).command
    return command if others else tactics.answer(game, encounter, command)


def has_a_move(game: Game, side: Side) -> bool:
    """Whether warlog would play for that side if it were told to. No move is thought out."""
    encounter = game.world.encounter
    assert encounter is not None
    tactics = tactics_of(encounter.kind)
    others = [each for each in Side if each is not side]
    is_its_turn = tactics.whose(encounter) not in others
    return is_its_turn or tactics.interject(game, encounter, side, True) is not None
