"""The limits of X-bar and R charts, and of a chart of single values."""

import functools
import math
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Column, Formula, Quantity, greatest, least, sqrt, symbol, total
from ...numbers import Number, read_number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import NonNegative, Num, PositiveCount
from ._series import (
    Series,
    SeriesSpec,
    floats,
    note_table,
    raw_variance,
    sample_sd,
    series_figure,
    simulated,
    story,
    timed,
    with_whole_mean,
)

TWO_SIGMA = Mistake("two-sigma", "The limits are two standard deviations out, not three.")
SINGLE_VALUES = Mistake("single-values", "The spread of single values is used, not that of means.")
OF_THE_MEAN = Mistake("of-the-mean", "The spread of the mean is used, not that of single values.")
OVER_SIZE = Mistake("over-size", "The standard deviation is divided by $n$, not by its root.")
WRONG_SIZE = Mistake("wrong-size", "The factor is read from the row for another subgroup size.")
WRONG_FACTOR = Mistake("wrong-factor", "The factor of the other chart is used.")
AS_FOR_MEANS = Mistake(
    "as-for-means", "The X-bar chart's margin, $A_2 \\bar R$, is put around the mean range."
)
ONE_SIGMA = Mistake("one-sigma", "The limits are one standard deviation out, not three.")
NO_FACTOR = Mistake("no-factor", "The factor from the table is left out.")
OTHER_LIMIT = Mistake("other-limit", "The other limit is given.")
LARGEST_RANGE = Mistake("largest-range", "The largest range is used in place of the mean range.")
ADDED_TO_CENTER = Mistake("added-to-center", "$D_4 \\bar R$ is added to the mean range.")

# The usual three-place factors A2, D3 and D4 by subgroup size. The audit derives them afresh.
FACTORS = {
    2: ("1.880", "0", "3.267"),
    3: ("1.023", "0", "2.575"),
    4: ("0.729", "0", "2.282"),
    5: ("0.577", "0", "2.114"),
    6: ("0.483", "0", "2.004"),
    7: ("0.419", "0.076", "1.924"),
    8: ("0.373", "0.136", "1.864"),
    9: ("0.337", "0.184", "1.816"),
    10: ("0.308", "0.223", "1.777"),
}
# The mean and the standard deviation of the range of that many standard normal values.
RANGE_MOMENTS = {
    2: ("1.128", "0.853"),
    3: ("1.693", "0.888"),
    4: ("2.059", "0.880"),
    5: ("2.326", "0.864"),
    6: ("2.534", "0.848"),
    7: ("2.704", "0.833"),
    8: ("2.847", "0.820"),
    9: ("2.970", "0.808"),
    10: ("3.078", "0.797"),
}
_TABLE_SLACK = read_number("0.002")
"""Per unit of the mean range, how far two routes through three-place tables can differ."""
_CENTER = r"\bar y"


class ControlChartSpec(SeriesSpec):
    subgroups: Annotated[list[Series], Field(min_length=2, max_length=200)] | None = None
    """A list of subgroups of one size. Give this, series, means or grand_mean."""
    series: Series | None = None
    """Observations in order. With size they are cut into subgroups; without, charted singly."""
    means: Series | None = None
    """The mean of each subgroup."""
    ranges: Annotated[list[NonNegative], Field(min_length=2)] | None = None
    """With means, the range of each subgroup."""
    grand_mean: Num | None = None
    """The mean of the subgroups' means."""
    mean_range: NonNegative | None = None
    """The mean of their ranges."""
    size: PositiveCount | None = None
    """The number of observations in a subgroup; from 2 to 10 where ranges are used."""
    sigma: NonNegative | None = None
    """The known standard deviation of one observation, which then sets the X-bar limits."""
    upper: Num | None = None
    """The known upper limit of the X-bar chart, from which to find the mean range."""

    steady_fields = ("size",)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one("subgroups", "series", "means", "grand_mean")
        if source in ("subgroups", "series"):
            self.forbids("ranges", "mean_range", "upper", because=f"with {source}")
        else:
            if source == "grand_mean":
                self.forbids("ranges", because="without means")
            self.exactly_one("ranges", "mean_range", "sigma", "upper")
            self.needs("size", because=f"with {source}")
            self.same_length("means", "ranges")
        if self.subgroups and any(len(group) != self.n for group in self.subgroups):
            raise FieldError("subgroups", f"Every subgroup must have {self.n} observations.")
        if self.series and self.n > 1 and (len(self.series) % self.n or len(self.series) == self.n):
            raise FieldError("size", "The series must fill two or more whole subgroups. Change it.")
        if self.sigma is None and self.n not in FACTORS and not (self.series and self.n == 1):
            raise FieldError("size", "Ranges suit subgroups of 2 to 10. For others, give sigma.")
        return self

    @property
    def n(self) -> int:
        return self.size or (len(self.subgroups[0]) if self.subgroups else 1)

    @property
    def groups(self) -> list[list[Number]]:
        values = self.series if self.series and self.n > 1 else []
        return self.subgroups or [values[i : i + self.n] for i in range(0, len(values), self.n)]

    @property
    def factor_rows(self) -> list[tuple[int, tuple[str, str, str]]]:
        """The part of the table that the question prints, if the problem uses ranges."""
        uses_ranges = self.n in FACTORS and (self.groups or self.sigma is None)
        return [row for row in FACTORS.items() if uses_ranges and abs(row[0] - self.n) <= 1]


