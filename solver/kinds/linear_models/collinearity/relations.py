"""The formulas that link the variance inflation factor to fits and standard errors, and their mistakes."""

from ....formulas import sqrt
from ....solving import Mistake
from .. import _least_squares as shared
from .._least_squares_relations import Identity, Relations, Variable, rule

TOLERANCE_GIVEN = Mistake("tolerance-given", "The tolerance, $1 - R_j^2$, is taken as the factor.")
ROOT_OF_VIF = Mistake(
    "root-of-vif", "The factor for the standard error is confused with that for the variance."
)
RESPONSE_FIT = Mistake("response-fit", "The $R^2$ of the response's own regression is used.")
ODDS = Mistake("explained-over-unexplained", "The numerator is $R_j^2$ in place of 1.")
OVERLAP_IGNORED = Mistake(
    "overlap-ignored", "The correlation between the other two predictors is ignored."
)
ONE_CORRELATION = Mistake("one-correlation", "Only one of the other predictors is allowed for.")

RELATIONS = Relations(
    {
        **shared.SAMPLE_SIZE,
        "rss": Variable("RSS_j", "the auxiliary regression's residual sum of squares", 0),
        "tss": Variable("TSS_j", "the auxiliary regression's total sum of squares", 0),
        "correlation": Variable("r", "the correlation between the two predictors", -1, 1),
        "r_squared": Variable(
            "R_j^2", "the auxiliary regression's coefficient of determination", 0, 1
        ),
        "response_r_squared": Variable(
            "R^2", "the main regression's coefficient of determination", 0, 1
        ),
        "tolerance": Variable(r"\text{tolerance}", "the tolerance", 0, 1),
        "vif": Variable("VIF", "the variance inflation factor", 1),
        "x_sd": Variable("s_j", "the sample standard deviation of $x_j$", 0),
        "residual_se": Variable("s", "the main regression's residual standard error", 0),
        "standard_error": Variable("SE", "the standard error of the coefficient of $x_j$", 0),
        "uncorrelated_se": Variable(
            "SE_0", "the coefficient's standard error with the same $s$ but no collinearity", 0
        ),
    },
    [
        rule(
            "r_squared",
            lambda correlation: correlation**2,
            {shared.R_NOT_SQUARED: lambda correlation: correlation},
        ),
        rule(
            "r_squared",
            lambda rss, tss: 1 - rss / tss,
            {
                shared.UNEXPLAINED_SHARE: lambda rss, tss: rss / tss,
                RESPONSE_FIT: lambda response_r_squared: response_r_squared,
            },
        ),
        rule("r_squared", lambda tolerance: 1 - tolerance),
        rule(
            "vif",
            lambda r_squared: 1 / (1 - r_squared),
            {
                TOLERANCE_GIVEN: lambda r_squared: 1 - r_squared,
                shared.OTHER_SHARE: lambda r_squared: 1 / r_squared,
                shared.SQUARED_AGAIN: lambda r_squared: 1 / (1 - r_squared**2),
                ODDS: lambda r_squared: r_squared / (1 - r_squared),
                RESPONSE_FIT: lambda response_r_squared: 1 / (1 - response_r_squared),
                shared.R_FOR_R_SQUARED: lambda r_squared: 1 / (1 - sqrt(r_squared)),
            },
        ),
        rule(
            "uncorrelated_se",
            lambda residual_se, x_sd, n: residual_se / (x_sd * sqrt(n - 1)),
            {
                shared.N_TIMES_VARIANCE: lambda residual_se, x_sd, n: (
                    residual_se / (x_sd * sqrt(n))
                ),
                Mistake(
                    "variance-for-sd", "The variance of $x_j$ is used as its standard deviation."
                ): (lambda residual_se, x_sd, n: residual_se / (x_sd**2 * sqrt(n - 1))),
            },
        ),
        rule("uncorrelated_se", lambda residual_se, tss: residual_se / sqrt(tss)),
        rule(
            "standard_error",
            lambda uncorrelated_se, vif: uncorrelated_se * sqrt(vif),
            {
                ROOT_OF_VIF: lambda uncorrelated_se, vif: uncorrelated_se * vif,
                Mistake("not-inflated", "The collinearity is ignored."): lambda uncorrelated_se: (
                    uncorrelated_se
                ),
            },
        ),
        rule(
            "vif",
            lambda standard_error, uncorrelated_se: (standard_error / uncorrelated_se) ** 2,
            {ROOT_OF_VIF: lambda standard_error, uncorrelated_se: standard_error / uncorrelated_se},
        ),
        rule(
            "uncorrelated_se",
            lambda standard_error, vif: standard_error / sqrt(vif),
            {ROOT_OF_VIF: lambda standard_error, vif: standard_error / vif},
        ),
        rule(
            "r_squared",
            lambda vif: 1 - 1 / vif,
            {
                shared.OTHER_SHARE: lambda vif: 1 / vif,
                shared.R_FOR_R_SQUARED: lambda vif: sqrt(1 - 1 / vif),
            },
        ),
        rule("tolerance", lambda vif: 1 / vif),
        rule("tolerance", lambda r_squared: 1 - r_squared),
        rule("residual_se", lambda uncorrelated_se, x_sd, n: uncorrelated_se * x_sd * sqrt(n - 1)),
        rule(
            "x_sd",
            lambda residual_se, uncorrelated_se, n: residual_se / (uncorrelated_se * sqrt(n - 1)),
        ),
        rule("rss", lambda tss, vif: tss / vif),
        rule("tss", lambda rss, vif: rss * vif),
    ],
    [
        Identity("ratio_of_sums", "vif", lambda tss, rss: tss / rss, ("r_squared",)),
        Identity(
            "own_variation",
            "standard_error",
            lambda residual_se, n, x_sd, r_squared: (
                residual_se / sqrt((n - 1) * x_sd**2 * (1 - r_squared))
            ),
            ("r_squared", "uncorrelated_se"),
        ),
    ],
    [rule("residual_se", lambda uncorrelated_se, tss: uncorrelated_se * sqrt(tss))],
)
