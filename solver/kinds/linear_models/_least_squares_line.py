"""The least squares line of y on one predictor, from data or from any summary that fixes it."""

from typing import ClassVar, Self

from pydantic import model_validator

from ...errors import FieldError
from ...formulas import Column, function, sqrt, total
from ...numbers import ZERO, Number
from ...solving import Mistake, Work
from ...specs import NonNegative, Num, Numbers, Positive, PositiveCount, Probability, Spec
from . import _least_squares as shared
from ._least_squares import N_TIMES_VARIANCE, NO_INTERCEPT, no_root, no_square, upside_down
from ._least_squares_matrices import dot
from ._least_squares_relations import Identity, Known, Variable, rule

NOT_CENTERED = Mistake("not-centered", "Raw sums are used, with no correction for the means.")
REVERSED = Mistake("x-on-y", "The slope of $x$ on $y$ is found, not that of $y$ on $x$.")
CORRELATION_AS_SLOPE = Mistake("correlation-as-slope", "The correlation is taken as the slope.")
ADDED = Mistake("added", r"The term $b_1 \bar x$ is added to $\bar y$, not subtracted.")
SWAPPED_MEANS = Mistake("swapped-means", "The two means are swapped in the intercept.")
VARIANCE_FOR_SXX = Mistake(
    "variance-for-sxx", "The sample variance of $x$ is used in place of $S_{xx}$."
)
SXX_UNDER_NO_ROOT = Mistake("sxx-without-root", "$s$ is divided by $S_{xx}$, not by its root.")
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
            upside_down("the slope"): lambda sxy, sxx: sxx / sxy,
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
        {upside_down("the correlation"): lambda slope, x_sd, y_sd: slope * y_sd / x_sd},
    ),
    rule(
        "r_squared",
        lambda correlation: correlation**2,
        {shared.R_NOT_SQUARED: lambda correlation: correlation},
    ),
    *shared.SPLIT_RULES,
    rule(
        "regression_ss",
        lambda slope, sxx: slope**2 * sxx,
        {no_square("the slope", "the regression sum of squares"): lambda slope, sxx: slope * sxx},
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
        {no_root("the formula that links $s$ to $S_{xx}$"): lambda slope_se, sxx: slope_se * sxx},
    ),
    rule("sxx", lambda mse, slope_se: mse / slope_se**2),
    rule("sxy", lambda slope, sxx: slope * sxx),
    rule("sxx", lambda sxy, slope: sxy / slope),
    rule("sxx", lambda regression_ss, slope: regression_ss / slope**2),
    rule("correlation", lambda sxy, sxx, tss: sxy / sqrt(sxx * tss)),
    rule("sxy", lambda correlation, sxx, tss: correlation * sqrt(sxx * tss)),
]

sign = function(r"\text{sign}(#)", lambda value: Number(value.compare(ZERO)))

REVERSALS = [
    rule("sum_x", lambda n, x_mean: n * x_mean),
    rule("sum_y", lambda n, y_mean: n * y_mean),
    rule("y_sd", lambda tss, n: sqrt(tss / (n - 1))),
    rule("correlation", lambda correlation, r_squared: sign(correlation) * sqrt(r_squared)),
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
    if y and work.run.values_only and not work.run.places:
        return known | _sums_without_a_table(work, known, x, y)
    across = work.derive_each(None, r"x_i - \bar x", x - known["x_mean"], show=0)
    terms = {"sxx": (r"(x_i - \bar x)^2", across**2, x * x)}
    table = [across]
    if y:
        up = work.derive_each(None, r"y_i - \bar y", y - known["y_mean"], show=0)
        table.append(up)
        terms["sxy"] = (r"(x_i - \bar x)(y_i - \bar y)", across * up, x * y)
    is_raw = work.errs(NOT_CENTERED)
    for name, (symbol, formula, raw) in terms.items():
        table.append(work.derive_each(None, symbol, formula, show=0))
        known[name] = work.derive(name, VARIABLES[name].symbol, total(raw if is_raw else table[-1]))
    work.note(table=table)
    if y:
        work.aside("tss", route=("deviations",))
        known["tss"] = work.derive("tss", "TSS", total((y if is_raw else up) ** 2))
    return known


def _sums_without_a_table(work: Work, known: Known, x: Column, y: Column) -> Known:
    """The data are summed again for each named mistake, and a formula for every cell is slow."""
    is_raw = work.errs(NOT_CENTERED)
    across, up = (
        [value - (0 if is_raw else known[mean].value) for value in column.values]
        for column, mean in ((x, "x_mean"), (y, "y_mean"))
    )
    pairs = {"sxx": (across, across), "sxy": (across, up), "tss": (up, up)}
    return {name: work.derive(name, None, dot(*pair)) for name, pair in pairs.items()}


def from_data(work: Work, spec: LineSpec) -> tuple[Known, Column | None, Column | None]:
    if not spec.x or not spec.y:
        return {}, None, None
    x, y = work.column("x_i", spec.x), work.column("y_i", spec.y)
    return summarize(work, x, y), x, y


def refuse_impossible(work: Work, known: Known) -> None:
    if not work.run.is_faithful:
        return
    value = {name: quantity.value for name, quantity in known.items()}
    if value.get("sxx") == 0:
        raise FieldError((), "These givens make every x the same, so no line fits. Check them.")
    if value.get("n") == 2 and value.get("rss"):
        raise FieldError("n", "A line fits two points exactly, so RSS would be 0. Check this.")
    if len({value[x].compare(ZERO) for x in ("slope", "correlation", "sxy") if x in value}) > 1:
        raise FieldError((), "The slope and the correlation must have one sign. Check them.")
