"""Cross-validation: its estimate of the test error, the choice of a model, and its cost."""

import functools

from ....document import Figure
from ....document.plot import Plot, padded
from ....errors import FieldError
from ....formulas import (
    Column,
    Formula,
    Quantity,
    absolute,
    average,
    greatest,
    least,
    product,
    sqrt,
    symbol,
    total,
)
from ....numbers import Number
from ....solving import Mistake, Work
from .spec import CrossValidationSpec

OTHER_AVERAGE = Mistake("other-average", "Equal weights and weights by fold size are mixed up.")
ONE_FEWER = Mistake("one-fewer", "The sum is divided by one less than the number of its terms.")
NOT_AVERAGED = Mistake("not-averaged", "The errors are added up but not averaged.")
BEST_FOLD = Mistake("best-fold", "The best fold's error is taken, not the mean.")
ROOT = Mistake("root", "The square root of the mean squared error is given.")
FOLD_ROOTS = Mistake("fold-roots", "Each fold is scored by the square root of its mean square.")
NOT_SQUARED = Mistake("not-squared", "The errors' sizes are used, not their squares.")
TRAINING_ERROR = Mistake(
    "training-error", "The leverages are ignored, which gives the training MSE."
)
DIVISOR_NOT_SQUARED = Mistake("divisor-not-squared", "Only the residual is squared, not $1 - h_i$.")
TIMES_LEVERAGE = Mistake("times-leverage", "The residual is multiplied by $1 - h_i$, not divided.")
OVER_LEVERAGE = Mistake("over-leverage", "The residual is divided by $h_i$, not by $1 - h_i$.")
NO_ROOT_OF_FOLDS = Mistake(
    "no-root-of-folds", "The standard deviation of the folds' errors is not divided by $\\sqrt k$."
)
OVER_FOLDS = Mistake("over-folds", "The variance of the folds' errors divides by $k$, not $k - 1$.")
NO_ROOT = Mistake("no-root", "The variance of the estimate is used as its standard error.")
LARGEST = Mistake("largest", "The model with the largest error is taken.")
MINIMUM_ONLY = Mistake("minimum-only", "The least error decides, with no standard error added.")
ONE_FOLD_SHORT = Mistake("one-fold-short", "One fold too few is counted.")
AS_TWO_HALVES = Mistake("as-two-halves", "The known folds are given the weight of one fold.")
ONE_MODEL = Mistake("one-model", "The fits of only one model are counted.")
ONE_RUN = Mistake("one-run", "The repetitions are not counted.")
ONE_PER_ROW = Mistake("one-per-row", "A fit is counted for each row, as in leave-one-out.")
FINAL_FIT = Mistake("final-fit", "A fit to all the rows is counted as well.")
ALL_ROWS = Mistake("all-rows", "No rows are held out.")
ALL_BUT_ONE = Mistake("all-but-one", "Only one row is held out, as in leave-one-out.")
HELD_OUT = Mistake("held-out", "The held-out rows and the training rows are swapped.")

_TIE_RULES = {"first": "take the simplest of them", "last": "take the most flexible of them"}
_MOST_ROWS = 20


def solve(work: Work, spec: CrossValidationSpec) -> None:
    work.asks("estimate")
    if spec.rows:
        _count(work, spec, work.given("n", spec.rows))
    elif spec.models:
        _choose(work, spec, spec.models)
    elif spec.residuals:
        _by_leverage(work, spec)
    elif spec.estimate is not None:
        _missing_fold(work, spec, work.given("CV", spec.estimate))
    else:
        errors = (
            _held_out(work, spec) if spec.actual else work.column("E_j", spec.fold_errors or ())
        )
        work.step("estimate")
        estimate = work.derive("estimate", "CV", _mean(work, spec, errors))
        work.aside("standard_error", model=None)
        _standard_error(work, errors)
        if spec.actual and (spec.average == "by-row" or len(set(spec.sizes or ())) == 1):
            work.check("pooled", "estimate", "standard_error")
            misses = work.facts["misses"]
            work.agree(work.derive(None, "CV", average(misses**2)), estimate)
        else:
            _check_mean(work, spec, errors, estimate, "estimate", "standard_error")


