"""Fitting an AR(1) model to a series."""

from ....formulas import Quantity, average, sqrt, total
from ....numbers import Number
from ....solving import Mistake, Work
from .. import _correlation as sample
from .._series import lagged, note_table
from .spec import Ar1Spec

OTHER_ESTIMATOR = Mistake(
    "other-estimator", "The lag-1 autocorrelation is used, not least squares."
)
REVERSED = Mistake("reversed", "The previous value is regressed on the current one.")
ONE_MEAN = Mistake("one-mean", "The overall mean is used for both the current and previous values.")
MEAN_AS_INTERCEPT = Mistake("mean-as-intercept", "The mean and the intercept are mixed up.")
PLUS_SLOPE = Mistake("plus-slope", "The slope's sign is reversed.")
RAW_RESIDUALS = Mistake("raw-residuals", "The residuals are not centered on their mean.")
OVER_RESIDUALS = Mistake("over-residuals", "The divisor is $T - 1$, not $T - 3$.")
ONE_PARAMETER = Mistake("one-parameter", "The divisor is $T - 2$, not $T - 3$.")
NOT_DIVIDED = Mistake("not-divided", "The sum of squares is not divided by anything.")
SAME_TIME = Mistake("same-time", "Each fitted value uses the current value, not the previous one.")


def estimate(work: Work, spec: Ar1Spec, values: list[Number], known: dict[str, Quantity]) -> None:
    """Add what the series gives to `known`. A series that never changes gives no slope."""
    data, r = sample.center(work, values), None
    for lag in range(min(sample.largest_lag(spec, 24), len(values) - 1), 0, -1):
        products = sample.cross_products(work, data, lag)
        r = sample.correlation(work, data, products, lag)
        sample.check_products(
            work,
            data,
            products,
            lag,
            f"autocorrelation.{lag}",
            *["slope"] * (lag == 1 and spec.is_fitted and spec.estimator == "autocorrelation"),
        )
    if not spec.is_fitted or spec.estimator == "least-squares":
        # The model does not rest on these steps, so they are printed only if asked for.
        for step in work.steps:
            step.optional = True
    known["last"] = work.given("y_T", values[-1])
    if not spec.is_fitted:
        return
    if spec.estimator == "least-squares":
        _least_squares(work, data, r, known)
    elif r is not None:
        work.step("slope_from_correlation")
        slope = known["slope"] = work.derive("slope", "b_1", r)
        work.step("intercept_from_mean")
        known["intercept"] = work.derive(
            "intercept",
            "b_0",
            data.mean * (1 - slope),
            {MEAN_AS_INTERCEPT: data.mean, PLUS_SLOPE: data.mean * (1 + slope)},
        )
        work.check("through_means", "intercept", middle=data.mean)
        work.agree(work.derive(None, None, known["intercept"] + slope * data.mean), data.mean)
    if "slope" not in known:
        work.step("no_fit")
        estimated = ["error_variance"] * (spec.error_variance is None)
        for name in ("slope", "intercept", "forecast", "stationarity", *estimated):
            work.undefined(name, "the values that serve as predictors never change")


def _least_squares(
    work: Work, data: sample.Centered, r: Quantity | None, known: dict[str, Quantity]
) -> None:
    later, earlier = lagged(data.series, 1, "y_{t-1}")
    if len(set(earlier.values)) == 1:
        return
    work.step("least_squares")
    before = work.derive(None, r"\bar y_{\text{prev}}", average(earlier), {ONE_MEAN: data.mean})
    after = work.derive(None, r"\bar y_{\text{curr}}", average(later), {ONE_MEAN: data.mean})
    products = work.derive(None, "S_{xy}", total((earlier - before) * (later - after)))
    squares = work.derive(
        None, "S_{xx}", total((earlier - before) ** 2), {REVERSED: total((later - after) ** 2)}
    )
    slope = known["slope"] = work.derive(
        "slope", "b_1", products / squares, {OTHER_ESTIMATOR: r} if r else {}
    )
    work.step("intercept_from_means")
    intercept = known["intercept"] = work.derive(
        "intercept",
        "b_0",
        after - slope * before,
        {MEAN_AS_INTERCEPT: after, PLUS_SLOPE: after + slope * before},
    )
    known["predictor_squares"] = squares
    if not work.run.values_only:
        work.check("normal_equation", "slope", "intercept")
        work.agree(
            work.derive(None, None, total(earlier * (later - intercept - slope * earlier))), 0
        )


def residual_variance(
    work: Work, spec: Ar1Spec, values: list[Number], known: dict[str, Quantity]
) -> None:
    series, count = work.column("y_t", values), work.given("T", len(values))
    later, earlier = lagged(series, 1, "y_{t-1}")
    intercept, slope = known["intercept"], known["slope"]
    work.step("residuals")
    errors = work.derive_each(
        "residual",
        "e_t",
        later - (intercept + slope * earlier),
        {SAME_TIME: later - (intercept + slope * later)},
    )
    note_table(work, series, errors)
    if spec.error_variance is not None or spec.long_run_variance is not None:
        return
    work.step("error_variance")
    if not spec.degrees:
        work.undefined("error_variance", "the divisor T − 3 needs four observations or more")
        return
    mean = work.derive("mean_residual", r"\bar e", average(errors))
    squares = total(
        (errors - mean) ** 2 if mean.value and not work.errs(RAW_RESIDUALS) else errors**2
    )
    variance = known["error_variance"] = work.derive(
        "error_variance",
        "s^2",
        squares / (count - 3),
        {
            OVER_RESIDUALS: squares / (count - 1),
            ONE_PARAMETER: squares / (count - 2),
            NOT_DIVIDED: squares,
        },
    )
    if not work.run.values_only:
        work.check("raw_squares", "error_variance")
        work.agree(
            work.derive(None, None, (total(errors**2) - (count - 1) * mean**2) / (count - 3)),
            variance,
        )
    if "predictor_squares" in known:
        work.aside("slope_se")
        known["slope_se"] = work.derive(
            "slope_se", "SE(b_1)", sqrt(variance / known["predictor_squares"])
        )
