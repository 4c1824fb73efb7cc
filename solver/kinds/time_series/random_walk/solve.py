"""Forecasting a random walk, with or without drift, and white noise."""

import functools

from ....errors import FieldError
from ....formulas import Quantity, sqrt, total
from ....solving import Mistake, Rule, Work, deduce
from .._intervals import (
    forecast_interval,
)
from .._series import (
    NO_ROOT,
    NOT_SQUARED,
    ONE_STEP_MORE,
    ONE_STEP_SHORT,
    lagged,
    note_table,
    raw_variance,
    sample_sd,
    series_figure,
    timed,
)
from .spec import RandomWalkSpec

OVER_VALUES = Mistake(
    "over-values", "The total change is divided by the number of values, not of changes."
)
NO_DRIFT = Mistake("no-drift", "The drift is left out of the forecast.")
ONE_PERIOD = Mistake("one-period", "The horizon is ignored, as if it were one period.")
FROM_THE_START = Mistake(
    "from-the-start", "The forecast starts from the first value, not the last."
)
WHOLE_HORIZON = Mistake("whole-horizon", "The horizon is used where its square root belongs.")
LAST_CHANGE = Mistake("last-change", "The latest change is taken as the drift.")
MEAN_ONLY = Mistake("mean-only", "The standard error of the mean is used, not that of a new value.")
KNOWN_MEAN = Mistake("known-mean", "The error in estimating the mean is left out.")
AS_A_WALK = Mistake("as-a-walk", "White noise is forecast as if it were a random walk.")

_FORECAST = r"\hat y_{T+\ell}"
SYMBOLS = {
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
    known = {x: work.given(SYMBOLS[x], getattr(spec, x)) for x in spec.given_fields(*SYMBOLS)}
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