def solve(work: Work, spec: ControlChartSpec) -> None:
    means, ranges = _summaries(work, spec)
    if means is None:
        center = work.given(_CENTER, spec.grand_mean or 0, "grand_mean")
    else:
        work.step("center")
        center = work.derive("grand_mean", _CENTER, total(means) / len(means))
    spread = _mean_range(work, spec, center, ranges) if spec.factor_rows else None
    lower, upper = _mean_limits(work, spec, center, spread, means)
    work.asks("lower", "upper" if spec.upper is None else "mean_range")
    if means is not None:
        _signals(work, "signals", means, lower, center, upper)
    if spread is not None:
        low, high = _range_limits(work, spec, spread)
        work.asks(*work.default_ask, "range_upper")
        if ranges is not None:
            _signals(work, "range_signals", ranges, low, spread, high)


def _summaries(work: Work, spec: ControlChartSpec) -> tuple[Column | None, Column | None]:
    if not spec.groups:
        values = spec.means or spec.series
        return (
            work.column(r"\bar y_i" if spec.means else "y_t", values) if values else None,
            work.column("R_i", spec.ranges) if spec.ranges else None,
        )
    work.step("summaries")
    means, ranges = [], []
    for place, group in enumerate(spec.groups, 1):
        mean, width = total(group) / len(group), greatest(group) - least(group)
        means.append(
            work.derive(f"mean.{place}", symbol(r"\bar y_#", place), mean, show=place == 1)
        )
        ranges.append(work.derive(f"range.{place}", symbol("R_#", place), width, show=place == 1))
    columns = Column(r"\bar y_i", means), Column("R_i", ranges)
    note_table(work, *columns)
    return columns


def _factor(work: Work, spec: ControlChartSpec, place: int) -> Quantity:
    size = spec.n
    if work.errs(WRONG_SIZE):
        size += 1 if size == 2 or len(spec.groups or spec.means or ()) == size + 1 < 11 else -1
    return work.given(("A_2", "D_3", "D_4")[place], read_number(FACTORS[size][place]))


def _mean_range(
    work: Work, spec: ControlChartSpec, center: Quantity, ranges: Column | None
) -> Quantity:
    if ranges is not None:
        work.step("mean_range")
        return work.derive(
            "mean_range", r"\bar R", total(ranges) / len(ranges), {LARGEST_RANGE: greatest(ranges)}
        )
    if spec.upper is None:
        return work.given(r"\bar R", spec.mean_range or 0, "mean_range")
    if spec.upper < center.value:
        raise FieldError("upper", "The upper limit is below the center line. Raise it.")
    work.step("range_from_limit")
    gap = work.given("UCL", spec.upper) - center
    mistakes = {NO_FACTOR: gap, WRONG_FACTOR: gap / _factor(work, spec, 2)}
    return work.derive("mean_range", r"\bar R", gap / _factor(work, spec, 0), mistakes)


def _mean_limits(
    work: Work,
    spec: ControlChartSpec,
    center: Quantity,
    spread: Quantity | None,
    values: Column | None,
) -> tuple[Quantity, Quantity]:
    mistakes: dict[Mistake, Formula]
    if spec.sigma is not None:
        sigma, n = work.given(r"\sigma", spec.sigma), work.given("n", spec.n)
        reach = 3 * sigma / sqrt(n)
        mistakes = {SINGLE_VALUES: 3 * sigma, OVER_SIZE: 3 * sigma / n, ONE_SIGMA: sigma / sqrt(n)}
    elif spread is not None:
        reach = _factor(work, spec, 0) * spread
        mistakes = {WRONG_FACTOR: _factor(work, spec, 2) * spread, NO_FACTOR: spread}
    else:
        assert values is not None
        work.step("spread")
        sd = sample_sd(work, values, center, work.given("T", len(values)), "s")
        reach, mistakes = 3 * sd, {ONE_SIGMA: sd, OF_THE_MEAN: 3 * sd / sqrt(len(values))}
    work.step("mean_limits")
    margin = work.derive("margin", "m", reach, mistakes | {TWO_SIGMA: 2 * reach / 3})
    lower = work.derive("lower", "LCL", center - margin, {OTHER_LIMIT: center + margin})
    upper = work.derive("upper", "UCL", center + margin, {OTHER_LIMIT: center - margin})
    work.interval("limits", lower, upper)
    if not work.run.values_only:
        _check_margin(work, spec, margin, center, spread, values)
    return lower, upper


