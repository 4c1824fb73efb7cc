"""The probabilities, mean and variance of a count."""

import math
from fractions import Fraction

from ....errors import FieldError
from ....formulas import (
    Column,
    Formula,
    Quantity,
    Term,
    exp,
    factorial,
    function,
    total,
)
from ....formulas.tree import as_formula
from ....numbers import ONE, ZERO
from ....solving import Mistake, Work, deduce
from .._glm import COMPLEMENT, added, stated
from .._glm_checks import cross_check, reaches, spot_check
from .moments import (
    BETWEEN_ONLY,
    CHECKS,
    MEAN_AS_RATE,
    MEAN_FOR_VARIANCE,
    OTHER_MODEL,
    PLAIN_POISSON,
    RULES,
    SECOND_MOMENT,
    WEIGHTS_SWAPPED,
)
from .spec import SYMBOLS, CountSpec

NO_FACTORIAL = Mistake("no-factorial", "The factorial or the binomial coefficient is left out.")
EQUAL_SHARES = Mistake("equal-shares", "The classes are averaged without their shares.")
END_MISCOUNTED = Mistake(
    "end-miscounted", "The count at the end of the range is on the wrong side."
)
EXACTLY = Mistake("exactly", "Only the probability of exactly this count is given.")

_PARAMETERS = {
    "poisson": ("rate",),
    "negative-binomial": ("size", "p"),
    "zero-inflated": ("rate", "structural_zero"),
    "hurdle": ("rate", "probability_of_zero"),
}
_SHARES = ("p", "structural_zero", "probability_of_zero")
_LARGEST_RATE = 10_000
_MOST_LINES = 6
_SMALLEST_TAIL = Fraction(1, 10**60)
"""Below this, a complement would be lost in the rounding of the sum that it is taken from."""

_choose = function(
    r"\binom # #",
    lambda top, count: math.prod(((top - j) / (j + 1) for j in range(int(count))), start=ONE),
)

type Known = dict[str, Quantity]


def solve(work: Work, spec: CountSpec) -> None:
    known = _latent_moments(work, spec) if spec.rates else _moments(work, spec)
    if spec.count is not None:
        _probabilities(work, spec, known, spec.count)
    found = [
        x
        for x in (*_PARAMETERS.get(spec.model, ()), "mean", "variance")
        if getattr(spec, x) is None
    ]
    work.asks(
        *(["probability"] if spec.count is not None else []), *(found or ["probability_of_zero"])
    )


def _moments(work: Work, spec: CountSpec) -> Known:
    known = stated(work, spec, SYMBOLS)
    given = list(known)
    if (
        spec.mean
        and spec.variance
        and spec.model == "negative-binomial"
        and spec.variance <= spec.mean
    ):
        raise FieldError("variance", "A negative binomial variance must be above the mean.")
    if max(spec.rate or ZERO, spec.mean or ZERO) > _LARGEST_RATE or abs(spec.log_rate or ZERO) > 9:
        raise FieldError(
            spec.given_fields("rate", "log_rate", "mean")[0],
            f"The mean must be from 0.0001 to {_LARGEST_RATE:,}.",
        )
    deduce(work, known, RULES[spec.model])
    for name in _PARAMETERS[spec.model]:
        if name not in known:
            raise FieldError(name, "No formula gives this from the other givens. Add it.")
        if not (0 <= known[name].value < 1 if name in _SHARES else known[name].value > 0):
            reason = f"No such model has these givens, since they put {name} out of its range."
            raise FieldError(given[-1], f"{reason} Check them.")
    if missing := [
        name for name in ("mean", "variance", "probability_of_zero") if name not in known
    ]:
        raise FieldError(
            given[-1], f"These givens are too extreme to find {missing[0]}. Check them."
        )
    rules = [*RULES[spec.model], *CHECKS[spec.model]]
    cross_check(work, known, rules, [name for name in known if name not in given])
    return known


def _classes(work: Work, spec: CountSpec) -> tuple[Column, Column]:
    return work.column("w_i", spec.shares or []), work.column(r"\mu_i", spec.rates or [])


def _latent_moments(work: Work, spec: CountSpec) -> Known:
    shares, rates = _classes(work, spec)
    work.step("mean")
    mean = work.derive(
        "mean", SYMBOLS["mean"], total(shares * rates), {EQUAL_SHARES: total(rates) / len(rates)}
    )
    between, second = total(shares * (rates - mean) ** 2), total(shares * (rates + rates**2))
    mistakes: dict[Mistake, Term] = {
        MEAN_FOR_VARIANCE: mean,
        BETWEEN_ONLY: between,
        SECOND_MOMENT: second,
    }
    work.step("variance")
    variance = work.derive("variance", SYMBOLS["variance"], mean + between, mistakes)
    work.step("zero")
    zero = work.derive(
        "probability_of_zero", "p_0", total(shares * exp(-rates)), {MEAN_AS_RATE: exp(-mean)}
    )
    work.check("second_moment", "mean", "variance")
    reaches(work, second - mean**2, variance)
    spot_check(work, "above_zero", "probability_of_zero")
    reaches(work, 1 - total(shares * (1 - exp(-rates))), zero)
    return {"mean": mean, "variance": variance, "probability_of_zero": zero}


