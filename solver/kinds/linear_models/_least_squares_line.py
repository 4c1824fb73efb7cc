"""The least squares line of y on one predictor, from data or from any summary that fixes it."""

import functools
from typing import Any, ClassVar, Self

from pydantic import model_validator

from ...errors import FieldError
from ...formulas import Column, Quantity, sqrt, total
from ...solving import Mistake, Work
from ...specs import NonNegative, Num, Numbers, Positive, PositiveCount, Probability, Spec
from . import _least_squares as shared
from ._least_squares import NO_ROOT, NO_SQUARE, UPSIDE_DOWN
from ._least_squares_floats import Floats, array, regress
from ._least_squares_relations import Identity, Known, Variable, rule

NOT_CENTERED = Mistake("not-centered", "Raw sums are used, with no correction for the means.")
REVERSED = Mistake("x-on-y", "The slope of $x$ on $y$ is found, not that of $y$ on $x$.")
CORRELATION_AS_SLOPE = Mistake("correlation-as-slope", "The correlation is taken as the slope.")
ADDED = Mistake("added", r"The term $b_1 \bar x$ is added to $\bar y$, not subtracted.")
SWAPPED_MEANS = Mistake("swapped-means", "The two means are swapped in the intercept.")
N_TIMES_VARIANCE = Mistake("n-times-variance", "A sample variance is scaled by $n$, not $n - 1$.")
VARIANCE_FOR_SXX = Mistake(
    "variance-for-sxx", "The sample variance of $x$ is used in place of $S_{xx}$."
)
SXX_UNDER_NO_ROOT = Mistake("sxx-without-root", "$s$ is divided by $S_{xx}$, not by its root.")
NO_INTERCEPT = Mistake("no-intercept", "The intercept is left out of the fitted value.")
FITTED_MINUS_ACTUAL = Mistake("fitted-minus-actual", "The residual is taken the wrong way around.")
FROM_THE_MEAN = Mistake("from-the-mean", r"The deviation from $\bar y$ is taken as the residual.")

VARIABLES = {
    **shared.SAMPLE_SIZE,
    "sum_x": Variable(r"\sum x_i", "the sum of $x$"),
    "sum_y": Variable(r"\sum y_i", "the sum of $y$"),
    "sum_xx": Variable(r"\sum x_i^2", "the sum of $x^2$", 0),
    "sum_yy": Variable(r"\sum y_i^2", "the sum of $y^2$", 0),
    "sum_xy": Variable(r"\sum x_i y_i", "the sum of $x y$"),
    "intercept": Variable("b_0", "the estimated intercept"),
    "slope": Variable("b_1", "the estimated slope"),
    "x_mean": Variable(r"\bar x", "the sample mean of $x$"),
    "y_mean": Variable(r"\bar y", "the sample mean of $y$"),
    "x_sd": Variable("s_x", "the sample standard deviation of $x$", 0),
    "y_sd": Variable("s_y", "the sample standard deviation of $y$", 0),
    "sxx": Variable("S_{xx}", "the sum of squared deviations of $x$", 0),
    "sxy": Variable("S_{xy}", "the sum of products of the deviations of $x$ and $y$"),
    **shared.SUMS_OF_SQUARES,
    "correlation": Variable("r", "the sample correlation of $x$ and $y$", -1, 1),
    **shared.ERROR_SIZE,
    **shared.R_SQUARED,
    "slope_se": Variable("SE(b_1)", "the standard error of the slope", 0),
    "x0": Variable("x_0", "the value of $x$ of interest"),
    "prediction": Variable(r"\hat y", "the predicted response"),
}

