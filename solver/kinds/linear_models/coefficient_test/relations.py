"""The formulas that link an estimate, its standard error and its statistic, and their mistakes."""

from ....formulas import sqrt
from ....solving import Mistake
from .. import _least_squares as shared
from .._least_squares import NO_MULTIPLIER, WIDTH_FOR_MARGIN
from .._least_squares_relations import Identity, Relations, Variable, rule

AGAINST_ZERO = Mistake("against-zero", "The estimate is tested against 0, not the stated value.")
WRONG_WAY = Mistake("wrong-way", "The estimate is subtracted from the hypothesized value.")
VARIANCE_FOR_ERROR = Mistake("variance-for-error", "The variance is used as the standard error.")
ERROR_OVER_ROOT_N = Mistake(
    "error-over-root-n", r"The standard error is divided by $\sqrt n$, which it already allows for."
)
SIGN_KEPT = Mistake("sign-kept", "Large negative $t$ statistics are not counted as significant.")
INTERCEPT_COUNTED = Mistake("intercept-counted", "The intercept is counted as a predictor.")
KEPT_COUNTED = Mistake("others-counted", "The predictors that are not significant are counted.")

RELATIONS = Relations(
    {
        "hypothesized": Variable(r"\beta^*", "the hypothesized value"),
        "estimate": Variable("b", "the estimated coefficient"),
        "standard_error": Variable("SE", "the standard error of the estimated coefficient", 0),
        "variance": Variable(r"\text{Var}(b)", "the estimated variance of the estimate", 0),
        "lower": Variable("L", "the lower end of the confidence interval"),
        "upper": Variable("U", "the upper end of the confidence interval"),
        "t": Variable("t", "the test statistic"),
    },
    [
        rule("estimate", lambda lower, upper: (lower + upper) / 2, step="unpack"),
        rule(
            "standard_error",
            lambda upper, lower, multiplier: (upper - lower) / (2 * multiplier),
            {
                WIDTH_FOR_MARGIN: lambda upper, lower, multiplier: (upper - lower) / multiplier,
                NO_MULTIPLIER: lambda upper, lower: (upper - lower) / 2,
            },
            "unpack",
        ),
        rule(
            "standard_error",
            lambda variance: sqrt(variance),
            {VARIANCE_FOR_ERROR: lambda variance: variance},
        ),
        rule(
            "t",
            lambda estimate, hypothesized, standard_error: (
                (estimate - hypothesized) / standard_error
            ),
            {
                AGAINST_ZERO: lambda estimate, standard_error: estimate / standard_error,
                WRONG_WAY: lambda estimate, hypothesized, standard_error: (
                    (hypothesized - estimate) / standard_error
                ),
                ERROR_OVER_ROOT_N: lambda estimate, hypothesized, standard_error, n: (
                    (estimate - hypothesized) / standard_error * sqrt(n)
                ),
                shared.upside_down("$t$"): lambda estimate, hypothesized, standard_error: (
                    standard_error / (estimate - hypothesized)
                ),
            },
        ),
        rule(
            "standard_error",
            lambda estimate, hypothesized, t: (estimate - hypothesized) / t,
            {
                shared.upside_down("the standard error"): lambda estimate, hypothesized, t: (
                    t / (estimate - hypothesized)
                )
            },
        ),
        rule("estimate", lambda hypothesized, t, standard_error: hypothesized + t * standard_error),
    ],
    [
        Identity(
            "back_to_the_estimate",
            "estimate",
            lambda hypothesized, t, standard_error: hypothesized + t * standard_error,
            ("t", "standard_error"),
        )
    ],
)
