"""The formulas that link a full and a reduced model, and their mistakes."""

from ....formulas import sqrt
from ....solving import Mistake
from .. import _least_squares as shared
from .._least_squares_relations import Identity, Relations, Variable, rule

NOT_PER_PREDICTOR = Mistake(
    "not-per-predictor", "The gain is not divided by the number of predictors tested."
)
ALL_PREDICTORS = Mistake(
    "all-predictors", "All the full model's predictors are counted, not just those tested."
)
REDUCED_ERROR = Mistake("reduced-error", "The error variance is taken from the reduced model.")
REDUCED_DF = Mistake(
    "reduced-df", "The full model is given the reduced model's degrees of freedom."
)
FULL_DF = Mistake("same-df", "The reduced model is given the full model's degrees of freedom.")

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        "full_predictors": Variable(
            "p", "the number of predictors in the full model", 1, whole=True
        ),
        "reduced_predictors": Variable(
            "k", "the number of predictors in the reduced model", 0, whole=True
        ),
        "dropped": Variable("q", "the number of predictors tested", 1, whole=True),
        "error_df": Variable(
            r"\text{df}", "the full model's error degrees of freedom", 1, whole=True
        ),
        "reduced_df": Variable(
            r"\text{df}_R", "the reduced model's error degrees of freedom", 2, whole=True
        ),
        "tss": shared.SUMS_OF_SQUARES["tss"],
        "full_rss": Variable("RSS_F", "the full model's residual sum of squares", 0),
        "reduced_rss": Variable("RSS_R", "the reduced model's residual sum of squares", 0),
        "full_regression_ss": Variable(
            r"\text{RegSS}_F", "the full model's regression sum of squares", 0
        ),
        "reduced_regression_ss": Variable(
            r"\text{RegSS}_R", "the reduced model's regression sum of squares", 0
        ),
        "extra_ss": Variable(r"\text{ExtraSS}", "the extra sum of squares", 0),
        "full_residual_se": Variable("s_F", "the full model's residual standard error", 0),
        "reduced_residual_se": Variable("s_R", "the reduced model's residual standard error", 0),
        "mse": Variable("s_F^2", "the full model's mean squared error", 0),
        "full_r_squared": Variable("R_F^2", "the full model's coefficient of determination", 0, 1),
        "reduced_r_squared": Variable(
            "R_R^2", "the reduced model's coefficient of determination", 0, 1
        ),
        "f": Variable("F", "the partial $F$ statistic", 0),
    },
    [
        rule(
            "dropped",
            lambda full_predictors, reduced_predictors: full_predictors - reduced_predictors,
            {ALL_PREDICTORS: lambda full_predictors: full_predictors},
        ),
        rule("full_predictors", lambda reduced_predictors, dropped: reduced_predictors + dropped),
        rule("reduced_predictors", lambda full_predictors, dropped: full_predictors - dropped),
        rule(
            "error_df",
            lambda n, full_predictors: n - full_predictors - 1,
            {
                shared.NO_INTERCEPT_DF: lambda n, full_predictors: n - full_predictors,
                REDUCED_DF: lambda n, reduced_predictors: n - reduced_predictors - 1,
            },
        ),
        rule(
            "reduced_df",
            lambda n, reduced_predictors: n - reduced_predictors - 1,
            {
                shared.NO_INTERCEPT_DF: lambda n, reduced_predictors: n - reduced_predictors,
                FULL_DF: lambda error_df: error_df,
            },
        ),
        rule("reduced_df", lambda error_df, dropped: error_df + dropped),
        rule(
            "mse",
            lambda full_residual_se: full_residual_se**2,
            {shared.S_FOR_VARIANCE: lambda full_residual_se: full_residual_se},
        ),
        rule("full_rss", lambda error_df, mse: error_df * mse),
        rule(
            "reduced_rss",
            lambda reduced_df, reduced_residual_se: reduced_df * reduced_residual_se**2,
        ),
        rule("full_rss", lambda tss, full_regression_ss: tss - full_regression_ss),
        rule("reduced_rss", lambda tss, reduced_regression_ss: tss - reduced_regression_ss),
        rule("full_rss", lambda full_r_squared, tss: (1 - full_r_squared) * tss),
        rule("reduced_rss", lambda reduced_r_squared, tss: (1 - reduced_r_squared) * tss),
        rule("extra_ss", lambda reduced_rss, full_rss: reduced_rss - full_rss),
        rule(
            "extra_ss",
            lambda full_regression_ss, reduced_regression_ss: (
                full_regression_ss - reduced_regression_ss
            ),
        ),
        rule("reduced_rss", lambda full_rss, extra_ss: full_rss + extra_ss),
        rule("full_rss", lambda reduced_rss, extra_ss: reduced_rss - extra_ss),
        rule("mse", lambda full_rss, error_df: full_rss / error_df),
        rule(
            "f",
            lambda extra_ss, dropped, mse: (extra_ss / dropped) / mse,
            {
                NOT_PER_PREDICTOR: lambda extra_ss, mse: extra_ss / mse,
                REDUCED_ERROR: lambda extra_ss, dropped, reduced_rss, reduced_df: (
                    extra_ss / dropped * reduced_df / reduced_rss
                ),
            },
        ),
        rule(
            "f",
            lambda full_r_squared, reduced_r_squared, dropped, error_df: (
                ((full_r_squared - reduced_r_squared) / dropped) / ((1 - full_r_squared) / error_df)
            ),
            {
                NOT_PER_PREDICTOR: lambda full_r_squared, reduced_r_squared, error_df: (
                    (full_r_squared - reduced_r_squared) * error_df / (1 - full_r_squared)
                ),
                REDUCED_ERROR: lambda full_r_squared, reduced_r_squared, dropped, reduced_df: (
                    (full_r_squared - reduced_r_squared)
                    / dropped
                    * reduced_df
                    / (1 - reduced_r_squared)
                ),
            },
        ),
        rule(
            "extra_ss",
            lambda f, dropped, mse: f * dropped * mse,
            {NOT_PER_PREDICTOR: lambda f, mse: f * mse},
        ),
        rule(
            "full_rss",
            lambda reduced_rss, dropped, f, error_df: reduced_rss / (1 + dropped * f / error_df),
            {
                NOT_PER_PREDICTOR: lambda reduced_rss, f, error_df: (
                    reduced_rss / (1 + f / error_df)
                ),
                REDUCED_ERROR: lambda reduced_rss, dropped, f, reduced_df: (
                    reduced_rss * (1 - dropped * f / reduced_df)
                ),
            },
        ),
        rule(
            "full_r_squared",
            lambda reduced_r_squared, dropped, f, error_df: (
                1 - (1 - reduced_r_squared) / (1 + dropped * f / error_df)
            ),
        ),
        rule(
            "reduced_r_squared",
            lambda full_r_squared, dropped, f, error_df: (
                1 - (1 - full_r_squared) * (1 + dropped * f / error_df)
            ),
        ),
        rule("tss", lambda full_regression_ss, full_rss: full_regression_ss + full_rss),
        rule("tss", lambda reduced_regression_ss, reduced_rss: reduced_regression_ss + reduced_rss),
        rule("tss", lambda full_rss, full_r_squared: full_rss / (1 - full_r_squared)),
        rule("tss", lambda reduced_rss, reduced_r_squared: reduced_rss / (1 - reduced_r_squared)),
        rule("full_r_squared", lambda full_rss, tss: 1 - full_rss / tss),
        rule("reduced_r_squared", lambda reduced_rss, tss: 1 - reduced_rss / tss),
        rule("n", lambda error_df, full_predictors: error_df + full_predictors + 1),
    ],
    [
        Identity(
            "ratio_of_errors",
            "f",
            lambda reduced_r_squared, full_r_squared, error_df, dropped: (
                ((1 - reduced_r_squared) / (1 - full_r_squared) - 1) * (error_df / dropped)
            ),
            ("full_r_squared", "reduced_r_squared"),
        ),
        Identity(
            "ratio_of_errors",
            "f",
            lambda reduced_rss, full_rss, error_df, dropped: (
                (reduced_rss / full_rss - 1) * (error_df / dropped)
            ),
            ("full_rss", "reduced_rss", "extra_ss"),
        ),
    ],
    [
        rule("full_residual_se", lambda mse: sqrt(mse)),
        rule("reduced_residual_se", lambda reduced_rss, reduced_df: sqrt(reduced_rss / reduced_df)),
        rule("n", lambda reduced_df, reduced_predictors: reduced_df + reduced_predictors + 1),
        rule("error_df", lambda reduced_df, dropped: reduced_df - dropped),
        rule(
            "full_regression_ss",
            lambda reduced_regression_ss, extra_ss: reduced_regression_ss + extra_ss,
        ),
    ],
)
