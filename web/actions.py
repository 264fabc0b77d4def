"""Something to click. Its label says all that the click will do."""

from typing import NamedTuple

from warlog.domain.encounters.battle.actions.attack import Striking
from warlog.domain.encounters.overworld.actions.attack import Attack
from warlog.domain.fate.actions.bases import Declaring
from warlog.web.posts import Post

CHECKS = (Declaring, Striking, Attack)
"""The commands that have odds to show."""


class Action(NamedTuple):
    """`templates/parts.html` draws it, and `static/clicks.js` hears the click."""

    label: str
    post: Post
    opens_a_form: bool = False

    def seeing(self, head: int) -> "Action":
        """It rests on this head, and not on the entry that the page shows."""
        return self._replace(post=self.post.but(seen=head))

    @property
    def is_a_check(self) -> bool:
        return issubclass(self.post.declaration, CHECKS)

    @property
    def attributes(self) -> dict[str, str]:
        """For the element that is clicked."""
        if self.opens_a_form:
            return {"data-form": self.post.json_for_a_page(), "aria-haspopup": "dialog"}
        return {"data-act": self.post.json_for_a_page()}
