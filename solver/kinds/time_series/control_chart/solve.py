"""The limits of X-bar and R charts, and of a chart of single values."""

import functools

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, greatest, least, sqrt, symbol, total
from ....numbers import read_number
from ....solving import Mistake, Work
from .._series import (
    note_table,
    raw_variance,
    sample_sd,
    series_figure,
    timed,
)
from .spec import FACTORS, ControlChartSpec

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
