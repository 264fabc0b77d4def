"""Searches that would read the whole journal each time, if what they found were not kept."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select

from warlog.store.database import Database


class _Findings(NamedTuple):
    through: int = 0
    rows: tuple[Any, ...] = ()


class Searches:
    """An entry never changes, so a search that is made again reads only the new ones.

    Nothing is kept of an entry until someone has vouched for it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._vouched_for = 0
        self._findings: dict[object, _Findings] = {}

    def vouch_for(self, through: int) -> None:
        """The entries up to this one stay as they are, until a lower number is given."""
        if through < self._vouched_for:
            kept = self._findings.items()
            self._findings = {key: found for key, found in kept if found.through <= through}
        self._vouched_for = through

    def rows(self, key: object, query: Select[Any], entry: ColumnElement[int]) -> list[Any]:
        """`key` stands for the query. `entry` is its first column, which holds entry numbers."""
        known = self._findings.get(key, _Findings())
        new = self._database.tuples(query.where(entry > known.through), None)
        settled = tuple(row for row in new if row[0] <= self._vouched_for)
        self._findings[key] = _Findings(self._vouched_for, known.rows + settled)
        return [*known.rows, *new]
