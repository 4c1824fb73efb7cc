"""The mean, the variance and the canonical link, from the function b of the natural parameter."""

from collections.abc import Callable
from dataclasses import dataclass

from ....errors import FieldError
from ....formulas import Formula, Quantity, constant, exp, ln, sqrt
from ....formulas.tree import as_formula
from ....solving import Mistake, Rule, Work, deduce
from ....solving.deduction import Relation
from .. import _glm_families as families
from .._glm import rule_maker, stated
from .._glm_checks import cross_check, reaches, spot_check
from .spec import SYMBOLS, FamilySpec

NOT_DIFFERENTIATED = Mistake(
    "not-differentiated", r"The mean is taken as $b(\theta)$, not its derivative."
)
TWICE_DIFFERENTIATED = Mistake("twice-differentiated", r"The mean is taken as $b''(\theta)$.")
THETA_AS_MEAN = Mistake("theta-as-mean", "The natural parameter is taken to be the mean.")
LOG_LINK = Mistake("log-link", "The log link is assumed, since it is the one most often used.")
SIGN_DROPPED = Mistake("sign-dropped", "The natural parameter is given the wrong sign.")
WRONG_WAY = Mistake("wrong-way", r"The function $b'$ is applied, where its inverse is needed.")
DEVIATIONS = Mistake("deviations", "A standard deviation is used in place of a variance.")
NO_LOGS = Mistake("no-logs", "The two ratios are compared without taking their logarithms.")
UPSIDE_DOWN = Mistake("upside-down", "The ratio is upside down.")
POWER_OFF = Mistake("power-off", "The power of the mean is one too low.")

_LINKS = ("identity", "log", "logit", "inverse", "inverse square")

type Function = Callable[[Formula, Formula], Formula]


@dataclass(frozen=True)
class _Form:
    """b and its two derivatives at θ, and θ at the mean. Each also takes the trials or the size."""

    cumulant: Function
    slope: Function
    curvature: Function
    natural: Function
    link: str


_FORMS = {
    "normal": _Form(
        lambda t, _: t**2 / 2,
        lambda t, _: t,
        lambda *_: as_formula(1),
        lambda mu, _: mu,
        "identity",
    ),
    "poisson": _Form(
        lambda t, _: exp(t), lambda t, _: exp(t), lambda t, _: exp(t), lambda mu, _: ln(mu), "log"
    ),
    "bernoulli": _Form(
        lambda t, _: ln(1 + exp(t)),
        lambda t, _: exp(t) / (1 + exp(t)),
        lambda t, _: exp(t) / (1 + exp(t)) ** 2,
        lambda mu, _: ln(mu / (1 - mu)),
        "logit",
    ),
    "binomial": _Form(
        lambda t, m: m * ln(1 + exp(t)),
        lambda t, m: m * exp(t) / (1 + exp(t)),
        lambda t, m: m * exp(t) / (1 + exp(t)) ** 2,
        lambda mu, m: ln(mu / (m - mu)),
        "logit",
    ),
    "negative-binomial": _Form(
        lambda t, r: -(r * ln(1 - exp(t))),
        lambda t, r: r * exp(t) / (1 - exp(t)),
        lambda t, r: r * exp(t) / (1 - exp(t)) ** 2,
        lambda mu, r: ln(mu / (r + mu)),
        "ln(μ/(r + μ))",
    ),
    "gamma": _Form(
        lambda t, _: -ln(-t),
        lambda t, _: -(1 / t),
        lambda t, _: 1 / t**2,
        lambda mu, _: -(1 / mu),
        "inverse",
    ),
    "inverse-gaussian": _Form(
        lambda t, _: -sqrt(-2 * t),
        lambda t, _: 1 / sqrt(-2 * t),
        lambda t, _: 1 / sqrt(-2 * t) ** 3,
        lambda mu, _: -(1 / (2 * mu**2)),
        "inverse square",
    ),
}
_rule = rule_maker(
    SYMBOLS | {"variance_function": r"V(\mu)", "other_variance_function": r"V(\mu_2)"},
    theta="natural_parameter",
    mu="mean",
    phi="dispersion",
    var="variance",
    p="power",
    v="variance_function",
    mu2="other_mean",
    var2="other_variance",
    v2="other_variance_function",
)
_SCALING = [
    _rule(
        "var",
        "variance",
        lambda phi, v: phi * v,
        {
            families.NO_DISPERSION: lambda v: v,
            families.DISPERSION_INVERTED: lambda phi, v: v / phi,
            families.DISPERSION_SQUARED: lambda phi, v: phi**2 * v,
        },
    ),
    _rule(
        "phi",
        "dispersion",
        lambda var, v: var / v,
        {
            UPSIDE_DOWN: lambda var, v: v / var,
            DEVIATIONS: lambda var, v: sqrt(var) / v,
        },
    ),
    _rule(
        "var2", "other_variance", lambda phi, v2: phi * v2, {families.NO_DISPERSION: lambda v2: v2}
    ),
    _rule("phi", "dispersion", lambda var2, v2: var2 / v2),
    _rule("var2", "other_variance", lambda var, v, v2: var * (v2 / v)),
]
_TWEEDIE = [
    _rule("v", "variance_function", lambda mu, p: mu**p, {POWER_OFF: lambda mu, p: mu ** (p - 1)}),
    _rule(
        "v2", "other_function", lambda mu2, p: mu2**p, {POWER_OFF: lambda mu2, p: mu2 ** (p - 1)}
    ),
    _rule(
        "p",
        "power",
        lambda mu, mu2, var, var2: ln(var2 / var) / ln(mu2 / mu),
        {
            DEVIATIONS: lambda mu, mu2, var, var2: ln(var2 / var) / ln(mu2 / mu) / 2,
            NO_LOGS: lambda mu, mu2, var, var2: (var2 / var) / (mu2 / mu),
            UPSIDE_DOWN: lambda mu, mu2, var, var2: ln(mu2 / mu) / ln(var2 / var),
        },
    ),
    _rule("p", "power_at_one_mean", lambda mu, var, phi: ln(var / phi) / ln(mu)),
    _rule("mu", "mean_from_variance", lambda var, phi, p: (var / phi) ** (1 / p)),
    *_SCALING,
    _rule("var2", "other_variance", lambda var, mu, mu2, p: var * (mu2 / mu) ** p),
]


