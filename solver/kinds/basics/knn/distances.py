"""The working for scaling and for distances from the query."""

from collections.abc import Sequence

from ....errors import FieldError, InputError
from ....formulas import Column, Formula, Quantity, absolute, greatest, least, sqrt, symbol, total
from ....numbers import Number
from ....solving import Work
from .._points import Metric, Point, Scaling, Space, numeric
from . import mistakes
from .spec import KnnSpec

_MOST_ROWS_IN_A_LINE = 12


def chosen_space(work: Work, spec: KnnSpec) -> Space:
    metric: Metric = spec.metric
    scaling: Scaling = spec.scaling
    if scaling != "none" and work.errs(mistakes.UNSCALED):
        scaling = "none"
    if scaling.startswith("z-score") and work.errs(mistakes.WRONG_DIVISOR):
        scaling = "z-score-population" if scaling == "z-score" else "z-score"
    if (
        metric != "hamming"
        and len(spec.training.predictors) > 1
        and work.errs(mistakes.MANHATTAN if metric == "euclidean" else mistakes.EUCLIDEAN)
    ):
        metric = "manhattan" if metric == "euclidean" else "euclidean"
    return spec.training.space(metric, scaling)


def query_point(spec: KnnSpec, space: Space) -> Point:
    cells = spec.query_cells
    try:
        return tuple(map(space.read, cells))
    except InputError as error:
        raise FieldError("query", str(error)) from error


class Ruler:
    """Measures rows from the query, each by its printed formula."""

    def __init__(self, work: Work, space: Space, query: Point, rows: Sequence[int]) -> None:
        self.work, self.space, self.query, self.rows = work, space, query, rows
        self.names = space.training.names
        self.coordinates: dict[int | None, Column] = {}
        self.rootless = space.metric in ("euclidean", "minkowski") and work.errs(mistakes.NO_ROOT)
        self.is_similarity = space.metric == "cosine" and work.errs(mistakes.SIMILARITY)
        # A rerun can take each distance from the exact search, unless it changes scaled values.
        alters = space.scaling != "none" and (work.run.places or work.run.overrides)
        self.is_brief = work.run.values_only and not alters
        if space.scaling != "none" and not self.is_brief:
            self._scale()

    def measure(self, row: int, key: Number, *, named: bool, show: bool) -> Quantity:
        name = f"distance.{self.names[row]}" if named else None
        notation = symbol("d_#", self.names[row])
        if self.is_brief or not named or self.space.metric == "hamming":
            distance = (
                key
                if self.rootless
                else 1 - key
                if self.is_similarity
                else self.space.distance(key)
            )
            if named and self.work.run.places:
                return self.work.derive(name, notation, distance, show=False)
            return self.work.record(name, notation, distance)
        return self.work.derive(
            name, notation, self._formula(self._at(row), self._at(None)), show=show
        )

    def _at(self, row: int | None) -> Column:
        if row not in self.coordinates:
            point = numeric(self.query if row is None else self.space.point(row))
            self.coordinates[row] = self.work.column("q_j" if row is None else "x_j", point)
        return self.coordinates[row]

    def _formula(self, x: Column, q: Column) -> Formula:
        match self.space.metric:
            case "euclidean":
                squares = total((x - q) ** 2)
                return squares if self.rootless else sqrt(squares)
            case "manhattan":
                return total(absolute(x - q))
            case "chebyshev":
                return greatest(absolute(x - q))
            case "minkowski":
                power = self.work.given("p", self.space.power)
                powers = total(absolute(x - q) ** power)
                return powers if self.rootless else powers ** (1 / power)
        similarity = total(x * q) / (sqrt(total(x**2)) * sqrt(total(q**2)))
        return similarity if self.is_similarity else 1 - similarity

    def _scale(self) -> None:
        work, training = self.work, self.space.training
        work.step("scale", is_brief=len(training) > _MOST_ROWS_IN_A_LINE)
        fits = [self._fit(index) for index in range(len(training.predictors))]
        for row in (None, *self.rows):
            point = numeric(self.query if row is None else self.space.point(row))
            cells: list[Quantity] = []
            for column, value, (centre, spread) in zip(
                training.predictors, point, fits, strict=True
            ):
                name = f"scaled.{'query' if row is None else self.names[row]}.{column}"
                formula = (work.given("x", value) - centre) / spread
                cells.append(
                    work.derive(
                        name, symbol("q_#", column), formula, show=row is None and len(cells) < 4
                    )
                )
            self.coordinates[row] = Column("q_j" if row is None else "x_j", cells)
        work.note(
            fits=fits,
            scaled={
                None if x is None else self.names[x]: cells for x, cells in self.coordinates.items()
            },
        )

    def _fit(self, index: int) -> tuple[Quantity, Quantity]:
        """The predictor's centre and spread: by formula for a small table, else from the search."""
        work, training, scale = self.work, self.space.training, self.space.scales[index]
        name, is_min_max = training.predictors[index], self.space.scaling == "min-max"
        centre_symbol = symbol(r"\min_#" if is_min_max else r"\bar x_#", name)
        spread_symbol = symbol(r"\text{range}_#" if is_min_max else "s_#", name)
        if len(training) > _MOST_ROWS_IN_A_LINE:
            return work.record(f"centre.{name}", centre_symbol, scale.centre), work.record(
                f"spread.{name}", spread_symbol, scale.spread
            )
        x = work.column("x_i", training.table.numbers(name, "data"))
        if is_min_max:
            low = work.record(f"centre.{name}", centre_symbol, least(x).evaluate())
            high = work.given(symbol(r"\max_#", name), max(x.values))
            return low, work.derive(f"spread.{name}", spread_symbol, high - low)
        n = work.given("n", len(x))
        mean = work.derive(f"centre.{name}", centre_symbol, total(x) / n)
        divisor = n - 1 if self.space.scaling == "z-score" else n
        squares = work.derive(None, symbol("SS_#", name), total((x - mean) ** 2))
        return mean, work.derive(f"spread.{name}", spread_symbol, sqrt(squares / divisor))
