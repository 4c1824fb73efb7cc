"""Finding the columns of a key or of a class's responses, under the names that people use."""

from collections.abc import Sequence

from ..specs.table import Table


def column_named(table: Table, names: Sequence[str]) -> str | None:
    """The first of these names that heads a column."""
    return next(filter(None, map(table.find, names)), None)


def cells_named(table: Table, names: Sequence[str]) -> Sequence[str]:
    """That column's cells, which are empty if there is no such column."""
    column = column_named(table, names)
    return table.cells(column) if column else [""] * len(table)