RULES = [
    rule("x_mean", lambda sum_x, n: sum_x / n, step="means"),
    rule("y_mean", lambda sum_y, n: sum_y / n, step="means"),
    rule(
        "slope",
        lambda correlation, y_sd, x_sd: correlation * (y_sd / x_sd),
        {
            REVERSED: lambda correlation, y_sd, x_sd: correlation * x_sd / y_sd,
            CORRELATION_AS_SLOPE: lambda correlation: correlation,
            Mistake("no-correlation", "The slope $s_y/s_x$ is not scaled by $r$."): (
                lambda y_sd, x_sd: y_sd / x_sd
            ),
        },
    ),
    rule(
        "sxx",
        lambda sum_xx, n, x_mean: sum_xx - n * x_mean**2,
        {NOT_CENTERED: lambda sum_xx: sum_xx},
        "centered",
    ),
    rule(
        "sxy",
        lambda sum_xy, n, x_mean, y_mean: sum_xy - n * x_mean * y_mean,
        {NOT_CENTERED: lambda sum_xy: sum_xy},
        "centered",
    ),
    rule(
        "tss",
        lambda sum_yy, n, y_mean: sum_yy - n * y_mean**2,
        {NOT_CENTERED: lambda sum_yy: sum_yy},
    ),
    rule(
        "sxx",
        lambda n, x_sd: (n - 1) * x_sd**2,
        {N_TIMES_VARIANCE: lambda n, x_sd: n * x_sd**2, VARIANCE_FOR_SXX: lambda x_sd: x_sd**2},
    ),
    rule("tss", lambda n, y_sd: (n - 1) * y_sd**2, {N_TIMES_VARIANCE: lambda n, y_sd: n * y_sd**2}),
    rule(
        "slope",
        lambda sxy, sxx: sxy / sxx,
        {
            UPSIDE_DOWN: lambda sxy, sxx: sxx / sxy,
            REVERSED: lambda sxy, tss: sxy / tss,
            CORRELATION_AS_SLOPE: lambda sxy, sxx, tss: sxy / sqrt(sxx * tss),
        },
    ),
    rule(
        "intercept",
        lambda y_mean, slope, x_mean: y_mean - slope * x_mean,
        {
            ADDED: lambda y_mean, slope, x_mean: y_mean + slope * x_mean,
            SWAPPED_MEANS: lambda y_mean, slope, x_mean: x_mean - slope * y_mean,
        },
    ),
    rule("slope", lambda y_mean, intercept, x_mean: (y_mean - intercept) / x_mean),
    rule("y_mean", lambda intercept, slope, x_mean: intercept + slope * x_mean, step="center"),
    rule("x_mean", lambda y_mean, intercept, slope: (y_mean - intercept) / slope, step="center"),
    rule(
        "prediction",
        lambda intercept, slope, x0: intercept + slope * x0,
        {NO_INTERCEPT: lambda slope, x0: slope * x0},
    ),
    rule("x0", lambda prediction, intercept, slope: (prediction - intercept) / slope),
    rule(
        "correlation",
        lambda slope, x_sd, y_sd: slope * (x_sd / y_sd),
        {UPSIDE_DOWN: lambda slope, x_sd, y_sd: slope * y_sd / x_sd},
    ),
    rule(
        "r_squared",
        lambda correlation: correlation**2,
        {NO_SQUARE: lambda correlation: correlation},
    ),
    *shared.SPLIT_RULES,
    rule(
        "regression_ss",
        lambda slope, sxx: slope**2 * sxx,
        {NO_SQUARE: lambda slope, sxx: slope * sxx},
    ),
    rule(
        "mse",
        lambda rss, n: rss / (n - 2),
        {
            shared.SLOPES_NOT_COUNTED: lambda rss, n: rss / (n - 1),
            shared.DIVIDED_BY_N: lambda rss, n: rss / n,
            Mistake("rss-not-averaged", "RSS is not divided by its degrees of freedom."): (
                lambda rss: rss
            ),
        },
    ),
    *shared.ROOT_RULES,
    rule("rss", lambda n, mse: (n - 2) * mse, {shared.DIVIDED_BY_N: lambda n, mse: n * mse}),
    rule(
        "slope_se",
        lambda residual_se, sxx: residual_se / sqrt(sxx),
        {SXX_UNDER_NO_ROOT: lambda residual_se, sxx: residual_se / sxx},
    ),
    rule(
        "residual_se",
        lambda slope_se, sxx: slope_se * sqrt(sxx),
        {NO_ROOT: lambda slope_se, sxx: slope_se * sxx},
    ),
    rule("sxx", lambda mse, slope_se: mse / slope_se**2),
    rule("sxy", lambda slope, sxx: slope * sxx),
    rule("sxx", lambda sxy, slope: sxy / slope),
    rule("sxx", lambda regression_ss, slope: regression_ss / slope**2),
    rule("correlation", lambda sxy, sxx, tss: sxy / sqrt(sxx * tss)),
    rule("sxy", lambda correlation, sxx, tss: correlation * sqrt(sxx * tss)),
]

