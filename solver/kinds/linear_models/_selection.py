"""Picking the best of some candidates, and the criteria that rate least-squares fits."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

lazy from mpmath import libmp

from ...errors import FieldError
from ...formulas import Column, Formula, Quantity, Term, exp, greatest, least, ln, sqrt
from ...formulas.tree import as_formula
from ...numbers import Number
from ...numbers.number import PRECISION_BITS
from ...solving import About, Mistake, Work
from ._glm import COMMON_LOG
from ._glm_checks import reaches, spot_check

TieRule = Literal["first", "last"]
Form = Literal["james", "james-scaled", "frees"]
Criterion = Literal["cp", "aic", "bic", "adjusted_r_squared"]
type Trade = Callable[[int, int], tuple[Formula, Formula]]
"""What a move from one row to another gains in fit, and what it is charged, in the same units."""

WRONG_END = Mistake("wrong-end", "The worst value is picked in place of the best.")
NO_PENALTY = Mistake("no-penalty", "The penalty for the size of the model is left out.")
PENALTY_SUBTRACTED = Mistake("penalty-subtracted", "The penalty is subtracted, not added.")
OTHER_PENALTY = Mistake("other-penalty", r"The penalty factors 2 and $\ln n$ are swapped.")
NO_FACTOR = Mistake("no-factor", r"The penalty lacks its factor of 2 or $\ln n$.")
INTERCEPT_ADDED = Mistake("intercept-added", "The intercept is counted as a predictor.")
INTERCEPT_MISSED = Mistake("intercept-missed", "The intercept is not counted as a parameter.")
OWN_VARIANCE = Mistake(
    "own-variance", "The error variance is estimated afresh from each model's own RSS."
)
ROOT_VARIANCE = Mistake("root-variance", r"The penalty uses $\hat\sigma$, not $\hat\sigma^2$.")
OVER_N = Mistake("variance-over-n", "The RSS is divided by $n$, not by its degrees of freedom.")
EXTRA_DEGREE = Mistake("extra-degree", "No degree of freedom is taken for the intercept.")
OVER_N_LESS_ONE = Mistake(
    "over-n-less-one", "The RSS is divided by $n - 1$, as for a sample variance."
)
UNEXPLAINED = Mistake("unexplained-share", "The ratio of variances is not subtracted from 1.")

_TIE_RULES = {"first": "take the first of those tied", "last": "take the last of those tied"}
_SYMBOLS = {"cp": "C_{p,i}", "aic": "AIC_i", "bic": "BIC_i", "adjusted_r_squared": "R^2_{a,i}"}
_NAMES = {"cp": "$C_p$", "aic": "AIC", "bic": "BIC", "adjusted_r_squared": "adjusted $R^2$"}


def criterion_values(model: str) -> dict[str, About]:
    """What is declared for the criteria. `model` names a candidate, with `{}` for its key."""
    values = {"error_variance": About("the estimate of the error variance", 0)}
    for name, words in _NAMES.items():
        high, end = (1, "largest") if name == "adjusted_r_squared" else (None, "smallest")
        values[f"{name}.*"] = About(f"the {words} of {model}", high=high)
        values[f"best_{name}"] = About(f"the {end} {words}", high=high)
        values[f"best_by_{name}"] = About(f"the model that {words} selects")
    return values


def pick_best(
    work: Work,
    name: str,
    candidates: Sequence[Quantity],
    labels: Sequence[str],
    *,
    highest: bool = False,
    symbol: str | None = None,
) -> int:
    """Derive the best value as `name`, and give the position of the candidate that has it."""
    highest ^= work.errs(WRONG_END)
    values = [candidate.value for candidate in candidates]
    end = max(values) if highest else min(values)
    tied = [position for position, value in enumerate(values) if value == end]
    work.note(tied=[labels[position] for position in tied])
    best = work.derive(name, symbol, (greatest if highest else least)(candidates), show=False)
    work.note(best=best)
    if len(tied) == 1:
        return tied[0]
    rule = work.tie_rule("ties", work.spec.ties, _TIE_RULES, range(1, len(tied) - 1))
    position = tied[{"first": 0, "last": -1}.get(rule, rule) % len(tied)]
    work.aside("break_tie", chosen=labels[position])
    work.steps[-1].used.append(best)
    return position


@dataclass(frozen=True)
class Rating:
    """The models' scores under one criterion, with two ways to check them."""

    scores: Column
    undone: Formula
    """Each model's fit, worked back from its score."""
    trade: Trade


