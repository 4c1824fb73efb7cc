"""A table of text cells, typed into a spec or read from a file."""

import contextvars
import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import FieldError, InputError, quoted, suggest
from ..numbers import Number, read_number
from .fields import clean_text, field_type
lazy from .table_reader import read_table

TABLE_FOLDER: contextvars.ContextVar[Path | None] = contextvars.ContextVar("folder", default=None)
"""The folder in which a spec's tables lie. With none, a spec cannot name a file."""

_MISSING = frozenset(["", "na", "n/a", "#n/a", "nan", "null", "?"])
_PLAIN_DECIMALS = re.compile(
    r"(?:-?[0-9]{1,30}+(?:\.[0-9]{1,30}+)?+(?:[eE][+-]?[0-9]{1,2}+)?+\n)*+"
)


def folded(name: str) -> str:
    """A header or label without the differences that people don't mean."""
    return " ".join(name.replace("_", " ").split()).casefold()


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[str, ...]
    rows: Sequence[Sequence[str]]
    source: str | None = None
    lines: Sequence[int] = ()
    """The line of the file on which each row stands."""
    doubts: dict[str, tuple[int, str]] = field(default_factory=dict)
    """By column: a row whose number reads two ways, and why. It matters only if it is used."""

    def __len__(self) -> int:
        return len(self.rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.as_data() == other.as_data()

    __hash__ = object.__hash__

    def as_data(self) -> dict[str, Any]:
        return {"columns": list(self.columns), "rows": [list(row) for row in self.rows]}

    def find(self, name: str) -> str | None:
        """The column of this name, in any letter case."""
        if name in self.columns:
            return name
        return next((column for column in self.columns if folded(column) == folded(name)), None)

    def column(self, name: str, field_name: str) -> str:
        """As `find`, but a missing column is an error in the field that names it."""
        if found := self.find(name):
            return found
        reason = f"The table has no column {quoted(name)}."
        raise FieldError(field_name, f"{reason} {suggest(name, self.columns)}")

    def cells(self, column: str) -> Sequence[str]:
        return self._by_column[self.columns.index(column)]

    def labels(self, column: str, field_name: str) -> Sequence[str]:
        """The cells of a column of names, none of which may be empty."""
        cells = self.cells(column)
        if column in self._columns_with_gaps:
            raise self.fault(cells.index(""), column, field_name, "The cell is empty. Fill it in.")
        return cells

    def number(self, row: int, column: str, field_name: str) -> Number:
        if column in self.doubts:
            doubtful_row, reason = self.doubts[column]
            raise self.fault(doubtful_row, column, field_name, reason)
        cell = self.cells(column)[row]
        try:
            return read_number(cell)
        except InputError as error:
            missing = "The value is missing. Fill it in, or remove the row."
            reason = missing if cell.casefold() in _MISSING else str(error)
            raise self.fault(row, column, field_name, reason) from error

    def numbers(self, column: str, field_name: str) -> list[Number]:
        return [self.number(row, column, field_name) for row in range(len(self))]

    def is_plain(self, column: str) -> bool:
        """Whether every cell is a bare decimal, which `float` and `Decimal` read as Stepkey does."""
        cells = "\n".join(self.cells(column)) + "\n"
        return column not in self.doubts and _PLAIN_DECIMALS.fullmatch(cells) is not None

    def place(self, row: int) -> str:
        return f"{self.source}:{self.lines[row]}" if self.source else f"row {row + 1}"

    def fault(self, row: int, column: str, field_name: str, reason: str) -> FieldError:
        return FieldError(field_name, f"{self.place(row)}, column {quoted(column)}: {reason}")

    @functools.cached_property
    def _by_column(self) -> list[tuple[str, ...]]:
        return list(zip(*self.rows, strict=True))

    @functools.cached_property
    def _columns_with_gaps(self) -> set[str]:
        return {column for column in self.columns if "" in self.cells(column)}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return _ANNOTATION.__get_pydantic_core_schema__(source, handler)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> Any:
        return _ANNOTATION.__get_pydantic_json_schema__(schema, handler)


def check_shape(columns: Sequence[str], row_count: int) -> None:
    if not columns or not row_count:
        raise InputError("The table needs a header and at least one row.")
    if row_count > limits.TABLE_ROWS or row_count * len(columns) > limits.TABLE_CELLS:
        raise InputError(
            f"A table may have up to {limits.TABLE_ROWS:,} rows and {limits.TABLE_CELLS:,} cells."
        )
    if len(columns) > limits.TABLE_COLUMNS:
        raise InputError(f"A table may have up to {limits.TABLE_COLUMNS:,} columns.")
    seen: set[str] = set()
    for column in columns:
        if column in seen:
            raise InputError(f"Two columns are named {quoted(column)}. Rename one.")
        seen.add(column)


def _read(raw: object) -> Table:
    if isinstance(raw, Table):
        return raw
    if isinstance(raw, str | Path):
        return read_table(_inside_spec_folder(str(raw).strip()))
    parts = {str(key).lower(): value for key, value in raw.items()} if isinstance(raw, dict) else {}
    if set(parts) != {"columns", "rows"} or not all(
        isinstance(x, list | tuple) for x in parts.values()
    ):
        raise ValueError("Give a table as {columns: [...], rows: [[...], ...]}, or a file's path.")
    columns = tuple(clean_text(name, limits.LABEL_LENGTH) for name in parts["columns"])
    check_shape(columns, len(parts["rows"]))
    for index, row in enumerate(parts["rows"]):
        if not isinstance(row, list | tuple) or len(row) != len(columns):
            raise FieldError(
                ("rows", index),
                f"A row is a list of {len(columns)} cells, one for each of {', '.join(columns)}. "
                "Write decimals with a point.",
            )
    rows = [
        ["" if cell is None else clean_text(cell, limits.LABEL_LENGTH) for cell in row]
        for row in parts["rows"]
    ]
    return Table(columns, rows)


def _inside_spec_folder(name: str) -> Path:
    folder = TABLE_FOLDER.get()
    if folder is None:
        raise ValueError("Give the table itself here, with columns and rows, and not a file.")
    path = folder / name.replace("\\", "/")
    # Specs get passed around, so one must not be able to print the reader's other files.
    if "\0" in name or not path.resolve().is_relative_to(folder.resolve()):
        raise ValueError(
            f"{quoted(name)} is outside the spec's folder. Move it in beside the spec."
        )
    return path


_ANNOTATION = field_type(_read, Table.as_data, type=["object", "string"], title="table")
