"""The formulas that link one observation's leverage, residuals and Cook's distance."""

import functools

from ....formulas import Formula, Quantity, absolute, sqrt
from ....solving import Mistake
from ....solving.deduction import Relation
from .. import _least_squares as shared
from .._least_squares_relations import Identity, Relations, Variable, rule

NO_MEAN_TERM = Mistake("no-mean-term", "The term $1/n$ is left out of the leverage.")
NOT_CENTERED = Mistake(
    "x0-not-centered", "The predictor's value is used without subtracting its mean."
)
LEVERAGE_IGNORED = Mistake(
    "leverage-ignored", r"The factor $\sqrt{1 - h}$ is left out when the residual is scaled."
)
PLUS_LEVERAGE = Mistake(
    "plus-leverage", "$1 + h$ is used, as for a new observation, in place of $1 - h$."
)
LEVERAGE_FOR_REST = Mistake("leverage-for-rest", "$h$ and $1 - h$ are swapped in Cook's distance.")
SCALED_BY_LEVERAGE = Mistake(
    "scaled-by-leverage", r"The residual is scaled by $\sqrt h$, not by $\sqrt{1 - h}$."
)
RESIDUAL_NOT_SQUARED = shared.no_square("the standardized residual", "Cook's distance")
NOT_DELETED = Mistake("not-deleted", "The observation is kept in the estimate of $s$.")
SAME_DF = Mistake("same-df", "Leaving the observation out is not charged a degree of freedom.")
RESIDUAL_ONLY = Mistake("plain-square-removed", "RSS is lowered by $e^2$, not by $e^2/(1 - h)$.")
OTHER_DIVISOR = Mistake(
    "other-divisor", "In Cook's distance, the divisors $p$ and $p + 1$ are confused."
)
NO_DIVISOR = Mistake("no-divisor", "Cook's distance is not divided by the size of the model.")
LEVERAGE_ALONE = Mistake("leverage-alone", "Cook's distance is scaled by $h$, not by $h/(1 - h)$.")

VARIABLES = {
    **shared.SAMPLE_SIZE,
    **shared.PREDICTORS,
    **shared.ERROR_DF,
    "x0": Variable("x_i", "the observation's value of the predictor"),
    "x_mean": Variable(r"\bar x", "the sample mean of the predictor"),
    "x_sd": Variable("s_x", "the sample standard deviation of the predictor", 0),
    "sxx": Variable("S_{xx}", "the sum of squared deviations of the predictor", 0),
    "leverage": Variable("h", "the observation's leverage", 0, 1),
    "residual": Variable("e", "the observation's residual"),
    "rss": shared.SUMS_OF_SQUARES["rss"],
    **shared.ERROR_SIZE,
    "deleted_se": Variable("s_{(i)}", "the residual standard error without the observation", 0),
    "standardized_residual": Variable("r", "the observation's standardized residual"),
    "studentized_residual": Variable("t", "the observation's studentized residual"),
    "deleted_residual": Variable(
        "e_{(i)}", "the observation's residual from a fit that leaves it out"
    ),
    "cooks_distance": Variable("D", "Cook's distance for the observation", 0),
    "average_leverage": Variable(r"\bar h", "the average leverage", 0, 1),
}


def model_size(predictors: Quantity, *, with_intercept: bool) -> Formula:
    return predictors + 1 if with_intercept else predictors


def cooks_formulas(
    standardized: Formula, leverage: Formula, predictors: Quantity, *, with_intercept: bool
) -> tuple[Formula, dict[Mistake, Formula]]:
    """Cook's distance, and its wrong forms."""
    size, odds = model_size(predictors, with_intercept=with_intercept), leverage / (1 - leverage)
    return standardized**2 / size * odds, {
        OTHER_DIVISOR: standardized**2
        / model_size(predictors, with_intercept=not with_intercept)
        * odds,
        NO_DIVISOR: standardized**2 * odds,
        LEVERAGE_ALONE: standardized**2 / size * leverage,
        RESIDUAL_NOT_SQUARED: absolute(standardized) / size * odds,
    }


