"""The option for named foes' powers, and how a table that has it off hears of it."""

from warlog.domain.model.campaign.options import Powers
from warlog.domain.model.game import Game

TURN_THEM_ON = "`set options.powers=on --why TEXT` turns them on."
POWERS_ARE_OFF = f"Named foes' powers are off, unless asked for. {TURN_THEM_ON}"


def powers_are_on(game: Game) -> bool:
    return game.campaign.options.powers is Powers.ON
