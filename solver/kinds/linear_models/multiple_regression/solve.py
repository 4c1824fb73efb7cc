"""The coefficients from the normal equations, and their variances from the inverse of X′X."""

import functools
import itertools
from dataclasses import dataclass

from ....errors import FieldError
from ....formulas import Formula, Quantity, Term, constant, sqrt, symbol, total
from ....formulas.lines import shown
from ....numbers import ONE, Number
from ....solving import Mistake, Work
from .. import _least_squares as shared
from .._least_squares_matrices import Matrix, dot
from .._least_squares_relations import print_only_needed_checks
from .spec import Moments, MultipleRegressionSpec

DIAGONAL_ONLY = Mistake(
    "diagonal-only", "Only the diagonal of the inverse is multiplied into $X'y$."
)
ROW_ABOVE = Mistake("row-above", "The rows are counted from 1, but the first belongs to $b_0$.")
SIGNS_DROPPED = Mistake("signs-dropped", "The minus signs in the inverse are dropped.")
INTERCEPT_COLUMN = Mistake(
    "intercept-column", "The inverse's first column is left out of the product."
)
NO_VARIANCE = Mistake("no-error-variance", "The inverse is not multiplied by $s^2$.")
NO_COVARIANCE = Mistake("no-covariance", "The covariances are ignored.")
SINGLE_COVARIANCE = Mistake("single-covariance", "Each covariance is counted once, not twice.")
COVARIANCE_SIGN = Mistake("covariance-sign", "The covariance terms have the wrong sign.")
NO_ROOT = shared.no_root("the standard error")
OUTSIDE_THE_ROOT = Mistake("diagonal-outside-root", "The diagonal entry is left outside the root.")


@dataclass(frozen=True)
class _Fit:
    work: Work
    moments: Moments
    inverse: list[list[Quantity]]
    coefficients: list[Quantity]
    mse: Quantity | None


def solve(work: Work, spec: MultipleRegressionSpec) -> None:
    moments = spec.moments
    work.note(moments=moments)
    inverse = _inverse(work, spec)
    if moments.xty:
        coefficients = _coefficients(work, moments, inverse, moments.xty)
    else:
        stated = enumerate(spec.coefficients or ())
        coefficients = [work.given(symbol("b_#", j), x, f"coefficient.{j}") for j, x in stated]
    fit = _Fit(work, moments, inverse, coefficients, _error_variance(work, spec, coefficients))
    if fit.mse:
        _standard_errors(fit, fit.mse)
    if spec.point:
        _combination(fit, "prediction", r"\hat y", [ONE, *spec.point])
    if spec.contrast:
        _combination(fit, "contrast", "L", spec.contrast)
    usual = ("coefficient", "standard_error", "prediction", "contrast", "contrast_se")
    derived = [name for step in work.steps for name in step.names]
    work.asks(*(name for name in derived if name.partition(".")[0] in usual))
    print_only_needed_checks(work)
    if not work.default_ask and not work.run.mistakes:
        raise FieldError((), "These givens lead to nothing new. Add xty, mse, point or contrast.")


def _inverse(work: Work, spec: MultipleRegressionSpec) -> list[list[Quantity]]:
    entries: Matrix = spec.moments.inverse
    inverse = [
        [work.given(symbol("c_{##}", j, k), x) for k, x in enumerate(row)]
        for j, row in enumerate(entries)
    ]
    if not spec.inverse:
        work.aside("invert", prints_exactly=functools.partial(_prints_exactly, spec.decimals))
        for cell in itertools.chain(*inverse):
            cell.origin = work.steps[-1]
        # A step with no formula would count as commentary, and print with every question.
        work.steps[-1].used.append(inverse[0][0])
    return inverse


def _prints_exactly(decimals: int, matrix: Matrix) -> bool:
    return all(shown(constant(cell), decimals).value == cell for row in matrix for cell in row)


def _sum_of_products(first: list[Quantity], second: list[Quantity]) -> Formula:
    return total([a * b for a, b in zip(first, second, strict=True)])


def _numbers(values: list[Number]) -> list[Quantity]:
    return [constant(value) for value in values]


def _bare(quantities: list[Quantity]) -> list[Quantity]:
    """The same values without symbols, for a line that is clearer in numbers alone."""
    copies = [Quantity(None, quantity.value) for quantity in quantities]
    for copy, quantity in zip(copies, quantities, strict=True):
        copy.origin = quantity.origin
    return copies


def _coefficients(
    work: Work, moments: Moments, inverse: list[list[Quantity]], xty: list[Number]
) -> list[Quantity]:
    sums, rows = _numbers(xty), [_bare(row) for row in inverse]
    work.aside("coefficients")
    found = []
    for j, row in enumerate(rows):
        mistakes: dict[Mistake, Term] = {
            DIAGONAL_ONLY: row[j] * sums[j],
            SIGNS_DROPPED: dot([abs(cell.value) for cell in row], xty),
            INTERCEPT_COLUMN: _sum_of_products(row[1:], sums[1:]),
        }
        if j:
            mistakes[ROW_ABOVE] = _sum_of_products(rows[j - 1], sums)
        formula = _sum_of_products(row, sums)
        found.append(work.derive(f"coefficient.{j}", symbol("b_#", j), formula, mistakes))
    names = [f"coefficient.{j}" for j in range(len(found))]
    if moments.xtx:
        work.check("normal_equations", *names)
        for products, wanted in zip(moments.xtx, xty, strict=True):
            work.agree(work.derive(None, None, _sum_of_products(_numbers(products), found)), wanted)
    else:
        work.check("column_totals", *names)
        totals = _numbers([sum(row[1:], row[0]) for row in moments.inverse])
        added = work.derive(None, None, total(found))
        work.agree(work.derive(None, None, _sum_of_products(totals, sums)), added)
    return found