def _sizes(work: Work, spec: CrossValidationSpec) -> Column | None:
    """The folds' weights, unless they count equally."""
    if not spec.sizes or len(set(spec.sizes)) == 1:
        return None
    is_weighted = (spec.average == "by-row") != work.errs(OTHER_AVERAGE)
    return work.column("n_j", map(Number, spec.sizes)) if is_weighted else None


def _mean(work: Work, spec: CrossValidationSpec, errors: Column) -> Formula:
    if work.errs(BEST_FOLD):
        return least(errors)
    if work.errs(NOT_AVERAGED):
        return total(errors)
    count = work.given("k", len(errors))
    if work.errs(ONE_FEWER):
        return total(errors) / (count - 1)
    sizes = _sizes(work, spec)
    return total(errors) / count if sizes is None else total(sizes * errors) / total(sizes)


def _check_mean(
    work: Work, spec: CrossValidationSpec, errors: Column, estimate: Quantity, *about: str
) -> None:
    work.check("balanced", *about)
    sizes = _sizes(work, spec)
    gaps = errors - estimate
    work.agree(work.derive(None, None, total(gaps if sizes is None else sizes * gaps)), 0)


def _standard_error(work: Work, errors: Column) -> Quantity:
    count = work.given("k", len(errors))
    mean = work.derive(None, r"\bar E", total(errors) / count)
    squares = total((errors - mean) ** 2)
    variance = work.derive(None, "s^2", squares / (count - 1), {OVER_FOLDS: squares / count})
    mistakes = {NO_ROOT_OF_FOLDS: sqrt(variance), NO_ROOT: variance / count}
    return work.derive("standard_error", "SE", sqrt(variance / count), mistakes)


def _held_out(work: Work, spec: CrossValidationSpec) -> Column:
    actual, predicted = (
        work.column("y_i", spec.actual or ()),
        work.column(r"\hat y_i", spec.predicted or ()),
    )
    work.step("held_out")
    misses, cells = work.derive_each(None, "e_i", actual - predicted, show=0), []
    work.note(table=_first_rows(actual, predicted, misses), misses=misses)
    for place, (name, rows) in enumerate(spec.rows_by_fold.items()):
        terms = [
            absolute(misses[row]) if work.errs(NOT_SQUARED) else misses[row] ** 2 for row in rows
        ]
        mean = average(terms) if len(terms) > 1 else terms[0]
        cells.append(
            work.derive(
                f"fold_error.{name}",
                symbol("E_#", name),
                mean,
                {FOLD_ROOTS: sqrt(mean)},
                show=place < 10,
            )
        )
    return Column("E_j", cells, list(spec.rows_by_fold))


def _first_rows(*columns: Column) -> list[Column]:
    return [column.take(range(min(len(column), _MOST_ROWS))) for column in columns]


def _by_leverage(work: Work, spec: CrossValidationSpec) -> None:
    e, h = work.column("e_i", spec.residuals or ()), work.column("h_i", spec.leverages or ())
    n = work.given("n", len(e))
    work.step("deleted")
    mistakes = {
        TRAINING_ERROR: e,
        TIMES_LEVERAGE: e * (1 - h),
        OVER_LEVERAGE: e / h,
        DIVISOR_NOT_SQUARED: e / sqrt(1 - h),
    }
    deleted = work.derive_each("deleted_residual", "d_i", e / (1 - h), mistakes)
    work.note(table=_first_rows(e, h, deleted))
    work.step("leave_one_out")
    press = work.derive(
        "press", "PRESS", total(deleted**2), {NOT_SQUARED: total(absolute(deleted))}
    )
    mistakes = {NOT_AVERAGED: press, ONE_FEWER: press / (n - 1), ROOT: sqrt(press / n)}
    work.derive("estimate", "CV", press / n, mistakes)
    if not work.run.values_only:
        work.check("optimism", "estimate", "press")
        training = work.derive(None, "RSS", total(e**2))
        extra = work.derive(None, "G", total(h * (2 - h) * deleted**2))
        work.agree(work.derive(None, "PRESS", training + extra), press)