def solve(work: Work, spec: FamilySpec) -> None:
    known = stated(work, spec, SYMBOLS)
    if spec.family in families.UNIT_DISPERSION:
        known["dispersion"] = work.given(r"\phi", 1, "dispersion")
    given, extra = list(known), work.given("m" if spec.trials else "r", spec.extra)
    form = _FORMS.get(spec.family)
    rules = _own_rules(spec.family, form, extra) if form else _TWEEDIE
    deduce(work, known, rules)
    found = [name for name in known if name not in given]
    if work.run.is_faithful and "power" in known and 0 < known["power"].value < 1:
        raise FieldError(
            given[-1], "No Tweedie distribution has a power between 0 and 1. Check the givens."
        )
    cross_check(work, known, rules, found)
    work.asks(*(name for name in found if not name.endswith("function")))
    if form:
        _canonical_link(work, spec, form, extra)
        work.asks(*work.default_ask or ["canonical_link"])
    elif not work.default_ask:
        raise FieldError(
            (),
            "Give three of power, mean, dispersion and variance; or two means with their variances.",
        )


def _own_rules(family: str, form: _Form, extra: Quantity) -> list[Rule]:
    def function(mean: Formula) -> Formula:
        return families.variance_function(family, mean, extra)

    wrong = list(families.wrong_variance_functions(family, extra))

    def mistaken(made: Mistake) -> tuple[Relation, Relation]:
        return (
            lambda mu: families.wrong_variance_functions(family, mu)[made],
            lambda mu2: families.wrong_variance_functions(family, mu2)[made],
        )

    rules = [
        _rule(
            "mu",
            "mean",
            lambda theta: form.slope(theta, extra),
            {
                NOT_DIFFERENTIATED: lambda theta: form.cumulant(theta, extra),
                TWICE_DIFFERENTIATED: lambda theta: form.curvature(theta, extra),
                THETA_AS_MEAN: lambda theta: theta,
                LOG_LINK: lambda theta: exp(theta),
                SIGN_DROPPED: lambda theta: form.slope(-theta, extra),
            },
        ),
        _rule(
            "theta",
            "natural_parameter",
            lambda mu: form.natural(mu, extra),
            {
                THETA_AS_MEAN: lambda mu: mu,
                LOG_LINK: lambda mu: ln(mu),
                SIGN_DROPPED: lambda mu: -form.natural(mu, extra),
                WRONG_WAY: lambda mu: form.slope(mu, extra),
            },
        ),
        _rule(
            "v", "variance_function", lambda mu: function(mu), {x: mistaken(x)[0] for x in wrong}
        ),
        _rule(
            "v2", "other_function", lambda mu2: function(mu2), {x: mistaken(x)[1] for x in wrong}
        ),
        *_SCALING,
        _rule("var", "variance", lambda phi, theta: phi * form.curvature(theta, extra)),
    ]
    if power := families.POWERS.get(family):
        root = constant(1) / power
        rules.append(
            _rule(
                "mu",
                "mean_from_variance",
                lambda var, phi: (var / phi) ** root if power > 1 else var,
            )
        )
    return rules


def _canonical_link(work: Work, spec: FamilySpec, form: _Form, extra: Quantity) -> None:
    theta, mean = work.given(r"\theta", -1), work.given(r"\mu", constant("0.5").value)
    work.aside("canonical_link")
    work.note(
        cumulant=form.cumulant(theta, extra),
        slope=form.slope(theta, extra),
        curvature=form.curvature(theta, extra),
        natural=form.natural(mean, extra),
    )
    name = "log" if work.errs(LOG_LINK) else "identity" if work.errs(THETA_AS_MEAN) else form.link
    work.label("canonical_link", name, options=_LINKS)
    work.steps[-1].uses_all_before = False
    if not work.run.values_only:
        spot_check(work, "trial_mean", "canonical_link")
        reaches(
            work, form.slope(work.derive(None, r"\theta", form.natural(mean, extra)), extra), mean
        )
