"""Boosted regression trees: residuals and predictions after some trees."""

import functools
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Column, Formula, Quantity, Term, absolute, average, symbol, total
from ...numbers import ZERO, Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Name, Num, Positive, PositiveCount
from .._best import lowest, settle
from ._drawing import draw_tree
from ._floating import best_of, gain, leaf_positions, mask, query_columns, table_columns
from ._rows import SWAPPED, RowsSpec, query_row, router, vary_leaves, vary_rows
from ._sampling import SETTINGS, as_table, random_row, random_tree, scattered_table, used_by
from ._splitting import (
    SPLIT_RULES,
    Split,
    SplitRule,
    check_searchable,
    possible_tests,
    score_splits,
    shortlist,
)
from ._tree import Tree, TreeField, leaf_numbers, stump

NO_SHRINKAGE = Mistake("no-shrinkage", "The trees are added in full, with no shrinkage.")
REST_OF_STEP = Mistake("rest-of-step", r"The trees are multiplied by $1 - \lambda$.")
AVERAGED = Mistake("averaged", "The trees are averaged, as in bagging, and not added.")
LAST_ONLY = Mistake("last-only", "Only the last tree is used.")
COMPOUNDED = Mistake("compounded", r"Tree $b$ is multiplied by $\lambda^b$.")
OTHER_START = Mistake("other-start", "Starting from 0 and starting from the mean are mixed up.")
FITS_RESPONSE = Mistake("fits-response", "Each tree is fitted to the responses, not the residuals.")
ADDED_BACK = Mistake("added-back", "The prediction is added to the response, not subtracted.")
ABSOLUTE = Mistake("absolute-errors", "The residuals are not squared.")

_MOST_TREES = 8


class BoostingSpec(RowsSpec):
    shrinkage: Positive | None = None
    """The learning rate λ, at most 1."""
    trees: Annotated[list[TreeField], Field(min_length=1, max_length=_MOST_TREES)] | None = None
    """The fitted trees, in order: `[{if: age < 30, yes: 12, no: 8}, ...]`."""
    rounds: PositiveCount | None = None
    """Instead of `trees`: how many stumps to fit to `data`."""
    outputs: Annotated[list[Num], Field(min_length=1, max_length=50)] | None = None
    """Instead of `trees`: what each tree gives for one observation, before shrinkage."""
    query: dict[Name, Name] | None = None
    """An observation to predict: `{age: 42}`."""
    actual: Num | None = None
    """The true response of that one observation, for its residual."""
    prediction: Num | None = None
    """With `outputs`, instead of `shrinkage`: the boosted prediction, to work back from."""
    start: Literal["zero", "mean"] = "zero"
    """The model before the first tree: 0, or the mean response of `data`."""
    split_ties: SplitRule | None = None
    """Among equally good stumps: `first` or `last`, by column and then by cutpoint."""

    steady_fields = ("rounds",)

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        source = self.exactly_one("trees", "rounds", "outputs")
        self.exactly_one("shrinkage", "prediction")
        if self.shrinkage and self.shrinkage > 1:
            raise FieldError("shrinkage", "Give a number above 0 and at most 1.")
        if source == "outputs":
            self.forbids("data", "query", because="with outputs")
        else:
            self.forbids("prediction", because="without outputs")
        if source != "rounds":
            self.forbids("split_ties", because="without rounds")
        elif (self.rounds or 0) > _MOST_TREES:
            raise FieldError("rounds", f"Give at most {_MOST_TREES}.")
        else:
            check_searchable(self)
        if self.start == "mean":
            self.needs("data", because="to start from the mean")
        if not self.data:
            self.forbids("response", "row_id", because="without data")
        if source != "outputs" and not self.query:
            self.needs("data", because="without a query")
            self.forbids("actual", because="without a query")
        for index, tree in enumerate(self.trees or ()):
            leaf_numbers(tree, ("trees", index))
            if self.data:
                self.check_columns(tree.tests, "trees")
        return self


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


