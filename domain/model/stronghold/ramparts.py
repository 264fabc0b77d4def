"""The keeps and castles that can be built in a region."""

from warlog.domain.core.values import Choice


class Rampart(Choice):
    KEEP = "keep"
    CASTLE = "castle"
