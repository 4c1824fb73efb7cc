"""Predictions read from a drawn tree or from its partition of the plane."""

import functools
from typing import Any, Literal, Self

from pydantic import model_validator
lazy import numpy as np

from ...errors import FieldError, quoted, suggest
from ...formulas import Column, Quantity, absolute, average, exp, sqrt, symbol, total
from ...numbers import Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Name
from ...specs.fields import number_text
from ._drawing import check_partition, draw_partition, draw_tree
from ._floating import leaf_positions, query_columns, table_columns
from ._rows import (
    BOUNDARY,
    FIRST_TURN,
    LAST_TURN,
    SWAPPED,
    RowsSpec,
    leaf_of,
    query_row,
    router,
    vary_leaves,
    vary_rows,
)
from ._sampling import SETTINGS, Domains, as_table, random_row, random_tree, used_by
from ._tree import Row, Tree, TreeField, conditions, leaf_numbers, read_cell

ON_LOG_SCALE = Mistake("on-log-scale", "The leaf is left on the log scale.")
EVERY_LEAF = Mistake("every-leaf", "The leaves are averaged, whichever the observations reach.")
NOT_AVERAGED = Mistake("not-averaged", "The sum is not divided by the number of observations.")
ABSOLUTE = Mistake("absolute-errors", "The errors are not squared.")
ROOT = Mistake("root", "The square root of the mean squared error is given.")
ACCURACY = Mistake("accuracy", "The share that is classified correctly is given.")


