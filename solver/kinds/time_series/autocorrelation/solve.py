"""Autocovariances and autocorrelations, and whether they are significant."""

import functools
import math
from typing import Any

from ....document import Figure
from ....document.plot import Plot, padded, round_ticks
from ....formulas import Quantity, absolute, sqrt, symbol
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from .. import _correlation as sample
from .._intervals import multiplier
from .._series import NO_ROOT, side_check
from .spec import AutocorrelationSpec

ONE_FEWER = Mistake("one-fewer", "The sum of products is divided by $T - 1$.")
NOT_DIVIDED = Mistake("not-divided", "The sum of products is not divided by anything.")
OVER_SD = Mistake("over-sd", "The divisor is the standard deviation, not the variance.")
OVER_PREVIOUS = Mistake("over-previous", "The divisor is the autocovariance at the lag before.")
SQUARED = Mistake("squared", "The autocorrelation is squared.")
OTHER_LAG = Mistake("other-lag", "The value at another lag is used.")
TIMES_ERROR = Mistake("times-error", "The standard error multiplies, where it should divide.")
OVER_BOUND = Mistake("over-bound", "The divisor is the bound, not the standard error.")
ON_THE_BOUND = Mistake("on-the-bound", "The length is rounded down, which falls short.")
NOT_SQUARED = Mistake("not-squared", "A square is left out.")
TWICE = Mistake("twice", "The whole width of the band is used, not its half-width.")
NO_DIVISOR = Mistake("no-divisor", "The difference is not divided by $1 - r_1^2$.")
UNADJUSTED = Mistake("unadjusted", "The ordinary autocorrelation is given, not the partial one.")


def solve(work: Work, spec: AutocorrelationSpec) -> None:
    if spec.series:
        found = _from_series(work, spec, spec.series)
    elif spec.autocovariances:
        found = _from_covariances(work, spec.autocovariances)
    else:
        found = {
            lag: work.given(symbol("r_#", lag), r, f"autocorrelation.{lag}")
            for lag, r in enumerate(spec.autocorrelations or (), 1)
        }
    if not spec.autocorrelations:
        work.asks(f"autocorrelation.{spec.lags}")
    else:
        work.asks("significant_lags" if spec.count else "least_length.1")
    if len(found) > 1:
        _partial(work, found[1], found[2])
    if found:
        work.aside("multiplier")
        times = multiplier(work, spec, spec.rule("two", None), None)
        if spec.count:
            _significance(work, found, work.given("T", spec.count), times)
        for lag, r in found.items():
            if spec.may_ask("least"):
                _least_length(work, lag, r, times)


def _from_series(
    work: Work, spec: AutocorrelationSpec, series: list[Number]
) -> dict[int, Quantity]:
    data, found = sample.center(work, series), {}
    work.aside("covariance", lag=0)
    variance = work.derive(
        "autocovariance.0",
        "c_0",
        data.squares / data.count,
        {ONE_FEWER: data.squares / (data.count - 1), NOT_DIVIDED: data.squares},
    )
    for lag in range(1, spec.lags + 1):
        products = sample.cross_products(work, data, lag)
        work.aside("covariance", lag=lag)
        by_pairs = products / (data.count - lag)
        covariance = work.derive(
            f"autocovariance.{lag}",
            symbol("c_#", lag),
            by_pairs if spec.divisor == "pairs" else products / data.count,
            {
                sample.OVER_PAIRS: by_pairs,
                ONE_FEWER: products / (data.count - 1),
                NOT_DIVIDED: products,
            },
        )
        if spec.divisor == "pairs" and variance.value:
            found[lag] = _ratio(work, lag, covariance, variance, {})
        elif r := sample.correlation(work, data, products, lag):
            found[lag] = r
        sample.check_products(
            work, data, products, lag, f"autocovariance.{lag}", f"autocorrelation.{lag}"
        )
    return found


def _ratio(
    work: Work, lag: int, covariance: Quantity, variance: Quantity, mistakes: dict[Mistake, Any]
) -> Quantity:
    work.step("ratio", lag=lag)
    return work.derive(
        f"autocorrelation.{lag}", symbol("r_#", lag), covariance / variance, mistakes
    )


def _from_covariances(work: Work, values: list[Number]) -> dict[int, Quantity]:
    c = [work.given(symbol("c_#", k), x, f"autocovariance.{k}") for k, x in enumerate(values)]
    found = {}
    for lag in range(1, len(c)):
        mistakes = {
            OVER_SD: c[lag] / sqrt(c[0]),
            OVER_PREVIOUS: c[lag] / c[lag - 1],
            SQUARED: (c[lag] / c[0]) ** 2,
            OTHER_LAG: c[lag % (len(c) - 1) + 1] / c[0],
        }
        found[lag] = _ratio(work, lag, c[lag], c[0], mistakes)
        work.check("back_to_covariance", f"autocorrelation.{lag}")
        work.agree(work.derive(None, None, found[lag] * c[0]), c[lag])
    return found