def _check_margin(
    work: Work,
    spec: ControlChartSpec,
    margin: Quantity,
    center: Quantity,
    spread: Quantity | None,
    values: Column | None,
) -> None:
    about, n = ("lower", "upper", "limits", "margin"), work.given("n", spec.n)
    if spec.sigma is not None:
        work.check("through_the_total", *about)
        again = 3 * sqrt(n * work.given(r"\sigma", spec.sigma) ** 2) / n
        work.agree(work.derive(None, "m", again), margin)
    elif spread is not None:
        work.check("through_sigma", *about, "mean_range")
        again = 3 * spread / (_moments(work, spec)[0] * sqrt(n))
        work.agree(work.derive(None, "m", again), margin, within=spread.value * _TABLE_SLACK)
    elif values is not None:
        work.check("raw_squares", *about, "sd", "variance")
        again = 3 * sqrt(raw_variance(values, center, work.given("T", len(values))))
        work.agree(work.derive(None, "m", again), margin)


def _moments(work: Work, spec: ControlChartSpec) -> tuple[Quantity, Quantity]:
    mean, sd = map(read_number, RANGE_MOMENTS[spec.n])
    work.note(range_mean=mean, range_sd=sd)
    return work.given("d_2", mean), work.given("d_3", sd)


def _range_limits(
    work: Work, spec: ControlChartSpec, spread: Quantity
) -> tuple[Quantity, Quantity]:
    a2, d3, d4 = (_factor(work, spec, place) for place in range(3))
    work.step("range_limits")
    low = work.derive("range_lower", "LCL_R", d3 * spread, {AS_FOR_MEANS: (1 - a2) * spread})
    mistakes = {
        WRONG_FACTOR: a2 * spread,
        AS_FOR_MEANS: (1 + a2) * spread,
        ADDED_TO_CENTER: spread + d4 * spread,
        NO_FACTOR: spread,
    }
    high = work.derive("range_upper", "UCL_R", d4 * spread, mistakes)
    work.check("range_spread", "range_lower", "range_upper")
    mean, sd = _moments(work, spec)
    reach, slack = 3 * sd * spread / mean, spread.value * _TABLE_SLACK
    work.agree(work.derive(None, "LCL_R", greatest([0, spread - reach])), low, within=slack)
    work.agree(work.derive(None, "UCL_R", spread + reach), high, within=slack)
    return low, high


def _signals(
    work: Work, name: str, points: Column, lower: Quantity, center: Quantity, upper: Quantity
) -> None:
    outside = [
        key
        for key, x in zip(points.keys, points.values, strict=True)
        if not lower.value <= x <= upper.value
    ]
    levels = {"UCL": upper.value, "center": center.value, "LCL": lower.value}
    across = "subgroup" if work.spec.n > 1 else "time"
    text = "The control chart: the points in order, with the center line and the two limits."
    picture = functools.partial(series_figure, {"": timed(points.values)}, text, levels, across)
    work.aside(
        "signals", outside=outside, of_ranges=name != "signals", picture=picture, across=across
    )
    work.rows(name, outside)


@functools.cache
def range_factors(size: int) -> tuple[float, float, float]:
    """A2, D3 and D4, from the mean and the spread of the range of normal observations."""
    grid = np.linspace(-8, 8, 801)
    cdf = np.array([math.erfc(-x / math.sqrt(2)) / 2 for x in grid])
    step, tails = grid[1] - grid[0], []
    for shift in range(len(grid)):
        low, high = cdf[: len(grid) - shift], cdf[shift:]
        tails.append(step * np.sum(1 - high**size - (1 - low) ** size + (high - low) ** size))
    # The trapezoid rule with its first end correction: the slope at 0 is -1.
    mean, square = tails[0], 2 * (np.trapezoid(tails, dx=step) - step**2 / 12)
    reach = 3 * math.sqrt(square - mean**2) / mean
    return round(3 / (mean * math.sqrt(size)), 3), round(max(0, 1 - reach), 3), round(1 + reach, 3)


