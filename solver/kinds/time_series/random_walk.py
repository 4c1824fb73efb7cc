"""Forecasting a random walk, with or without drift, and white noise."""

import functools
from typing import Any, Literal, Self

from pydantic import model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Quantity, sqrt, total
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Rule, Work, deduce
from ...solving.kind import Data
from ...specs import NonNegative, Num, PositiveCount
from ._intervals import (
    INTERVAL_VALUES,
    LevelSpec,
    Multiplier,
    float_interval,
    float_multiplier,
    forecast_interval,
)
from ._series import (
    NO_ROOT,
    NOT_SQUARED,
    ONE_STEP_MORE,
    ONE_STEP_SHORT,
    Horizon,
    Series,
    floats,
    lagged,
    note_table,
    raw_variance,
    sample_sd,
    series_figure,
    simulated,
    story,
    timed,
    with_whole_mean,
)

OVER_VALUES = Mistake(
    "over-values", "The total change is divided by the number of values, not of changes."
)
NO_DRIFT = Mistake("no-drift", "The drift is left out of the forecast.")
ONE_PERIOD = Mistake("one-period", "The horizon is ignored, as if it were one period.")
FROM_THE_START = Mistake(
    "from-the-start", "The forecast starts from the first value, not the last."
)
WHOLE_HORIZON = Mistake(
    "whole-horizon", "The standard error grows with the horizon, not with its square root."
)
LAST_CHANGE = Mistake("last-change", "The latest change is taken as the drift.")
MEAN_ONLY = Mistake("mean-only", "The standard error of the mean is used, not that of a new value.")
KNOWN_MEAN = Mistake("known-mean", "The error in estimating the mean is left out.")
AS_A_WALK = Mistake("as-a-walk", "White noise is forecast as if it were a random walk.")

_FORECAST = r"\hat y_{T+\ell}"
_SYMBOLS = {
    "start": "y_0",
    "last": "y_T",
    "length": "T",
    "horizon": r"\ell",
    "drift": r"\bar c",
    "sd": "s_c",
    "variance": "s_c^2",
    "forecast": _FORECAST,
    "standard_error": "SE",
}
_RULES = [
    Rule(
        "drift",
        r"\bar c",
        lambda last, start, length: (last - start) / length,
        {OVER_VALUES: lambda last, start, length: (last - start) / (length + 1)},
        step="drift_from_ends",
    ),
    Rule(
        "drift",
        r"\bar c",
        lambda forecast, last, horizon: (forecast - last) / horizon,
        {
            ONE_PERIOD: lambda forecast, last: forecast - last,
            ONE_STEP_MORE: lambda forecast, last, horizon: (forecast - last) / (horizon + 1),
            ONE_STEP_SHORT: lambda forecast, last, horizon: (forecast - last) / (horizon - 1),
        },
        step="drift_from_forecast",
    ),
    Rule(
        "forecast",
        _FORECAST,
        lambda last, horizon, drift: last + horizon * drift,
        {
            NO_DRIFT: lambda last: last,
            ONE_PERIOD: lambda last, drift: last + drift,
            ONE_STEP_SHORT: lambda last, horizon, drift: last + (horizon - 1) * drift,
            ONE_STEP_MORE: lambda last, horizon, drift: last + (horizon + 1) * drift,
            FROM_THE_START: lambda start, horizon, drift: start + horizon * drift,
        },
    ),
    Rule(
        "sd", "s_c", lambda variance: sqrt(variance), {NO_ROOT: lambda variance: variance}, "root"
    ),
    Rule(
        "sd",
        "s_c",
        lambda standard_error, horizon: standard_error / sqrt(horizon),
        {
            WHOLE_HORIZON: lambda standard_error, horizon: standard_error / horizon,
            ONE_PERIOD: lambda standard_error: standard_error,
        },
        step="sd_from_error",
    ),
    Rule("variance", "s_c^2", lambda sd: sd**2, {NOT_SQUARED: lambda sd: sd}, step="square"),
    Rule(
        "standard_error",
        "SE",
        lambda sd, horizon: sd * sqrt(horizon),
        {
            WHOLE_HORIZON: lambda sd, horizon: sd * horizon,
            ONE_PERIOD: lambda sd: sd,
            MEAN_ONLY: lambda sd, length, horizon: sd * sqrt(horizon / length),
            ONE_STEP_SHORT: lambda sd, horizon: sd * sqrt(horizon - 1),
        },
    ),
]


