"""The sample autocorrelation, which both the autocorrelation and the AR(1) kinds work out."""

import re
from dataclasses import dataclass

lazy import numpy as np

from ...formulas import Column, Quantity, symbol, total
from ...numbers import Number
from ...solving import About, Mistake, Work
from ...specs import Spec
from ._series import UNCENTERED, Array, lagged, note_table

WRONG_LAG = Mistake("wrong-lag", "Values one period too far apart are paired.")
SHORT_SUM = Mistake(
    "short-sum", "The sum of squares covers only the paired values, not the whole series."
)
OVER_PAIRS = Mistake(
    "over-pairs", "The sum of products is divided by the number of pairs where $T$ belongs."
)
WRAPPED = Mistake("wrapped", "The end of the series is paired with its start as well.")
SIGNS_DROPPED = Mistake("signs-dropped", "The signs of the products are dropped.")
COVARIANCE = Mistake("covariance", "The autocovariance is not divided by the variance.")

_LAG = re.compile(r"(?:correlation|variance|products|statistic|verdict|length)\.([0-9]{1,3})")
CONSTANT = "the series never changes"
VALUES = {
    "mean": About("the sample mean"),
    "sum_of_squares": About("the sum of the squared deviations from the mean", 0),
    "cross_products.*": About("the sum of the products of deviations at lag {}"),
    "autocorrelation.*": About("the sample autocorrelation at lag {}", -1, 1),
}


def largest_lag(spec: Spec, most: int) -> int:
    """The largest lag that the question or its key names, and at least 1."""
    names = " ".join([*(spec.ask or ()), *(spec.key or ())]).lower()
    lags = [int(lag) for lag in _LAG.findall(names)]
    return min(most, max([1 + ("partial" in names), *lags]))


@dataclass(frozen=True)
class Centered:
    series: Column
    count: Quantity
    mean: Quantity
    deviations: Column
    squares: Quantity


def center(work: Work, values: list[Number]) -> Centered:
    series, count = work.column("y_t", values), work.given("T", len(values))
    work.step("sample_mean")
    mean = work.derive("mean", r"\bar y", total(series) / count)
    work.step("deviations")
    deviations = work.derive_each(None, "d_t", series - mean, {UNCENTERED: series}, show=0)
    note_table(work, series, deviations)
    squares = work.derive("sum_of_squares", "S_0", total(deviations**2))
    if not work.run.values_only:
        work.check("balanced", "mean", "sum_of_squares")
        work.agree(work.derive(None, None, total(series - mean)), 0)
    return Centered(series, count, mean, deviations, squares)


def cross_products(work: Work, data: Centered, lag: int) -> Quantity:
    work.step("cross_products", lag=lag, pairs=len(data.series) - lag)
    apart = lag + (lag + 1 < len(data.series) and work.errs(WRONG_LAG))
    later, earlier = lagged(data.deviations, apart, f"d_{{t-{lag}}}")
    products = later * earlier
    if work.errs(SIGNS_DROPPED):
        products = work.column("p_t", [abs(products.at(i).evaluate()) for i in range(len(later))])
    formula = total(products)
    if work.errs(WRAPPED):
        formula += total(data.deviations[i] * data.deviations[i - lag] for i in range(lag))
    return work.derive(f"cross_products.{lag}", symbol("S_#", lag), formula)


def correlation(work: Work, data: Centered, products: Quantity, lag: int) -> Quantity | None:
    name = f"autocorrelation.{lag}"
    work.step("correlation", lag=lag)
    if not data.squares.value:
        work.undefined(name, CONSTANT)
        return None
    later, _ = lagged(data.deviations, lag, "d")
    return work.derive(
        name,
        symbol("r_#", lag),
        products / data.squares,
        {
            SHORT_SUM: products / total(later**2),
            OVER_PAIRS: products / (data.count - lag) / (data.squares / data.count),
            COVARIANCE: products / data.count,
        },
    )


def check_products(work: Work, data: Centered, products: Quantity, lag: int, *about: str) -> None:
    """Squaring the changes over `lag` periods reaches the sum of products without forming them."""
    if work.run.values_only:
        return
    work.check("squared_changes", f"cross_products.{lag}", *about, lag=lag)
    later, earlier = lagged(data.series, lag, f"y_{{t-{lag}}}")
    changes = work.derive(None, "C", total((later - earlier) ** 2))
    ends = [*data.deviations.cells[:lag], *data.deviations.cells[-lag:]]
    unpaired = work.derive(None, "E", total(end**2 for end in ends))
    again = data.squares - (changes + unpaired) / 2
    work.agree(work.derive(None, products.symbol, again), products)


def float_products(series: Array) -> Array:
    """The sums of products at every lag, from the power spectrum."""
    spectrum = np.fft.rfft(series - series.mean(), 2 * len(series))
    return np.fft.irfft(np.abs(spectrum) ** 2)[: len(series)]
