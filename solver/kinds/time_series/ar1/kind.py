"""The AR(1) kind: its second route, its values and its shapes."""

import itertools
from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .. import _correlation as sample
from .._intervals import INTERVAL_VALUES, float_interval, float_multiplier
from .._series import floats, lag_one_share, simulated, story, with_whole_mean
from .solve import solve
from .spec import Ar1Spec


def second_route(spec: Ar1Spec) -> dict[str, Any]:
    names = "intercept slope long_run_mean error_variance long_run_variance last slope_se".split()
    b0, b1, mean, noise, spread, last, slope_se = (
        np.float64(np.nan if (x := getattr(spec, name)) is None else float(x)) for name in names
    )
    found: dict[str, Any] = {}
    with np.errstate(all="ignore"):
        b1 = b1 if np.isfinite(b1) else (mean - b0) / mean
        b0 = b0 if np.isfinite(b0) else mean - mean * b1
        noise = np.fmin(noise, spread - spread * b1 * b1)
        if spec.series:
            y = floats(spec.series)
            r = sample.float_products(y) / (y.var() * len(y))
            found = {"mean": y.mean()} | {f"autocorrelation.{k}": x for k, x in enumerate(r)}
            design = np.column_stack([np.ones(len(y) - 1), y[:-1]])
            if spec.is_fitted and spec.estimator == "least-squares":
                b0, b1 = np.linalg.lstsq(design, y[1:])[0] if np.ptp(y[:-1]) else np.full(2, np.nan)
            elif spec.is_fitted:
                b0, b1 = y.mean() - r[1] * y.mean(), r[1]
            if not np.isfinite(noise) and len(y) > 3:
                noise = np.var(y[1:] - design @ [b0, b1], ddof=2)
            last, slope_se = y[-1], np.sqrt(noise * np.linalg.pinv(design.T @ design)[1, 1])
        # One step of the mean and of the variance is a linear map, so many steps are its power.
        maps = np.array([[[b1, b0], [0, 1]], [[b1 * b1, noise], [0, 1]]])
        ahead = np.linalg.matrix_power(maps, spec.horizon)
        found |= dict.fromkeys(("long_run_mean", "long_run_variance", "model_autocorrelation"))
        if is_stationary := abs(b1) < 1 - 1e-9:
            limits = np.linalg.matrix_power(maps, 2**40)[:, 0, 1]
            found |= {"long_run_mean": limits[0], "long_run_variance": limits[1]}
            found["model_autocorrelation"] = np.prod(np.full(spec.horizon, b1))
        forecast, variance, statistic = ahead[0, 0] @ [last, 1], ahead[1, 0, 1], (b1 - 1) / slope_se
    rejects = statistic < float(spec.critical_value or 0)
    is_exact_fit = bool(spec.series) and slope_se < 1e-9
    found |= {
        "intercept": b0,
        "slope": b1,
        "error_variance": noise,
        "stationarity": None if np.isnan(b1) else "not " * (not is_stationary) + "stationary",
        "forecast": forecast,
        "forecast.1": b0 + b1 * last,
        "forecast_variance": variance,
        "standard_error": variance**0.5,
        "slope_se": slope_se,
        "unit_root_statistic": statistic,
        "unit_root": "reject the unit root" if rejects else "do not reject the unit root",
    }
    if is_exact_fit:
        found |= dict.fromkeys(("unit_root_statistic", "unit_root"))
    return found | float_interval(
        forecast, variance**0.5 * float_multiplier(spec, "t", spec.degrees)
    )