def _missing_fold(work: Work, spec: CrossValidationSpec, estimate: Quantity) -> None:
    errors, sizes = work.column("E_j", spec.fold_errors or ()), _sizes(work, spec)
    count = work.given("k", len(errors) + 1)
    work.step("missing")
    if sizes is None:
        formula = count * estimate - total(errors)
    else:
        known = sizes.take(range(len(errors)))
        formula = (
            work.given("n", sum(spec.sizes or ())) * estimate - total(known * errors)
        ) / sizes[-1]
    mistakes = {
        ONE_FOLD_SHORT: (count - 1) * estimate - total(errors),
        AS_TWO_HALVES: 2 * estimate - average(errors),
    }
    missing = work.derive("missing_error", symbol("E_#", len(errors) + 1), formula, mistakes)
    if missing.value < 0:
        raise FieldError("estimate", "This would make the last fold's error negative. Raise it.")
    work.asks("missing_error")
    _check_mean(work, spec, Column("E_j", [*errors, missing]), estimate, "missing_error")


def _choose(work: Work, spec: CrossValidationSpec, models: dict[str, list[Number]]) -> None:
    columns = {name: work.column("E_j", errors) for name, errors in models.items()}
    work.step("estimates")
    estimates = {
        name: work.derive(f"estimate.{name}", symbol("CV_#", name), _mean(work, spec, errors))
        for name, errors in columns.items()
    }
    work.step("least")
    lowest = work.derive(
        "least_error",
        r"CV_{\text{min}}",
        (greatest if work.errs(LARGEST) else least)(estimates.values()),
    )
    nearest = min(abs(x.value - lowest.value) for x in estimates.values())
    leaders = [name for name, x in estimates.items() if abs(x.value - lowest.value) == nearest]
    work.note(leaders=leaders)
    rule = work.tie_rule("model_ties", spec.model_ties, _TIE_RULES) if len(leaders) > 1 else None
    best = chosen = leaders[-1 if rule == "last" else 0]
    evidence, bar = "least_error", None
    if spec.rule != "minimum":
        work.step("standard_error", model=best)
        error = _standard_error(work, columns[best])
        work.step("threshold")
        bar = work.derive("threshold", "CV_{SE}", lowest + error, {MINIMUM_ONLY: lowest}).value
        chosen, evidence = next((x for x in models if estimates[x].value <= bar), best), "threshold"
    work.step("choice", picture=functools.partial(_error_plot, estimates, bar), tie=rule)
    work.label("best_model", chosen, evidence=evidence, options=list(models))
    work.asks("best_model")
    _check_mean(
        work,
        spec,
        columns[best],
        estimates[best],
        "best_model",
        "least_error",
        "threshold",
        "standard_error",
    )
    work.note(model=best)


def _error_plot(estimates: dict[str, Quantity], bar: Number | None) -> Figure:
    points = [(place, x.value) for place, x in enumerate(estimates.values())]
    heights = [y for _, y in points] + ([] if bar is None else [bar])
    plot = Plot((-0.5, len(points) - 0.5), padded(heights, 0.2), min(60 * len(points), 380), 70)
    if bar is not None:
        plot.lines([(x, bar) for x in plot.x], stroke="muted", dashed=True)
    plot.lines(points)
    plot.points(points)
    letters = 12 if len(points) < 7 else 6
    plot.x_axis("", [(place, name[:letters]) for place, name in enumerate(estimates)])
    plot.y_axis("CV error")
    return plot.figure("Each model's cross-validation error, from the simplest model on.")


def _count(work: Work, spec: CrossValidationSpec, n: Quantity) -> None:
    k = work.given("k", spec.folds or spec.rows or 0)
    models, runs = work.given("M", spec.candidates), work.given("r", spec.repeats)
    factors = [
        x
        for x, skip in ((models, ONE_MODEL), (runs, ONE_RUN))
        if x.value > 1 and not work.errs(skip)
    ]
    work.step("fits")
    each: Formula = (
        n
        if work.errs(ONE_PER_ROW)
        else k - 1
        if work.errs(ONE_FOLD_SHORT)
        else k + 1
        if work.errs(FINAL_FIT)
        else k
    )
    fits = work.derive("fits", "F", product([each, *factors]))
    work.step("training_rows", is_even=not int(n.value) % int(k.value))
    held = work.derive("held_out_rows", r"n_{\text{out}}", n / k, {HELD_OUT: n - n / k})
    mistakes = {ALL_ROWS: n, ALL_BUT_ONE: n - 1}
    used = work.derive("training_rows", r"n_{\text{train}}", n - held, mistakes)
    work.asks("fits", "training_rows")
    work.check("each_row_once", "fits", "training_rows", "held_out_rows")
    tested = fits * (n - used)
    work.agree(work.derive(None, "n", tested / product(factors) if factors else tested), n)