def select(
    work: Work, criterion: str, rating: Rating, fit: Column, size: Column, labels: Sequence[str]
) -> None:
    work.aside("select", criterion=criterion)
    name, highest = f"best_{criterion}", criterion == "adjusted_r_squared"
    best = pick_best(work, name, rating.scores.cells, labels, highest=highest)
    work.label(f"best_by_{criterion}", labels[best], evidence=name, options=labels)
    if work.run.values_only:
        return
    for row, key in enumerate(fit.keys):
        about = [f"{criterion}.{key}", *[name] * (row == best)]
        spot_check(work, "undo_score", *about, fit=fit[row], criterion=criterion)
        reaches(work, rating.undone.at(row), fit[row])
    losses = [-score if highest else score for score in rating.scores.values]
    if rivals := [row for row in range(len(losses)) if row != best]:
        rival = min(rivals, key=losses.__getitem__)
        small, large = sorted((best, rival), key=lambda row: (size[row].value, row == best))
        move = {"small": labels[small], "large": labels[large], "criterion": criterion}
        spot_check(work, "closest_rival", f"best_by_{criterion}", **move)
        gain, charge = (work.derive(None, None, x) for x in rating.trade(small, large))
        work.note(gain=gain, charge=charge)
        work.confirm(gain.value.compare(charge.value) == losses[small].compare(losses[large]))


def score(
    work: Work, criterion: str, formula: Formula, mistakes: dict[Mistake, Term], *shown: Column
) -> Column:
    work.aside("score", criterion=criterion)
    count = len(shown[0])
    scores = work.derive_each(
        criterion, _SYMBOLS[criterion], formula, mistakes, show=count if count <= 4 else 1
    )
    work.note(table=(*shown, scores) if count > 4 else None)
    return scores


def penalty_factor(criterion: str, n: Quantity | None) -> tuple[Term, dict[Mistake, Term]]:
    """What each parameter costs, and what it is thought to cost in error."""
    if n is None:
        return 2, {NO_FACTOR: 1, PENALTY_SUBTRACTED: -2}
    if criterion == "bic":
        return ln(n), {
            NO_FACTOR: 1,
            OTHER_PENALTY: 2,
            COMMON_LOG: ln(n) / ln(10),
            PENALTY_SUBTRACTED: -ln(n),
        }
    return 2, {OTHER_PENALTY: ln(n), NO_FACTOR: 1, PENALTY_SUBTRACTED: -2}


@dataclass(frozen=True)
class Fits:
    """Least-squares fits to the same `n` observations, with `d` predictors each."""

    n: Quantity
    rss: Column
    d: Column
    labels: Sequence[str]
    form: Form


def require_residual_df(n: int, predictors: int) -> None:
    if n <= predictors + 1:
        reason = (
            f"The largest model has {predictors + 1} coefficients, so n must be more than that."
        )
        raise FieldError("n", reason)


def error_variance(
    work: Work, stated: Number | None, n: Quantity, rss: Quantity, d: Quantity
) -> Quantity:
    """As stated, or else from the largest model, which has this RSS and d."""
    if stated is not None:
        return work.given(r"\hat\sigma^2", stated, "error_variance")
    work.aside("error_variance", size=d)
    mistakes: dict[Mistake, Term] = {
        OVER_N: rss / n,
        EXTRA_DEGREE: rss / (n - d),
        OVER_N_LESS_ONE: rss / (n - 1),
    }
    return work.derive("error_variance", r"\hat\sigma^2", rss / (n - d - 1), mistakes)


def rate_fits(work: Work, criterion: str, fits: Fits, scale: Quantity | None) -> None:
    """Score, select and check. `scale` is the error variance, or the TSS for adjusted R².

    Frees's AIC and BIC use neither.
    """
    if scale is None or (fits.form == "frees" and criterion in ("aic", "bic")):
        rating = _normal_likelihood(work, criterion, fits)
    elif criterion == "adjusted_r_squared":
        rating = _adjusted(work, criterion, fits, scale)
    else:
        rating = (_mallows if fits.form == "frees" else _james)(work, criterion, fits, scale)
    select(work, criterion, rating, fits.rss, fits.d, fits.labels)


