"""Judging forecasts on a validation sample: ME, MPE, MSE, MAE and MAPE."""

from typing import Any, Literal, Self

from pydantic import model_validator
lazy import numpy as np

from ...formulas import Column, Formula, Quantity, Term, absolute, sqrt, symbol, total
from ...numbers import Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Num, Numbers
from ._series import Series, SeriesSpec, floats, is_shown, note_table, simulated, story

REVERSED = Mistake("reversed", "The error is taken the other way around.")
SIGNS_KEPT = Mistake("signs-kept", "The errors keep their signs, so they cancel.")
SIGNS_DROPPED = Mistake("signs-dropped", "The signs of the errors are dropped.")
ONE_FEWER = Mistake("one-fewer", "The sum is divided by one less than the number of forecasts.")
NOT_AVERAGED = Mistake("not-averaged", "The terms are added up but not averaged.")
OVER_FORECAST = Mistake(
    "over-forecast", "Each error is divided by the forecast, not by the actual."
)
RATIO_OF_SUMS = Mistake("ratio-of-sums", "The total error is divided by the total of the actuals.")
SQUARED_LAST = Mistake(
    "squared-last", "The errors' sizes are averaged first, and squared afterward."
)
ROOT = Mistake("root", "The mean squared error and its square root are mixed up.")
ROOT_OF_SQUARES = Mistake("root-of-squares", "The root mean squared error is given instead.")
OTHER_ORIGIN = Mistake(
    "other-origin", "One-step forecasts and forecasts from a fixed origin are mixed up."
)
NO_CONSTANT = Mistake("no-constant", "The drift, or intercept, is left out of the forecasts.")
OVER_VALUES = Mistake("over-values", "The drift divides by the number of values, not of changes.")

_MODEL = ("last", "history", "intercept", "slope", "origin")


