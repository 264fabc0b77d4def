"""The parts of a round, and how many orders may be given in them."""

from warlog.domain.core.values import Choice


class Phase(Choice):
    """In the order in which they come."""

    STRATEGIC = "strategic"
    MILITARY = "military"
    MOVEMENT = "movement"


class MilitaryActions(Choice):
    """Who has one military action a round: each player, or each unit."""

    PER_PLAYER = "per_player"
    PER_UNIT = "per_unit"