IDENTITIES = [
    Identity(
        "through_the_means",
        "prediction",
        lambda y_mean, slope, x0, x_mean: y_mean + slope * (x0 - x_mean),
        ("intercept", "residual"),
    ),
    Identity(
        "normal_equation",
        "sum_xy",
        lambda intercept, sum_x, slope, sum_xx: intercept * sum_x + slope * sum_xx,
        ("slope", "intercept"),
    ),
]


class LineSpec(Spec):
    x: Numbers | None = None
    """The predictor's values. Without data, give any summaries that fix what is asked."""
    y: Numbers | None = None
    """The responses."""
    n: PositiveCount | None = None
    """The number of observations."""
    sum_x: Num | None = None
    """The sum of x."""
    sum_y: Num | None = None
    """The sum of y."""
    sum_xx: Positive | None = None
    """The sum of x²."""
    sum_yy: NonNegative | None = None
    """The sum of y²."""
    sum_xy: Num | None = None
    """The sum of xy."""
    x_mean: Num | None = None
    """The sample mean of x."""
    y_mean: Num | None = None
    """The sample mean of y."""
    x_sd: Positive | None = None
    """The sample standard deviation of x, with divisor n − 1."""
    y_sd: NonNegative | None = None
    """The sample standard deviation of y, with divisor n − 1."""
    sxx: Positive | None = None
    """The sum of squared deviations of x from its mean."""
    sxy: Num | None = None
    """The sum of products of the deviations of x and y."""
    tss: NonNegative | None = None
    """The total sum of squares, which is the sum of squared deviations of y."""
    rss: NonNegative | None = None
    """The residual (error) sum of squares."""
    regression_ss: NonNegative | None = None
    """The regression sum of squares."""
    correlation: Num | None = None
    """The sample correlation of x and y."""
    r_squared: Probability | None = None
    """The coefficient of determination."""
    intercept: Num | None = None
    """The estimated intercept."""
    slope: Num | None = None
    """The estimated slope."""
    mse: NonNegative | None = None
    """The mean squared error, s²."""
    residual_se: NonNegative | None = None
    """The residual standard error, s."""
    slope_se: Positive | None = None
    """The standard error of the slope."""
    x0: Num | None = None
    """The value of x at which to predict."""
    prediction: Num | None = None
    """The fitted value at x0."""

    steady_fields: ClassVar[tuple[str, ...]] = ("n",)

    @model_validator(mode="after")
    def _has_whole_data(self) -> Self:
        if self.x or self.y:
            self.needs("x", "y", because="to fit a line to data")
            self.same_length("x", "y")
            summaries = (name for name in VARIABLES if name not in ("x0", "prediction"))
            self.forbids(*summaries, because="with x and y")
        return self


