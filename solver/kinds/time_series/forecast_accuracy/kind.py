"""The forecast-accuracy kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._series import floats, simulated, story
from .solve import solve
from .spec import AccuracySpec


def second_route(spec: AccuracySpec) -> dict[str, Any]:
    actual, forecasts, errors = floats(spec.actual), floats(spec.forecasts), floats(spec.errors)
    sign = 1 if spec.error == "actual-minus-forecast" else -1
    if not (spec.errors or spec.forecasts):
        past = floats(spec.history or [spec.last or Number(0)])
        constant = np.diff(past).mean() if spec.history else float(spec.intercept or 0)
        slope = 1.0 if spec.slope is None else float(spec.slope)
        forecasts = constant + slope * np.append(past[-1], actual[:-1])
        if spec.origin == "fixed":
            powers = slope ** np.arange(len(actual))
            forecasts = constant * powers.cumsum() + past[-1] * slope * powers
    if not spec.errors:
        errors = sign * (actual - forecasts)
    elif spec.forecasts:
        actual = forecasts + sign * errors
    rmse = np.linalg.norm(errors) / len(errors) ** 0.5
    found = {
        "me": errors.mean(),
        "mae": np.linalg.norm(errors, 1) / len(errors),
        "rmse": rmse,
        "mse": rmse**2,
    }
    found |= dict.fromkeys(("mpe", "mape"))
    if len(actual) and actual.all():
        found |= {
            "mpe": 100 * np.mean(errors / actual),
            "mape": 100 * np.abs(errors / actual).mean(),
        }
    return found


KIND = Kind(
    name="forecast-accuracy",
    title="Forecast accuracy",
    spec=AccuracySpec,
    solve=solve,
    second_route=second_route,
    conventions={
        "origin": ("one-step", "fixed"),
        "error": ("actual-minus-forecast", "forecast-minus-actual"),
    },
    values={
        "drift": About("the estimated drift"),
        "forecast.*": About("the forecast for period {}"),
        "actual.*": About("the actual value in period {}"),
        "error.*": About("the error in period {}"),
        "me": About("the mean error (ME)"),
        "mae": About("the mean absolute error (MAE)", 0),
        "mse": About("the mean squared error (MSE)", 0),
        "rmse": About("the root mean squared error", 0),
        "mpe": About("the mean percentage error (MPE), in percent"),
        "mape": About("the mean absolute percentage error (MAPE), in percent", 0),
    },
)


def _near(draw: Draw, actual: list[Number]) -> list[Number]:
    errors = [draw.integer(-6, 6) for _ in actual]
    draw.require(min(errors) < 0 < max(errors) and sum(errors) and min(actual) > 6)
    return [x - error for x, error in zip(actual, errors, strict=True)]


def _sample(draw: Draw, count: int) -> Data:
    return {"story": story(draw), "actual": simulated(draw, count, "0.5", 1), "decimals": 2}


def _listed(draw: Draw) -> Data:
    data = _sample(draw, draw.integer(4, 5))
    return data | {"forecasts": _near(draw, data["actual"])}


@KIND.shape("easy")
def from_forecasts(draw: Draw) -> Data:
    return _listed(draw) | {"ask": ["me", draw.choice(("mae", "mse"))]}


@KIND.shape("medium")
def in_percent(draw: Draw) -> Data:
    return _listed(draw) | {"ask": ["mae", draw.choice(("mpe", "mape"))]}


@KIND.shape("medium")
def two_models(draw: Draw) -> Data:
    data = _sample(draw, 4)
    cases = {name: {"forecasts": _near(draw, data["actual"])} for name in ("Old", "New")}
    name = draw.choice(("mse", "mae"))
    draw.require(cases["Old"] != cases["New"])
    return data | {"cases": cases, "ask": f"Old.{name} - New.{name}"}


@KIND.shape("hard")
def random_walk(draw: Draw) -> Data:
    drift, walk = draw.integer(2, 4), [draw.integer(12, 30)]
    for _ in range(7):
        walk.append(walk[-1] + drift + draw.integer(-5, 5))
    origin, slope = draw.choice(("one-step", "fixed")), Number(walk[4] - walk[0]) / 4
    forecasts = [
        slope * (step + 1) + walk[4] if origin == "fixed" else slope + walk[4 + step]
        for step in range(3)
    ]
    errors = [y - forecast for y, forecast in zip(walk[5:], forecasts, strict=True)]
    draw.require(slope > 0 and min(walk) > 0 and min(errors) < 0 < max(errors))
    data = {"history": walk[:5], "actual": walk[5:], "origin": origin}
    return {"story": story(draw), **data, "decimals": 2, "ask": ["me", draw.choice(("mse", "mae"))]}


@KIND.shape("hard")
def autoregression(draw: Draw) -> Data:
    data, tenths = _sample(draw, 4), draw.integer(4, 8)
    last, *actual = data["actual"]
    data |= {"actual": actual, "last": last, "slope": Number(tenths) / 10}
    data |= {"intercept": int(last) * (10 - tenths) // 10 + draw.integer(1, 3)}
    return data | {
        "origin": draw.choice(("one-step", "fixed")),
        "ask": ["me", draw.choice(("mse", "mape"))],
    }
