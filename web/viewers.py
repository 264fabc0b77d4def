"""Who is looking at a page."""

from dataclasses import dataclass

from warlog.domain.core.declarations import Declaration
from warlog.projections.audience import Audience


@dataclass(frozen=True)
class Viewer:
    """The game master, or whoever has the players' address."""

    audience: Audience
    author: str = ""
    """The name that their entries are logged under."""

    @property
    def is_gm(self) -> bool:
        return self.audience is Audience.GM

    def may_try(self, declaration: type[Declaration]) -> bool:
        """Whether there is any way in which they may give a command."""
        return self.is_gm

    def may(self, command: Declaration) -> bool:
        """Whether they may give it as it stands."""
        return self.is_gm


ONLOOKER = Viewer(Audience.PLAYERS)