def summarize(work: Work, x: Column, y: Column | None) -> Known:
    """The means and the sums of deviations of some data."""
    if len(set(x.values)) == 1:
        raise FieldError("x", "A line needs two different values of x. Add one.")
    n = work.given("n", len(x), "n")
    work.aside("means")
    known = {"n": n, "x_mean": work.derive("x_mean", r"\bar x", total(x) / n)}
    if y:
        known["y_mean"] = work.derive("y_mean", r"\bar y", total(y) / n)
    work.aside("deviations")
    across = work.derive_each(None, r"x_i - \bar x", x - known["x_mean"], show=0)
    terms = {"sxx": (r"(x_i - \bar x)^2", across**2)}
    table = [across]
    if y:
        up = work.derive_each(None, r"y_i - \bar y", y - known["y_mean"], show=0)
        table.append(up)
        terms["sxy"] = (r"(x_i - \bar x)(y_i - \bar y)", across * up)
        terms["tss"] = (r"(y_i - \bar y)^2", up**2)
    for name, (symbol, formula) in terms.items():
        table.append(work.derive_each(None, symbol, formula, show=0))
        raw = {"sxx": x * x} | ({"sxy": x * y, "tss": y * y} if y else {})
        wrong = total(raw[name]) if work.errs(NOT_CENTERED) else None
        known[name] = work.derive(name, VARIABLES[name].symbol, wrong or total(table[-1]))
    work.note(table=table)
    return known


def from_data(work: Work, spec: LineSpec) -> tuple[Known, Column | None, Column | None]:
    if not spec.x or not spec.y:
        return {}, None, None
    x, y = work.column("x_i", spec.x), work.column("y_i", spec.y)
    return summarize(work, x, y), x, y


def note_picture(work: Work, x: Column, y: Column, line: tuple[Quantity, Quantity]) -> None:
    work.facts["line_picture"] = functools.partial(shared.scatter, x, y, ("x", "y"), line)


def refuse_constant_x(work: Work, known: Known) -> None:
    if work.run.is_faithful and "sxx" in known and not known["sxx"].value:
        raise FieldError((), "These givens make every x the same, so no line fits. Check them.")


POSITIVE_PARAMETERS = ("n", "sxx", "rss")
SIGNED_PARAMETERS = ("x_mean", "intercept", "slope", "x0")


def data_targets(spec: LineSpec) -> dict[str, float]:
    """The parameters of `line_model` for data, by numpy's least squares."""
    if not spec.x or not spec.y:
        return {}
    x = array(spec.x)
    (intercept, slope), residuals = regress(array(spec.y), x)
    found = (len(x), x.var() * len(x), residuals @ residuals, x.mean(), intercept, slope)
    return dict(zip((*POSITIVE_PARAMETERS, *SIGNED_PARAMETERS), found, strict=False))


def line_model(parameters: Floats) -> Floats:
    """Every summary of a data set, by the normal equations and the inverse of X′X."""
    n, sxx, rss, x_mean, b0, b1, x0 = (
        parameters[name] for name in (*POSITIVE_PARAMETERS, *SIGNED_PARAMETERS)
    )
    sum_x, sum_xx = n * x_mean, n * x_mean**2 + sxx
    sum_y, sum_xy = n * b0 + sum_x * b1, sum_x * b0 + sum_xx * b1
    explained, mse = b1 * b1 * sxx, rss / (n - 2)

    def form(first: Any, second: Any) -> Any:
        return (first**2 * sum_xx - 2 * first * second * sum_x + second**2 * n) / (n * sxx)

    return {
        "sum_x": sum_x,
        "sum_y": sum_y,
        "sum_xx": sum_xx,
        "sum_xy": sum_xy,
        "sum_yy": rss + b0 * sum_y + b1 * sum_xy,
        "y_mean": sum_y / n,
        "x_sd": (sxx / (n - 1)) ** 0.5,
        "y_sd": ((rss + explained) / (n - 1)) ** 0.5,
        "sxy": b1 * sxx,
        "tss": rss + explained,
        "regression_ss": explained,
        "r_squared": explained / (rss + explained),
        "correlation": b1 * (sxx / (rss + explained)) ** 0.5,
        "mse": mse,
        "residual_se": mse**0.5,
        "slope_se": (mse * form(0, 1)) ** 0.5,
        "intercept_se": (mse * form(1, 0)) ** 0.5,
        "leverage": form(1, x0),
        "prediction": sum_y / n + b1 * (x0 - x_mean),
    }
