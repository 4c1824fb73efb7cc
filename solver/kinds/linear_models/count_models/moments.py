"""The relations among each model's parameters, its mean, its variance and its chance of a zero."""

from ....formulas import exp, ln, sqrt
from ....solving import Mistake, Rule
from .._glm import ODDS_FOR_CHANCE, rule_maker
from .spec import SYMBOLS

PLAIN_POISSON = Mistake("plain-poisson", "The plain Poisson result is given, with no adjustment.")
WEIGHTS_SWAPPED = Mistake("weights-swapped", "A probability is swapped with its complement.")
OTHER_MODEL = Mistake("other-model", "The zero-inflated and the hurdle model are mixed up.")
MEAN_FOR_VARIANCE = Mistake("mean-for-variance", "The variance is taken to equal the mean.")
SECOND_MOMENT = Mistake("second-moment", "The second moment and the variance are mixed up.")
BETWEEN_ONLY = Mistake("between-only", "The Poisson variance within the classes is left out.")
STRUCTURAL_ONLY = Mistake(
    "structural-only", "The zeros that come from the Poisson part are overlooked."
)
UNWEIGHTED = Mistake("unweighted", "The Poisson part is not weighted by its probability.")
MEAN_AS_RATE = Mistake(
    "mean-as-rate", "The overall mean is used as the mean of a Poisson distribution."
)
MEAN_KEPT = Mistake("mean-kept", r"$\text{E}(Y^2)$ is used in place of $\text{E}(Y(Y - 1))$.")
NOT_SQUARED = Mistake("not-squared", "A square is left out of the variance.")

_rule = rule_maker(
    SYMBOLS | {"weight": "k"},
    eta="log_rate",
    logit="zero_logit",
    mu="rate",
    pi="structural_zero",
    r="size",
    p0="probability_of_zero",
    m="mean",
    v="variance",
    k="weight",
)
_LOG_LINK = _rule("mu", "undo_log", lambda eta: exp(eta))
_RATE_FROM_MOMENTS = _rule(
    "mu",
    "rate_from_moments",
    lambda m, v: m + v / m - 1,
    {
        MEAN_AS_RATE: lambda m: m,
        SECOND_MOMENT: lambda m, v: v / m - 1,
        MEAN_KEPT: lambda m, v: m + v / m,
        NOT_SQUARED: lambda m, v: v / m,
    },
)


def _logit_link(name: str) -> Rule:
    return _rule(
        name,
        "undo_logit",
        lambda logit: 1 / (1 + exp(-logit)),
        {
            WEIGHTS_SWAPPED: lambda logit: 1 / (1 + exp(logit)),
            ODDS_FOR_CHANCE: lambda logit: exp(logit),
        },
    )