@functools.cache
def relations(*, external: bool, with_intercept: bool) -> Relations:
    size = functools.partial(model_size, with_intercept=with_intercept)
    cooks = functools.partial(cooks_formulas, with_intercept=with_intercept)

    def cooks_in_error(mistake: Mistake) -> Relation:
        return lambda standardized_residual, leverage, predictors: cooks(
            standardized_residual, leverage, predictors
        )[1][mistake]

    rules = [
        shared.ERROR_DF_RULE,
        rule("sxx", lambda n, x_sd: (n - 1) * x_sd**2),
        rule(
            "leverage",
            lambda n, x0, x_mean, sxx: 1 / n + (x0 - x_mean) ** 2 / sxx,
            {
                NO_MEAN_TERM: lambda x0, x_mean, sxx: (x0 - x_mean) ** 2 / sxx,
                NOT_CENTERED: lambda n, x0, sxx: 1 / n + x0**2 / sxx,
                shared.no_square(
                    "the distance from the mean", "the leverage"
                ): lambda n, x0, x_mean, sxx: 1 / n + absolute(x0 - x_mean) / sxx,
            },
        ),
        *shared.MSE_RULES,
        *shared.ROOT_RULES,
        rule(
            "standardized_residual",
            lambda residual, residual_se, leverage: residual / (residual_se * sqrt(1 - leverage)),
            {
                LEVERAGE_IGNORED: lambda residual, residual_se: residual / residual_se,
                PLUS_LEVERAGE: lambda residual, residual_se, leverage: (
                    residual / (residual_se * sqrt(1 + leverage))
                ),
                SCALED_BY_LEVERAGE: lambda residual, residual_se, leverage: (
                    residual / (residual_se * sqrt(leverage))
                ),
            },
        ),
        rule(
            "residual",
            lambda standardized_residual, residual_se, leverage: (
                standardized_residual * residual_se * sqrt(1 - leverage)
            ),
        ),
        rule(
            "residual_se",
            lambda residual, standardized_residual, leverage: (
                residual / (standardized_residual * sqrt(1 - leverage))
            ),
        ),
        rule(
            "leverage",
            lambda residual, standardized_residual, mse: (
                1 - residual**2 / (standardized_residual**2 * mse)
            ),
        ),
        rule(
            "cooks_distance",
            lambda standardized_residual, leverage, predictors: cooks(
                standardized_residual, leverage, predictors
            )[0],
            {
                x: cooks_in_error(x)
                for x in (OTHER_DIVISOR, NO_DIVISOR, LEVERAGE_ALONE, RESIDUAL_NOT_SQUARED)
            },
        ),
        rule(
            "leverage",
            lambda predictors, cooks_distance, standardized_residual: (
                size(predictors)
                * cooks_distance
                / (standardized_residual**2 + size(predictors) * cooks_distance)
            ),
            {
                NO_DIVISOR: lambda cooks_distance, standardized_residual: (
                    cooks_distance / (standardized_residual**2 + cooks_distance)
                ),
                LEVERAGE_ALONE: lambda predictors, cooks_distance, standardized_residual: (
                    size(predictors) * cooks_distance / standardized_residual**2
                ),
                LEVERAGE_FOR_REST: lambda predictors, cooks_distance, standardized_residual: (
                    1 / (1 + size(predictors) * cooks_distance / standardized_residual**2)
                ),
                RESIDUAL_NOT_SQUARED: lambda predictors, cooks_distance, standardized_residual: (
                    1 / (1 + absolute(standardized_residual) / size(predictors) / cooks_distance)
                ),
            },
        ),
        rule(
            "deleted_se",
            lambda rss, residual, leverage, error_df: sqrt(
                (rss - residual**2 / (1 - leverage)) / (error_df - 1)
            ),
            {
                SAME_DF: lambda rss, residual, leverage, error_df: sqrt(
                    (rss - residual**2 / (1 - leverage)) / error_df
                ),
                RESIDUAL_ONLY: lambda rss, residual, error_df: sqrt(
                    (rss - residual**2) / (error_df - 1)
                ),
            },
        ),
        *(_EXTERNAL if external else _INTERNAL),
        rule(
            "deleted_residual",
            lambda residual, leverage: residual / (1 - leverage),
            {
                Mistake("not-inflated", "The ordinary residual is given."): lambda residual: (
                    residual
                ),
                Mistake("shrunk", "The residual is multiplied by $1 - h$, not divided by it."): (
                    lambda residual, leverage: residual * (1 - leverage)
                ),
            },
        ),
        rule(
            "residual",
            lambda deleted_residual, leverage: deleted_residual * (1 - leverage),
            step="undo_deletion",
        ),
        rule(
            "leverage",
            lambda residual, deleted_residual: 1 - residual / deleted_residual,
            step="undo_deletion",
        ),
        rule(
            "sxx",
            lambda x0, x_mean, leverage, n: (x0 - x_mean) ** 2 / (leverage - 1 / n),
            step="spread_from_leverage",
        ),
        rule(
            "average_leverage",
            lambda predictors, n: (predictors + 1) / n,
            {shared.NO_INTERCEPT_DF: lambda predictors, n: predictors / n},
        ),
    ]
    identities = [
        Identity(
            "shift_in_fit",
            "cooks_distance",
            lambda residual, leverage, predictors, residual_se: (
                (residual / (1 - leverage)) ** 2 * leverage / (size(predictors) * residual_se**2)
            ),
            ("standardized_residual",),
        ),
        Identity(
            "total_leverage",
            "predictors",
            lambda n, average_leverage: n * average_leverage - 1,
            ("average_leverage",),
        ),
    ]
    if external:
        identities.append(
            Identity(
                "from_standardized",
                "studentized_residual",
                _FROM_STANDARDIZED.formula,
                ("deleted_se",),
            )
        )
    return Relations(VARIABLES, rules, identities)


_FROM_STANDARDIZED = rule(
    "studentized_residual",
    lambda standardized_residual, error_df: (
        standardized_residual * sqrt((error_df - 1) / (error_df - standardized_residual**2))
    ),
    {NOT_DELETED: lambda standardized_residual: standardized_residual},
)
_EXTERNAL = [
    rule(
        "studentized_residual",
        lambda residual, deleted_se, leverage: residual / (deleted_se * sqrt(1 - leverage)),
        {
            NOT_DELETED: lambda residual, residual_se, leverage: (
                residual / (residual_se * sqrt(1 - leverage))
            ),
            LEVERAGE_IGNORED: lambda residual, deleted_se: residual / deleted_se,
            Mistake(
                "no-root", "The residual is scaled by $1 - h$, not by its root."
            ): lambda residual, deleted_se, leverage: residual / (deleted_se * (1 - leverage)),
        },
    ),
    _FROM_STANDARDIZED,
    rule(
        "residual",
        lambda studentized_residual, deleted_se, leverage: (
            studentized_residual * deleted_se * sqrt(1 - leverage)
        ),
    ),
    rule(
        "standardized_residual",
        lambda studentized_residual, error_df: (
            studentized_residual * sqrt(error_df / (error_df - 1 + studentized_residual**2))
        ),
    ),
]
_INTERNAL = [
    rule("studentized_residual", lambda standardized_residual: standardized_residual),
    rule("standardized_residual", lambda studentized_residual: studentized_residual),
]
