"""The response distributions of a GLM: variance functions, deviances and log-likelihoods.

Where a function takes `extra`, that is the binomial's trials or the negative binomial's size.
"""

from ...errors import FieldError
from ...formulas import Formula, Quantity, Term, ln
from ...formulas.tree import as_formula
from ...numbers import Number
from ...solving import Mistake
from ._glm import added

POWERS = {"normal": 0, "poisson": 1, "gamma": 2, "inverse-gaussian": 3}
"""The families whose variance function is a power of the mean."""
UNIT_DISPERSION = ("bernoulli", "binomial", "poisson", "negative-binomial")
BINARY = ("bernoulli", "binomial")

NO_DISPERSION = Mistake("no-dispersion", "The dispersion parameter is left out.")
DISPERSION_INVERTED = Mistake(
    "dispersion-inverted", "The dispersion is replaced by its reciprocal."
)
DISPERSION_SQUARED = Mistake("dispersion-squared", "The dispersion parameter is squared.")
_TAKEN_FOR = {
    "normal": Mistake("as-normal", "The variance is taken as constant, as for the normal."),
    "poisson": Mistake("as-poisson", r"The variance function is taken as $\mu$, the Poisson's."),
    "gamma": Mistake("as-gamma", r"The variance function is taken as $\mu^2$, the gamma's."),
    "inverse-gaussian": Mistake(
        "as-inverse-gaussian", r"The variance function is taken as $\mu^3$, the inverse Gaussian's."
    ),
}


def variance_function(family: str, mean: Formula, extra: Term = 1) -> Formula:
    match family:
        case "normal":
            return as_formula(1)
        case "poisson":
            return mean
        case "bernoulli":
            return mean * (1 - mean)
        case "binomial":
            return mean * (1 - mean / extra)
        case "negative-binomial":
            return mean + mean**2 / extra
    return mean ** POWERS[family]


def wrong_variance_functions(family: str, mean: Formula) -> dict[Mistake, Formula]:
    """Those of the families next to this one in power."""
    power = POWERS.get(family)
    near = (1, 2) if power is None else (power - 1, power + 1)
    return {_TAKEN_FOR[x]: variance_function(x, mean) for x in POWERS if POWERS[x] in near}


def wrong_variances(dispersion: Formula, function: Formula) -> dict[Mistake, Term]:
    return {
        NO_DISPERSION: function,
        DISPERSION_INVERTED: function / dispersion,
        DISPERSION_SQUARED: dispersion**2 * function,
    }


def require_mean(family: str, mean: Number, field: str, extra: Number | int = 1) -> None:
    if family in BINARY and not 0 < mean < extra:
        raise FieldError(
            field, f"The mean must be strictly between 0 and {int(extra)} in this family."
        )
    if family != "normal" and mean <= 0:
        raise FieldError(field, "The mean must be above 0 in this family.")


def log_terms(family: str, y: Quantity, mean: Formula, extra: Term = 1) -> list[Formula]:
    """Each count times the log of its ratio to the fit. A count of 0 adds nothing."""
    outcomes: list[tuple[Formula, Formula]] = [(y, mean)]
    if family in BINARY:
        outcomes.append((as_formula(extra) - y, as_formula(extra) - mean))
    return [count * ln(count / fit) for count, fit in outcomes if count.evaluate()]


def unit_deviance(family: str, y: Quantity, mean: Formula, extra: Term = 1) -> Formula:
    match family:
        case "normal":
            return (y - mean) ** 2
        case "poisson":
            return 2 * added([*log_terms(family, y, mean), -(y - mean)]) if y.value else 2 * mean
        case "gamma":
            return 2 * ((y - mean) / mean - ln(y / mean))
        case "inverse-gaussian":
            return (y - mean) ** 2 / (mean**2 * y)
    return 2 * added(log_terms(family, y, mean, extra))


def kernel(family: str, y: Quantity, mean: Formula, extra: Term = 1) -> Formula:
    """The part of one observation's log-likelihood that depends on the mean, at dispersion 1."""
    match family:
        case "normal":
            return y * mean - mean**2 / 2
        case "poisson":
            return y * ln(mean) - mean if y.value else -mean
        case "gamma":
            return -(y / mean) - ln(mean)
        case "inverse-gaussian":
            return 1 / mean - y / (2 * mean**2)
    share = mean if family == "bernoulli" else mean / extra
    outcomes = ((y, share), (as_formula(extra) - y, 1 - share))
    return added([count * ln(chance) for count, chance in outcomes if count.evaluate()])