def _partial(work: Work, first: Quantity, second: Quantity) -> None:
    work.aside("partial")
    gap, rest = second - first**2, 1 - first**2
    if not rest.evaluate():
        work.undefined("partial_autocorrelation", "the value at lag 1 leaves nothing to explain")
        return
    if abs(gap.evaluate()) > rest.evaluate():
        reason = "no stationary series has these autocorrelations at lags 1 and 2"
        work.undefined("partial_autocorrelation", reason)
        return
    partial = work.derive(
        "partial_autocorrelation",
        r"\phi_2",
        gap / rest,
        {NO_DIVISOR: gap, UNADJUSTED: second, NOT_SQUARED: (second - first) / rest},
    )
    side_check(work, "yule_walker", "partial_autocorrelation")
    work.agree(work.derive(None, None, first**2 * (1 - partial) + partial), second)


def _significance(work: Work, found: dict[int, Quantity], count: Quantity, times: Quantity) -> None:
    work.step("standard_error")
    error = work.derive("standard_error", "SE", 1 / sqrt(count), {NO_ROOT: 1 / count})
    for lag, r in found.items():
        work.aside("statistic", lag=lag)
        statistic = work.derive(
            f"statistic.{lag}",
            symbol("z_#", lag),
            r / error,
            {
                TIMES_ERROR: r * error,
                OVER_BOUND: r / (times * error),
                SQUARED: r**2 / error,
                OTHER_LAG: found[lag % len(found) + 1] / error,
            },
        )
        size = work.derive(None, None, absolute(statistic), show=False)
        work.aside("verdict", lag=lag, size=size, times=times)
        work.derive(None, None, size - times, show=False)
        work.label(
            f"verdict.{lag}",
            "significant" if size.value > times.value else "not significant",
            evidence=f"statistic.{lag}",
            options=("significant", "not significant"),
        )
        side_check(work, "squared_statistic", f"statistic.{lag}", f"verdict.{lag}")
        work.agree(work.derive(None, None, count * r**2), work.derive(None, None, statistic**2))
    work.step("bound")
    bound = work.derive("bound", "b", times * error, {TWICE: 2 * times * error})
    work.check("back_to_length", "bound", "standard_error", "significant_lags")
    work.agree(work.derive(None, None, (times / bound) ** 2), count)
    outside = [str(lag) for lag, r in found.items() if abs(r.value) > bound.value]
    picture = functools.partial(_correlogram, found, bound.value)
    work.step("significant", outside=outside, picture=picture)
    work.rows("significant_lags", outside)


def _least_length(work: Work, lag: int, r: Quantity, times: Quantity) -> None:
    name = f"least_length.{lag}"
    work.aside("least_length", lag=lag)
    if not r.value:
        work.undefined(name, "an autocorrelation of 0 is never significant")
        return
    edge = work.derive(
        None,
        None,
        (times / r) ** 2,
        {NOT_SQUARED: times / r**2, NO_ROOT: times / absolute(r), TWICE: (2 * times / r) ** 2},
    )
    whole = math.floor(edge.value.limits()[1]) + (not work.errs(ON_THE_BOUND))
    least = work.derive(name, "T", whole, show=False)
    side_check(work, "either_side", name)
    work.confirm(work.derive(None, None, absolute(r) * sqrt(least)).value > times.value)
    if least.value > 0:
        work.confirm(work.derive(None, None, absolute(r) * sqrt(least - 1)).value <= times.value)


def _correlogram(found: dict[int, Quantity], bound: Number) -> Figure:
    heights = [bound, -bound, *(r.value for r in found.values())]
    plot = Plot((0.3, len(found) + 0.7), padded(heights), 170, 80)
    plot.lines([(x, 0) for x in plot.x], width=0.5)
    plot.lines(*([(x, y) for x in plot.x] for y in heights[:2]), stroke="muted", dashed=True)
    plot.lines(*([(lag, ZERO), (lag, r.value)] for lag, r in found.items()), width=2.5)
    plot.x_axis("lag", round_ticks(plot.x, 12, whole=True))
    plot.y_axis("autocorrelation")
    return plot.figure("A bar for each lag's autocorrelation, with dashed lines at the bounds.")