def _rss_trade(fits: Fits, factor: Term, variance: Formula) -> Trade:
    rss, d = fits.rss, fits.d
    return lambda a, b: (rss[a] - rss[b], _times(factor, d[b] - d[a]) * variance)


def _james(work: Work, criterion: str, fits: Fits, variance: Quantity) -> Rating:
    n, rss, d = fits.n, fits.rss, fits.d
    divisor = n * variance if fits.form == "james-scaled" and criterion != "cp" else n
    factor, wrong_factors = penalty_factor(criterion, n)

    def formula(factor: Term = factor, size: Formula = d, spread: Formula = variance) -> Formula:
        return (rss + _times(factor, size) * spread) / divisor

    mistakes: dict[Mistake, Term] = {made: formula(x) for made, x in wrong_factors.items()}
    mistakes |= {
        NO_PENALTY: rss / divisor,
        INTERCEPT_ADDED: formula(size=d + 1),
        OWN_VARIANCE: formula(spread=rss / (n - d - 1)),
        ROOT_VARIANCE: formula(spread=sqrt(variance)),
    }
    scores = score(work, criterion, formula(), mistakes, d, rss)
    undone = divisor * scores - _times(factor, d) * variance
    return Rating(scores, undone, _rss_trade(fits, factor, variance))


def _mallows(work: Work, criterion: str, fits: Fits, variance: Quantity) -> Rating:
    n, rss, d = fits.n, fits.rss, fits.d
    fit = rss / variance - n
    mistakes: dict[Mistake, Term] = {
        INTERCEPT_MISSED: fit + 2 * d,
        NO_FACTOR: fit + d + 1,
        OTHER_PENALTY: fit + (d + 1) * ln(n),
    }
    scores = score(work, criterion, fit + 2 * (d + 1), mistakes, d, rss)
    return Rating(scores, variance * (scores + n - 2 * (d + 1)), _rss_trade(fits, 2, variance))


def _normal_likelihood(work: Work, criterion: str, fits: Fits) -> Rating:
    """-2 times the log-likelihood at the unbiased variance, which counts as a parameter."""
    n, rss, d = fits.n, fits.rss, fits.d
    factor, wrong_factors = penalty_factor(criterion, n)
    two_pi, df = 2 * Quantity(r"\pi", _pi()), n - d - 1
    fit = n * ln(two_pi * rss / df) + df
    mistakes: dict[Mistake, Term] = {
        made: fit + _times(x, d + 2) for made, x in wrong_factors.items()
    }
    mistakes |= {NO_PENALTY: fit, INTERCEPT_MISSED: fit + _times(factor, d + 1)}
    scores = score(work, criterion, fit + _times(factor, d + 2), mistakes, d, rss)

    def trade(a: int, b: int) -> tuple[Formula, Formula]:
        ratio = (rss[a] / df.at(a)) / (rss[b] / df.at(b))
        return n * ln(ratio) + (d[b] - d[a]), _times(factor, d[b] - d[a])

    return Rating(scores, df / two_pi * exp((scores - _times(factor, d + 2) - df) / n), trade)


def _adjusted(work: Work, criterion: str, fits: Fits, tss: Quantity) -> Rating:
    n, rss, d = fits.n, fits.rss, fits.d
    ratio = (rss / (n - d - 1)) / (tss / (n - 1))
    mistakes: dict[Mistake, Term] = {
        NO_PENALTY: 1 - rss / tss,
        INTERCEPT_MISSED: 1 - (rss / (n - d)) / (tss / (n - 1)),
        OVER_N: 1 - (rss / n) / (tss / (n - 1)),
        UNEXPLAINED: ratio,
    }
    scores = score(work, criterion, 1 - ratio, mistakes, d, rss)

    def trade(a: int, b: int) -> tuple[Formula, Formula]:
        return rss[a] - rss[b], (d[b] - d[a]) * (rss[b] / (n - d[b] - 1))

    return Rating(scores, (1 - scores) * tss * ((n - d - 1) / (n - 1)), trade)


def _times(factor: Term, size: Formula) -> Formula:
    return as_formula(factor) * size


@functools.cache
def _pi() -> Number:
    ends = (libmp.mpf_pi(PRECISION_BITS, way) for way in (libmp.round_floor, libmp.round_ceiling))
    return Number.within(tuple(ends), "acos", Number(-1))
