"""The splits that a regression tree could make, and the squared error that each leaves."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
MOST_LISTED = 16
_MOST_CELLS = 240
_MOST_ROWS = 60
_MOST_CATEGORIES = 6


class Side:
    """The rows on one side of a split."""

    def __init__(self, rows: list[int], summed: Number, squares: Number) -> None:
        self.rows = rows
        self.mean = summed / len(rows)
        self.error = squares - summed * self.mean


@dataclass(frozen=True, eq=False)
class Split:
    test: Test
    yes: Side
    no: Side
    leaf: int = 0
    where: str = ""
    """The conditions that lead to the leaf that is split."""

    @property
    def text(self) -> str:
        return split_text(self.test, self.where)

    @property
    def error(self) -> Number:
        return self.yes.error + self.no.error


def split_text(test: Test, where: str) -> str:
    return test.text() + (f" where {where}" if where else "")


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


def score_splits(
    spec: RowsSpec, y: Sequence[Number], rows: Sequence[int], tests: Iterable[Test]
) -> Iterator[tuple[Test, Side, Side]]:
    """Each test that parts the rows, with the side where it holds and the other."""

    def sums(own: Iterable[int]) -> tuple[Number, Number]:
        values = [y[row] for row in own]
        return sum(values, ZERO), sum((x * x for x in values), ZERO)

    (whole, all_squares), summed, squares, held = sums(rows), ZERO, ZERO, set[int]()
    for test in tests:
        # One cutpoint differs from the next by few rows, so the sums are carried along.
        left = spec.rows_meeting(test).intersection(rows)
        gained, lost, held = sums(left - held), sums(held - left), left
        summed, squares = summed + gained[0] - lost[0], squares + gained[1] - lost[1]
        if 0 < len(left) < len(rows):
            yes = Side([row for row in rows if row in left], summed, squares)
            no = Side(
                [row for row in rows if row not in left], whole - summed, all_squares - squares
            )
            yield test, yes, no


def shortlist(rss: Mapping[Split, Number]) -> list[Split]:
    """The splits that are worth printing, in their own order."""
    best = set(sorted(rss, key=rss.__getitem__)[:MOST_LISTED])
    return [split for split in rss if split in best]
