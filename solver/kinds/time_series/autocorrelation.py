"""Autocovariances and autocorrelations, and whether they are significant."""

import functools
import math
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...document import Figure
from ...document.plot import Plot, padded, round_ticks
from ...errors import FieldError
from ...formulas import Quantity, absolute, sqrt, symbol
from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Num, PositiveCount, listed
from . import _correlation as sample
from ._intervals import LevelSpec, float_multiplier, multiplier
from ._series import NO_ROOT, Series, floats, side_check, simulated, story, with_whole_mean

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

_MOST_LAGS = 24
_ByLag = Annotated[list[Num], listed, Field(min_length=1, max_length=_MOST_LAGS + 1)]


class AutocorrelationSpec(LevelSpec):
    series: Series | None = None
    """The observations, in order. Give this, autocovariances or autocorrelations."""
    lag: Annotated[PositiveCount, Field(le=_MOST_LAGS)] | None = None
    """With a series, the largest lag; by default the largest that is asked for, or 1."""
    divisor: Literal["length", "pairs"] = "length"
    """What an autocovariance divides by: length (T) or pairs (T minus the lag)."""
    autocovariances: _ByLag | None = None
    """The autocovariances at lags 0, 1, 2 and so on."""
    autocorrelations: _ByLag | None = None
    """The autocorrelations at lags 1, 2 and so on."""
    length: PositiveCount | None = None
    """Without a series, the number of observations."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        source = self.exactly_one("series", "autocovariances", "autocorrelations")
        self.forbids(*(["length"] if self.series else ["lag", "divisor"]), because=f"with {source}")
        if self.multiplier == "t":
            raise FieldError("multiplier", "An autocorrelation is judged by two or normal.")
        if self.count and self.lags >= self.count:
            raise FieldError(
                "lag" if self.series else "length",
                f"A lag of {self.lags} needs more than {self.count} observations.",
            )
        if (given := self.autocovariances) and (
            len(given) < 2 or not 0 < given[0] >= max(map(abs, given))
        ):
            raise FieldError(
                source, "Give lag 0 first, positive and the largest in size, and then lag 1."
            )
        if any(abs(r) > 1 for r in self.autocorrelations or ()):
            raise FieldError(source, "An autocorrelation lies from -1 to 1. Correct it.")
        return self

    @property
    def count(self) -> int | None:
        return len(self.series) if self.series else self.length

    @property
    def lags(self) -> int:
        if self.series:
            return self.lag or sample.largest_lag(self, _MOST_LAGS)
        return len(self.autocorrelations or (self.autocovariances or [])[1:])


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
    if abs(first.value) == 1:
        work.undefined("partial_autocorrelation", "the value at lag 1 leaves nothing to explain")
        return
    gap, rest = second - first**2, 1 - first**2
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
    plot.lines(*([(lag, 0), (lag, r.value)] for lag, r in found.items()), width=2.5)
    plot.x_axis("lag", round_ticks(plot.x, 12, whole=True))
    plot.y_axis("autocorrelation")
    return plot.figure("A bar for each lag's autocorrelation, with dashed lines at the bounds.")


def second_route(spec: AutocorrelationSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    covariances = floats(spec.autocovariances or [Number(1), *(spec.autocorrelations or ())])
    if spec.series:
        series = floats(spec.series)
        divisors = len(series) - np.arange(len(series)) * (spec.divisor == "pairs")
        covariances = (sample.float_products(series) / divisors)[: spec.lags + 1]
        found["mean"] = series.mean()
    times, root = float_multiplier(spec, "two", None), math.sqrt(spec.count or 1)
    with np.errstate(all="ignore"):
        r = covariances / covariances[0]
    if len(r) > 2 and abs(r[1]) < 1:
        found["partial_autocorrelation"] = np.linalg.solve([r[:2], r[1::-1]], r[1:3])[1]
    outside = np.abs(r) * root > times + 1e-10
    for lag in range(len(r)):
        found |= {
            f"autocovariance.{lag}": covariances[lag],
            f"autocorrelation.{lag}": r[lag],
            f"statistic.{lag}": r[lag] * root,
            f"verdict.{lag}": "significant" if outside[lag] else "not significant",
        }
        if abs(r[lag]) > 1e-3:
            found[f"least_length.{lag}"] = math.ceil(times**2 / r[lag] ** 2 + 1e-7)
    lags = np.flatnonzero(outside[1:]) + 1
    return found | {"standard_error": 1 / root, "bound": times / root, "significant_lags": lags}


KIND = Kind(
    name="autocorrelation",
    title="Autocorrelation",
    spec=AutocorrelationSpec,
    solve=solve,
    second_route=second_route,
    conventions={"divisor": ("length", "pairs"), "multiplier": ("two", "normal")},
    values={
        **sample.VALUES,
        "autocovariance.*": About("the sample autocovariance at lag {}"),
        "partial_autocorrelation": About("the partial autocorrelation at lag 2", -1, 1),
        "multiplier": About("the multiplier of the standard error", 0),
        "standard_error": About("the standard error of an autocorrelation of white noise", 0),
        "statistic.*": About("the test statistic for the autocorrelation at lag {}"),
        "verdict.*": About("whether the autocorrelation at lag {} is significant"),
        "bound": About("the size above which an autocorrelation is significant", 0),
        "significant_lags": About("the lags at which the autocorrelation is significant"),
        "least_length.*": About(
            "the fewest observations for which the autocorrelation at lag {} would be significant",
            1,
            whole=True,
        ),
    },
)


def _short_series(draw: Draw, count: int) -> Data:
    values = simulated(draw, count, draw.choice(("0.7", "0.4", "-0.5")), draw.integer(0, 2))
    return {"story": story(draw), "series": with_whole_mean(draw, values)}


def _correlations(draw: Draw) -> list[Number]:
    sizes = [draw.number("0.08", "0.45", "0.01") for _ in range(3)]
    return [rounded(size * draw.choice((1, 1, -1)), 2) for size in sizes]


@KIND.shape("easy")
def from_autocovariances(draw: Draw) -> Data:
    values = [draw.integer(20, 90)]
    for _ in range(3):
        values.append(values[-1] * draw.integer(45, 85) // 100)
    draw.require(values[-1])
    ask = f"autocorrelation.{draw.integer(2, 3)}"
    return {"story": story(draw), "autocovariances": values, "ask": ask}


@KIND.shape("easy")
def significance(draw: Draw) -> Data:
    data = {"autocorrelations": _correlations(draw), "length": draw.integer(6, 40) * 5}
    return {"story": story(draw), **data, "decimals": 2, "ask": f"verdict.{draw.integer(1, 3)}"}


@KIND.shape("medium")
def lag_one(draw: Draw) -> Data:
    return _short_series(draw, draw.integer(5, 7)) | {"ask": "autocorrelation.1"}


@KIND.shape("medium")
def autocovariance(draw: Draw) -> Data:
    data = _short_series(draw, draw.integer(5, 7))
    return data | {"decimals": 2, "ask": f"autocovariance.{draw.integer(1, 2)}"}


@KIND.shape("hard")
def partial_at_lag_two(draw: Draw) -> Data:
    asks = ["autocorrelation.2", "partial_autocorrelation"]
    return _short_series(draw, draw.integer(5, 6)) | {"ask": asks}


@KIND.shape("hard")
def length_needed(draw: Draw) -> Data:
    ask = f"least_length.{draw.integer(1, 3)}"
    return {"story": story(draw), "autocorrelations": _correlations(draw), "ask": ask}