class PredictionSpec(RowsSpec):
    tree: TreeField
    """`{if: age < 30, yes: 120, no: 80}`. A branch is a number, a class or another tree."""
    query: dict[Name, Name] | None = None
    """Instead of `data`, one observation: `{age: 42, area: city}`."""
    response: Name | None = None
    """The column of `data` with the true responses, if any, for the test error."""
    task: Literal["regression", "classification"] | None = None
    """By default, regression if every leaf is a number."""
    leaf_scale: Literal["response", "log"] = "response"
    """With `log`, the leaves hold the natural logarithm of the response."""
    show: Literal["tree", "partition"] = "tree"
    """How the question draws the model. A partition needs two numeric predictors."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.exactly_one("query", "data") == "data":
            self.check_columns(self.tree.tests, "tree")
        else:
            self.forbids("response", "row_id", because="without data")
        if self.show == "partition":
            check_partition(self.tree)
        if not self.is_regression and self.leaf_scale == "log":
            raise FieldError("leaf_scale", "Classes have no logarithm. Remove this field.")
        if not self.is_regression and self.response:
            known = [read_cell(leaf) for leaf in self.tree.leaves]
            if not any(read_cell(label) in known for label in self.labels):
                reason = f"No leaf predicts {quoted(self.labels[0])}, or any other class here."
                raise FieldError(
                    "response", f"{reason} {suggest(self.labels[0], self.tree.leaves)}"
                )
        return self

    @property
    def response_column(self) -> str | None:
        return self.response and self.table.column(self.response, "response")

    @property
    def is_regression(self) -> bool:
        if self.task:
            return self.task == "regression"
        return all(isinstance(read_cell(leaf), Number) for leaf in self.tree.leaves)

    @functools.cached_property
    def observations(self) -> dict[str, Row]:
        """By the name of the value that is its prediction."""
        if self.query is not None:
            return {"prediction": query_row(self.query, self.tree.tests)}
        return {f"prediction.{x}": row for x, row in zip(self.row_names, self.rows, strict=True)}


def solve(work: Work, spec: PredictionSpec) -> None:
    turns = (SWAPPED, LAST_TURN, FIRST_TURN) if spec.show == "tree" else ()
    tree, route = spec.tree, router(work, BOUNDARY, *turns)
    reached = {name: route(tree, row) for name, row in spec.observations.items()}
    drawing = draw_tree if spec.show == "tree" else draw_partition
    work.asks(*reached)
    work.step(
        "follow",
        tree_figure=functools.partial(drawing, tree),
        paths=[(conditions(tree.regions[leaf]), tree.leaves[leaf]) for leaf in reached.values()],
        is_on_a_cut=any(
            test.is_numeric and row[test.column] == test.cut
            for row, leaf in zip(spec.observations.values(), reached.values(), strict=True)
            for test, _ in tree.regions[leaf]
        ),
    )
    (_numbers if spec.is_regression else _classes)(work, spec, reached)
    if not work.run.values_only:
        work.check("one_region", *work.values)
        for row, leaf in zip(spec.observations.values(), reached.values(), strict=True):
            inside = [all(test.holds(row) == holds for test, holds in x) for x in tree.regions]
            work.confirm(inside[leaf] and sum(inside) == 1)


def _numbers(work: Work, spec: PredictionSpec, reached: dict[str, int]) -> None:
    leaves, is_log = leaf_numbers(spec.tree, "tree"), spec.leaf_scale == "log"
    keys = [name.partition(".")[2] for name in reached]
    symbols = [symbol(r"\hat y_#", key) if key else symbol(r"\hat y") for key in keys]
    cells: list[Quantity] = [
        work.record(None, None, leaves[leaf]) if is_log else work.record(name, own, leaves[leaf])
        for own, (name, leaf) in zip(symbols, reached.items(), strict=True)
    ]
    if is_log:
        work.step("undo_log")
        cells = [
            work.derive(name, own, exp(cell), {ON_LOG_SCALE: cell})
            for name, own, cell in zip(reached, symbols, cells, strict=True)
        ]
    if not spec.data:
        return
    fitted = Column(r"\hat y_i", cells, keys)
    work.aside("mean_prediction")
    work.derive(
        "mean_prediction",
        r"\text{mean}",
        average(fitted),
        {
            NOT_AVERAGED: total(fitted),
            EVERY_LEAF: average([exp(x) if is_log else x for x in leaves]),
        },
    )
    if spec.response:
        errors = work.column("y_i", spec.responses, keys) - fitted
        work.step("mse")
        mse = average(errors**2)
        work.derive(
            "mse",
            "MSE",
            mse,
            {NOT_AVERAGED: total(errors**2), ABSOLUTE: average(absolute(errors)), ROOT: sqrt(mse)},
        )
        work.asks("mse")


def _classes(work: Work, spec: PredictionSpec, reached: dict[str, int]) -> None:
    options = sorted(set(spec.tree.leaves))
    fitted = [work.label(x, spec.tree.leaves[leaf], options=options) for x, leaf in reached.items()]
    if spec.response:
        rows = zip(spec.row_names, fitted, spec.labels, strict=True)
        wrong = [name for name, own, true in rows if read_cell(own) != read_cell(true)]
        work.step("error_rate", wrong=wrong)
        share = work.record("errors", "m", len(wrong)) / work.given("n", len(fitted))
        work.derive("error_rate", r"\text{error rate}", share, {ACCURACY: 1 - share})
        work.asks("error_rate")


def second_route(spec: PredictionSpec) -> dict[str, Any]:
    columns = query_columns(spec.query) if spec.query else table_columns(spec)
    fitted: Any = np.array(spec.tree.leaves)[leaf_positions(spec.tree, columns)]
    found: dict[str, Any] = {}
    if spec.is_regression:
        fitted = np.array([float(read_cell(str(leaf))) for leaf in fitted])
        fitted = np.e**fitted if spec.leaf_scale == "log" else fitted
        found["mean_prediction"] = fitted.mean()
        if spec.response:
            errors = fitted - [float(y) for y in spec.responses]
            found["mse"] = errors.var() + errors.mean() ** 2
    elif spec.response:
        right = np.strings.lower(fitted) == np.strings.lower(np.array(spec.labels))
        found |= {"error_rate": 1 - right.mean(), "errors": len(right) - right.sum()}
    return found | dict(zip(spec.observations, fitted, strict=True))


KIND = Kind(
    name="tree-prediction",
    title="Predicting with a tree",
    spec=PredictionSpec,
    solve=solve,
    second_route=second_route,
    values={
        "prediction": About("the prediction for this observation"),
        "prediction.*": About("the prediction for observation {}"),
        "mean_prediction": About("the mean of the predictions for these observations"),
        "mse": About("the mean squared error on these observations", 0),
        "errors": About("the number of these observations that are misclassified", 0, whole=True),
        "error_rate": About("the error rate on these observations", 0, 1),
    },
    vary=lambda draw, spec, data: (
        vary_rows(draw, spec, data) | {"tree": vary_leaves(draw, spec, spec.tree)}
    ),
)


def _numbered_tree(draw: Draw, domains: Domains, leaves: int) -> Tree:
    return random_tree(draw, domains, leaves).grafted(map(str, draw.sample(range(4, 40), leaves)))


def _leaf(tree: Tree, row: dict[str, str]) -> str:
    return tree.leaves[leaf_of(tree, query_row(row, ()))]


def _rows(draw: Draw, domains: Domains, tree: Tree, count: int) -> list[dict[str, str]]:
    """Different rows, which reach different leaves but for one pair at most."""
    rows = [random_row(draw, used_by(domains, tree)) for _ in range(count)]
    draw.require(len({tuple(row.values()) for row in rows}) == count)
    draw.require(len({_leaf(tree, row) for row in rows}) >= max(2, count - 1))
    return rows


@KIND.shape("easy")
def risk_class(draw: Draw) -> Data:
    setting, count = draw.choice(SETTINGS), draw.integer(5, 6)
    tiers = draw.shuffled([f"Tier {number}" for number in range(1, count + 1)])
    tree = random_tree(draw, setting.predictors, count).grafted(tiers)
    story = f"{setting.who} uses a classification tree to put each risk in a tier."
    query = random_row(draw, setting.predictors)
    return {"story": story, "tree": tree, "query": query, "ask": "prediction"}


@KIND.shape("easy")
def mean_prediction(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    tree = _numbered_tree(draw, setting.predictors, draw.integer(4, 6))
    return {
        "story": setting.story("a regression tree"),
        "tree": tree,
        "data": as_table(_rows(draw, setting.predictors, tree, 3)),
        "decimals": 2,
        "ask": ["prediction.1", "mean_prediction"],
    }


@KIND.shape("medium")
def gap_on_log_scale(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    leaves = [number_text(Number(x) / 100) for x in draw.sample(range(151, 350, 2), 5)]
    tree = random_tree(draw, setting.predictors, 5).grafted(leaves)
    rows = _rows(draw, setting.predictors, tree, 2)
    return {
        "story": setting.story("a regression tree"),
        "tree": tree,
        "leaf_scale": "log",
        "data": as_table(rows),
        "decimals": 2,
        "ask": ["prediction.1", "prediction.1 - prediction.2"],
    }


@KIND.shape("medium")
def error_on_test_rows(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    tree = random_tree(draw, setting.predictors, 4)
    tree = tree.grafted([*draw.shuffled(("Yes", "No")), *draw.shuffled(("Yes", "No"))])
    domains = used_by(setting.predictors, tree)
    rows = [random_row(draw, domains) for _ in range(draw.choice((8, 10)))]
    missed = draw.sample(range(len(rows)), draw.integer(1, len(rows) // 2))
    for index, row in enumerate(rows):
        is_yes = (_leaf(tree, row) == "Yes") != (index in missed)
        row[setting.event_column] = "Yes" if is_yes else "No"
    return {
        "story": setting.story("a classification tree", of_class=True),
        "tree": tree,
        "data": as_table(rows),
        "response": setting.event_column,
        "decimals": 3,
        "ask": "error_rate",
    }


@KIND.shape("hard")
def mse_from_a_partition(draw: Draw) -> Data:
    setting = draw.choice(SETTINGS)
    tree = _numbered_tree(draw, setting.first(2), draw.integer(4, 5))
    rows = _rows(draw, setting.first(2), tree, 4)
    for row in rows:
        row[setting.response] = str(max(1, int(_leaf(tree, row)) + draw.integer(-9, 9)))
    return {
        "story": setting.story("a regression tree"),
        "tree": tree,
        "show": "partition",
        "data": as_table(rows),
        "response": setting.response,
        "decimals": 2,
        "ask": ["mean_prediction", "mse"],
    }
