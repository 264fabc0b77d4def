"""What happened in a overworld."""

from warlog.projections.accounts.encounters import Accountant
from warlog.projections.accounts.entry_view import EntryView


class WarAccountant(Accountant):
    def watch(self, view: EntryView) -> None:
        pass

    def conclude(self, view: EntryView) -> None:
        pass


ACCOUNTANT = WarAccountant
