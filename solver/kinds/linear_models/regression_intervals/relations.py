"""The formulas that link a point's standard errors and intervals, and their mistakes."""

from ....formulas import sqrt
from ....solving import Mistake
from .. import _least_squares as shared
from .. import _least_squares_line as line
from .._least_squares import WIDTH_FOR_MARGIN
from .._least_squares_relations import Identity, Relations, Variable, rule

OTHER_INTERVAL = Mistake(
    "other-interval", "The standard errors of the mean response and of a new response are swapped."
)
AT_THE_CENTER = Mistake("at-the-center", r"The distance of $x_0$ from $\bar x$ is ignored.")
NOISE_ONLY = Mistake("noise-only", "Only $s$ is used, as if the fitted model were exact.")
ERRORS_ADDED = Mistake("errors-added", "Standard errors are added, but only variances add.")
MARGIN_FOR_ERROR = Mistake("margin-for-error", "The half-width is taken as the standard error.")

INTERVALS = {
    "mean": "confidence interval for the mean response",
    "prediction": "prediction interval",
}
INTERVAL_VARIABLES = {
    "multiplier": Variable("t^*", "the $t$ quantile", 0),
    "mean_lower": Variable("L", f"the lower end of the {INTERVALS['mean']}"),
    "mean_upper": Variable("U", f"the upper end of the {INTERVALS['mean']}"),
    "prediction_lower": Variable(
        r"L_{\text{pred}}", f"the lower end of the {INTERVALS['prediction']}"
    ),
    "prediction_upper": Variable(
        r"U_{\text{pred}}", f"the upper end of the {INTERVALS['prediction']}"
    ),
    "leverage": Variable("h", "the leverage of the point of interest", 0),
    "mean_se": Variable(
        r"SE_{\text{mean}}", "the standard error of the estimated mean response", 0
    ),
    "prediction_se": Variable(r"SE_{\text{pred}}", "the standard error of prediction", 0),
    "mean_margin": Variable(r"m_{\text{mean}}", f"the half-width of the {INTERVALS['mean']}", 0),
    "prediction_margin": Variable(
        r"m_{\text{pred}}", f"the half-width of the {INTERVALS['prediction']}", 0
    ),
}
_RULES = [
    rule("prediction", lambda mean_lower, mean_upper: (mean_lower + mean_upper) / 2, step="unpack"),
    rule(
        "mean_margin",
        lambda mean_upper, mean_lower: (mean_upper - mean_lower) / 2,
        {WIDTH_FOR_MARGIN: lambda mean_upper, mean_lower: mean_upper - mean_lower},
        "unpack",
    ),
    rule(
        "mean_se",
        lambda mean_margin, multiplier: mean_margin / multiplier,
        {MARGIN_FOR_ERROR: lambda mean_margin: mean_margin},
        "unpack",
    ),
    rule(
        "prediction",
        lambda prediction_lower, prediction_upper: (prediction_lower + prediction_upper) / 2,
        step="unpack_prediction",
    ),
    rule(
        "prediction_margin",
        lambda prediction_upper, prediction_lower: (prediction_upper - prediction_lower) / 2,
        {
            WIDTH_FOR_MARGIN: lambda prediction_upper, prediction_lower: (
                prediction_upper - prediction_lower
            )
        },
        "unpack_prediction",
    ),
    rule(
        "prediction_se",
        lambda prediction_margin, multiplier: prediction_margin / multiplier,
        {MARGIN_FOR_ERROR: lambda prediction_margin: prediction_margin},
        "unpack_prediction",
    ),
    rule(
        "mean_se",
        lambda residual_se, leverage: residual_se * sqrt(leverage),
        {
            OTHER_INTERVAL: lambda residual_se, leverage: residual_se * sqrt(1 + leverage),
            Mistake(
                "no-root", "$s$ is multiplied by the leverage, not by its root."
            ): lambda residual_se, leverage: residual_se * leverage,
        },
    ),
    rule(
        "prediction_se",
        lambda residual_se, leverage: residual_se * sqrt(1 + leverage),
        {
            OTHER_INTERVAL: lambda residual_se, leverage: residual_se * sqrt(leverage),
            NOISE_ONLY: lambda residual_se: residual_se,
            ERRORS_ADDED: lambda residual_se, leverage: residual_se * (1 + sqrt(leverage)),
        },
    ),
    rule(
        "prediction_se",
        lambda mse, mean_se: sqrt(mse + mean_se**2),
        {
            OTHER_INTERVAL: lambda mean_se: mean_se,
            NOISE_ONLY: lambda mse: sqrt(mse),
            ERRORS_ADDED: lambda mse, mean_se: sqrt(mse) + mean_se,
        },
    ),
    rule(
        "mean_se",
        lambda prediction_se, mse: sqrt(prediction_se**2 - mse),
        {
            OTHER_INTERVAL: lambda prediction_se: prediction_se,
            ERRORS_ADDED: lambda prediction_se, mse: prediction_se - sqrt(mse),
        },
    ),
    rule("mse", lambda prediction_se, mean_se: prediction_se**2 - mean_se**2),
    rule("leverage", lambda mean_se, mse: mean_se**2 / mse),
    rule("mse", lambda mean_se, leverage: mean_se**2 / leverage),
]
_BY_LEVERAGE = Identity(
    "by_leverage", "prediction_se", lambda mse, mean_se: sqrt(mse + mean_se**2), ("mean_se",)
)
_REVERSALS = [
    rule("mean_upper", lambda prediction, multiplier, mean_se: prediction + multiplier * mean_se),
    rule(
        "prediction_upper",
        lambda prediction, multiplier, prediction_se: prediction + multiplier * prediction_se,
    ),
]
ONE_PREDICTOR = Relations(
    shared.SAMPLE_SIZE | shared.PREDICTORS | line.VARIABLES | INTERVAL_VARIABLES,
    [
        *line.RULES,
        rule(
            "leverage",
            lambda n, x0, x_mean, sxx: 1 / n + (x0 - x_mean) ** 2 / sxx,
            {
                AT_THE_CENTER: lambda n: 1 / n,
                Mistake("x0-not-centered", r"$x_0$ is used in place of $x_0 - \bar x$."): (
                    lambda n, x0, sxx: 1 / n + x0**2 / sxx
                ),
            },
        ),
        *_RULES,
    ],
    [*line.IDENTITIES, _BY_LEVERAGE],
    [*line.REVERSALS, *_REVERSALS],
)
OF_ANY_MODEL = ("n", "rss", "mse", "residual_se", "prediction")
SEVERAL_PREDICTORS = Relations(
    shared.SAMPLE_SIZE
    | shared.PREDICTORS
    | {name: line.VARIABLES[name] for name in OF_ANY_MODEL}
    | shared.ERROR_DF
    | INTERVAL_VARIABLES,
    [*shared.MSE_RULES, *shared.ROOT_RULES, *_RULES],
    [_BY_LEVERAGE],
    _REVERSALS,
)
