"""The probabilities of the categories under a nominal or a cumulative logit model."""

import itertools

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, Term, exp, ln, symbol, total
from ....formulas.functions import normal_cdf
from ....solving import Mistake, Work
from .._glm import COMMON_LOG, ODDS_FOR_CHANCE, UNIT_VALUES, added
from .._glm_checks import reaches, spot_check
from .spec import CategoricalSpec

NO_INTERCEPT = Mistake("no-intercept", "The intercepts are left out.")
NO_PREDICTORS = Mistake("no-predictors", "The predictors are left at 0.")
OTHER_SIGN = Mistake("other-sign", "The predictors' terms enter with the wrong sign.")
NO_BASELINE = Mistake("no-baseline", "The baseline's 1 is left out of the denominator.")
AS_BINARY = Mistake("as-binary", "The equation is treated as a logit for just two categories.")
BASELINE_GIVEN = Mistake("baseline-given", "The baseline category's probability is given.")
UPPER_TAIL = Mistake("upper-tail", "The logit is read as that of being above the category.")
AS_PROBIT = Mistake("as-probit", "The normal distribution is used in place of the logistic.")
NOT_DIFFERENCED = Mistake(
    "not-differenced", "A cumulative probability is taken for one category's."
)
LOGITS_DIFFERENCED = Mistake(
    "logits-differenced", "The logits are subtracted, not the probabilities."
)
UPSIDE_DOWN = Mistake("upside-down", "The odds in the logit are upside down.")
NO_LOG = Mistake("no-log", "The odds are used without taking their logarithm.")
OTHER_MODEL = Mistake(
    "other-model", "The odds of the nominal and the cumulative model are mixed up."
)

_LARGEST_LOGIT = 50


def solve(work: Work, spec: CategoricalSpec) -> None:
    etas = _linear_predictors(work, spec, _intercepts(work, spec))
    if any(abs(eta) > _LARGEST_LOGIT for eta in etas.values):
        field = "at" if spec.at else "intercepts"
        raise FieldError(
            field,
            f"A logit is beyond ±{_LARGEST_LOGIT}, so a category is all but impossible. Check these.",
        )
    (_nominal if spec.model == "nominal" else _cumulative)(work, spec, etas)
    if spec.probabilities and not spec.at:
        work.asks(*(f"intercept.{name}" for name in spec.equations))
    else:
        work.asks(*(f"probability.{name}" for name in spec.categories))


def _intercepts(work: Work, spec: CategoricalSpec) -> Column:
    if spec.intercepts:
        return work.column(r"\alpha_j", spec.intercepts, spec.equations)
    shares = work.column("q_j", spec.probabilities or [], spec.categories)
    work.step("intercepts")
    cells = []
    for name in spec.equations:
        row = spec.categories.index(name)
        against_baseline = shares[row] / shares[spec.categories.index(spec.reference)]
        below = added(shares.cells[: row + 1]) / added(shares.cells[row + 1 :])
        odds, other = (
            (against_baseline, below) if spec.model == "nominal" else (below, against_baseline)
        )
        mistakes: dict[Mistake, Term] = {
            COMMON_LOG: ln(odds) / ln(10),
            UPSIDE_DOWN: -ln(odds),
            NO_LOG: odds,
            OTHER_MODEL: ln(other),
            AS_BINARY: ln(shares[row] / (1 - shares[row])),
        }
        cells.append(
            work.derive(f"intercept.{name}", symbol(r"\alpha_#", name), ln(odds), mistakes)
        )
    intercepts = Column(r"\alpha_j", cells, spec.equations)
    if not work.run.values_only:
        for row in range(len(cells)):
            _check_intercept(work, spec, intercepts, row, shares)
    return intercepts


def _check_intercept(
    work: Work, spec: CategoricalSpec, intercepts: Column, row: int, shares: Column
) -> None:
    name, alpha = intercepts.keys[row], intercepts[row]
    share = shares[spec.categories.index(name)]
    spot_check(work, "cross_check", f"intercept.{name}", target=share, is_back=True)
    if spec.model == "nominal":
        reaches(work, exp(alpha) / (1 + total(exp(intercepts))), share)
    else:
        reaches(work, added([1 / (1 + exp(-alpha)), *(-x for x in shares.cells[:row])]), share)


