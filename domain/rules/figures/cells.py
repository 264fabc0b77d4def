"""One field of a figure that is a table, or of one table in a list of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from warlog.domain.core.errors import UnknownName
from warlog.domain.core.names import choose, spelling

_NAMING_FIELDS = ("id", "slot", "name")

Table = dict[str, Any]


class Cell(NamedTuple):
    """`difficulty` of a captivity, or `minor.text` of the consequences."""

    field: str
    row: str = ""
    """In a list: the table's id, slot or name, or its place from 0, as in JSON."""

    @classmethod
    def at(cls, path: Sequence[str], model: type[BaseModel], whole: object, what: str) -> Self:
        """The cell that the end of a path means. `whole` is the figure as it stands."""
        form = ("WHICH", "FIELD") if isinstance(whole, list) else ("FIELD",)
        if len(path) != len(form):
            example = ".".join([what, *form])
            fields = ", ".join(model.model_fields)
            raise UnknownName(f"Write {example}. The fields are {fields}.")
        field = choose(path[-1], model.model_fields, f"field of {what}")
        if not isinstance(whole, list):
            return cls(field)
        row = path[0]
        if row in map(str, range(len(whole))):
            return cls(field, row)
        names = [_row_name(table, position) for position, table in enumerate(whole)]
        return cls(field, choose(row, names, f"item of {what}"))

    def read(self, whole: Table | list[Table] | None) -> Any:
        """None if the figure has no such table, as it may not at another entry."""
        if not whole:
            return None
        if isinstance(whole, dict):
            return whole.get(self.field)
        position = self._position_in(whole)
        return None if position is None else whole[position].get(self.field)

    def replaced(self, whole: Table | list[Table] | None, value: object) -> Table | list[Table]:
        """A copy of the figure with this cell changed. None leaves the field to its default."""
        if not isinstance(whole, list):
            return self._with(whole or {}, value)
        position = self._position_in(whole)
        assert position is not None, "the row was found when the path was read"
        tables = list(whole)
        tables[position] = self._with(tables[position], value)
        return tables

    def _with(self, table: Table, value: object) -> Table:
        others = {field: held for field, held in table.items() if field != self.field}
        return others if value is None else others | {self.field: value}

    def _position_in(self, tables: list[Table]) -> int | None:
        for position, table in enumerate(tables):
            if self.row in (str(position), _row_name(table, position)):
                return position
        return None


def _row_name(table: Table, position: int) -> str:
    for field in _NAMING_FIELDS:
        if table.get(field):
            return spelling(table[field])
    return str(position)