def _mass(work: Work, spec: CountSpec, known: Known, j: int) -> tuple[Formula, dict[Mistake, Term]]:
    """The probability of a count above 0, and its mistakes."""

    def poisson(rate: Formula) -> Formula:
        return exp(-rate) * rate**j / factorial(j)

    mistakes: dict[Mistake, Term] = {MEAN_AS_RATE: poisson(known["mean"])}
    if spec.model == "negative-binomial":
        r, p = known["size"], known["p"]
        ways = _choose(as_formula(j) + r - 1, j)
        mistakes |= {WEIGHTS_SWAPPED: ways * (1 - p) ** r * p**j, NO_FACTORIAL: p**r * (1 - p) ** j}
        return ways * p**r * (1 - p) ** j, mistakes
    if spec.model == "latent-class":
        shares, rates = _classes(work, spec)
        formula = total(shares * poisson(rates))
        mistakes[EQUAL_SHARES] = total(poisson(rates)) / len(rates)
    elif spec.model == "zero-inflated":
        pi, plain = known["structural_zero"], poisson(known["rate"])
        formula = (1 - pi) * plain
        mistakes |= {
            PLAIN_POISSON: plain,
            WEIGHTS_SWAPPED: pi * plain,
            OTHER_MODEL: formula / (1 - exp(-known["rate"])),
        }
    else:
        formula = poisson(known["rate"])
        formula = known["weight"] * formula if spec.model == "hurdle" else formula
    return formula, mistakes | {NO_FACTORIAL: formula * factorial(j)}


def _probabilities(work: Work, spec: CountSpec, known: Known, count: int) -> None:
    def mass(name: str | None, j: int, *, show: bool = True) -> Quantity:
        return work.derive(name, f"p_{{{j}}}", *_mass(work, spec, known, j), show=show)

    zero = known["probability_of_zero"]
    work.aside("smaller_counts")
    smaller = [zero, *(mass(None, j, show=j <= _MOST_LINES) for j in range(1, count))][:count]
    work.step("probability")
    exact = mass("probability", count) if count else work.derive("probability", r"\Pr(Y = 0)", zero)
    less, up_to = added(smaller), added([*smaller, exact])
    if (
        work.run.is_faithful
        and 1 - up_to.evaluate() < _SMALLEST_TAIL
        and count > known["mean"].value
    ):
        raise FieldError(
            "count", "The chance of so large a count is too small to work with. Lower it."
        )
    work.aside("at_most")
    mistakes: dict[Mistake, Term] = {END_MISCOUNTED: less, COMPLEMENT: 1 - up_to, EXACTLY: exact}
    at_most = work.derive("at_most", rf"\Pr(Y \le {count})", up_to, mistakes)
    work.aside("at_least")
    mistakes = {END_MISCOUNTED: 1 - up_to, COMPLEMENT: less, EXACTLY: exact}
    at_least = work.derive("at_least", rf"\Pr(Y \ge {count})", 1 - less, mistakes)
    if work.run.values_only:
        return
    if count:
        work.agree(_by_ratios(work, spec, known, "probability", count)[-1], exact)
        reaches(work, added(_by_ratios(work, spec, known, "at_most", count)), at_most)
    if count > 1:
        reaches(work, 1 - added(_by_ratios(work, spec, known, "at_least", count - 1)), at_least)


def _by_ratios(work: Work, spec: CountSpec, known: Known, about: str, last: int) -> list[Quantity]:
    """Open a check with the probabilities up to `last`, each built on the one before."""
    spot_check(work, "by_ratios", about, is_cut=last > _MOST_LINES)
    masses = [known["probability_of_zero"]]
    shares, rates = _classes(work, spec)
    by_class: list[Formula] = [w * exp(-mu) for w, mu in zip(shares, rates, strict=True)]
    for j in range(1, last + 1):
        if spec.model == "negative-binomial":
            formula = masses[-1] * ((known["size"] + (j - 1)) * (1 - known["p"]) / j)
        elif spec.model == "latent-class":
            terms = [before * (mu / j) for before, mu in zip(by_class, rates, strict=True)]
            by_class = [
                work.derive(None, f"t_{{{i},{j}}}", term, show=False)
                for i, term in enumerate(terms, 1)
            ]
            formula = added(terms)
        elif j == 1:
            formula = known["mean"] * exp(-known["rate"])
        else:
            formula = masses[-1] * (known["rate"] / j)
        masses.append(work.derive(None, f"p_{{{j}}}", formula, show=j > last - _MOST_LINES))
    return masses
