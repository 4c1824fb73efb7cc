"""The splits that a regression tree could make, and the squared error that each leaves."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ...errors import FieldError, quoted
from ...numbers import ZERO, Number
from ...specs.fields import number_text
from ...specs.table import folded
from ._rows import RowsSpec
from ._tree import Test, read_cell

type SplitRule = Literal["first", "last"]

SPLIT_RULES = {
    "first": "take the tied split that is listed first",
    "last": "take the tied split that is listed last",
}
_MOST_CELLS = 240
_MOST_ROWS = 60
_MOST_CATEGORIES = 6


@dataclass(frozen=True, eq=False)
class Split:
    test: Test
    sides: tuple[list[int], list[int]]
    leaf: int = 0
    where: str = ""
    """The conditions that lead to the leaf that is split."""

    @property
    def text(self) -> str:
        return self.test.text() + (f" where {self.where}" if self.where else "")


def mean(values: Sequence[Number]) -> Number:
    return sum(values, ZERO) / len(values)


def squared_error(values: Sequence[Number]) -> Number:
    return sum((x * x for x in values), ZERO) - sum(values, ZERO) ** 2 / len(values)


def check_searchable(spec: RowsSpec) -> None:
    count, columns = len(spec.table), spec.predictor_columns
    if not columns:
        raise FieldError("data", "Add a column for a predictor, before the response.")
    if count > _MOST_ROWS or count * len(columns) > _MOST_CELLS:
        raise FieldError(
            "data",
            f"A search for splits takes up to {_MOST_ROWS} rows and {_MOST_CELLS} predictor values.",
        )
    for column in columns:
        cells = {read_cell(cell) for cell in spec.table.labels(column, "data")}
        if any(isinstance(cell, Number) for cell in cells):
            spec.table.numbers(column, "data")
        elif len(cells) > _MOST_CATEGORIES:
            raise FieldError(
                "data",
                f"{quoted(column)} has over {_MOST_CATEGORIES} categories. "
                "Merge some, or name the column in row_id.",
            )


def possible_tests(spec: RowsSpec, rows: Sequence[int]) -> Iterator[Test]:
    """Cutpoints midway between neighboring values, and every way to part the categories."""
    for column in spec.predictor_columns:
        texts = {spec.rows[row][folded(column)]: spec.table.cells(column)[row] for row in rows}
        if numbers := sorted(cell for cell in texts if isinstance(cell, Number)):
            for low, high in itertools.pairwise(numbers):
                yield Test(column, "<", (number_text((low + high) / 2),))
        else:
            first, *others = sorted(texts.values())
            for size in range(len(others)):
                for rest in itertools.combinations(others, size):
                    yield Test(column, "=", (first, *rest))


def sides(spec: RowsSpec, test: Test, rows: Sequence[int]) -> tuple[list[int], list[int]]:
    parts: tuple[list[int], list[int]] = ([], [])
    for row in rows:
        parts[not test.holds(spec.rows[row])].append(row)
    return parts
