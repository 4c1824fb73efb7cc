"""The smoothing kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._series import Array, floats, quarterly_story, simulated, story
from .solve import solve
from .spec import SmoothingSpec


def second_route(spec: SmoothingSpec) -> dict[str, Any]:
    y = floats(spec.series)
    start = y[0] if spec.initial is None else float(spec.initial)
    weights = [float(x or 0) for x in (spec.weight, spec.trend_weight, spec.seasonal_weight)]
    gains = [1 - w if spec.weight_on == "old" else w for w in weights]
    if spec.way == "seasonal":
        return _by_error_correction(spec, y, start, gains)
    if spec.smoothed is not None:
        ends = sorted([(start, 0), (y[0], 1)])
        gains[0] = float(np.interp(float(spec.smoothed), *zip(*ends, strict=True)))

    def smooth(values: Array, before: float) -> Array:
        if spec.window:
            return np.convolve(values, np.full(spec.window, 1 / spec.window), "valid")
        decay = (1 - gains[0]) ** np.arange(len(values))
        return before + np.convolve(values - before, gains[0] * decay)[: len(values)]

    first = smooth(y, start)
    found = {"smoothed": first[-1], "single_forecast": first[-1], "forecast": first[-1]}
    found |= {f"smoothed.{t}": x for t, x in zip(spec.times[::-1], first[::-1], strict=False)}
    if not spec.window:
        found["weight"] = 1 - gains[0] if spec.weight_on == "old" else gains[0]
        found["squared_errors"] = np.linalg.norm(y - [start, *first[:-1]]) ** 2
    if spec.is_double:
        second = smooth(first, start if spec.initial_double is None else float(spec.initial_double))
        # Each pass trails a straight line by the mean age of its weights.
        age = np.arange(spec.window).mean() if spec.window else 1 / gains[0] - 1
        trend, level = np.polyfit([-age, -2 * age], [first[-1], second[-1]], 1)
        found |= {"double_smoothed": second[-1], "level": level, "trend": trend}
        found["forecast"] = np.polyval([trend, level], spec.horizon)
    return found


def _by_error_correction(
    spec: SmoothingSpec, y: Array, level: float, gains: list[float]
) -> dict[str, Any]:
    trend, terms = float(spec.initial_trend or 0), floats(spec.initial_seasonal)
    for value in y:
        error = value - level - trend - terms[0]
        level, trend = level + trend + gains[0] * error, trend + gains[0] * gains[1] * error
        terms[0] += gains[2] * (1 - gains[0]) * error
        terms = np.roll(terms, -1)
    path = level + np.cumsum(np.full(spec.horizon, trend)) + np.resize(terms, spec.horizon)
    return {
        "level": level,
        "trend": trend,
        "forecast": path[-1],
        f"seasonal.{spec.times[-1]}": terms[-1],
    }


KIND = Kind(
    name="smoothing",
    title="Smoothing",
    spec=SmoothingSpec,
    solve=solve,
    second_route=second_route,
    conventions={"weight_on": ("old", "new")},
    values={
        "weight": About("the smoothing parameter, $w$", 0, 1),
        "smoothed": About("the latest smoothed value"),
        "smoothed.*": About("the smoothed value at time {}"),
        "double_smoothed": About("the latest doubly smoothed value"),
        "double_smoothed.*": About("the doubly smoothed value at time {}"),
        "squared_errors": About("the sum of the squared one-step prediction errors", 0),
        "level": About("the estimated level"),
        "level.*": About("the level at time {}"),
        "trend": About("the estimated trend per period"),
        "trend.*": About("the trend at time {}"),
        "seasonal.*": About("the seasonal term at time {}"),
        "single_forecast": About("the forecast from single smoothing"),
        "forecast": About("the forecast"),
    },
)


def _data(draw: Draw, count: int, slope: int = 0) -> Data:
    series = simulated(draw, count, "0.3", slope)
    draw.require(series[-1] != series[-2])
    return {"story": story(draw), "series": series, "decimals": 2}


def _weight(draw: Draw) -> str:
    return draw.choice(("0.2", "0.3", "0.4", "0.6", "0.7", "0.8"))


def _exponential(draw: Draw, count: int, slope: int = 0) -> Data:
    data = _data(draw, count, slope)
    initial = int(data["series"][0]) - slope - draw.choice((-3, -2, 1, 2, 3, 4))
    draw.require(initial > 4)
    return data | {"weight": _weight(draw), "initial": initial}


@KIND.shape("easy")
def moving_average(draw: Draw) -> Data:
    data = _data(draw, draw.integer(6, 8), draw.integer(0, 2))
    return data | {"window": draw.integer(3, 5), "ask": "forecast"}


@KIND.shape("easy")
def exponential(draw: Draw) -> Data:
    data = _exponential(draw, draw.integer(2, 4))
    return data | {"horizon": draw.integer(1, 3), "ask": ["smoothed.1", "forecast"]}


@KIND.shape("medium")
def prediction_errors(draw: Draw) -> Data:
    return _exponential(draw, draw.integer(3, 4)) | {"ask": ["smoothed", "squared_errors"]}


@KIND.shape("medium")
def double_exponential(draw: Draw) -> Data:
    data = _exponential(draw, 2, draw.integer(2, 5))
    data |= {"initial_double": data["initial"] - draw.integer(1, 4), "horizon": draw.integer(2, 5)}
    return data | {"first_time": draw.integer(2, 6) * 10 - 1, "ask": ["trend", "forecast"]}


@KIND.shape("medium")
def two_methods(draw: Draw) -> Data:
    data = _data(draw, 4, draw.integer(1, 4))
    cases = {"Moving": {"window": 3}, "Exponential": {"weight": _weight(draw)}}
    return data | {"cases": cases, "ask": "abs(Moving.forecast - Exponential.forecast)"}


@KIND.shape("hard")
def double_moving_average(draw: Draw) -> Data:
    data = _data(draw, draw.integer(5, 7), draw.integer(3, 6))
    draw.require(sum(data["series"][-2:]) > sum(data["series"][-5:-3]) + 8)
    data |= {"method": "double-moving-average", "window": 3, "horizon": draw.integer(2, 4)}
    return data | {"ask": ["trend", "forecast"]}


@KIND.shape("hard")
def seasonal(draw: Draw) -> Data:
    terms, level, trend = (
        [draw.integer(-9, 9) for _ in range(3)],
        draw.integer(20, 50),
        draw.integer(1, 4),
    )
    terms.append(-sum(terms))
    draw.require(all(terms) and len(set(terms)) == 4 and abs(terms[-1]) < 12)
    return {
        "story": quarterly_story(draw),
        "series": [level + trend + terms[0] + draw.choice((-8, -6, -5, -4, 4, 5, 6, 8))],
        "first_time": 4 * draw.integer(2, 8) + 1,
        **{name: _weight(draw) for name in ("weight", "trend_weight", "seasonal_weight")},
        "initial": level,
        "initial_trend": trend,
        "initial_seasonal": terms,
        "horizon": draw.integer(2, 4),
        "decimals": 2,
        "ask": ["level", "forecast"],
    }