def _weights(work: Work, rate: Quantity, count: int) -> list[Term]:
    """What each tree is multiplied by in this run."""
    wrong: dict[Mistake, list[Term]] = {
        NO_SHRINKAGE: [1] * count,
        REST_OF_STEP: [1 - rate] * count,
        AVERAGED: [rate / count] * count,
        LAST_ONLY: [*[0] * (count - 1), rate],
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


def second_route(spec: BoostingSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    rate = float(spec.shrinkage or 0)
    outputs, start = [float(x) for x in spec.outputs or ()], 0.0
    if spec.prediction is not None:
        found["shrinkage"] = rate = np.roots([sum(outputs), -float(spec.prediction)])[0]
    fits = [(x, np.array([float(v) for v in leaf_numbers(x, "")])) for x in spec.trees or ()]
    if spec.data:
        y, columns = np.array([float(x) for x in spec.responses]), table_columns(spec)
        start = y.mean() if spec.start == "mean" else 0
        fitted = np.full(len(y), start, float)
        for index in range(spec.rounds or len(fits)):
            if spec.rounds:
                left = y - fitted
                masks = {x: mask(x, columns) for x in possible_tests(spec, range(len(y)))}
                test = best_of([(gain(left, m, ~m), x) for x, m in masks.items()], spec.split_ties)
                means = [left[side].mean() for side in (masks[test], ~masks[test])]
                fits.append((stump(test), np.array(means)))
                found[f"split.{index + 1}"] = test.text()
            tree, leaves = fits[index]
            fitted += rate * leaves[leaf_positions(tree, columns)]
        found["rss"] = np.linalg.norm(y - fitted) ** 2
        for key, true, fit in zip(spec.row_names, y, fitted, strict=True):
            found |= {f"fitted.{key}": fit, f"residual.{key}": true - fit}
    if spec.query:
        outputs = [own[leaf_positions(x, query_columns(spec.query))[0]] for x, own in fits]
    found["prediction"] = start + np.dot(np.full(len(outputs), rate), outputs)
    return found | {"residual": float(spec.actual or 0) - found["prediction"]}


def _vary(draw: Draw, spec: BoostingSpec, data: Data) -> Data:
    if spec.trees:
        data["trees"] = [vary_leaves(draw, spec, tree) for tree in spec.trees]
    return vary_rows(draw, spec, data)


KIND = Kind(
    name="boosting",
    title="Boosting",
    spec=BoostingSpec,
    solve=solve,
    second_route=second_route,
    values={
        "prediction": About("the boosted prediction for the observation"),
        "residual": About("the observation's residual after the last tree"),
        "shrinkage": About("the shrinkage parameter", 0, 1),
        "start": About("the model's prediction before the first tree"),
        "split.*": About("the split that stump {} makes"),
        "residual.*": About("the residual of observation {} after the last tree"),
        "residual_after.*.*": About("the residual, after tree {}, of observation {}"),
        "fitted.*": About("the boosted prediction for observation {}"),
        "rss": About("the sum of the squared residuals after the last tree", 0),
    },
    conventions={"start": ("zero", "mean")},
    vary=_vary,
)


def _rate(draw: Draw) -> Number:
    return draw.choice((draw.number("0.1", "0.4", "0.1"), draw.number("0.05", "0.35", "0.10")))


def _outputs(draw: Draw, response: int, rate: Number) -> Data:
    """Each tree gives about what the trees before it leave unexplained."""
    left, outputs = Number(response), []
    for _ in range(draw.integer(3, 5)):
        outputs.append(rounded(left, 0) + draw.integer(-6, 6))
        left -= rate * outputs[-1]
    story = draw.choice(SETTINGS).story("boosted regression trees")
    return {"story": story, "outputs": outputs, "decimals": 3}


def _given_trees(draw: Draw, count: int, leaves: int, rows: int) -> Data:
    setting = draw.choice(SETTINGS)
    trees = [
        random_tree(draw, setting.predictors, leaves).grafted(
            map(str, draw.sample(range(8 - 2 * b, 40 - 6 * b), leaves))
        )
        for b in range(count)
    ]
    domains = used_by(setting.predictors, *trees)
    data = {"story": setting.story("boosted regression trees"), "trees": trees, "decimals": 2}
    table = [
        random_row(draw, domains) | {setting.response: draw.integer(10, 45)} for _ in range(rows)
    ]
    own = {"data": as_table(table)} if rows else {"query": random_row(draw, domains)}
    return data | own | {"shrinkage": _rate(draw)}


@KIND.shape("easy")
def add_up_the_trees(draw: Draw) -> Data:
    response, rate = draw.integer(15, 45), _rate(draw)
    data = _outputs(draw, response, rate) | {"shrinkage": rate, "actual": response}
    return data | {"ask": draw.shuffled(["prediction", "residual"])}


@KIND.shape("medium")
def predict_from_trees(draw: Draw) -> Data:
    return _given_trees(draw, 3, 2, 0) | {"ask": "prediction"}


@KIND.shape("medium")
def residuals_after_trees(draw: Draw) -> Data:
    return _given_trees(draw, 2, 2, 3) | {"ask": ["residual.2", "rss"]}


@KIND.shape("medium")
def find_the_shrinkage(draw: Draw) -> Data:
    rate = draw.number("0.08", "0.35", "0.01")
    data = _outputs(draw, draw.integer(15, 45), rate)
    target = rate * sum(data["outputs"])
    return data | {"prediction": rounded(target, 2), "ask": "shrinkage"}


@KIND.shape("hard")
def fit_two_stumps(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    return {
        "story": setting.story("boosted regression trees"),
        "data": scattered_table(draw, setting, 1, draw.integer(3, 4)),
        "rounds": 2,
        "shrinkage": draw.choice(("0.2", "0.3", "0.4", "0.6")),
        "decimals": 3,
        "ask": ["residual.1", f"fitted.{draw.integer(2, 3)}"],
    }
