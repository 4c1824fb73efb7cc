"""What follows from an AR(1) model: its long run, its forecasts and a unit-root test."""

import functools

from ....errors import FieldError
from ....formulas import Quantity, absolute, sqrt, symbol, total
from ....numbers import Number
from ....solving import Mistake, Rule, Work, deduce
from .._intervals import forecast_interval
from .._series import (
    NO_ROOT,
    ONE_STEP_MORE,
    ONE_STEP_SHORT,
    alias,
    is_shown,
    series_figure,
    side_check,
    timed,
)
from .fit import MEAN_AS_INTERCEPT, PLUS_SLOPE, estimate, residual_variance
from .spec import Ar1Spec

NO_INTERCEPT = Mistake("no-intercept", "The intercept is left out.")
INTERCEPT_ONCE = Mistake("intercept-once", "The intercept is added only at the first step.")
LONG_RUN = Mistake("long-run", "The long-run value is used, which the forecast only approaches.")
SLOPE_SQUARED = Mistake("slope-squared", "The slope is squared, as it would be for a variance.")
SLOPE_NOT_SQUARED = Mistake("slope-not-squared", "The slope is not squared in the variance.")
MULTIPLIED = Mistake("multiplied", "The factor with the slope multiplies where it should divide.")
DIVIDED = Mistake("divided", "The factor with the slope divides where it should multiply.")
WRONG_POWER = Mistake("wrong-power", "The power of the slope is one less than the lag.")
FROM_ONE = Mistake("from-one", "The slope is subtracted from 1, which reverses the sign.")
NOISE_ONLY = Mistake("noise-only", "The variance of one period's noise is used on its own.")
AS_A_WALK = Mistake("as-a-walk", "The errors add up in full, as they do in a random walk.")
AGAINST_ZERO = Mistake("against-zero", "The slope is tested against 0, not against 1.")
SQUARED_ERROR = Mistake("squared-error", "The statistic divides by the variance of the slope.")
SQUARED_GAP = Mistake("squared-gap", "The divisor is $(1 - b_1)^2$, not $1 - b_1^2$.")
UNSCALED = Mistake("unscaled", "The difference is not divided by its standard error.")

_SYMBOLS = {
    "intercept": "b_0",
    "slope": "b_1",
    "long_run_mean": r"\mu",
    "error_variance": "s^2",
    "long_run_variance": r"\sigma_y^2",
    "last": "y_T",
    "slope_se": "SE(b_1)",
}
_COEFFICIENTS = [
    Rule(
        "intercept",
        "b_0",
        lambda long_run_mean, slope: long_run_mean * (1 - slope),
        {
            MEAN_AS_INTERCEPT: lambda long_run_mean: long_run_mean,
            DIVIDED: lambda long_run_mean, slope: long_run_mean / (1 - slope),
            PLUS_SLOPE: lambda long_run_mean, slope: long_run_mean * (1 + slope),
        },
        step="from_long_run_mean",
    ),
    Rule(
        "slope",
        "b_1",
        lambda intercept, long_run_mean: 1 - intercept / long_run_mean,
        {PLUS_SLOPE: lambda intercept, long_run_mean: intercept / long_run_mean - 1},
        step="from_long_run_mean",
    ),
]
_LONG_RUN = [
    Rule(
        "long_run_mean",
        r"\mu",
        lambda intercept, slope: intercept / (1 - slope),
        {
            MEAN_AS_INTERCEPT: lambda intercept: intercept,
            PLUS_SLOPE: lambda intercept, slope: intercept / (1 + slope),
            SLOPE_SQUARED: lambda intercept, slope: intercept / (1 - slope**2),
            MULTIPLIED: lambda intercept, slope: intercept * (1 - slope),
        },
    ),
    Rule(
        "long_run_variance",
        r"\sigma_y^2",
        lambda error_variance, slope: error_variance / (1 - slope**2),
        {
            NOISE_ONLY: lambda error_variance: error_variance,
            SLOPE_NOT_SQUARED: lambda error_variance, slope: error_variance / (1 - slope),
            SQUARED_GAP: lambda error_variance, slope: error_variance / (1 - slope) ** 2,
            MULTIPLIED: lambda error_variance, slope: error_variance * (1 - slope**2),
        },
    ),
    Rule(
        "error_variance",
        "s^2",
        lambda long_run_variance, slope: long_run_variance * (1 - slope**2),
        {
            SLOPE_NOT_SQUARED: lambda long_run_variance, slope: long_run_variance * (1 - slope),
            DIVIDED: lambda long_run_variance, slope: long_run_variance / (1 - slope**2),
        },
        step="from_long_run_variance",
    ),
]


