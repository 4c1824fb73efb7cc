"""Cp, AIC and BIC, from residual sums of squares or from likelihoods."""

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, Term, exp, ln
from ....solving import Mistake, Work
from .. import _selection as selection
from .._glm import COMMON_LOG, NOT_DOUBLED
from .._glm_checks import reaches, spot_check
from .._selection import INTERCEPT_MISSED, NO_FACTOR, NO_PENALTY, Fits, Rating
from .spec import LEAST_SQUARES, CriteriaSpec

NOT_LOGGED = Mistake("not-logged", "The likelihood is used as if it were already a logarithm.")
EXTRA_PARAMETER = Mistake("extra-parameter", "The intercept is counted a second time.")
DOUBLED_PENALTY = Mistake("doubled-penalty", "The factor 2 on the fit is put on the penalty too.")
NOT_SQUARED = Mistake("not-squared", "The residual standard error is not squared.")
LOG_OF_N = Mistake("log-of-n", r"The value of $\ln n$ is given in place of $n$.")
PENALTY_KEPT = Mistake("penalty-kept", "The reported value's own penalty is not taken off first.")
WHOLE_MODEL = Mistake(
    "whole-model", "All of the larger model's parameters are charged for, not just the extra ones."
)
EXTRA_INTERCEPT = Mistake("extra-intercept", "The intercept is counted among the extra parameters.")
ONE_PARAMETER = Mistake("one-parameter", "One parameter is charged for, not all of the extra ones.")


def solve(work: Work, spec: CriteriaSpec) -> None:
    n = None if spec.n is None else work.given("n", spec.n, "n")
    if n is not None and spec.source in LEAST_SQUARES:
        _least_squares(work, spec, n)
    else:
        _likelihoods(work, spec, n)


def _ask_for(work: Work, spec: CriteriaSpec, criteria: list[str]) -> None:
    key, *others = spec.keys
    work.asks(*(f"best_by_{name}" if others else f"{name}.{key}" for name in criteria))


def _least_squares(work: Work, spec: CriteriaSpec, n: Quantity) -> None:
    d = work.column("d_i", spec.predictors or [], spec.keys)
    if spec.residual_se:
        work.step("recover_rss")
        s = work.column("s_i", spec.residual_se, spec.keys)
        rss = work.derive_each(
            "rss", "RSS_i", s**2 * (n - d - 1), {NOT_SQUARED: s * (n - d - 1)}, show=len(d)
        )
    else:
        rss = work.column("RSS_i", spec.rss or [], spec.keys)
    fits = Fits(n, rss, d, spec.labels, spec.form)
    variance = _error_variance(work, spec, fits)
    criteria = ["aic", "bic"] if spec.form == "frees" or variance is not None else []
    criteria = criteria if variance is None else ["cp", *criteria]
    for criterion in criteria:
        selection.rate_fits(work, criterion, fits, variance)
    if (tss := _total_squares(work, spec, fits)) is not None:
        selection.rate_fits(work, "adjusted_r_squared", fits, tss)
        criteria.append("adjusted_r_squared")
    _ask_for(work, spec, criteria)


def _error_variance(work: Work, spec: CriteriaSpec, fits: Fits) -> Quantity | None:
    """None if no one model is the largest, and the question can do without."""
    most = max(fits.d.values)
    row, *others = (row for row, size in enumerate(fits.d.values) if size == most)
    if spec.error_variance is None and any(
        fits.rss[x].value != fits.rss[row].value for x in others
    ):
        if spec.needs_variance:
            raise FieldError("error_variance", "No one model is the largest, so add this field.")
        return None
    work.note(is_alone=len(fits.d) == 1)
    return selection.error_variance(work, spec.error_variance, fits.n, fits.rss[row], fits.d[row])


def _total_squares(work: Work, spec: CriteriaSpec, fits: Fits) -> Quantity | None:
    empty = [fit for fit, size in zip(fits.rss, fits.d, strict=True) if not size.value]
    if spec.tss is not None:
        tss = work.given("TSS", spec.tss)
    elif empty:
        work.aside("total_squares")
        tss = work.derive(None, "TSS", empty[0])
    else:
        return None
    if not work.run.is_faithful:
        return tss
    # A rounded standard error gives the RSS with no predictors only roughly.
    differs = spec.rss and any(fit.value != tss.value for fit in empty)
    if differs or any(fit.value > tss.value for fit in fits.rss if fit not in empty):
        raise FieldError(
            spec.source,
            "No RSS can exceed the TSS, which is the RSS with no predictors. Check them.",
        )
    return tss