def _error_variance(
    work: Work, spec: MultipleRegressionSpec, coefficients: list[Quantity]
) -> Quantity | None:
    moments = spec.moments
    if spec.mse is not None:
        return work.given("s^2", spec.mse, "mse")
    if spec.residual_se is not None:
        s = work.given("s", spec.residual_se, "residual_se")
        work.aside("mse", route=("residual_se",))
        return work.derive("mse", "s^2", s**2, {shared.S_FOR_VARIANCE: s})
    if spec.rss is not None:
        rss = work.given("RSS", spec.rss, "rss")
    elif moments.yty is not None and moments.xty:
        work.aside("leftover")
        explained = work.derive(
            None, "b'X'y", _sum_of_products(_bare(coefficients), _numbers(moments.xty))
        )
        rss = work.derive("rss", "RSS", work.given("y'y", moments.yty) - explained)
        if work.run.is_faithful and rss.value < 0:
            raise FieldError(
                "yty", "This is too small for X′y, since it makes RSS negative. Check both."
            )
    else:
        return None
    if moments.n is None:
        return None
    n, p = work.given("n", moments.n), work.given("p", len(moments.inverse) - 1)
    if moments.n == len(moments.inverse):
        work.aside("no_value", phrase="the mean squared error")
        for name in ("mse", "residual_se"):
            work.undefined(name, "no degrees of freedom are left for the error")
        return None
    work.aside("mse", route=("rss",))
    mistakes = {shared.NO_INTERCEPT_DF: rss / (n - p), shared.DIVIDED_BY_N: rss / n}
    mse = work.derive("mse", "s^2", rss / (n - p - 1), mistakes)
    work.aside("residual_se", route=("mse",))
    work.derive("residual_se", "s", sqrt(mse))
    return mse


def _standard_errors(fit: _Fit, mse: Quantity) -> None:
    work, inverse = fit.work, fit.inverse
    for j, row in enumerate(inverse):
        work.aside("standard_error", index=j)
        mistakes = {
            NO_ROOT: mse * row[j],
            NO_VARIANCE: sqrt(row[j]),
            OUTSIDE_THE_ROOT: sqrt(mse) * row[j],
        }
        if j:
            mistakes[ROW_ABOVE] = sqrt(mse * inverse[j - 1][j - 1])
        error = work.derive(
            f"standard_error.{j}", symbol("SE(b_#)", j), sqrt(mse * row[j]), mistakes
        )
        if fit.coefficients and error.value:
            work.aside("t_statistic")
            estimate = fit.coefficients[j]
            ratio = work.derive(f"t.{j}", symbol("t_#", j), estimate / error)
            work.check("extra_sum", f"t.{j}", index=j)
            work.agree(
                work.derive(None, None, estimate**2 / row[j] / mse),
                work.derive(None, None, ratio**2),
            )
        work.check("square_back", f"standard_error.{j}", "mse", "residual_se")
        work.agree(work.derive(None, "s^2", error**2 / row[j]), mse)
    work.aside("covariances")
    for j, k in itertools.combinations(range(len(inverse)), 2):
        notation = symbol(r"\text{Cov}(b_#, b_#)", j, k)
        work.derive(
            f"covariance.{j}.{k}", notation, mse * inverse[j][k], {NO_VARIANCE: inverse[j][k]}
        )


def _combination(fit: _Fit, name: str, notation: str, weights: list[Number]) -> None:
    """The estimate and the standard error of a weighted sum of the coefficients."""
    work, inverse, moments = fit.work, fit.inverse, fit.moments
    used = [j for j, weight in enumerate(weights) if weight]
    turned = _numbers([dot(row, weights) for row in moments.inverse])
    if fit.coefficients:
        work.aside(name)
        terms = [_times(weights[j], fit.coefficients[j]) for j in used]
        mistakes = {shared.NO_INTERCEPT: total(terms[1:])} if name == "prediction" else {}
        estimate = work.derive(name, notation, total(terms), mistakes)
        if moments.xty:
            work.check("other_order", name, weights=weights, turned=turned)
            work.agree(
                work.derive(None, notation, _sum_of_products(turned, _numbers(moments.xty))),
                estimate,
            )
    if fit.mse:
        work.aside("combined_error", weights=weights, is_point=name == "prediction")
        own = [_times(weights[j] ** 2, inverse[j][j]) for j in used]
        crossed = [
            _times(weights[j] * weights[k] * 2, inverse[j][k])
            for j, k in itertools.combinations(used, 2)
        ]
        wrong = {
            NO_COVARIANCE: total(own),
            SINGLE_COVARIANCE: total(own) + total(crossed) / 2,
            COVARIANCE_SIGN: total(own) - total(crossed),
        }
        form = work.derive(None, "a'Ca", total([*own, *crossed]), wrong)
        value = "mean_se" if name == "prediction" else "contrast_se"
        wrong = {NO_ROOT: fit.mse * form, NO_VARIANCE: sqrt(form)}
        work.derive(value, f"SE({notation})", sqrt(fit.mse * form), wrong)
        work.check("matrix_product", value, weights=weights, turned=turned)
        work.agree(work.derive(None, "a'Ca", _sum_of_products(_numbers(weights), turned)), form)


def _times(weight: Number, quantity: Quantity) -> Formula:
    """A term as a person writes it: no factor of 1, and a minus sign out in front."""
    term = quantity if abs(weight) == 1 else constant(abs(weight)) * quantity
    return term if weight > 0 else -term