def solve(work: Work, spec: Ar1Spec) -> None:
    known = {x: work.given(_SYMBOLS[x], getattr(spec, x)) for x in spec.given_fields(*_SYMBOLS)}
    if spec.series:
        estimate(work, spec, spec.series, known)
    if not spec.is_fitted:
        deduce(work, known, _COEFFICIENTS)
        if "slope" not in known:
            raise FieldError("slope", "A long-run mean of 0 does not fix the slope. Add it.")
    if "slope" not in known:
        work.asks("slope")
        return
    # A verdict prints every step before it, so both come as early as they can.
    is_stationary = _stationarity(work, spec, known["slope"])
    if spec.series:
        residual_variance(work, spec, spec.series, known)
    if "slope_se" in known:
        _unit_root(work, spec, known["slope"], known["slope_se"])
    if is_stationary:
        _long_run(work, spec, known)
    forecast = _forecasts(work, spec, known) if {"last", "intercept"} <= known.keys() else None
    if "error_variance" in known:
        forecast_interval(work, spec, forecast, _error(work, spec, known), "t", spec.degrees)
    usual = (
        ["slope", "intercept", "forecast"]
        if spec.is_fitted
        else ["unit_root", "forecast", "long_run_mean", "long_run_variance"]
    )
    work.asks(*[name for name in usual if name in work.values] or ["stationarity"])


def _stationarity(work: Work, spec: Ar1Spec, slope: Quantity) -> bool:
    work.aside("stationarity")
    size = work.derive(None, None, absolute(slope), show=False)
    work.note(size=size, is_stationary=size.value < 1)
    options = ("stationary", "not stationary")
    work.label("stationarity", options[size.value >= 1], options=options)
    if size.value >= 1:
        for name in spec.given_fields("long_run_mean", "long_run_variance"):
            raise FieldError(name, "The slope is 1 or more in size, so there is none. Remove it.")
        for name in ("long_run_mean", "long_run_variance", "model_autocorrelation"):
            work.undefined(name, "the process is not stationary")
        side_check(work, "no_decay", "stationarity")
        work.confirm(work.derive(None, None, slope**2).value >= 1)
    return size.value < 1


def _long_run(work: Work, spec: Ar1Spec, known: dict[str, Quantity]) -> None:
    slope = known["slope"]
    deduce(
        work,
        known,
        [x for x in _LONG_RUN if x.name not in known or getattr(spec, x.name) is not None],
    )
    work.aside("model_autocorrelation")
    lag = work.given("k", spec.horizon)
    rho = work.derive(
        "model_autocorrelation",
        r"\rho_k",
        slope**lag,
        {WRONG_POWER: slope ** (lag - 1), SLOPE_SQUARED: slope ** (2 * lag)},
    )
    side_check(work, "decay", "model_autocorrelation", "stationarity")
    work.confirm(
        work.derive(None, None, slope * rho).value == slope.value ** (spec.horizon + 1)
        and abs(rho.value) < 1
    )
    if "long_run_mean" in known:
        work.check(
            "fixed_point",
            "long_run_mean",
            *[x for x in ("intercept", "slope") if not spec.is_fitted],
        )
        mean = known["long_run_mean"]
        work.agree(work.derive(None, None, known["intercept"] + slope * mean), mean)
    if "long_run_variance" in known:
        work.check("steady_variance", "long_run_variance", *["error_variance"] * (not spec.series))
        variance = known["long_run_variance"]
        work.agree(work.derive(None, None, slope**2 * variance + known["error_variance"]), variance)


