"""The random-walk kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._intervals import (
    INTERVAL_VALUES,
    float_interval,
    float_multiplier,
)
from .._series import (
    floats,
    simulated,
    story,
    with_whole_mean,
)
from .solve import SYMBOLS, solve
from .spec import RandomWalkSpec


def second_route(spec: RandomWalkSpec) -> dict[str, Any]:
    given = {x: np.nan if (v := getattr(spec, x)) is None else float(v) for x in SYMBOLS}
    steps, path = np.ones(spec.horizon), floats(spec.walk)
    sd = np.fmin(given["sd"], given["variance"] ** 0.5)
    if spec.model == "white-noise":
        sd, count = (path.std(ddof=1), len(path)) if spec.series else (sd, given["length"])
        forecast = path.mean() if spec.series else float(spec.mean or 0)
        found = {"mean": forecast, "standard_error": np.hypot(sd, sd / count**0.5)}
    else:
        last = path[-1] if spec.series else given["last"]
        drifts = [given["drift"], (given["forecast"] - last) / spec.horizon]
        drifts.append((last - given["start"]) / given["length"])
        sd = np.fmin(sd, given["standard_error"] / np.linalg.norm(steps))
        if spec.series or spec.changes:
            changes = np.diff(path) if spec.series else floats(spec.changes)
            drifts, sd = [changes.mean()], changes.std(ddof=int(len(changes) > 1))
            last = last if np.isfinite(last) else given["start"] + changes.sum()
        drift = np.fmin.reduce(drifts)
        forecast = np.fmin(np.cumsum([last, *steps * drift])[-1], given["forecast"])
        found = {"drift": drift, "last": last, "standard_error": np.linalg.norm(steps * sd)}
    margin = found["standard_error"] * float_multiplier(spec, *spec.interval_rule)
    found |= {"forecast": forecast, "sd": sd, "variance": sd * sd}
    return found | float_interval(forecast, margin)


KIND = Kind(
    name="random-walk",
    title="Random walks and white noise",
    spec=RandomWalkSpec,
    solve=solve,
    second_route=second_route,
    conventions={"multiplier": ("two", "normal", "t")},
    values={
        "change.*": About("the change at time {}"),
        "drift": About("the estimated drift"),
        "last": About("the latest value"),
        "mean": About("the sample mean"),
        "variance": About("the estimated variance of the white noise", 0),
        "sd": About("the estimated standard deviation of the white noise", 0),
        "forecast": About("the forecast"),
        "standard_error": About("the standard error of the forecast", 0),
        **INTERVAL_VALUES,
    },
)


def _observed(draw: Draw) -> Data:
    walk = [draw.integer(10, 30)]
    changes = with_whole_mean(draw, [draw.number(-3, 7) for _ in range(draw.integer(4, 6))])
    for change in changes:
        walk.append(walk[-1] + int(change))
    draw.require(min(walk) > 0 and walk[-1] != walk[0] and len(set(changes)) > 2)
    return {"story": story(draw), "series": walk, "horizon": draw.integer(2, 9), "decimals": 2}


def _summary(draw: Draw) -> Data:
    data = {"last": draw.integer(20, 80), "horizon": draw.integer(3, 9), "decimals": 2}
    return {"story": story(draw), **data}


@KIND.shape("easy")
def point_forecast(draw: Draw) -> Data:
    return _observed(draw) | {"ask": ["drift", "forecast"]}


@KIND.shape("medium")
def standard_error(draw: Draw) -> Data:
    return _observed(draw) | {"ask": ["forecast", "standard_error"]}


@KIND.shape("medium")
def interval_from_summaries(draw: Draw) -> Data:
    data = {"drift": draw.number("0.5", 4, "0.1"), "variance": draw.integer(2, 16)}
    return _summary(draw) | data | {"ask": ["forecast", draw.choice(("interval", "upper"))]}


@KIND.shape("medium")
def white_noise_interval(draw: Draw) -> Data:
    series = with_whole_mean(draw, simulated(draw, draw.integer(5, 6)))
    data = {"model": "white-noise", "series": series, "horizon": draw.integer(2, 4)}
    level = draw.choice(("0.90", "0.95"))
    return {"story": story(draw), **data, "level": level, "decimals": 2, "ask": "upper"}


@KIND.shape("hard")
def interval_from_data(draw: Draw) -> Data:
    return _observed(draw) | {"ask": ["standard_error", draw.choice(("lower", "upper"))]}


@KIND.shape("hard")
def variance_from_error(draw: Draw) -> Data:
    data = {"standard_error": draw.number(4, 15, "0.1"), "horizon": draw.integer(3, 12)}
    return {"story": story(draw), **data, "decimals": 2, "ask": ["sd", "variance"]}
