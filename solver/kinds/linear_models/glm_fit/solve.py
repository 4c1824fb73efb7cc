"""The summaries of a GLM's fit, each found from whichever of the others are known."""

from ....errors import FieldError
from ....formulas import Quantity, Term, exp, ln, sqrt
from ....solving import Mistake, Work, deduce
from .._glm import NOT_DOUBLED, rule_maker, stated
from .._glm_checks import cross_check, reaches, spot_check
from .rows import from_rows
from .spec import SUMMARIES, FitSpec

AGAINST_NULL = Mistake(
    "against-null", "The fit is compared with the null model, not the saturated one."
)
NULL_FOR_FIT = Mistake("null-for-fit", "The null model is used in place of the fitted one.")
NO_SATURATED = Mistake("no-saturated", "The saturated log-likelihood is taken to be 0.")
UNEXPLAINED = Mistake(
    "unexplained-share", "The share left unexplained is swapped with that explained."
)
WRONG_BASE = Mistake(
    "wrong-base", "The gain is measured against the fitted model, not the null one."
)
GAP_ADDED = Mistake("gap-added", "The gap between the log-likelihoods goes the wrong way.")
NOT_SCALED = Mistake("not-scaled", "The measure is not divided by its largest possible value.")
OVER_N = Mistake("over-n", "The statistic is divided by $n$, not by its degrees of freedom.")
OVER_PARAMETERS = Mistake(
    "over-parameters", "The statistic is divided by the number of parameters."
)
ONE_MORE_DEGREE = Mistake("intercept-forgotten", "No degree of freedom is taken for the intercept.")
ROOT_GIVEN = Mistake("root-given", "The square root of the dispersion is given.")

_rule = rule_maker(
    SUMMARIES,
    fit="log_likelihood",
    null="null_log_likelihood",
    best="saturated_log_likelihood",
    d="deviance",
    d0="null_deviance",
    r2="pseudo_r_squared",
)
_GAPS = [
    _rule(
        "d",
        "deviance",
        lambda best, fit: 2 * (best - fit),
        {
            NOT_DOUBLED: lambda best, fit: best - fit,
            NO_SATURATED: lambda fit: -2 * fit,
            AGAINST_NULL: lambda fit, null: 2 * (fit - null),
            NULL_FOR_FIT: lambda best, null: 2 * (best - null),
        },
    ),
    _rule(
        "d0",
        "null_deviance",
        lambda best, null: 2 * (best - null),
        {NOT_DOUBLED: lambda best, null: best - null},
    ),
    _rule(
        "fit",
        "from_deviance",
        lambda best, d: best - d / 2,
        {NOT_DOUBLED: lambda best, d: best - d},
    ),
    _rule("null", "from_deviance", lambda best, d0: best - d0 / 2),
    _rule(
        "best",
        "from_deviance",
        lambda fit, d: fit + d / 2,
        {
            NOT_DOUBLED: lambda fit, d: fit + d,
            GAP_ADDED: lambda fit, d: fit - d / 2,
        },
    ),
    _rule("best", "from_deviance", lambda null, d0: null + d0 / 2),
]
_PSEUDO = {
    "saturated": [
        _rule(
            "r2",
            "pseudo",
            lambda fit, null, best: (fit - null) / (best - null),
            {
                NO_SATURATED: lambda fit, null: 1 - fit / null,
                UNEXPLAINED: lambda fit, null, best: (best - fit) / (best - null),
                WRONG_BASE: lambda fit, null, best: (fit - null) / (best - fit),
            },
        ),
        _rule(
            "r2",
            "pseudo",
            lambda d, d0: 1 - d / d0,
            {
                UNEXPLAINED: lambda d, d0: d / d0,
                WRONG_BASE: lambda d, d0: d0 / d - 1,
            },
        ),
        _rule(
            "fit",
            "from_pseudo",
            lambda null, best, r2: null + r2 * (best - null),
            {
                UNEXPLAINED: lambda null, best, r2: best - r2 * (best - null),
                NO_SATURATED: lambda null, r2: (1 - r2) * null,
                GAP_ADDED: lambda null, best, r2: null - r2 * (best - null),
            },
        ),
        _rule(
            "d", "from_pseudo", lambda d0, r2: (1 - r2) * d0, {UNEXPLAINED: lambda d0, r2: r2 * d0}
        ),
        _rule("d0", "from_pseudo", lambda d, r2: d / (1 - r2), {UNEXPLAINED: lambda d, r2: d / r2}),
        _rule(
            "best",
            "from_pseudo",
            lambda fit, null, r2: null + (fit - null) / r2,
            {
                UNEXPLAINED: lambda fit, null, r2: null + (fit - null) / (1 - r2),
                WRONG_BASE: lambda fit, null, r2: fit + (fit - null) / r2,
            },
        ),
    ],
    "mcfadden": [
        _rule(
            "r2",
            "pseudo",
            lambda fit, null: 1 - fit / null,
            {
                UNEXPLAINED: lambda fit, null: fit / null,
                WRONG_BASE: lambda fit, null: null / fit - 1,
            },
        ),
        _rule(
            "fit",
            "from_pseudo",
            lambda null, r2: (1 - r2) * null,
            {UNEXPLAINED: lambda null, r2: r2 * null},
        ),
        _rule("null", "from_pseudo", lambda fit, r2: fit / (1 - r2)),
    ],
    "cox-snell": [
        _rule(
            "r2",
            "pseudo",
            lambda fit, null, n: 1 - exp(2 * (null - fit) / n),
            {
                NOT_DOUBLED: lambda fit, null, n: 1 - exp((null - fit) / n),
                UNEXPLAINED: lambda fit, null, n: exp(2 * (null - fit) / n),
            },
        ),
        _rule("fit", "from_pseudo", lambda null, r2, n: null - n * ln(1 - r2) / 2),
        _rule("null", "from_pseudo", lambda fit, r2, n: fit + n * ln(1 - r2) / 2),
    ],
    "max-scaled": [
        _rule(
            "r2",
            "pseudo",
            lambda fit, null, n: (1 - exp(2 * (null - fit) / n)) / (1 - exp(2 * null / n)),
            {
                NOT_SCALED: lambda fit, null, n: 1 - exp(2 * (null - fit) / n),
                NOT_DOUBLED: lambda fit, null, n: (1 - exp((null - fit) / n)) / (1 - exp(null / n)),
            },
        ),
        _rule(
            "fit",
            "from_pseudo",
            lambda null, r2, n: null - n * ln(1 - r2 * (1 - exp(2 * null / n))) / 2,
        ),
    ],
}


