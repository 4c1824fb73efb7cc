"""The variables, mistakes and figures that several least squares kinds share."""

from collections.abc import Callable, Sequence

from ...document import Figure
from ...document.plot import STAR, Plot, padded
from ...errors import FieldError
from ...formulas import Column, Quantity, sqrt
from ...numbers import Number
from ...solving import Mistake, Work
from ...solving.work import Run
from ._least_squares_relations import Known, Variable, rule
from ._testing import conclude, fisher_f


def no_root(result: str) -> Mistake:
    """Each place has a mistake of its own, so that a wrong choice comes from one slip."""
    return Mistake("no-root", f"The square root is left out of {result}.")


def no_square(term: str, result: str) -> Mistake:
    return Mistake("no-square", f"In {result}, {term} is not squared.")


def upside_down(result: str) -> Mistake:
    return Mistake("upside-down", f"The ratio for {result} is upside down.")


S_FOR_VARIANCE = Mistake("no-square", "$s$ is used in place of $s^2$.")
VARIANCE_FOR_S = Mistake("no-root", "$s^2$ is used in place of $s$.")
R_NOT_SQUARED = Mistake("no-square", "The correlation is taken as $R^2$, without being squared.")
NO_MULTIPLIER = Mistake("no-multiplier", "The quantile is left out of the half-width.")
WIDTH_FOR_MARGIN = Mistake("width-for-margin", "The whole width is confused with half of it.")
NO_INTERCEPT = Mistake("no-intercept", "The intercept is left out of the fitted value.")
FITTED_MINUS_ACTUAL = Mistake("fitted-minus-actual", "The residual is taken the wrong way around.")
N_TIMES_VARIANCE = Mistake("n-times-variance", "A sample variance is scaled by $n$, not $n - 1$.")
DIVIDED_BY_N = Mistake(
    "df-is-n", "The sample size is used in place of the error degrees of freedom."
)
NO_INTERCEPT_DF = Mistake(
    "intercept-not-counted", "The intercept is not counted among the estimated coefficients."
)
SLOPES_NOT_COUNTED = Mistake(
    "df-is-n-minus-1", "The error is given $n - 1$ degrees of freedom, as for a plain sample."
)
OTHER_SHARE = Mistake("other-share", "The explained and the unexplained share are swapped.")
UNEXPLAINED_SHARE = Mistake(
    "unexplained-share", "The unexplained share, RSS/TSS, is taken as $R^2$."
)
NORMAL_FOR_T = Mistake("normal-for-t", "The normal distribution is used in place of $t$.")
SQUARED_AGAIN = Mistake("squared-again", "$R^2$ is squared once more.")
R_FOR_R_SQUARED = Mistake("r-for-r-squared", "$R^2$ is confused with its root.")

LEAST_LEVERAGE_RATIO = Number(49) / 50
"""No leverage is below 1/n. This allows for rounding in the ratio of the two."""

SAMPLE_SIZE = {"n": Variable("n", "the number of observations", 2, whole=True)}
PREDICTORS = {"predictors": Variable("p", "the number of predictors", 1, whole=True)}
ERROR_DF = {"error_df": Variable(r"\text{df}", "the error degrees of freedom", 1, whole=True)}
SUMS_OF_SQUARES = {
    "rss": Variable("RSS", "the residual sum of squares", 0),
    "tss": Variable("TSS", "the total sum of squares", 0),
    "regression_ss": Variable(r"\text{RegSS}", "the regression sum of squares", 0),
}
ERROR_SIZE = {
    "mse": Variable("s^2", "the mean squared error", 0),
    "residual_se": Variable("s", "the residual standard error", 0),
}
R_SQUARED = {"r_squared": Variable("R^2", "the coefficient of determination", 0, 1)}

