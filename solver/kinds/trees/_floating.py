"""What the second routes of the tree kinds share, in floating point."""

from collections.abc import Iterator, Mapping
from typing import Any

lazy import numpy as np

from ...numbers import Number
from ...specs.table import folded
from ._rows import RowsSpec
from ._tree import Test, Tree, read_cell

type Columns = Mapping[str, Any]


def _array(cells: Any) -> Any:
    values = [read_cell(cell) for cell in cells]
    return np.array([float(x) if isinstance(x, Number) else x for x in values], object)


def table_columns(spec: RowsSpec) -> Columns:
    return {folded(name): _array(spec.table.cells(name)) for name in spec.predictor_columns}


def query_columns(query: Mapping[str, str]) -> Columns:
    return {folded(name): _array([text]) for name, text in query.items()}


def mask(test: Test, columns: Columns) -> Any:
    column = columns[test.column]
    if not test.is_numeric:
        return np.isin(column, _array(test.values))
    signs = {"<": [-1], "≤": [-1, 0], ">": [1], "≥": [0, 1]}[test.sign]
    return np.isin(np.sign(column.astype(float) - float(test.cut)), signs)


def leaf_positions(tree: Tree, columns: Columns) -> Any:
    inside = [
        np.all([mask(test, columns) == holds for test, holds in turns], axis=0)
        for turns in tree.regions
    ]
    return np.argmax(inside, axis=0)


def gain(y: Any, left: Any, right: Any) -> float:
    """The fall in squared error, from the gap between the two means."""
    a, b = left.sum(), right.sum()
    return float(a * b / (a + b) * (y[left].mean() - y[right].mean()) ** 2)


def best_of[T](scored: Iterator[tuple[float, T]] | list[tuple[float, T]], rule: str | None) -> T:
    items = list(scored)
    top = max(score for score, _ in items)
    tied = [item for score, item in items if np.isclose(score, top, rtol=1e-11, atol=1e-11)]
    return tied[-1 if rule == "last" else 0]
