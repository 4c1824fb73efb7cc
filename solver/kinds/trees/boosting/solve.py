"""The steps of a boosting problem."""

import functools

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, Term, absolute, average, constant, symbol, total
from ....numbers import ZERO
from ....solving import Mistake, Work
from ..._best import lowest, settle
from .._drawing import draw_tree
from .._rows import SWAPPED, query_row, router
from .._splitting import (
    SPLIT_RULES,
    Split,
    possible_tests,
    score_splits,
    shortlist,
)
from .._tree import Tree, leaf_numbers, stump
from .spec import BoostingSpec

NO_SHRINKAGE = Mistake("no-shrinkage", "The trees are added in full, with no shrinkage.")
REST_OF_STEP = Mistake("rest-of-step", r"The trees are multiplied by $1 - \lambda$.")
AVERAGED = Mistake("averaged", "The trees are averaged, as in bagging, and not added.")
LAST_ONLY = Mistake("last-only", "Only the last tree is used.")
COMPOUNDED = Mistake("compounded", r"Tree $b$ is multiplied by $\lambda^b$.")
OTHER_START = Mistake("other-start", "Starting from 0 and starting from the mean are mixed up.")
FITS_RESPONSE = Mistake("fits-response", "Each tree is fitted to the responses, not the residuals.")
ADDED_BACK = Mistake("added-back", "The prediction is added to the response, not subtracted.")
ABSOLUTE = Mistake("absolute-errors", "The residuals are not squared.")


type Fit = tuple[Tree, list[Quantity]]
"""A tree, with the value of each of its leaves."""


def solve(work: Work, spec: BoostingSpec) -> None:
    if spec.outputs:
        outputs = work.column("t_j", spec.outputs)
        _predict(work, spec, outputs, _shrinkage(work, spec, outputs), None)
        return
    rate, route = (
        work.given(r"\lambda", spec.shrinkage or 1),
        router(work, *[SWAPPED] * bool(spec.trees)),
    )
    work.note(figures=[functools.partial(draw_tree, tree) for tree in spec.trees or ()])
    fits: list[Fit] = [
        (tree, work.column("t", leaf_numbers(tree, "trees")).cells) for tree in spec.trees or ()
    ]
    start = None
    if spec.data:
        y = work.column("y_i", spec.responses, spec.row_names)
        if (spec.start == "mean") != work.errs(OTHER_START):
            work.step("start")
            start = work.derive("start", r"\hat f_0", average(y))
        _train(work, spec, y, fits, rate, start)
    if spec.query:
        row = query_row(spec.query, [test for tree, _ in fits for test in tree.tests])
        own = [leaves[route(tree, row)] for tree, leaves in fits]
        _predict(work, spec, Column("t_j", own), rate, start)


def _shrinkage(work: Work, spec: BoostingSpec, outputs: Column) -> Quantity:
    if spec.prediction is None:
        return work.given(r"\lambda", spec.shrinkage or 1)
    if not (summed := sum(outputs.values, ZERO)) or not 0 < spec.prediction / summed <= 1:
        raise FieldError("prediction", "No shrinkage above 0 and at most 1 gives this. Check it.")
    target = work.given(r"\hat f", spec.prediction)
    work.step("shrinkage")
    rate = target / total(outputs)
    mistakes: dict[Mistake, Term] = {REST_OF_STEP: 1 - rate}
    if outputs[-1].value:
        mistakes[LAST_ONLY] = target / outputs[-1]
    return work.derive("shrinkage", r"\lambda", rate, mistakes | {AVERAGED: rate * len(outputs)})


def _weights(work: Work, rate: Quantity, count: int) -> list[Formula]:
    """What each tree is multiplied by in this run."""
    wrong: dict[Mistake, list[Formula]] = {
        NO_SHRINKAGE: [constant(1)] * count,
        REST_OF_STEP: [1 - rate] * count,
        AVERAGED: [rate / count] * count,
        LAST_ONLY: [*[constant(0)] * (count - 1), rate],
        COMPOUNDED: [rate**b for b in range(1, count + 1)],
    }
    made = [weights for mistake, weights in wrong.items() if work.errs(mistake)]
    return made[-1] if made else [rate] * count