class RandomWalkSpec(LevelSpec):
    model: Literal["random-walk", "white-noise"] = "random-walk"
    """random-walk or white-noise. By default their multipliers are two and t."""
    series: Series | None = None
    """The observations. For a walk they start at time 0, or at time 1 if start is given."""
    changes: Series | None = None
    """Instead of a series, the changes of a walk from each period to the next."""
    start: Num | None = None
    """The value of the walk at time 0."""
    last: Num | None = None
    """Its latest value."""
    length: PositiveCount | None = None
    """Without data: the number of changes in a walk, or of observations of white noise."""
    drift: Num | None = None
    """The mean change per period. With data, it is estimated."""
    mean: Num | None = None
    """Without data, the sample mean of white noise."""
    sd: NonNegative | None = None
    """Without data, the standard deviation of the changes, or of the white noise."""
    variance: NonNegative | None = None
    """Instead of sd, its square."""
    horizon: Horizon = 1
    """How many periods ahead to forecast."""
    forecast: Num | None = None
    """A known forecast, from which to find the drift."""
    standard_error: NonNegative | None = None
    """A known standard error of the forecast, from which to find sd."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if source := self.at_most_one("series", "changes"):
            summaries = ("length", "drift", "mean", "sd", "variance", "forecast", "standard_error")
            self.forbids(*summaries, because=f"with {source}")
            if self.series or self.start is not None:
                self.forbids("last", because="where the data fix it")
        if self.model == "random-walk":
            self.forbids("mean", because="for a random walk, whose mean change is drift")
            return self
        walk_fields = ("changes", "start", "last", "drift", "forecast", "standard_error")
        self.forbids(*walk_fields, because="for white noise")
        if not self.series:
            self.needs("mean", "length", because="for white noise without a series")
            self.exactly_one("sd", "variance")
            if self.length == 1:
                raise FieldError("length", "A standard deviation needs 2 observations or more.")
        return self

    @property
    def walk(self) -> list[Any]:
        """The observed values from time 0."""
        return [x for x in (self.start, *self.series) if x is not None] if self.series else []

    @property
    def interval_rule(self) -> tuple[Multiplier, int | None]:
        is_walk = self.model == "random-walk"
        count = len(self.changes or (self.walk[1:] if is_walk else self.walk)) or self.length
        return "two" if is_walk else "t", count and count - 1


def solve(work: Work, spec: RandomWalkSpec) -> None:
    known = _walk(work, spec) if spec.model == "random-walk" else _white_noise(work, spec)
    fresh = [x for x in ("forecast", "standard_error", "drift", "sd") if x in known]
    fresh = [x for x in fresh if getattr(spec, x) is None][:2]
    if not fresh:
        raise FieldError((), "Give a series, or last with drift, or sd.")
    work.asks(*fresh)
    if "standard_error" in known:
        forecast = known.get("forecast")
        forecast_interval(work, spec, forecast, known["standard_error"], *spec.interval_rule)


def _walk(work: Work, spec: RandomWalkSpec) -> dict[str, Quantity]:
    known = {x: work.given(_SYMBOLS[x], getattr(spec, x)) for x in spec.given_fields(*_SYMBOLS)}
    if spec.series or spec.changes:
        _estimate(work, spec, known)
        deduce(work, known, [x for x in _RULES if x.name not in known])
    else:
        deduce(work, known, _RULES)
    if spec.series:
        ends = [(len(spec.walk) - 1, spec.walk[-1])]
        ends.append((ends[0][0] + spec.horizon, known["forecast"].value))
        curves = {"observed": timed(spec.walk, 0), "forecast": ends}
        text = "The walk, and the straight line along which it is forecast."
        work.facts["walk_picture"] = functools.partial(series_figure, curves, text)
    horizon = known["horizon"]
    if {"forecast", "drift", "last"} <= known.keys():
        forecast, last, drift = known["forecast"], known["last"], known["drift"]
        if "start" in known and "length" in known and spec.drift is None and spec.forecast is None:
            work.check("from_the_start", "forecast")
            again = known["start"] + (known["length"] + horizon) * drift
            work.agree(work.derive(None, _FORECAST, again), forecast)
        else:
            work.check("back_to_last", "forecast", "drift")
            work.agree(work.derive(None, None, forecast - horizon * drift), last)
    if "standard_error" in known and not (spec.series or spec.changes):
        work.check("variances_add", "standard_error", "sd", "variance", "width", "margin")
        again = known["standard_error"] ** 2 / horizon
        work.agree(work.derive(None, None, again), known["sd"] ** 2)
    return known


def _estimate(work: Work, spec: RandomWalkSpec, known: dict[str, Quantity]) -> None:
    work.step("changes")
    if spec.series:
        values = work.column("y_t", spec.walk, [str(t) for t in range(len(spec.walk))])
        later, earlier = lagged(values, 1, "y_{t-1}")
        changes = work.derive_each("change", "c_t", later - earlier)
        note_table(work, values, changes)
        known["start"], known["last"] = values[0], work.given("y_T", spec.walk[-1])
    else:
        changes = work.column("c_t", spec.changes or ())
    count = known["length"] = work.given("T", len(changes))
    drift = known["drift"] = work.derive(
        "drift",
        r"\bar c",
        total(changes) / count,
        {OVER_VALUES: total(changes) / (count + 1), LAST_CHANGE: changes[-1]},
    )
    if spec.changes and "start" in known:
        work.step("last")
        known["last"] = work.derive("last", "y_T", known["start"] + total(changes))
    if len(changes) > 1:
        work.step("spread")
        known["sd"] = sample_sd(work, changes, drift, count, "s_c")
        known["variance"] = work.quantities["variance"]
    if "start" not in known:
        work.check("balanced", "drift")
        work.agree(work.derive(None, None, total(changes - drift)), 0)
    else:
        work.check("telescope", "drift", "last")
        work.agree(work.derive(None, None, (known["last"] - known["start"]) / count), drift)
    if "sd" in known:
        work.check("raw_squares", "sd", "variance", "standard_error", "width", "margin")
        again = raw_variance(changes, drift, count)
        work.agree(work.derive(None, "s_c^2", again), known["variance"])


def _white_noise(work: Work, spec: RandomWalkSpec) -> dict[str, Quantity]:
    count = work.given("T", len(spec.walk) or spec.length or 0)
    if spec.series:
        values = work.column("y_t", spec.series)
        work.step("noise_mean")
        mean = work.derive("mean", r"\bar y", total(values) / count)
        work.step("spread")
        sd = sample_sd(work, values, mean, count, "s")
    else:
        mean, sd = work.given(r"\bar y", spec.mean or 0), work.given("s", spec.sd or 0)
        if spec.variance is not None:
            work.step("root")
            variance = work.given("s^2", spec.variance)
            sd = work.derive("sd", "s", sqrt(variance), {NO_ROOT: variance})
    work.step("noise_forecast")
    forecast = work.derive("forecast", _FORECAST, mean, {AS_A_WALK: (spec.walk or [mean])[-1]})
    work.step("noise_error")
    error = work.derive(
        "standard_error",
        "SE",
        sd * sqrt(1 + 1 / count),
        {MEAN_ONLY: sd / sqrt(count), KNOWN_MEAN: sd, AS_A_WALK: sd * sqrt(spec.horizon)},
    )
    work.check("two_sources", "standard_error", "forecast", "width", "margin", "sd", "mean")
    work.agree(work.derive(None, None, sqrt(sd**2 + sd**2 / count)), error)
    return {"forecast": forecast, "standard_error": error}


def second_route(spec: RandomWalkSpec) -> dict[str, Any]:
    given = {x: np.nan if (v := getattr(spec, x)) is None else float(v) for x in _SYMBOLS}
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
    for change in with_whole_mean(draw, [draw.number(-3, 7) for _ in range(draw.integer(4, 6))]):
        walk.append(walk[-1] + int(change))
    draw.require(min(walk) > 0 and walk[-1] != walk[0] and len(set(walk)) > 3)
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
