"""Judging forecasts on a validation sample: ME, MPE, MSE, MAE and MAPE."""

from ....formulas import Column, Formula, Quantity, Term, absolute, sqrt, symbol, total
from ....numbers import Number
from ....solving import Mistake, Work
from .._series import is_shown, note_table
from .spec import AccuracySpec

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
    mse = measure(
        "mse", errors**2, {SQUARED_LAST: (total(sizes) / n) ** 2, ROOT: sqrt(total(errors**2) / n)}
    )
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
    is_fixed = (spec.origin == "fixed") != work.errs(OTHER_ORIGIN)
    cells: list[Quantity] = []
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