def _train(
    work: Work,
    spec: BoostingSpec,
    y: Column,
    fits: list[Fit],
    rate: Quantity,
    start: Quantity | None,
) -> None:
    route, count = router(work, *[SWAPPED] * bool(spec.trees)), spec.rounds or len(fits)
    weights, keys = _weights(work, rate, count), y.keys
    sign = -1 if work.errs(ADDED_BACK) else 1
    residuals = work.derive_each(None, "r_i^{(0)}", y - start, show=0) if start else y
    outputs = []
    for number in range(1, count + 1):
        if spec.rounds:
            fits.append(
                _fit_stump(work, spec, y if work.errs(FITS_RESPONSE) else residuals, number)
            )
        tree, leaves = fits[number - 1]
        reached = (leaves[route(tree, row)].value for row in spec.rows)
        outputs.append(work.column(symbol("t_i^{(#)}", number), reached, keys))
        work.aside("update", number=number, before=residuals, output=outputs[-1])
        work.steps[-1].used += leaves
        step = weights[number - 1] * outputs[-1]
        residuals = work.derive_each(
            "residual" if number == count else f"residual_after.{number}",
            symbol("r_i^{(#)}", number),
            residuals - step if sign > 0 else residuals + step,
        )
        work.note(after=residuals)
    work.aside("fitted")
    work.note(fitted=work.derive_each("fitted", r"\hat f_i", y - residuals))
    work.aside("rss")
    mistakes = {ABSOLUTE: total(absolute(residuals))}
    work.derive("rss", "RSS", total(Column("r_i", residuals.cells, keys) ** 2), mistakes)
    work.asks(*(f"residual.{key}" for key in keys[:6]), "rss")
    if work.run.values_only:
        return
    asked = [key for key in keys if {f"residual.{key}", f"fitted.{key}"} & set(spec.ask or ())]
    row = keys.index(asked[-1]) if asked else 0
    names = [f"{stem}.{key}" for stem in ("residual", "fitted") for key in keys]
    work.check("all_at_once", "rss", *names, row=keys[row])
    for index in range(len(keys)):
        model = rate * total([own[index] for own in outputs])
        again = y[index] - (start + model if start else model)
        work.agree(work.derive(None, None, again, show=index == row), residuals[index])


def _fit_stump(work: Work, spec: BoostingSpec, residuals: Column, number: int) -> Fit:
    rows = range(len(residuals))
    scored = score_splits(spec, residuals.values, rows, possible_tests(spec, rows))
    splits = [Split(*parts) for parts in scored]
    if not splits:
        raise FieldError("data", "No predictor varies, so no stump can be fitted. Add other rows.")
    rss = {split: split.error for split in splits}
    tied = lowest(rss)
    work.step("search", number=number, listed=shortlist(rss), rss=rss, tied=tied)
    best = settle(work, "split_ties", SPLIT_RULES, tied)
    work.step("stump", number=number, best=best)
    work.label(f"split.{number}", best.text)
    leaves = [
        work.derive(None, symbol("t_#", name), _mean_of(residuals.take(side.rows)))
        for name, side in (("yes", best.yes), ("no", best.no))
    ]
    return stump(best.test), leaves


def _mean_of(column: Column) -> Formula:
    return average(column) if len(column) > 1 else column[0]


def _predict(
    work: Work, spec: BoostingSpec, outputs: Column, rate: Quantity, start: Quantity | None
) -> None:
    is_backward = spec.prediction is not None
    if is_backward:
        prediction = work.given(r"\hat f", spec.prediction or 0, "prediction")
    else:
        weights = _weights(work, rate, len(outputs))
        model = rate * total(outputs)
        if any(weight is not rate for weight in weights):
            model = total([cell * weight for cell, weight in zip(outputs, weights, strict=True)])
        work.step("predict", outputs=outputs)
        prediction = work.derive("prediction", r"\hat f", start + model if start else model)
    work.asks("shrinkage" if is_backward else "prediction")
    if spec.actual is not None:
        actual = work.given("y", spec.actual)
        work.step("residual")
        work.derive("residual", "r", actual - prediction, {ADDED_BACK: actual + prediction})
    work.check("tree_by_tree", "prediction", "residual", "shrinkage")
    steps = [work.given(None, (rate * cell).evaluate()) for cell in outputs]
    work.agree(work.derive(None, None, total([start, *steps] if start else steps)), prediction)
