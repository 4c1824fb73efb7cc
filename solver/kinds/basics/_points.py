"""Training rows as points: their scaling, their distances, and which are nearest."""

import decimal
import functools
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from ... import limits
from ...errors import FieldError, InputError, quoted
from ...numbers import ONE, ZERO, Number, read_number
from ...specs import Name, Positive, Spec, Table, listed
from ...specs.table import folded
lazy from ._shortlist import Shortlist

type Metric = Literal["euclidean", "manhattan", "chebyshev", "minkowski", "cosine", "hamming"]
type Scaling = Literal["none", "min-max", "z-score", "z-score-population"]
type Point = tuple[Number | str, ...]

_MOST_SEARCHED_EXACTLY = 40
_LARGEST_POWER = 50


class PointsSpec(Spec):
    """The fields of a problem that measures distances between the rows of a table."""

    data: Table | None = None
    """The training rows: `{columns: [...], rows: [[...], ...]}`, or a CSV, TSV or xlsx file."""
    response: Name | None = None
    """The column to predict; by default the last one that has no other role."""
    row_id: Name | None = None
    """The column that names the rows; without one they are 1, 2, 3 and so on."""
    predictors: Annotated[list[Name], listed, Field(min_length=1)] | None = None
    """The columns that distances use; by default all the others."""
    task: Literal["classification", "regression"] = "classification"
    """classification or regression."""
    metric: Metric = "euclidean"
    """euclidean, manhattan, chebyshev, minkowski (with p), cosine or hamming."""
    p: Positive | None = None
    """The power of the Minkowski distance."""
    scaling: Scaling = "none"
    """none, min-max, z-score (divisor n − 1) or z-score-population, fitted to the training rows."""
    distance_ties: Literal["include-all", "row-order"] | None = None
    """The rule for a tie at the k-th place: include-all or row-order."""

    @functools.cached_property
    def training(self) -> Training:
        return Training(self)


@dataclass(frozen=True)
class Ranked:
    key: Number
    """Orders rows as the distance does, without taking a root."""
    row: int


class Summary(NamedTuple):
    low: Fraction
    high: Fraction
    total: Fraction
    squares: Fraction


class Training:
    """The table's columns in their roles. It keeps what the reruns of one problem share."""

    def __init__(self, spec: PointsSpec) -> None:
        assert spec.data is not None
        self.table = table = spec.data
        row_id = table.column(spec.row_id, "row_id") if spec.row_id else None
        spoken_for = {row_id, *(table.column(name, "predictors") for name in spec.predictors or ())}
        free = [name for name in table.columns if name not in spoken_for] or table.columns
        self.response = table.column(spec.response, "response") if spec.response else free[-1]
        others = [name for name in table.columns if name not in (self.response, row_id)]
        self.predictors = [table.column(name, "predictors") for name in spec.predictors or others]
        if not self.predictors or self.response == row_id:
            raise FieldError(
                "data", "The table needs a predictor column and then a response column."
            )
        if self.response in self.predictors or len(set(self.predictors)) < len(self.predictors):
            raise FieldError("predictors", "Name each predictor once, and leave out the response.")
        if (spec.metric == "minkowski") != (spec.p is not None):
            raise FieldError("p", "Give p with 'metric: minkowski', and only with that.")
        if spec.p is not None and not 1 <= spec.p <= _LARGEST_POWER:
            raise FieldError("p", f"A Minkowski distance needs a power from 1 to {_LARGEST_POWER}.")
        if spec.metric == "hamming" and spec.scaling != "none":
            raise FieldError(
                "scaling", "Hamming distance counts mismatches, so it takes no scaling."
            )
        self.names = self._names(row_id)
        self._spaces: dict[tuple[str, str], Space] = {}
        self._power = spec.p or ONE
        self._summaries: dict[str, Summary] = {}
        self.floats: dict[str, Any] = {}
        """The shortlist's copies of the columns."""
        for column in self.predictors if spec.metric != "hamming" else ():
            self._require_numbers(column)

    def __len__(self) -> int:
        return len(self.table)

    @functools.cached_property
    def labels(self) -> Sequence[str]:
        return unify_labels(self.table.labels(self.response, "data"))

    @functools.cached_property
    def classes(self) -> list[str]:
        return list(dict.fromkeys(self.labels))

    def outcome(self, row: int) -> Number:
        return self.table.number(row, self.response, "data")

    def summary(self, column: str) -> Summary:
        if column not in self._summaries:
            values = exact_column(self.table, column)
            with decimal.localcontext(prec=decimal.MAX_PREC):
                sums = (
                    min(values),
                    max(values),
                    sum(values),
                    sum(map(operator.mul, values, values, strict=True)),
                )
            self._summaries[column] = Summary(*map(Fraction, sums))
        return self._summaries[column]

    def space(self, metric: Metric, scaling: Scaling) -> Space:
        if (metric, scaling) not in self._spaces:
            self._spaces[metric, scaling] = Space(self, metric, scaling, self._power)
        return self._spaces[metric, scaling]

    def _names(self, row_id: str | None) -> Sequence[str]:
        if row_id is None:
            return [str(number) for number in range(1, len(self) + 1)]
        names, seen = self.table.labels(row_id, "row_id"), set()
        for row, name in enumerate(names):
            if name in seen:
                raise self.table.fault(row, row_id, "row_id", f"Two rows are named {quoted(name)}.")
            seen.add(name)
        return names

    def _require_numbers(self, column: str) -> None:
        if (
            any(character.isalpha() for character in self.table.cells(column)[0][:1])
            and len(self) > 1
        ):
            first, second = self.table.cells(column)[:2]
            if not any(_is_number(cell) for cell in (first, second)):
                raise FieldError(
                    "data",
                    f"The column {quoted(column)} holds text, such as {quoted(first)}. Name it as "
                    "row_id, leave it out of predictors, or use 'metric: hamming'.",
                )


