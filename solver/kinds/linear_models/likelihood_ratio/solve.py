"""The likelihood ratio test of a model against a larger one that contains it."""

from ....errors import FieldError
from ....formulas import Column, Quantity, Term, ln, total
from ....formulas.tree import cell_symbol
from ....numbers import Number
from ....solving import Mistake, Work
from .. import _glm_families as families
from .._glm import COMMON_LOG, NOT_DOUBLED, added
from .._glm_checks import reaches, spot_check
from .._testing import chi_square, conclude
from .spec import Pair, RatioSpec

DOUBLED_AGAIN = Mistake(
    "doubled-again", "The gap is doubled, though it already includes the factor 2."
)
SQUARED = Mistake("squared", "The gap in log-likelihood is squared, not doubled.")
RATIO_OF_LOGS = Mistake(
    "ratio-of-logs", "One model's figure is divided by the other's, not subtracted."
)
PER_DEGREE = Mistake("per-degree", "The statistic is divided by its degrees of freedom, as $F$ is.")
PENALTY_KEPT = Mistake("penalty-kept", "The AICs are compared with their penalties still in them.")
PENALTY_HALVED = Mistake("penalty-halved", "AIC is taken to charge 1 for each parameter, not 2.")
PEARSON = Mistake("pearson", "The Pearson statistic is used in place of the likelihood ratio.")
EQUAL_GROUPS = Mistake("equal-groups", "The events are shared equally, whatever the groups' sizes.")
RATES_AVERAGED = Mistake("rates-averaged", "The groups' rates are averaged, not pooled.")
NO_FAILURES = Mistake("no-failures", "The trials without an event are left out of the sum.")
ALL_PARAMETERS = Mistake(
    "all-parameters", "The degrees of freedom count all of the full model's parameters."
)
ONE_DEGREE = Mistake(
    "one-degree", "One degree of freedom is used, however many parameters are tested."
)
WRONG_WAY = Mistake("wrong-way", "The gap is subtracted, though the full model must fit better.")
HALF_LEVEL = Mistake("half-level", "The significance level is split between two tails.")

_STATISTIC = "LRT"
_RESULTS = ("statistic", "decision", "significance")


def solve(work: Work, spec: RatioSpec) -> None:
    df = _degrees(work, spec)
    if spec.pair and spec.pair.full is None:
        _needed_fit(work, spec, work.given(r"\ell_R", spec.pair.reduced), df)
        return
    if spec.pair:
        _from_pair(work, spec, spec.pair, df)
    elif spec.counts:
        _from_counts(work, spec, work.column("y_i", spec.counts))
    else:
        work.given(_STATISTIC, spec.statistic or 0, "statistic")
    conclude(work, "statistic", chi_square(df), spec.alpha, levels=spec.levels)
    verdicts: list[str] = [name for name in ("decision", "significance") if name in work.values]
    work.asks(*(["statistic"] if spec.statistic is None else []), *(verdicts or ["p_value"]))


def _degrees(work: Work, spec: RatioSpec) -> Quantity:
    if spec.df:
        return work.given(r"\nu", spec.df, "df")
    sizes = (
        (spec.parameters.reduced, spec.parameters.full)
        if spec.parameters
        else (1, len(spec.counts or ()))
    )
    reduced, full = work.given("k_R", sizes[0]), work.given("k_F", sizes[1])
    work.step("degrees")
    return work.derive("df", r"\nu", full - reduced, {ALL_PARAMETERS: full, ONE_DEGREE: 1})