KIND = Kind(
    name="ar1",
    title="The AR(1) model",
    spec=Ar1Spec,
    solve=solve,
    second_route=second_route,
    conventions={
        "estimator": ("autocorrelation", "least-squares"),
        "multiplier": ("two", "normal", "t"),
    },
    values={
        **sample.VALUES,
        "slope": About("the slope, $b_1$"),
        "intercept": About("the intercept, $b_0$"),
        "residual.*": About("the residual at time {}"),
        "mean_residual": About("the mean of the residuals"),
        "error_variance": About("the error variance, $s^2$", 0),
        "stationarity": About("whether the process is stationary"),
        "long_run_mean": About("the long-run mean of the process"),
        "long_run_variance": About("the long-run variance of the process", 0),
        "model_autocorrelation": About("the model's autocorrelation at lag $k$", -1, 1),
        "forecast": About("the forecast"),
        "forecast.*": About("the {}-step-ahead forecast"),
        "forecast_variance": About("the variance of the forecast error", 0),
        "standard_error": About("the standard error of the forecast", 0),
        **INTERVAL_VALUES,
        "slope_se": About("the standard error of the slope", 0),
        "unit_root_statistic": About("the Dickey–Fuller statistic"),
        "unit_root": About("the result of the test"),
    },
)


def _model(draw: Draw) -> Data:
    data = {"intercept": draw.number(3, 15, "0.5"), "slope": draw.number("0.30", "0.85", "0.05")}
    return {"story": story(draw), **data, "decimals": 2}


def _latest(draw: Draw, model: Data) -> Data:
    """A latest value that the model could have produced, but well off its mean."""
    mean = rounded(model["intercept"] / (1 - model["slope"]), 0)
    last = int(mean) + draw.integer(4, 9) * draw.choice((1, -1))
    draw.require(last > 2)
    return model | {"last": last, "horizon": draw.integer(2, 3)}


def _series(draw: Draw, count: int) -> list[Number]:
    """A series with enough dependence at lag 1 to be worth the model."""
    series = with_whole_mean(draw, simulated(draw, count, "0.7", draw.integer(1, 4)))
    draw.require(5 * lag_one_share(series) > 1)
    return series


@KIND.shape("easy")
def forecast_from_model(draw: Draw) -> Data:
    return _latest(draw, _model(draw)) | {"ask": ["forecast.1", "forecast"]}


@KIND.shape("easy")
def long_run_variance(draw: Draw) -> Data:
    data = {"error_variance": draw.integer(2, 30), "ask": ["long_run_mean", "long_run_variance"]}
    return _model(draw) | data


@KIND.shape("medium")
def estimates_from_data(draw: Draw) -> Data:
    return {
        "story": story(draw),
        "series": _series(draw, draw.integer(5, 6)),
        "ask": ["slope", "intercept"],
    }


@KIND.shape("medium")
def unit_root_test(draw: Draw) -> Data:
    data = {
        "slope": draw.number("0.62", "0.96", "0.01"),
        "slope_se": draw.number("0.040", "0.120", "0.005"),
    }
    return {
        "story": story(draw),
        **data,
        "critical_value": "-2.86",
        "decimals": 2,
        "ask": "unit_root",
    }


@KIND.shape("medium")
def interval_from_model(draw: Draw) -> Data:
    data = _latest(draw, _model(draw)) | {"error_variance": draw.integer(8, 30)}
    asks = ["standard_error", draw.choice(("upper", "width"))]
    return data | {"length": draw.integer(12, 33), "ask": asks}


@KIND.shape("hard")
def error_variance(draw: Draw) -> Data:
    series, slope = _series(draw, 5), draw.number("0.3", "0.7", "0.1")
    intercept = round(sum(map(int, series)) * (10 - int(slope * 10)) / 50) + draw.integer(-2, 2)
    data = {"series": series, "intercept": intercept, "slope": slope}
    return {"story": story(draw), **data, "decimals": 2, "ask": "error_variance"}


@KIND.shape("hard")
def least_squares_forecast(draw: Draw) -> Data:
    series = _series(draw, 5)
    before, changes = series[:-1], [b - a for a, b in itertools.pairwise(series)]
    # The slope is below 1 just where the changes fall as the previous values rise.
    together = sum(x * change for x, change in zip(before, changes, strict=True))
    draw.require(len(before) * together < sum(before) * sum(changes))
    data = {"series": series, "estimator": "least-squares", "horizon": 2}
    return {"story": story(draw), **data, "decimals": 2, "ask": ["slope", "forecast"]}
