"""What happened in a battle."""

from warlog.projections.accounts.encounters import Accountant
from warlog.projections.accounts.entry_view import EntryView


class BattleAccountant(Accountant):
    def watch(self, view: EntryView) -> None:
        pass

    def conclude(self, view: EntryView) -> None:
        pass


ACCOUNTANT = BattleAccountant