def _from_pair(work: Work, spec: RatioSpec, pair: Pair, df: Quantity) -> None:
    letter = {"log_likelihood": r"\ell", "deviance": "D", "aic": "AIC"}[spec.source]
    reduced, full = (
        work.given(f"{letter}_R", pair.reduced),
        work.given(f"{letter}_F", pair.full or 0),
    )
    phi = work.given(r"\phi", spec.dispersion or 1)
    gap = reduced - full
    mistakes: dict[Mistake, Term]
    if spec.log_likelihood:
        formula = 2 * (full - reduced)
        mistakes = {NOT_DOUBLED: full - reduced, SQUARED: gap**2, RATIO_OF_LOGS: 2 * reduced / full}
    elif spec.deviance:
        formula = gap / phi if spec.dispersion else gap
        mistakes = {DOUBLED_AGAIN: 2 * formula, RATIO_OF_LOGS: reduced / full}
        if spec.dispersion:
            mistakes |= {families.NO_DISPERSION: gap, families.DISPERSION_INVERTED: gap * phi}
    else:
        formula = gap + 2 * df
        mistakes = {PENALTY_KEPT: gap, PENALTY_HALVED: gap + df, DOUBLED_AGAIN: 2 * formula}
    if formula.evaluate() < 0:
        raise FieldError(
            spec.source,
            "The full model cannot fit worse than one that it contains. Are the two swapped?",
        )
    work.step("statistic")
    statistic = work.derive("statistic", _STATISTIC, formula, mistakes | {PER_DEGREE: formula / df})
    spot_check(work, "cross_check", *_RESULTS, target=full, is_back=True)
    if spec.log_likelihood:
        reaches(work, reduced + statistic / 2, full)
    elif spec.deviance:
        reaches(work, reduced - (phi * statistic if spec.dispersion else statistic), full)
    else:
        reaches(work, reduced - statistic + 2 * df, full)


def _from_counts(work: Work, spec: RatioSpec, y: Column) -> None:
    family = "binomial" if spec.trials else "poisson"
    size = work.column("m_i", spec.trials or spec.exposures or [])
    work.step("pooled")
    rate = work.derive(
        "pooled_rate", r"\hat p" if spec.trials else r"\hat\lambda", total(y) / total(size)
    )
    wrong: dict[Mistake, Term] = {
        EQUAL_GROUPS: size * 0 + total(y) / len(y),
        RATES_AVERAGED: size * (total(y / size) / len(y)),
    }
    fit = work.derive_each("expected", r"\mu_i", size * rate, wrong, show=len(y))
    rows = list(zip(y, fit, size, strict=True))
    work.step("from_counts")
    cells = []
    for key, (count, mean, m) in zip(y.keys, rows, strict=True):
        term = added(families.log_terms(family, count, mean, m))
        mistakes: dict[Mistake, Term] = {
            PEARSON: (count - mean) ** 2 / families.variance_function(family, mean, m) / 2,
            COMMON_LOG: term / ln(10),
        }
        if spec.trials:
            mistakes[NO_FAILURES] = added(families.log_terms("poisson", count, mean))
        cells.append(work.derive(None, cell_symbol("g_i", key), term, mistakes))
    gain = total(Column("g_i", cells))
    mistakes = {NOT_DOUBLED: gain, SQUARED: gain**2}
    statistic = work.derive("statistic", _STATISTIC, 2 * gain, mistakes)
    if not work.run.values_only:
        spot_check(work, "by_likelihoods", *_RESULTS)
        full = work.derive(
            None, r"\ell_F", added([families.kernel(family, x, x, m) for x, _, m in rows])
        )
        reduced = work.derive(
            None, r"\ell_R", added([families.kernel(family, *row) for row in rows])
        )
        reaches(work, 2 * (full - reduced), statistic)


def _needed_fit(work: Work, spec: RatioSpec, reduced: Quantity, df: Quantity) -> None:
    alpha, distribution = spec.alpha or Number(0), chi_square(df)
    work.step("critical_value", alpha=alpha, distribution=distribution, alternative="greater")
    level = 1 - (alpha / 2 if work.errs(HALF_LEVEL) else alpha)
    critical = work.look_up(
        "critical_value", "c", distribution.quantile(level), distribution.places
    )
    mistakes: dict[Mistake, Term] = {
        NOT_DOUBLED: reduced + critical,
        WRONG_WAY: reduced - critical / 2,
    }
    work.step("needed_fit")
    needed = work.derive("needed_log_likelihood", r"\ell_F", reduced + critical / 2, mistakes)
    work.asks("needed_log_likelihood")
    work.check("tail_at_boundary", "needed_log_likelihood", "critical_value")
    # The table's rounding moves the area by far less than this, but for a level near 1.
    in_percent = work.derive(None, None, 100 * distribution.tail(2 * (needed - reduced)))
    work.agree(in_percent, 100 * alpha, within=2 * alpha)
