"""The autocorrelation kind: its second route, its values and its shapes."""

import math
from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .. import _correlation as sample
from .._intervals import float_multiplier
from .._series import floats, lag_one_share, simulated, story, with_whole_mean
from .solve import solve
from .spec import AutocorrelationSpec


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
    found["partial_autocorrelation"] = None
    if len(r) > 2 and abs(abs(r[1]) - 1) > 1e-12:
        partial = np.linalg.solve([r[:2], r[1::-1]], r[1:3])[1]
        is_possible = max(abs(partial), abs(r[1])) < 1 + 1e-12
        found["partial_autocorrelation"] = partial if is_possible else None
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
    found = [rounded(size * draw.choice((1, 1, -1)), 2) for size in sizes]
    # No series has these unless their matrix is positive definite, and so both these minors are.
    r1, r2, r3 = found
    draw.require(all((1 + s * r1) * (1 + s * r3) > (r1 + s * r2) ** 2 for s in (1, -1)))
    return found


@KIND.shape("easy")
def from_autocovariances(draw: Draw) -> Data:
    values = [draw.integer(20, 90)]
    kept = draw.integer(50, 80)
    for _ in range(3):
        values.append(values[-1] * (kept + draw.integer(-5, 5)) // 100)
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
    data = _short_series(draw, draw.integer(5, 6))
    draw.require(5 * abs(lag_one_share(data["series"])) > 1)
    return data | {"ask": ["autocorrelation.2", "partial_autocorrelation"]}


@KIND.shape("hard")
def length_needed(draw: Draw) -> Data:
    ask = f"least_length.{draw.integer(1, 3)}"
    return {"story": story(draw), "autocorrelations": _correlations(draw), "ask": ask}
