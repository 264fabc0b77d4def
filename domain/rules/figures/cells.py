"""One field of a figure that is a table, or of one table in a list of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from warlog.domain.core.errors import UnknownName
from warlog.domain.core.names import choose, spelling

_LABELS = ("id", "slot", "name")

Table = dict[str, Any]


class Cell(NamedTuple):
    """`difficulty` of a captivity, or `minor.text` of the consequences."""

    field: str
    row: str = ""
    """In a list: the table's id, slot or name, or its place from 0, as in JSON."""

    @classmethod
    def at(cls, path: Sequence[str], model: type[BaseModel], whole: object, what: str) -> Self:
        """`whole` is the figure as it stands."""
        is_list = isinstance(whole, list)
        if len(path) != 1 + is_list:
            form = f"{what}.WHICH.FIELD" if is_list else f"{what}.FIELD"
            raise UnknownName(f"Write {form}. The fields are {', '.join(model.model_fields)}.")
        field = choose(path[-1], model.model_fields, f"field of {what}")
        if not isinstance(whole, list):
            return cls(field)
        rows = [_row_name(table, position) for position, table in enumerate(whole)]
        if path[0] in map(str, range(len(whole))):
            return cls(field, path[0])
        return cls(field, choose(path[0], rows, f"item of {what}"))

    def read(self, whole: Table | list[Table] | None) -> Any:
        if isinstance(whole, list):
            whole = next((table for n, table in enumerate(whole) if self._is_in(table, n)), None)
        return (whole or {}).get(self.field)

    def replaced(self, whole: Table | list[Table] | None, value: object) -> Table | list[Table]:
        """A value of None leaves the field to its default."""
        if isinstance(whole, list):
            position = next(n for n, table in enumerate(whole) if self._is_in(table, n))
            return [*whole[:position], self._with(whole[position], value), *whole[position + 1 :]]
        return self._with(whole or {}, value)

    def _with(self, table: Table, value: object) -> Table:
        others = {field: held for field, held in table.items() if field != self.field}
        return others if value is None else others | {self.field: value}

    def _is_in(self, table: Table, position: int) -> bool:
        return self.row in (str(position), _row_name(table, position))


def _row_name(table: Table, position: int) -> str:
    return spelling(next((table[label] for label in _LABELS if table.get(label)), str(position)))
