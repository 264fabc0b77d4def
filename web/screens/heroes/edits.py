"""What can be clicked on one hero's sheet. Nothing is offered that the rules would refuse."""

from dataclasses import dataclass
from typing import Any

from warlog.domain.model.characters.hero import Hero
from warlog.domain.rules.commands import Command, Offer
from warlog.domain.rules.figures.set_figure import SetFigures
from warlog.domain.steps import ANY_TIME, allowed
from warlog.projections.preview import is_accepted
from warlog.web.actions import Action
from warlog.web.view import View


@dataclass(frozen=True)
class Edits:
    """Each method gives None for what cannot be done now, or not by this viewer."""

    view: View
    hero: Hero

    def at_once(self, command: Command, label: str) -> Action | None:
        action = self.view.act(command, label)
        return action if action and is_accepted(self.view.stage, command) else None

    def after_asking(self, command: Command, label: str) -> Action | None:
        """Its form opens, and says what it would do."""
        action = self.at_once(command, label)
        return action._replace(opens_a_form=True) if action else None

    def form(self, kind: type[Command], label: str, /, **fields: Any) -> Action | None:
        """For a command that needs more than the sheet can fill in."""
        if not (self.hero.is_active and is_the_time_for(self.view, kind)):
            return None
        return self.view.form(kind, label, hero=self.hero.id, **fields)

    def correction(self, figure: str, value: object, label: str) -> Action | None:
        """The form that overrules one figure, holding what it is now."""
        change = f"heroes.{self.hero.id}.{figure}={value}"
        return self.view.form(SetFigures, label, changes=[change], why="Corrected on the sheet")

    def offers(self, kind: type[Command], field: str = "hero") -> list[Offer]:
        """The rules' own, of one command, that name this hero in a field."""
        of_the_kind = (offer for offer in self.view.offers if isinstance(offer.command, kind))
        return [offer for offer in of_the_kind if getattr(offer.command, field) == self.hero.id]


def is_the_time_for(view: View, kind: type[Command]) -> bool:
    """Whether the step, or the encounter, allows a command of the campaign."""
    return not view.world.campaign.outcome and kind in (*ANY_TIME, *allowed(view.world))
