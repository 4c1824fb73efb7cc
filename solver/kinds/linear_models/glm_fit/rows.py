"""Residuals, the Pearson statistic and the deviance, from responses and fitted means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....formulas import Column, Formula, Quantity, Term, absolute, average, ln, sqrt, total
from ....formulas.tree import cell_symbol
from ....solving import Mistake, Work
from .. import _glm_families as families
from .._glm import COMMON_LOG, NOT_DOUBLED, added
from .._glm_checks import reaches, spot_check
from .spec import FitSpec

NO_ROOT = Mistake("no-root", "The square root in the residual is not taken.")
SIGN_REVERSED = Mistake("sign-reversed", "The residual is taken as fitted minus observed.")
OBSERVED_VARIANCE = Mistake(
    "observed-variance", "The variance is found from the response, not the fit."
)
NOT_SQUARED = Mistake("not-squared", "The sizes of the residuals are added, not their squares.")
OTHER_STATISTIC = Mistake("other-statistic", "The Pearson and the deviance measures are mixed up.")
TERM_DROPPED = Mistake("term-dropped", r"Only the term in $\ln(y/\mu)$ is kept.")
AVERAGED = Mistake("averaged", "The terms are averaged, not added.")

_MOST_LINES = 5

type ByRow = Callable[[int], tuple[Formula, dict[Mistake, Term]]]


@dataclass(frozen=True)
class _Rows:
    work: Work
    family: str
    y: Column
    mean: Column
    trials: Column

    def each(self, name: str, symbol: str, formula: ByRow) -> Column:
        """A line for every row of a short table; for a long one, the first line and the table."""
        self.work.aside(name)
        is_short = len(self.y) <= _MOST_LINES
        cells = [
            self.work.derive(
                f"{name}.{key}", cell_symbol(symbol, key), *formula(row), show=is_short or not row
            )
            for row, key in enumerate(self.y.keys)
        ]
        column = Column(symbol, cells)
        self.work.note(table=None if is_short else (self.y, self.mean, column))
        return column

    def extra(self, row: int) -> Term:
        return self.trials[row] if self.family == "binomial" else 1

    def variance(self, row: int, at: Formula | None = None) -> Formula:
        return families.variance_function(self.family, at or self.mean[row], self.extra(row))

    def pearson_residual(self, row: int) -> tuple[Formula, dict[Mistake, Term]]:
        y, mean = self.y[row], self.mean[row]
        formula = (y - mean) / sqrt(self.variance(row))
        wrong = families.wrong_variance_functions(self.family, mean)
        return formula, {
            **{mistake: (y - mean) / sqrt(variance) for mistake, variance in wrong.items()},
            NO_ROOT: (y - mean) / self.variance(row),
            OBSERVED_VARIANCE: (y - mean) / sqrt(self.variance(row, y)),
            SIGN_REVERSED: -formula,
        }

    def unit_deviance(self, row: int) -> tuple[Formula, dict[Mistake, Term]]:
        y, mean = self.y[row], self.mean[row]
        formula = families.unit_deviance(self.family, y, mean, self.extra(row))
        mistakes = {NOT_DOUBLED: formula / 2, OTHER_STATISTIC: (y - mean) ** 2 / self.variance(row)}
        if self.family in ("poisson", "binomial"):
            mistakes[TERM_DROPPED] = 2 * added(families.log_terms("poisson", y, mean))
        if self.family in families.BINARY:
            mistakes[COMMON_LOG] = formula / ln(10)
        return formula, dict(mistakes)

    def check_deviance(
        self, rows: Sequence[int], means: Sequence[Formula], deviance: Quantity, *about: str
    ) -> None:
        """From the log-likelihoods of these rows, at the responses and at the means."""
        if self.work.run.values_only:
            return
        spot_check(self.work, "by_likelihoods", *about, target=deviance)
        best, own = (
            self.work.derive(None, symbol, added([self._kernel(row, fit[row]) for row in rows]))
            for symbol, fit in ((r"\ell_S", self.y.cells), (r"\ell", means))
        )
        reaches(self.work, 2 * (best - own), deviance)

    def _kernel(self, row: int, mean: Formula) -> Formula:
        return families.kernel(self.family, self.y[row], mean, self.extra(row))


def from_rows(work: Work, spec: FitSpec) -> dict[str, Quantity]:
    y, trials = work.column("y_i", spec.observed or []), work.column("m_i", spec.trials or [])
    mean = work.column("p_i" if spec.trials else r"\mu_i", spec.fitted or [])
    if spec.trials:
        work.step("expected_counts")
        mean = work.derive_each("mean", r"\mu_i", trials * mean, show=_MOST_LINES)
    rows = _Rows(work, spec.family or "", y, mean, trials)
    residuals = rows.each("pearson_residual", "r_i", rows.pearson_residual)
    parts = rows.each("unit_deviance", "d_i", rows.unit_deviance)

    def signed_root(row: int) -> tuple[Formula, dict[Mistake, Term]]:
        def signed(size: Formula) -> Formula:
            return -size if y[row].value < mean[row].value else size

        size = sqrt(parts[row])
        return signed(size), {NO_ROOT: signed(parts[row]), SIGN_REVERSED: -signed(size)}

    if min(parts.values) >= 0:
        rows.each("deviance_residual", "r^D_i", signed_root)
    work.step("pearson")
    mistakes: dict[Mistake, Term] = {
        NOT_SQUARED: total(absolute(residuals)),
        OTHER_STATISTIC: total(parts),
        AVERAGED: average(residuals**2),
    }
    pearson = work.derive("pearson", "X^2", total(residuals**2), mistakes)
    work.step("deviance_sum")
    deviance = work.derive("deviance", "D", total(parts), {AVERAGED: average(parts)})
    known = {"n": work.given("n", len(y), "n"), "pearson": pearson, "deviance": deviance}
    if len(y) > 1:
        known["null_deviance"] = _null_deviance(work, rows)
    if not work.run.values_only:
        _check(work, rows, residuals, parts, known)
    return known


def _null_deviance(work: Work, rows: _Rows) -> Quantity:
    work.aside("null_fit")
    if rows.family == "binomial":
        share = work.derive(None, r"\bar p", total(rows.y) / total(rows.trials))
        means: list[Formula] = [trials * share for trials in rows.trials]
    else:
        means = [work.derive(None, r"\bar y", average(rows.y))] * len(rows.y)
    parts = [
        work.derive(
            None,
            cell_symbol("d^0_i", str(row + 1)),
            families.unit_deviance(rows.family, y, mean, rows.extra(row)),
            show=row < _MOST_LINES,
        )
        for row, (y, mean) in enumerate(zip(rows.y, means, strict=True))
    ]
    deviance = work.derive("null_deviance", "D_0", total(Column("d^0_i", parts)))
    rows.check_deviance(range(len(means)), means, deviance, "null_deviance")
    return deviance


def _check(
    work: Work, rows: _Rows, residuals: Column, parts: Column, known: dict[str, Quantity]
) -> None:
    for row, key in enumerate(rows.y.keys):
        spot_check(work, "cross_check", f"pearson_residual.{key}", target=rows.y[row], is_back=True)
        reaches(work, rows.mean[row] + residuals[row] * sqrt(rows.variance(row)), rows.y[row])
        names = f"unit_deviance.{key}", f"deviance_residual.{key}"
        rows.check_deviance([row], rows.mean.cells, parts[row], *names)
    rows.check_deviance(range(len(parts)), rows.mean.cells, known["deviance"], "deviance")
    spot_check(work, "without_roots", "pearson")
    squares = [(y - rows.mean[row]) ** 2 / rows.variance(row) for row, y in enumerate(rows.y)]
    reaches(work, added(squares), known["pearson"])
