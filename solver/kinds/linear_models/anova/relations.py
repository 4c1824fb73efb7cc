"""The formulas that link the cells of the table, and their mistakes."""

from ....solving import Mistake
from .. import _least_squares as shared
from .._least_squares_relations import Identity, Relations, Variable, rule

SUMS_NOT_MEANS = Mistake("sums-not-means", "The degrees of freedom are left out of $F$.")
EXTRA_PREDICTOR = Mistake(
    "intercept-as-predictor", "The regression is given $p + 1$ degrees of freedom."
)
OVER_THE_TOTAL = Mistake("over-the-total", "The total variation is used in place of the error's.")
SWAPPED_DF = Mistake("swapped-df", "The two degrees of freedom are swapped.")
NOT_ADJUSTED = Mistake("not-adjusted", "$R^2$ is not adjusted for degrees of freedom.")
SCALED_DIRECTLY = Mistake(
    "scaled-directly", "The adjustment is applied to $R^2$, not to $1 - R^2$."
)

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        **shared.PREDICTORS,
        **shared.ERROR_DF,
        "total_df": Variable(r"\text{df}_T", "the total degrees of freedom", 2, whole=True),
        **shared.SUMS_OF_SQUARES,
        "y_variance": Variable("s_y^2", "the sample variance of the response", 0),
        "regression_ms": Variable(r"\text{RegMS}", "the regression mean square", 0),
        **shared.ERROR_SIZE,
        **shared.R_SQUARED,
        "adjusted_r_squared": Variable("R_a^2", "the adjusted $R^2$", None, 1),
        "f": Variable("F", "the $F$ statistic for the whole model", 0),
    },
    [
        shared.ERROR_DF_RULE,
        rule("total_df", lambda n: n - 1),
        rule("error_df", lambda total_df, predictors: total_df - predictors),
        rule("predictors", lambda total_df, error_df: total_df - error_df),
        rule("total_df", lambda predictors, error_df: predictors + error_df),
        rule("n", lambda total_df: total_df + 1),
        rule("tss", lambda total_df, y_variance: total_df * y_variance),
        *shared.ROOT_RULES,
        *shared.MSE_RULES,
        rule("regression_ss", lambda predictors, regression_ms: predictors * regression_ms),
        *shared.SPLIT_RULES,
        rule(
            "regression_ms",
            lambda regression_ss, predictors: regression_ss / predictors,
            {EXTRA_PREDICTOR: lambda regression_ss, predictors: regression_ss / (predictors + 1)},
        ),
        rule(
            "f",
            lambda regression_ms, mse: regression_ms / mse,
            {
                SUMS_NOT_MEANS: lambda regression_ss, rss: regression_ss / rss,
                shared.upside_down("$F$"): lambda regression_ms, mse: mse / regression_ms,
                OVER_THE_TOTAL: lambda regression_ms, tss, error_df: regression_ms * error_df / tss,
                Mistake("regression-not-averaged", "The regression sum is not divided by $p$."): (
                    lambda regression_ss, mse: regression_ss / mse
                ),
            },
        ),
        rule(
            "f",
            lambda r_squared, predictors, error_df: (
                (r_squared / predictors) / ((1 - r_squared) / error_df)
            ),
            {
                SUMS_NOT_MEANS: lambda r_squared: r_squared / (1 - r_squared),
                EXTRA_PREDICTOR: lambda r_squared, predictors, error_df: (
                    r_squared * error_df / (1 - r_squared) / (predictors + 1)
                ),
                shared.OTHER_SHARE: lambda r_squared, predictors, error_df: (
                    (1 - r_squared) * error_df / r_squared / predictors
                ),
            },
        ),
        rule("regression_ms", lambda f, mse: f * mse),
        rule("mse", lambda regression_ms, f: regression_ms / f),
        rule(
            "r_squared",
            lambda predictors, f, error_df: predictors * f / (predictors * f + error_df),
            {
                SUMS_NOT_MEANS: lambda f: f / (f + 1),
                SWAPPED_DF: lambda predictors, f, error_df: (
                    error_df * f / (error_df * f + predictors)
                ),
                EXTRA_PREDICTOR: lambda predictors, f, error_df: (
                    1 - error_df / ((predictors + 1) * f + error_df)
                ),
            },
        ),
        rule(
            "adjusted_r_squared",
            lambda r_squared, total_df, error_df: 1 - (1 - r_squared) * (total_df / error_df),
            {
                NOT_ADJUSTED: lambda r_squared: r_squared,
                SWAPPED_DF: lambda r_squared, total_df, error_df: (
                    1 - (1 - r_squared) * error_df / total_df
                ),
                SCALED_DIRECTLY: lambda r_squared, total_df, error_df: (
                    r_squared * total_df / error_df
                ),
            },
        ),
        rule(
            "r_squared",
            lambda adjusted_r_squared, error_df, total_df: (
                1 - (1 - adjusted_r_squared) * (error_df / total_df)
            ),
            {NOT_ADJUSTED: lambda adjusted_r_squared: adjusted_r_squared},
        ),
        rule("error_df", lambda rss, mse: rss / mse),
        rule("predictors", lambda regression_ss, regression_ms: regression_ss / regression_ms),
        rule(
            "error_df",
            lambda f, predictors, r_squared: f * predictors * (1 - r_squared) / r_squared,
        ),
        rule(
            "predictors",
            lambda r_squared, error_df, f: r_squared * error_df / (f * (1 - r_squared)),
        ),
        rule(
            "predictors",
            lambda r_squared, total_df, f: r_squared * total_df / (r_squared + f * (1 - r_squared)),
        ),
        rule(
            "error_df",
            lambda total_df, r_squared, adjusted_r_squared: (
                total_df * (1 - r_squared) / (1 - adjusted_r_squared)
            ),
        ),
        rule(
            "error_df",
            lambda predictors, r_squared, adjusted_r_squared: (
                predictors * (1 - r_squared) / (r_squared - adjusted_r_squared)
            ),
        ),
        rule("y_variance", lambda tss, total_df: tss / total_df),
        rule("adjusted_r_squared", lambda mse, y_variance: 1 - mse / y_variance),
        rule("mse", lambda adjusted_r_squared, y_variance: (1 - adjusted_r_squared) * y_variance),
    ],
    [
        Identity(
            "explained_share",
            "r_squared",
            lambda regression_ss, tss: regression_ss / tss,
            ("tss", "regression_ss", "rss"),
        ),
        Identity(
            "penalty",
            "adjusted_r_squared",
            lambda r_squared, predictors, error_df: (
                r_squared - predictors * (1 - r_squared) / error_df
            ),
        ),
        Identity(
            "against_the_mean",
            "f",
            lambda tss, rss, error_df, predictors: (tss / rss - 1) * (error_df / predictors),
        ),
        Identity(
            "share_from_f",
            "r_squared",
            lambda predictors, f, error_df: predictors * f / (predictors * f + error_df),
            ("f",),
        ),
    ],
)