def _forecasts(work: Work, spec: Ar1Spec, known: dict[str, Quantity]) -> Quantity:
    intercept, slope, path = known["intercept"], known["slope"], [known["last"]]
    work.step("forecasts")
    for step in range(1, spec.horizon + 1):
        bare = slope * path[-1]
        mistakes = {NO_INTERCEPT: bare} | ({INTERCEPT_ONCE: bare} if step > 1 else {})
        if step == spec.horizon:
            mistakes |= {
                ONE_STEP_SHORT: path[-1],
                ONE_STEP_MORE: intercept + slope * (intercept + bare),
            }
            if abs(slope.value) < 1:
                mistakes[LONG_RUN] = intercept / (1 - slope)
        notation = symbol(r"\hat y_{T+#}", step)
        path.append(
            work.derive(
                f"forecast.{step}",
                notation,
                intercept + bare,
                mistakes,
                show=is_shown(step, spec.horizon),
            )
        )
    forecast = alias(work, "forecast", path[-1])
    if spec.series:
        curves = {
            "observed": timed(spec.series),
            "forecast": timed((x.value for x in path), len(spec.series)),
        }
        work.note(picture=functools.partial(series_figure, curves, "The series and its forecasts."))
    work.check(
        "closed_form",
        *(f"forecast.{step}" for step in range(1, len(path))),
        "forecast",
        is_walk=slope.value == 1,
    )
    horizon = work.given(r"\ell", spec.horizon)
    if slope.value == 1:
        work.agree(work.derive(None, None, path[0] + horizon * intercept), forecast)
    else:
        rest = work.derive(None, "c" if abs(slope.value) >= 1 else r"\mu", intercept / (1 - slope))
        work.agree(work.derive(None, None, rest + slope**horizon * (path[0] - rest)), forecast)
    return forecast


def _error(work: Work, spec: Ar1Spec, known: dict[str, Quantity]) -> Quantity:
    slope, variance = known["slope"], known["error_variance"]
    work.step("standard_error")
    power = 1 if work.errs(SLOPE_NOT_SQUARED) else 2
    terms = spec.horizon + work.errs(ONE_STEP_MORE)
    closed = (
        (1 - slope ** (power * terms)) / (1 - slope**power)
        if abs(slope.value) != 1
        else work.given(None, terms)
    )
    spelled = total([1, *(slope ** (power * step) for step in range(1, terms))])
    is_spelled = terms <= 5
    grown = variance * (spelled if is_spelled else closed) if terms > 1 else variance
    mistakes = {NOISE_ONLY: variance, AS_A_WALK: variance * spec.horizon}
    if abs(slope.value) < 1:
        mistakes[LONG_RUN] = variance / (1 - slope**2)
    spread = work.derive("forecast_variance", "V", grown, mistakes)
    error = work.derive("standard_error", "SE", sqrt(spread), {NO_ROOT: spread})
    work.check("variance_recursion", "standard_error", "forecast_variance", "width", "margin")
    before = Number(0)
    for _ in range(spec.horizon - 1):
        before = before * slope.value**2 + variance.value
    work.agree(
        work.derive(None, "V", slope**2 * work.given(r"V_{\text{prev}}", before) + variance), spread
    )
    return error


def _unit_root(work: Work, spec: Ar1Spec, slope: Quantity, error: Quantity) -> None:
    work.aside("dickey_fuller")
    if not error.value:
        for name in ("unit_root_statistic", "unit_root"):
            work.undefined(name, "the model fits the series exactly")
        return
    statistic = work.derive(
        "unit_root_statistic",
        r"\tau",
        (slope - 1) / error,
        {
            AGAINST_ZERO: slope / error,
            FROM_ONE: (1 - slope) / error,
            SQUARED_ERROR: (slope - 1) / error**2,
            UNSCALED: slope - 1,
        },
    )
    if spec.critical_value is not None:
        work.aside("unit_root", rejects=statistic.value < spec.critical_value)
        work.derive(None, None, statistic, show=False)
        options = ("reject the unit root", "do not reject the unit root")
        work.label(
            "unit_root",
            options[statistic.value >= spec.critical_value],
            evidence="unit_root_statistic",
            options=options,
        )
    side_check(work, "back_to_slope", "unit_root_statistic", "unit_root", "slope_se")
    work.agree(work.derive(None, None, 1 + statistic * error), slope)