def second_route(spec: ControlChartSpec) -> dict[str, Any]:
    means, ranges = floats(spec.means or spec.series), floats(spec.ranges)
    if spec.groups:
        table = np.array([floats(group) for group in spec.groups])
        means, ranges = table.mean(axis=1), np.ptp(table, axis=1)
    center = means.mean() if len(means) else float(spec.grand_mean or 0)
    found: dict[str, Any] = {"grand_mean": center}
    margin = 3 * means.std(ddof=1) if spec.series else 0
    if spec.factor_rows:
        a2, d3, d4 = range_factors(spec.n)
        spread = ranges.mean() if len(ranges) else float(spec.mean_range or 0)
        spread = spread if spec.upper is None else (float(spec.upper) - center) / a2
        found |= {"mean_range": spread, "range_lower": d3 * spread, "range_upper": d4 * spread}
        is_outside = (ranges < d3 * spread - 1e-9) | (ranges > d4 * spread + 1e-9)
        found["range_signals"], margin = np.flatnonzero(is_outside) + 1, a2 * spread
    if spec.sigma is not None:
        margin = math.sqrt(9 * float(spec.sigma) ** 2 / spec.n)
    found["signals"] = np.flatnonzero(np.abs(means - center) > margin + 1e-9) + 1
    ends = center - margin, center + margin
    return found | {"margin": margin, "lower": ends[0], "upper": ends[1], "limits": ends}


KIND = Kind(
    name="control-chart",
    title="Control charts",
    spec=ControlChartSpec,
    solve=solve,
    second_route=second_route,
    values={
        "mean.*": About("the mean of subgroup {}"),
        "range.*": About("the range of subgroup {}", 0),
        "grand_mean": About("the center line"),
        "mean_range": About("the mean range", 0),
        "variance": About("the sample variance", 0),
        "sd": About("the sample standard deviation", 0),
        "margin": About("the distance from the center line to each limit", 0),
        "lower": About("the lower control limit of the X-bar chart"),
        "upper": About("the upper control limit of the X-bar chart"),
        "limits": About("the control limits of the X-bar chart"),
        "signals": About("which points lie outside the limits of the X-bar chart"),
        "range_lower": About("the lower control limit of the R chart", 0),
        "range_upper": About("the upper control limit of the R chart", 0),
        "range_signals": About("which points lie outside the limits of the R chart"),
    },
)

_STORIES = (
    "A claims department samples files each week, and charts the days taken to settle them.",
    "An insurer's call center samples calls each day, and charts the seconds that callers wait.",
    "An underwriting team samples applications each week, and charts the minutes spent on them.",
    "A health plan samples pharmacy claims each month, and charts their cost in dollars.",
    "An auto insurer samples glass repairs each week, and charts their cost in tens of dollars.",
)


def _setting(draw: Draw, **fields: Any) -> Data:
    return {"story": draw.choice(_STORIES), **fields, "decimals": 2}


@KIND.shape("easy")
def known_spread(draw: Draw) -> Data:
    data = _setting(draw, grand_mean=draw.integer(25, 60), sigma=draw.number(3, 9, "0.5"))
    return data | {"size": draw.integer(4, 16), "ask": draw.choice(("lower", "upper"))}


@KIND.shape("medium")
def single_values(draw: Draw) -> Data:
    series = with_whole_mean(draw, simulated(draw, draw.integer(5, 7)))
    return {"story": story(draw), "series": series, "decimals": 2, "ask": ["sd", "upper"]}


@KIND.shape("medium")
def from_means_and_ranges(draw: Draw) -> Data:
    level, count = draw.integer(18, 40), draw.integer(4, 6)
    means = [rounded(draw.noise(2) + level, 1) for _ in range(count)]
    data = _setting(draw, means=means, ranges=[draw.integer(4, 16) for _ in means])
    asks = ["mean_range", draw.choice(("lower", "upper", "range_upper"))]
    return data | {"size": draw.integer(3, 8), "ask": asks}


@KIND.shape("hard")
def from_subgroups(draw: Draw) -> Data:
    level, size = draw.integer(18, 40), draw.integer(4, 5)
    groups = [
        [rounded(draw.noise(5) + level, 0) for _ in range(size)] for _ in range(draw.integer(3, 4))
    ]
    return _setting(draw, subgroups=groups) | {
        "ask": ["range_upper", draw.choice(("limits", "upper"))]
    }


@KIND.shape("hard")
def one_chart_from_the_other(draw: Draw) -> Data:
    center = draw.number(20, 60, "0.5")
    data = _setting(draw, grand_mean=center, upper=center + draw.number(2, 8, "0.1"))
    return data | {"size": draw.integer(3, 8), "ask": ["mean_range", "range_upper"]}