_LOG_AGAIN = _rule("eta", "undo_log", lambda mu: ln(mu))
CHECKS = {
    "poisson": [_LOG_AGAIN, _rule("v", "variance", lambda m, mu: mu * (mu + 1) - m**2)],
    "negative-binomial": [],
    "zero-inflated": [_LOG_AGAIN, _rule("logit", "undo_logit", lambda pi: ln(pi / (1 - pi)))],
    "hurdle": [_LOG_AGAIN, _rule("logit", "undo_logit", lambda p0: ln(p0 / (1 - p0)))],
}
"""Relations that check a value, but are not used to find one."""
RULES = {
    "poisson": [
        _LOG_LINK,
        _rule("m", "mean", lambda mu: mu),
        _rule("v", "variance", lambda mu: mu, {SECOND_MOMENT: lambda mu: mu + mu**2}),
        _rule("p0", "zero", lambda mu: exp(-mu), {WEIGHTS_SWAPPED: lambda mu: 1 - exp(-mu)}),
        _rule("mu", "work_back", lambda m: m),
        _rule("mu", "work_back", lambda v: v),
        _rule("mu", "work_back", lambda p0: -ln(p0), {WEIGHTS_SWAPPED: lambda p0: -ln(1 - p0)}),
    ],
    "negative-binomial": [
        _rule(
            "m",
            "mean",
            lambda r, p: r * (1 - p) / p,
            {WEIGHTS_SWAPPED: lambda r, p: r * p / (1 - p)},
        ),
        _rule(
            "v",
            "variance",
            lambda r, p: r * (1 - p) / p**2,
            {
                WEIGHTS_SWAPPED: lambda r, p: r * p / (1 - p) ** 2,
                MEAN_FOR_VARIANCE: lambda m: m,
                SECOND_MOMENT: lambda m, p: m / p + m**2,
            },
        ),
        _rule(
            "p0",
            "zero",
            lambda r, p: p**r,
            {
                WEIGHTS_SWAPPED: lambda r, p: (1 - p) ** r,
                MEAN_AS_RATE: lambda m: exp(-m),
            },
        ),
        _rule("p", "work_back", lambda m, v: m / v, {SECOND_MOMENT: lambda m, v: m / (v - m**2)}),
        _rule("p", "work_back", lambda m, r: r / (r + m)),
        _rule(
            "r",
            "work_back",
            lambda m, p: m * p / (1 - p),
            {WEIGHTS_SWAPPED: lambda m, p: m * (1 - p) / p},
        ),
        _rule("m", "work_back", lambda v, p: v * p),
        _rule("m", "mean_from_variance", lambda v, r: (sqrt(r**2 + 4 * r * v) - r) / 2),
        _rule("r", "work_back", lambda p0, p: ln(p0) / ln(p)),
        _rule("p", "work_back", lambda p0, r: p0 ** (1 / r)),
        _rule("v", "variance", lambda m, r: m + m**2 / r),
    ],
    "zero-inflated": [
        _LOG_LINK,
        _logit_link("pi"),
        _rule(
            "m",
            "mean",
            lambda pi, mu: (1 - pi) * mu,
            {
                PLAIN_POISSON: lambda mu: mu,
                WEIGHTS_SWAPPED: lambda pi, mu: pi * mu,
                OTHER_MODEL: lambda pi, mu: (1 - pi) * mu / (1 - exp(-mu)),
            },
        ),
        _rule(
            "v",
            "variance",
            lambda pi, mu: (1 - pi) * mu + pi * (1 - pi) * mu**2,
            {
                PLAIN_POISSON: lambda mu: mu,
                MEAN_FOR_VARIANCE: lambda pi, mu: (1 - pi) * mu,
                SECOND_MOMENT: lambda pi, mu: (1 - pi) * (mu + mu**2),
                BETWEEN_ONLY: lambda pi, mu: pi * (1 - pi) * mu**2,
                UNWEIGHTED: lambda pi, mu: mu + pi * (1 - pi) * mu**2,
            },
        ),
        _rule(
            "p0",
            "zero",
            lambda pi, mu: pi + (1 - pi) * exp(-mu),
            {
                PLAIN_POISSON: lambda mu: exp(-mu),
                STRUCTURAL_ONLY: lambda pi: pi,
                UNWEIGHTED: lambda pi, mu: pi + exp(-mu),
                WEIGHTS_SWAPPED: lambda pi, mu: 1 - pi + pi * exp(-mu),
                MEAN_AS_RATE: lambda pi, mu: exp(-(1 - pi) * mu),
            },
        ),
        _RATE_FROM_MOMENTS,
        _rule("mu", "work_back", lambda m, pi: m / (1 - pi)),
        _rule("pi", "work_back", lambda m, mu: 1 - m / mu, {WEIGHTS_SWAPPED: lambda m, mu: m / mu}),
        _rule(
            "pi",
            "work_back",
            lambda p0, mu: (p0 - exp(-mu)) / (1 - exp(-mu)),
            {
                STRUCTURAL_ONLY: lambda p0: p0,
                UNWEIGHTED: lambda p0, mu: p0 - exp(-mu),
            },
        ),
        _rule("mu", "work_back", lambda p0, pi: -ln((p0 - pi) / (1 - pi))),
        _rule("v", "variance", lambda m, mu: m * (1 + mu) - m**2),
    ],
    "hurdle": [
        _LOG_LINK,
        _logit_link("p0"),
        _rule(
            "k",
            "weight",
            lambda p0, mu: (1 - p0) / (1 - exp(-mu)),
            {
                OTHER_MODEL: lambda p0: 1 - p0,
                PLAIN_POISSON: lambda: 1,
                WEIGHTS_SWAPPED: lambda p0, mu: p0 / (1 - exp(-mu)),
                UNWEIGHTED: lambda mu: 1 / (1 - exp(-mu)),
            },
        ),
        _rule("m", "mean", lambda k, mu: k * mu),
        _rule(
            "v",
            "variance",
            lambda k, mu: k * mu + k * (1 - k) * mu**2,
            {
                MEAN_FOR_VARIANCE: lambda k, mu: k * mu,
                SECOND_MOMENT: lambda k, mu: k * (mu + mu**2),
                NOT_SQUARED: lambda k, mu: k * mu + k * (1 - k) * mu,
            },
        ),
        _RATE_FROM_MOMENTS,
        _rule("k", "work_back", lambda m, mu: m / mu),
        _rule("p0", "zero", lambda k, mu: 1 - k * (1 - exp(-mu))),
        _rule("v", "variance", lambda m, mu: m * (1 + mu) - m**2),
    ],
}