def _likelihoods(work: Work, spec: CriteriaSpec, n: Quantity | None) -> None:
    k = work.column("k_i", spec.parameters or [], spec.keys)
    fit = _log_likelihoods(work, spec, k, n)
    criteria = ["aic", "bic"] if n is not None else ["aic"]
    for criterion in criteria:
        rating = _rate_likelihoods(work, criterion, fit, k, n)
        selection.select(work, criterion, rating, fit, k, spec.labels)
    _ask_for(work, spec, [name for name in criteria if name != spec.source] or criteria)
    if spec.aic and spec.bic:
        _sample_size(
            work, work.given("AIC", spec.aic[0]), work.given("BIC", spec.bic[0]), k[0], fit[0]
        )
    if len(k) == 2 and k[0].value != k[1].value:
        _break_even(work, k, fit)


def _rate_likelihoods(
    work: Work, criterion: str, fit: Column, k: Column, n: Quantity | None
) -> Rating:
    factor, wrong_factors = selection.penalty_factor(criterion, n)

    def charge(size: Formula) -> Formula:
        return size * factor if criterion == "bic" else 2 * size

    mistakes: dict[Mistake, Term] = {m: -2 * fit + k * x for m, x in wrong_factors.items()}
    mistakes |= {
        NO_PENALTY: -2 * fit,
        NOT_DOUBLED: charge(k) - fit,
        INTERCEPT_MISSED: -2 * fit + charge(k - 1),
        EXTRA_PARAMETER: -2 * fit + charge(k + 1),
        DOUBLED_PENALTY: 2 * (charge(k) - fit),
    }
    scores = selection.score(work, criterion, -2 * fit + charge(k), mistakes, k, fit)
    return Rating(
        scores, (charge(k) - scores) / 2, lambda a, b: (2 * (fit[b] - fit[a]), charge(k[b] - k[a]))
    )


def _log_likelihoods(work: Work, spec: CriteriaSpec, k: Column, n: Quantity | None) -> Column:
    symbol = r"\ell_i"
    if spec.log_likelihood:
        return work.column(symbol, spec.log_likelihood, spec.keys)
    mistakes: dict[Mistake, Term]
    if spec.likelihood:
        work.step("take_logs")
        likelihood = work.column("L_i", spec.likelihood, spec.keys)
        formula = ln(likelihood)
        mistakes = {NOT_LOGGED: likelihood, COMMON_LOG: formula / ln(10)}
    else:
        work.step("recover_likelihood")
        reported = work.column(f"{spec.source.upper()}_i", getattr(spec, spec.source), spec.keys)
        formula = ((2 * k if spec.aic or n is None else k * ln(n)) - reported) / 2
        mistakes = {PENALTY_KEPT: -reported / 2}
    return work.derive_each("log_likelihood", symbol, formula, mistakes, show=len(k))


def _sample_size(work: Work, aic: Quantity, bic: Quantity, k: Quantity, fit: Quantity) -> None:
    work.step("sample_size")
    log_n = (bic - aic) / k + 2
    if not 0 <= log_n.evaluate() <= 50:
        raise FieldError("bic", "No sample size gives this BIC with this AIC. Check them.")
    mistakes: dict[Mistake, Term] = {
        LOG_OF_N: log_n,
        NO_FACTOR: exp(log_n - 1),
        COMMON_LOG: 10**log_n,
        INTERCEPT_MISSED: exp((bic - aic) / (k - 1) + 2),
        EXTRA_PARAMETER: exp((bic - aic) / (k + 1) + 2),
    }
    n = work.derive("n", "n", exp(log_n), mistakes)
    work.check("rebuild_bic", "n")
    reaches(work, -2 * fit + k * ln(n), bic)
    work.asks("n")


def _break_even(work: Work, k: Column, fit: Column) -> None:
    small, large = sorted(range(2), key=k.values.__getitem__)
    gain, extra = fit[large] - fit[small], k[large] - k[small]
    work.aside("break_even", small=work.spec.labels[small], large=work.spec.labels[large])
    if not 0 < (gain / extra).evaluate() <= 25:
        work.undefined("break_even_n", "BIC prefers the same model at every practical sample size")
        return
    mistakes: dict[Mistake, Term] = {
        NOT_DOUBLED: exp(gain / extra),
        ONE_PARAMETER: exp(2 * gain),
        LOG_OF_N: 2 * gain / extra,
        WHOLE_MODEL: exp(2 * gain / k[large]),
        COMMON_LOG: 10 ** (2 * gain / extra),
        EXTRA_INTERCEPT: exp(2 * gain / (extra + 1)),
    }
    n = work.derive("break_even_n", "n", exp(2 * gain / extra), mistakes)
    spot_check(work, "equal_bics", "break_even_n")
    work.agree(*(work.derive(None, None, -2 * fit[row] + k[row] * ln(n)) for row in (small, large)))
