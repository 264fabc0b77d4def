"""PLACEHOLDER"""

from warlog.domain.rules.commands import Command
from warlog.web.view import View

ON_THINGS: tuple[type[Command], ...] = ()
"""The commands that are given by acting on a thing here, and so are not in the panel."""


def context(view: View) -> dict[str, object]:
    return {}