ERROR_DF_RULE = rule(
    "error_df",
    lambda n, predictors: n - predictors - 1,
    {
        NO_INTERCEPT_DF: lambda n, predictors: n - predictors,
        SLOPES_NOT_COUNTED: lambda n: n - 1,
        DIVIDED_BY_N: lambda n: n,
    },
)
ROOT_RULES = [
    rule(
        "mse", lambda residual_se: residual_se**2, {S_FOR_VARIANCE: lambda residual_se: residual_se}
    ),
    rule("residual_se", lambda mse: sqrt(mse), {VARIANCE_FOR_S: lambda mse: mse}),
]
MSE_RULES = [
    rule("mse", lambda rss, error_df: rss / error_df),
    rule("rss", lambda error_df, mse: error_df * mse),
]
SPLIT_RULES = [
    rule(
        "rss",
        lambda tss, regression_ss: tss - regression_ss,
        {OTHER_SHARE: lambda regression_ss: regression_ss},
    ),
    rule("tss", lambda regression_ss, rss: regression_ss + rss),
    rule(
        "r_squared",
        lambda rss, tss: 1 - rss / tss,
        {
            UNEXPLAINED_SHARE: lambda rss, tss: rss / tss,
            R_FOR_R_SQUARED: lambda rss, tss: sqrt(1 - rss / tss),
            Mistake("over-explained", "RSS is divided by the regression sum, not by TSS."): (
                lambda rss, tss: 1 - rss / (tss - rss)
            ),
        },
    ),
    rule(
        "rss",
        lambda r_squared, tss: (1 - r_squared) * tss,
        {OTHER_SHARE: lambda r_squared, tss: r_squared * tss},
    ),
    rule(
        "tss",
        lambda rss, r_squared: rss / (1 - r_squared),
        {
            OTHER_SHARE: lambda rss, r_squared: rss / r_squared,
            SQUARED_AGAIN: (lambda rss, r_squared: rss / (1 - r_squared**2)),
            R_FOR_R_SQUARED: (lambda rss, r_squared: rss / (1 - sqrt(r_squared))),
        },
    ),
    rule("tss", lambda regression_ss, r_squared: regression_ss / r_squared),
    rule("regression_ss", lambda tss, rss: tss - rss),
]


def conclude_f_test(
    work: Work, known: Known, derive: Callable[[Work], Known], numerator_df: str
) -> None:
    """Finish the test. `derive` is how the solver got `known`.

    The question states the critical value, so a miscounted degree of freedom must not move it.
    """
    alpha, is_undefined = work.spec.alpha, "f" in work.values and "f" not in known
    if known.keys() >= {"f", numerator_df, "error_df"}:
        is_stated = alpha is not None and {"critical_value", "p_value"}.isdisjoint(
            work.spec.ask or ()
        )
        if is_stated and work.run.mistakes:
            known = derive(Work(work.spec, Run(values_only=True)))
        conclude(work, "f", fisher_f(known[numerator_df], known["error_df"]), alpha)
    elif alpha is not None and not is_undefined and not work.run.mistakes:
        raise FieldError(
            "alpha", "The test needs F and its degrees of freedom. Give more, or remove this."
        )


def scatter(
    x: Column,
    y: Column,
    titles: tuple[str, str],
    line: tuple[Quantity, Quantity] | None = None,
    marked: int | None = None,
) -> Figure:
    """Points, with the line of this intercept and slope, or else a dashed line at zero."""
    across = padded(x.values)
    intercept, slope = (float(part.value) for part in line) if line else (0, 0)
    ends = [(end, intercept + slope * end) for end in across]
    heights: Sequence[Number | float] = [*y.values, *(height for _, height in ends)]
    plot = Plot(across, padded(heights), 180, 100)
    plot.lines(ends, stroke="muted", dashed=line is None)
    points = list(zip(x.values, y.values, strict=True))
    if marked is not None:
        plot.points([points.pop(marked)], STAR, f"observation {marked + 1}")
    plot.points(points)
    plot.x_axis(titles[0])
    plot.y_axis(titles[1])
    fitted = ", with the least squares line" if line else ""
    return plot.figure(f"A plot of {titles[1]} against {titles[0]}{fitted}.")
