"""How each kind of encounter is told and drawn: a package with `wording` and `board`."""

from warlog.projections.boards import board_of

__all__ = ["board_of"]