def unify_labels(labels: Sequence[str]) -> Sequence[str]:
    """`Yes` and `yes` are one class, spelt as it first appears. `3.0` is `3`. `A` and `a` stay two."""
    spellings: dict[str, str] = {}
    distinct = dict.fromkeys(labels)
    unified = {x: spellings.setdefault(x.casefold(), x) if len(x) > 1 else x for x in distinct}
    unified = {x: re.sub(r"^([0-9]+)\.0+$", r"\1", own) for x, own in unified.items()}
    return labels if all(x == own for x, own in unified.items()) else [unified[x] for x in labels]


def _is_number(text: str) -> bool:
    try:
        read_number(text)
    except InputError:
        return False
    return True


@dataclass(frozen=True)
class Scale:
    """A predictor is scaled as (x − centre)/spread."""

    centre: Number
    spread: Number


class Space:
    """The training rows under one metric and one scaling."""

    def __init__(self, training: Training, metric: Metric, scaling: Scaling, power: Number) -> None:
        self.training, self.metric, self.scaling, self.power = training, metric, scaling, power
        self.scales = [self._fit(column) for column in training.predictors]
        self._points: dict[int, Point] = {}
        self._distances: dict[int, tuple[Number, Number]] = {}
        self._rankings: dict[tuple[object, ...], list[Ranked]] = {}
        self.measured: dict[tuple[bool, bool], Any] = {}
        """The rows that reruns share, by the mistakes that they make in a distance."""

    def read(self, cell: str) -> Number | str:
        """One coordinate. Hamming distance also compares text, in any letter case."""
        return read_number(cell) if self.metric != "hamming" or _is_number(cell) else folded(cell)

    def point(self, row: int) -> Point:
        if row not in self._points:
            table, columns = self.training.table, self.training.predictors
            if self.metric == "hamming":
                self._points[row] = tuple(self.read(table.labels(x, "data")[row]) for x in columns)
            else:
                self._points[row] = tuple(table.number(row, column, "data") for column in columns)
        return self._points[row]

    def key(self, query: Point, point: Point) -> Number:
        if self.metric == "hamming":
            return Number(sum(a != b for a, b in zip(query, point, strict=True)))
        first, second = numeric(query), numeric(point)
        if self.metric == "cosine":
            return self._cosine(self.scaled(first), self.scaled(second))
        gaps = [a - b for a, b in zip(first, second, strict=True)]
        if self.scaling != "none":
            gaps = [gap / scale.spread for gap, scale in zip(gaps, self.scales, strict=True)]
        if self.metric == "euclidean":
            return sum((gap * gap for gap in gaps), ZERO)
        if self.metric == "chebyshev":
            return max(map(abs, gaps))
        return sum(
            (abs(gap) ** self.power if self.metric == "minkowski" else abs(gap) for gap in gaps),
            ZERO,
        )

    def distance(self, key: Number) -> Number:
        if self.metric not in ("euclidean", "minkowski"):
            return key
        if id(key) not in self._distances:  # The entry holds the key, so its id stays its own.
            root = key.sqrt() if self.metric == "euclidean" else key ** (1 / self.power)
            self._distances[id(key)] = key, root
        return self._distances[id(key)][1]

    def scaled(self, point: Sequence[Number]) -> list[Number]:
        return [
            (x - scale.centre) / scale.spread for x, scale in zip(point, self.scales, strict=True)
        ]

    def nearest(self, query: Point, count: int, skip: int | None = None) -> list[Ranked]:
        """The `count` nearest rows and all that tie with the last, by distance and then by row."""
        memo = (*(x if isinstance(x, str) else x.ratio or x.written for x in query), count, skip)
        if memo not in self._rankings:
            is_small = len(self.training) <= max(count, _MOST_SEARCHED_EXACTLY)
            rows = (
                range(len(self.training))
                if is_small
                else self._shortlist.nearest(query, count, skip)
            )
            ranked = self._ranked(query, [row for row in rows if row != skip])
            last = ranked[min(count, len(ranked)) - 1].key
            self._rankings[memo] = [
                item for place, item in enumerate(ranked) if place < count or item.key == last
            ]
        return self._rankings[memo]

    def count_within(self, query: Point, radius: Number) -> int:
        is_small = len(self.training) <= _MOST_SEARCHED_EXACTLY
        rows = range(len(self.training)) if is_small else self._shortlist.within(query, radius)
        if len(rows) > limits.NEIGHBORS:
            raise FieldError("radius", f"This takes in over {limits.NEIGHBORS:,} rows. Lower it.")
        power = {"euclidean": Number(2), "minkowski": self.power}.get(self.metric, ONE)
        return sum(item.key <= radius**power for item in self._ranked(query, rows))

    def _ranked(self, query: Point, rows: Sequence[int]) -> list[Ranked]:
        table = self.training.table
        columns = [table.cells(name) for name in self.training.predictors]
        by_cells: dict[tuple[str, ...], Number] = {}
        ranked = []
        for row in rows:
            cells = tuple(column[row] for column in columns)
            if cells not in by_cells:
                by_cells[cells] = self._row_key(query, row)
            ranked.append(Ranked(by_cells[cells], row))
        return sorted(ranked, key=lambda item: item.key)

    def _row_key(self, query: Point, row: int) -> Number:
        point = self.point(row)
        if self.metric == "cosine" and not any(self.scaled(numeric(point))):
            reason = "Every predictor is 0 here, or is once scaled, so it has no cosine distance."
            raise FieldError("data", f"{self.training.table.place(row)}: {reason}")
        return self.key(query, point)

    def _cosine(self, first: list[Number], second: list[Number]) -> Number:
        if not any(first):
            raise FieldError(
                "query",
                "Every predictor is 0 here, or is once scaled, so it has no cosine distance.",
            )

        def dot(a: list[Number], b: list[Number]) -> Number:
            return sum((x * y for x, y in zip(a, b, strict=True)), ZERO)

        return 1 - dot(first, second) / (dot(first, first) * dot(second, second)).sqrt()

    @functools.cached_property
    def _shortlist(self) -> Shortlist:
        return Shortlist(self)

    def _fit(self, column: str) -> Scale:
        if self.scaling == "none":
            return Scale(ZERO, ONE)
        (low, high, total, squares), count = self.training.summary(column), len(self.training)
        if low == high:
            raise FieldError(
                "scaling",
                f"The column {quoted(column)} has one value in every row, so it cannot be "
                "scaled. Leave it out of predictors.",
            )
        if self.scaling == "min-max":
            return Scale(Number(low), Number(high - low))
        variance = (squares - total * total / count) / (count - (self.scaling == "z-score"))
        return Scale(Number(total / count), Number(variance).sqrt())


def numeric(point: Point) -> list[Number]:
    return [x for x in point if isinstance(x, Number)]


def exact_column(table: Table, column: str) -> list[Any]:
    """A whole column, exactly. Decimals are ten times as quick to read and sum as fractions."""
    if table.is_plain(column):
        return list(map(decimal.Decimal, table.cells(column)))
    return [value.limits()[0] for value in table.numbers(column, "data")]