class AccuracySpec(SeriesSpec):
    actual: Numbers | None = None
    """The values of the validation sample. Any two of actual, forecasts and errors will do."""
    forecasts: Numbers | None = None
    """The forecasts of them. Without these, a model makes them from last or history."""
    errors: Numbers | None = None
    """The forecast errors. On their own they give no percentage measures."""
    history: Series | None = None
    """The sample before the validation sample. Its mean change is a random walk's drift."""
    last: Num | None = None
    """Instead of history, the value just before the validation sample."""
    intercept: Num | None = None
    """With last: the drift of a random walk, or an AR(1) model's intercept; 0 by default."""
    slope: Num | None = None
    """With last: the slope of an AR(1) model. Without it, the model is a random walk."""
    origin: Literal["one-step", "fixed"] = "one-step"
    """Each forecast starts from the actual value before it (one-step), or all from last (fixed)."""
    error: Literal["actual-minus-forecast", "forecast-minus-actual"] = "actual-minus-forecast"
    """Which way around an error is taken."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        self.same_length("actual", "forecasts", "errors")
        if self.errors and self.actual:
            self.forbids("forecasts", because="with both actual and errors")
        if not self.errors:
            self.needs("actual", because="without errors")
            self.exactly_one("forecasts", "history", "last")
        if self.errors or self.forecasts:
            self.forbids(*_MODEL, because="with forecasts or errors")
        if self.history:
            self.forbids("intercept", "slope", because="with history, which fixes the drift")
        return self


def solve(work: Work, spec: AccuracySpec) -> None:
    actual, forecasts, errors = _columns(work, spec)
    n = work.given("n", len(errors))

    def measure(name: str, terms: Formula, mistakes: dict[Mistake, Term]) -> Quantity:
        spent = total(terms)
        usual = {ONE_FEWER: spent / (n - 1), NOT_AVERAGED: spent}
        return work.derive(name, name.upper(), spent / n, usual | mistakes)

    sizes = absolute(errors)
    work.step("me")
    me = measure("me", errors, {SIGNS_DROPPED: total(sizes) / n})
    work.step("mae")
    mae = measure(
        "mae", sizes, {SIGNS_KEPT: absolute(me), ROOT_OF_SQUARES: sqrt(total(errors**2) / n)}
    )
    work.step("mse")
    mse = measure("mse", errors**2, {SQUARED_LAST: mae**2, ROOT: sqrt(total(errors**2) / n)})
    work.aside("rmse")
    work.derive("rmse", "RMSE", sqrt(mse), {ROOT: mse})
    work.asks("me", "mse", "mae")
    _check_signs(work, errors, "mae", mae, "me", me)
    work.check("bias_and_spread", "mse", "rmse")
    center = work.derive(None, r"\bar e", total(errors) / n)
    work.agree(work.derive(None, "MSE", center**2 + total((errors - center) ** 2) / n), mse)
    if actual is None or forecasts is None:
        return
    work.asks(*work.default_ask, "mpe", "mape")
    work.step("shares", has_zero=not all(actual.values))
    if not all(actual.values):
        for name in ("mpe", "mape"):
            work.undefined(name, "an actual value is 0")
        return
    shares = work.derive_each(
        None, "p_t", 100 * errors / actual, {OVER_FORECAST: 100 * errors / forecasts}
    )
    note_table(work, actual, errors, shares)
    work.step("mpe")
    mpe = measure(
        "mpe",
        shares,
        {
            SIGNS_DROPPED: total(absolute(shares)) / n,
            RATIO_OF_SUMS: 100 * total(errors) / total(actual),
        },
    )
    work.step("mape")
    mape = measure(
        "mape",
        absolute(shares),
        {SIGNS_KEPT: absolute(mpe), RATIO_OF_SUMS: 100 * total(sizes) / total(actual)},
    )
    _check_signs(work, shares, "mape", mape, "mpe", mpe)


def _check_signs(
    work: Work, terms: Column, size_name: str, size: Quantity, name: str, signed: Quantity
) -> None:
    for own, value, is_size in ((size_name, size, True), (name, signed, False)):
        work.check("by_sign", own, is_size=is_size)
        above, below = (
            work.given(
                letter, sum((abs(x) for x in terms.values if x.compare(0) == sign), Number(0))
            )
            for letter, sign in (("P", 1), ("N", -1))
        )
        again = (above + below if is_size else above - below) / work.given("n", len(terms))
        work.agree(work.derive(None, value.symbol, again), value)


def _columns(work: Work, spec: AccuracySpec) -> tuple[Column | None, Column | None, Column]:
    actual, forecasts, errors = (
        work.column(notation, values) if values else None
        for notation, values in (
            ("y_t", spec.actual),
            (r"\hat y_t", spec.forecasts),
            ("e_t", spec.errors),
        )
    )
    is_usual = (spec.error == "actual-minus-forecast") != work.errs(REVERSED)
    if errors is None:
        assert actual is not None
        forecasts = forecasts or _forecasts(work, spec, actual)
        work.step("errors")
        errors = work.derive_each(
            "error", "e_t", actual - forecasts if is_usual else forecasts - actual
        )
    elif forecasts is not None:
        work.step("recover")
        actual = work.derive_each(
            "actual", "y_t", forecasts + errors if is_usual else forecasts - errors
        )
    elif actual is not None:
        work.aside("recover")
        forecasts = work.derive_each(
            "forecast", r"\hat y_t", actual - errors if is_usual else actual + errors
        )
    if actual is not None and forecasts is not None:
        note_table(work, actual, forecasts, errors)
    return actual, forecasts, errors


def _forecasts(work: Work, spec: AccuracySpec, actual: Column) -> Column:
    last = work.given("y_0", (spec.history or [spec.last or Number(0)])[-1])
    constant = work.given("b_0" if spec.slope is not None else r"\bar c", spec.intercept or 0)
    if spec.history:
        work.step("drift")
        rise, count = work.given(None, spec.history[-1]) - spec.history[0], len(spec.history)
        constant = work.derive("drift", r"\bar c", rise / (count - 1), {OVER_VALUES: rise / count})
    work.step("forecasts")
    is_fixed, cells = (spec.origin == "fixed") != work.errs(OTHER_ORIGIN), []
    for time in range(1, len(actual) + 1):
        before = last if time == 1 else cells[-1] if is_fixed else actual[time - 2]
        carried = before if spec.slope is None else work.given("b_1", spec.slope) * before
        formula = constant + carried if constant.value else carried
        cells.append(
            work.derive(
                f"forecast.{time}",
                symbol(r"\hat y_#", time),
                formula,
                {NO_CONSTANT: carried},
                show=is_shown(time, len(actual)),
            )
        )
    return Column(r"\hat y_t", cells)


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
    starts = [walk[4] + slope * step for step in range(3)] if origin == "fixed" else walk[4:7]
    errors = [y - start - slope for y, start in zip(walk[5:], starts, strict=True)]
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