def _linear_predictors(work: Work, spec: CategoricalSpec, intercepts: Column) -> Column:
    if not spec.at or not spec.slopes:
        return intercepts
    at = [work.given(symbol("x_#", name), spec.at[name]) for name in spec.slopes]
    work.step("linear_predictors")
    is_plus = spec.sign == "plus"

    def moved(start: Term, terms: list[Formula], *, up: bool) -> Formula:
        return added([start, *(term if up else -term for term in terms)])

    cells = []
    for row, (name, alpha) in enumerate(zip(spec.equations, intercepts, strict=True)):
        betas: list[Formula] = [
            work.given(symbol(r"\beta_{#, #}", name, key), own[row])
            if len(own) > 1
            else work.given(symbol(r"\beta_#", key), own[0])
            for key, own in spec.slopes.items()
        ]
        terms = [beta * x for beta, x in zip(betas, at, strict=True)]
        mistakes: dict[Mistake, Term] = {
            NO_PREDICTORS: alpha,
            UNIT_VALUES: moved(alpha, betas, up=is_plus),
        }
        if spec.model == "nominal":
            mistakes[NO_INTERCEPT] = added(terms)
        else:
            mistakes[OTHER_SIGN] = moved(alpha, terms, up=not is_plus)
        formula = moved(alpha, terms, up=is_plus)
        cells.append(
            work.derive(f"linear_predictor.{name}", symbol(r"\eta_#", name), formula, mistakes)
        )
    return Column(r"\eta_j", cells, spec.equations)


def _nominal(work: Work, spec: CategoricalSpec, etas: Column) -> None:
    work.step("relative_odds")
    odds = work.derive_each("odds", "o_j", exp(etas), show=len(etas))
    whole = work.derive(None, "S", 1 + total(odds), {NO_BASELINE: total(odds)})
    own = dict(zip(odds.keys, odds, strict=True))
    shares: dict[str, Quantity] = {}
    for name in spec.categories:
        work.step("share", category=name)
        mistakes: dict[Mistake, Term] = {AS_BINARY: 1 / (1 + odds[0])}
        if name in own:
            mistakes = {
                AS_BINARY: own[name] / (1 + own[name]),
                ODDS_FOR_CHANCE: own[name],
                BASELINE_GIVEN: 1 / whole,
            }
        formula = own[name] / whole if name in own else 1 / whole
        shares[name] = work.derive(f"probability.{name}", symbol("p_#", name), formula, mistakes)
    if work.run.values_only:
        return
    logits = dict(zip(etas.keys, etas, strict=True))
    for name, share in shares.items():
        spot_check(work, "own_baseline", f"probability.{name}", f"odds.{name}", category=name)
        if name in logits:
            gaps = [-logits[name], *(eta - logits[name] for x, eta in logits.items() if x != name)]
            reaches(work, 1 / added([1, *map(exp, gaps)]), share)
        else:
            reaches(work, 1 - added([shares[other] for other in logits]), share)


def _cumulative(work: Work, spec: CategoricalSpec, etas: Column) -> None:
    if any(low >= high for low, high in itertools.pairwise(etas.values)):
        field = "intercepts" if spec.intercepts else "slopes"
        raise FieldError(field, "The cumulative logits must rise from one category to the next.")
    below = []
    for name, eta in zip(etas.keys, etas, strict=True):
        work.step("cumulative", category=name)
        mistakes: dict[Mistake, Term] = {
            UPPER_TAIL: 1 / (1 + exp(eta)),
            ODDS_FOR_CHANCE: exp(eta),
            AS_PROBIT: normal_cdf(eta),
        }
        below.append(
            work.derive(f"cumulative.{name}", symbol("F_#", name), 1 / (1 + exp(-eta)), mistakes)
        )
        work.aside("cumulative_odds", category=name)
        work.derive(f"odds.{name}", symbol("o_#", name), exp(eta), {UPPER_TAIL: exp(-eta)})
    for row, name in enumerate(spec.categories):
        work.step("difference", category=name, row=row)
        if not row:
            formula, mistakes = added([below[0]]), {}
        elif row == len(below):
            formula, mistakes = 1 - below[-1], {NOT_DIFFERENCED: below[-1]}
        else:
            formula = below[row] - below[row - 1]
            mistakes = {
                NOT_DIFFERENCED: below[row],
                LOGITS_DIFFERENCED: 1 / (1 + exp(etas[row - 1] - etas[row])),
            }
        share = work.derive(f"probability.{name}", symbol("p_#", name), formula, mistakes)
        if not work.run.values_only:
            _check_from_above(work, name, row, etas, share, below)


def _check_from_above(
    work: Work, name: str, row: int, etas: Column, share: Quantity, below: list[Quantity]
) -> None:
    above = [1 / (1 + exp(eta)) for eta in etas]
    spot_check(work, "from_above", f"probability.{name}")
    terms: list[Term] = [above[row - 1] if row else 1, *(-x for x in above[row : row + 1])]
    reaches(work, added(terms), share)
    if row < len(below):
        spot_check(
            work,
            "cross_check",
            f"cumulative.{name}",
            f"odds.{name}",
            f"linear_predictor.{name}",
            target=etas[row],
            is_back=True,
        )
        reaches(work, ln(below[row] / (1 - below[row])), etas[row])