def solve(work: Work, spec: FitSpec) -> None:
    known = from_rows(work, spec) if spec.observed else stated(work, spec, SUMMARIES)
    if spec.family == "bernoulli":
        if spec.saturated_log_likelihood:
            raise FieldError("saturated_log_likelihood", "This is 0 for a Bernoulli response.")
        name = "saturated_log_likelihood"
        known[name] = work.given(SUMMARIES[name], 0, name)
    before = set(known)
    rules = [*_GAPS, *_PSEUDO[spec.pseudo_form]]
    deduce(work, known, rules)
    if work.run.is_faithful and not spec.observed:
        _require_order(spec, known)
    found = [name for name in known if name not in before]
    cross_check(work, known, rules, found)
    if spec.parameters:
        _dispersion(work, spec, known, work.given("k", spec.parameters))
        found.append("dispersion")
    if not found and not spec.observed:
        raise FieldError(
            (), "These givens lead to nothing more. Add observed and fitted, or another summary."
        )
    work.asks(*(["pearson", "deviance"] if spec.observed else []), *found)


def _require_order(spec: FitSpec, known: dict[str, Quantity]) -> None:
    orders = (
        ("null_log_likelihood", "log_likelihood"),
        ("log_likelihood", "saturated_log_likelihood"),
        ("null_log_likelihood", "saturated_log_likelihood"),
        ("deviance", "null_deviance"),
    )
    for low, high in orders:
        if low in known and high in known and known[low].value > known[high].value:
            reason = f"These givens put {low} above {high}, which cannot be. Check them."
            raise FieldError(tuple(spec.given_fields(low, high)[:1]), reason)
    fits = [known[name].value for name in orders[0] if name in known]
    if spec.pseudo_form in ("mcfadden", "max-scaled") and any(fit > 0 for fit in fits):
        raise FieldError("pseudo_form", "This form needs log-likelihoods below 0. Use another.")


def _dispersion(work: Work, spec: FitSpec, known: dict[str, Quantity], k: Quantity) -> None:
    if spec.dispersion_from not in known:
        raise FieldError(
            spec.dispersion_from, "The dispersion needs this. Add it, or change dispersion_from."
        )
    statistic, n = known[spec.dispersion_from], known["n"]
    mistakes: dict[Mistake, Term] = {
        OVER_N: statistic / n,
        OVER_PARAMETERS: statistic / k,
        ONE_MORE_DEGREE: statistic / (n - k + 1),
        ROOT_GIVEN: sqrt(statistic / (n - k)),
    }
    work.step("dispersion")
    dispersion = work.derive("dispersion", r"\hat\phi", statistic / (n - k), mistakes)
    if dispersion.value:
        spot_check(work, "scaled_statistic", "dispersion")
        reaches(work, statistic / dispersion, n - k)
