"""What happened in a skirmish."""

from warlog.domain.model.fate.terms import Side
from warlog.projections.accounts.entry_view import EntryView
from warlog.projections.accounts.words import paragraph, sentence
from warlog.projections.fate.account import FightAccountant, roll_call
from warlog.projections.page import Paragraph


class SkirmishAccountant(FightAccountant):
    def conclude(self, view: EntryView) -> None:
        everyone = self.fight(view).characters.values()
        ours, theirs = (roll_call([who for who in everyone if who.side is side]) for side in Side)
        if ours and theirs:
            self.account.sides = sentence(f"{ours} faced {theirs}")
        if self.harms:
            self.account.course = [
                Paragraph(paragraph(self.told(view, each) for each in self.harms))
            ]


ACCOUNTANT = SkirmishAccountant
