"""A regression tree: the means and squared error of its leaves, and the search for its splits."""

import functools
from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...errors import FieldError
from ...formulas import Column, Formula, Quantity, Term, absolute, average, greatest, symbol, total
from ...numbers import ZERO, Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Name, PositiveCount
from .._best import CHOICES, lowest, settle
from .._median import median
from ._drawing import draw_tree
from ._floating import best_of, gain, leaf_positions, mask, query_columns, table_columns
from ._rows import (
    BOUNDARY,
    LAST_TURN,
    SWAPPED,
    RowsSpec,
    check_leaf_names,
    members,
    query_row,
    router,
    vary_rows,
)
from ._sampling import (
    SETTINGS,
    as_table,
    named_leaves,
    random_row,
    random_tree,
    scattered_table,
    used_by,
)
from ._splitting import (
    MOST_LISTED,
    SPLIT_RULES,
    Side,
    Split,
    SplitRule,
    check_searchable,
    possible_tests,
    score_splits,
    shortlist,
    split_text,
    squared_error,
)
from ._tree import TestField, Tree, TreeField, conditions, stump

MEDIAN = Mistake("median", "A leaf's median is used in place of its mean.")
OVERALL_MEAN = Mistake("overall-mean", "The mean of all the responses is used in every leaf.")
ABSOLUTE = Mistake("absolute-errors", "The errors are not squared.")
AVERAGED = Mistake("averaged", "The squared errors in each leaf are averaged, not added.")
ONE_LEAF = Mistake("one-leaf", "Only the leaf with the larger error is counted.")
WHAT_IS_LEFT = Mistake("what-is-left", "The RSS that is left is given, not its decrease.")
WIDEST_GAP = Mistake("widest-gap", "The split that puts the two means furthest apart is taken.")
EVEN_SIDES = Mistake("even-sides", "The split that makes the most equal groups is taken.")
LARGEST_RSS = Mistake("largest-rss", "The split with the largest RSS is taken.")
PUREST_SIDE = Mistake("purest-side", "The split is judged by its better side alone.")

_MOST_LEAVES = 8

type Criterion = Callable[[Side, Side], Number]

_CRITERIA: dict[Mistake, Criterion] = {
    WIDEST_GAP: lambda a, b: -abs(a.mean - b.mean),
    EVEN_SIDES: lambda a, b: Number(abs(len(a.rows) - len(b.rows))),
    LARGEST_RSS: lambda a, b: -a.error - b.error,
    PUREST_SIDE: lambda a, b: min(a.error, b.error),
}


class RegressionTreeSpec(RowsSpec):
    tree: TreeField | None = None
    """`{if: age < 30, yes: R1, no: R2}`, where a branch may be a tree. Without it, one is grown."""
    splits: Annotated[list[TestField], Field(min_length=1, max_length=MOST_LISTED)] | None = None
    """The only splits to try, such as `[age < 30, area = city]`. By default, all."""
    leaves: PositiveCount = 2
    """How many leaves to grow, each time by the split that lowers the RSS most."""
    min_leaf: PositiveCount = 1
    """The fewest observations that a grown leaf may hold."""
    split_ties: SplitRule | None = None
    """Among equally good splits: `first` or `last`, by leaf, then by column, then by cutpoint."""
    query: dict[Name, Name] | None = None
    """A new observation to predict: `{age: 42, area: city}`."""

    steady_fields = ("leaves", "min_leaf")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.tree:
            self.forbids("splits", "leaves", "min_leaf", "split_ties", because="with a tree")
            self.check_columns(self.tree.tests, "tree")
            check_leaf_names(self.tree)
        elif self.splits:
            self.check_columns(self.splits, "splits")
        else:
            check_searchable(self)
        if not 2 <= self.leaves <= _MOST_LEAVES:
            raise FieldError("leaves", f"Give from 2 to {_MOST_LEAVES} leaves.")
        return self


def solve(work: Work, spec: RegressionTreeSpec) -> None:
    y = work.column("y_i", spec.responses, spec.row_names)
    tree = spec.tree or _grow(work, spec)
    route = router(work, SWAPPED, BOUNDARY, LAST_TURN) if spec.tree else router(work)
    groups = dict(zip(tree.leaves, members(tree, spec.rows, route), strict=True))
    leaves = {name: y.take(rows) for name, rows in groups.items() if rows}
    work.step("sort_rows", tree_figure=functools.partial(draw_tree, tree), leaves=leaves)
    work.note(regions=dict(zip(tree.leaves, map(conditions, tree.regions), strict=True)))
    # Recording the sizes ties every later step to the search that grew these leaves.
    sizes = {name: work.record(f"size.{name}", "n", len(rows)) for name, rows in groups.items()}
    means = {}
    work.step("means")
    work.steps[-1].used += sizes.values()
    for name in groups:
        if own := leaves.get(name):
            means[name] = work.derive(
                f"mean.{name}",
                symbol(r"\bar y_#", name),
                average(own),
                {MEDIAN: median(own.values), OVERALL_MEAN: average(y)},
            )
        else:
            work.undefined(f"mean.{name}", "no observation falls in that leaf")
    overall = _squared_errors(work, y, leaves, means)
    work.asks(*([f"mean.{x}" for x in groups] if spec.tree else ["best_split"]), "rss")
    if spec.query:
        name = tree.leaves[route(tree, query_row(spec.query, tree.tests))]
        work.step("predict", leaf=name)
        if name in means:
            work.derive("prediction", r"\hat y", means[name])
        else:
            work.undefined("prediction", "no observation falls in its leaf")
        work.asks("prediction")
    if not work.run.values_only:
        _check(work, leaves, means, overall)


def _grow(work: Work, spec: RegressionTreeSpec) -> Tree:
    tree, y = Tree(), spec.responses
    criterion = next((rule for mistake, rule in _CRITERIA.items() if work.errs(mistake)), None)
    for number in range(1, spec.leaves):
        groups = members(tree, spec.rows)
        splits = _candidates(spec, tree, groups)
        if not splits:
            field = "leaves" if number > 1 else "splits" if spec.splits else "data"
            reason = f"No split leaves {spec.min_leaf} or more observations on each side."
            raise FieldError(field, f"{reason} Give more varied rows, or ask for less.")
        errors = [squared_error([y[row] for row in rows]) for rows in groups]
        before = sum(errors, ZERO)
        rss = {x: before - errors[x.leaf] + x.error for x in splits}
        # A mistaken criterion that cannot tell two splits apart is not blamed for the worse one.
        liked = lowest({x: criterion(x.yes, x.no) for x in splits}) if criterion else splits
        tied = lowest({x: rss[x] for x in liked})
        work.step("search", number=number, listed=shortlist(rss), rss=rss, tied=tied)
        best = settle(work, "split_ties", SPLIT_RULES, tied)
        work.step("take_split", number=number, best=best)
        name, after = "best_split" if number == 1 else f"split.{number}", f"rss_after.{number}"
        work.note(after=work.record(after, "RSS", rss[best]))
        options = [split.text for split in rss]
        work.label(
            name, best.text, evidence=after if len(options) < CHOICES else None, options=options
        )
        if number == 1 and best.test.is_numeric:
            work.record("cutpoint", "s", best.test.cut)
        tree = tree.grafted(stump(best.test) if x == best.leaf else "" for x in range(number))
    return named_leaves(tree)


def _candidates(spec: RegressionTreeSpec, tree: Tree, groups: list[list[int]]) -> list[Split]:
    return [
        Split(test, yes, no, leaf, where)
        for leaf, (rows, where) in enumerate(
            zip(groups, map(conditions, tree.regions), strict=True)
        )
        for test, yes, no in score_splits(
            spec, spec.responses, rows, dict.fromkeys(spec.splits or possible_tests(spec, rows))
        )
        if min(len(yes.rows), len(no.rows)) >= spec.min_leaf
    ]


def _sum_of_squares(errors: Formula) -> tuple[Formula, dict[Mistake, Term]]:
    return total(errors**2), {ABSOLUTE: total(absolute(errors)), AVERAGED: average(errors**2)}


def _squared_errors(
    work: Work, y: Column, leaves: dict[str, Column], means: dict[str, Quantity]
) -> Quantity:
    """Returns the overall mean."""
    work.step("rss")
    errors = [
        work.derive(f"rss.{name}", symbol("RSS_#", name), *_sum_of_squares(own - means[name]))
        for name, own in leaves.items()
    ]
    rss = work.derive("rss", "RSS", total(errors), {ONE_LEAF: greatest(errors)})
    work.step("no_split")
    overall = work.derive(None, r"\bar y", average(y))
    before = work.derive("root_rss", "RSS_0", *_sum_of_squares(y - overall))
    work.step("decrease")
    work.derive("rss_decrease", r"\Delta RSS", before - rss, {WHAT_IS_LEFT: rss})
    return overall


def _check(
    work: Work, leaves: dict[str, Column], means: dict[str, Quantity], overall: Quantity
) -> None:
    y = Column("y_i", [cell for own in leaves.values() for cell in own])
    n = work.column("n_j", map(len, leaves.values()), list(leaves))
    centers = Column(r"\bar y_j", list(means.values()), list(leaves))
    work.check("weighted_means", "prediction", *(f"mean.{name}" for name in leaves))
    work.agree(work.derive(None, None, total(n * centers)), work.derive(None, None, total(y)))
    searched = [name for name in work.values if name.startswith(("split.", "rss_after."))]
    work.check("shortcut", "rss", "best_split", "cutpoint", *searched)
    squares = work.derive(None, "Q", total(y**2))
    again = work.derive(None, None, squares - total(n * centers**2))
    work.agree(again, work.quantities["rss"])
    if searched:
        work.agree(again, work.quantities[f"rss_after.{len(leaves) - 1}"])
    work.check("root_shortcut", "root_rss")
    whole = work.derive(None, "Q", total(y**2)) - len(y) * overall**2
    work.agree(work.derive(None, None, whole), work.quantities["root_rss"])
    work.check("between_leaves", "rss_decrease")
    between = work.derive(None, None, total(n * (centers - overall) ** 2))
    work.agree(between, work.quantities["rss_decrease"])


def second_route(spec: RegressionTreeSpec) -> dict[str, Any]:
    y, columns = np.array([float(x) for x in spec.responses]), table_columns(spec)
    tree, at = spec.tree or Tree(), np.zeros(len(y), int)
    found: dict[str, Any] = {"root_rss": y.var() * len(y)}
    for number in range(1, 1 if spec.tree else spec.leaves):
        scored = []
        for leaf in range(number):
            inside = at == leaf
            for test in spec.splits or possible_tests(spec, np.flatnonzero(inside).tolist()):
                holds = mask(test, columns)
                left, right = inside & holds, inside & ~holds
                if min(left.sum(), right.sum()) >= spec.min_leaf:
                    scored.append((gain(y, left, right), (leaf, test)))
        leaf, test = best_of(scored, spec.split_ties)
        text = split_text(test, conditions(tree.regions[leaf]))
        found["best_split" if number == 1 else f"split.{number}"] = text
        if number == 1 and test.is_numeric:
            found["cutpoint"] = float(test.cut)
        tree = named_leaves(tree.grafted(stump(test) if x == leaf else "" for x in range(number)))
        at = leaf_positions(tree, columns)
    design = np.eye(len(tree.leaves))[leaf_positions(tree, columns)]
    fit = np.linalg.lstsq(design, y)[0]
    found["rss"] = np.linalg.norm(y - design @ fit) ** 2
    found["rss_decrease"] = found["root_rss"] - found["rss"]
    fit[~design.any(axis=0)] = np.nan
    if spec.query:
        found["prediction"] = fit[leaf_positions(tree, query_columns(spec.query))[0]]
    return found | {f"mean.{name}": x for name, x in zip(tree.leaves, fit, strict=True)}


KIND = Kind(
    name="regression-tree",
    title="Growing a regression tree",
    spec=RegressionTreeSpec,
    solve=solve,
    second_route=second_route,
    values={
        "best_split": About("the first split that the tree makes"),
        "split.*": About("split number {} of the tree"),
        "cutpoint": About("the cutpoint of the first split"),
        "rss_after.*": About("the residual sum of squares after split {}", 0),
        "size.*": About("the number of observations in leaf {}", 0, whole=True),
        "mean.*": About("the tree's prediction in leaf {}"),
        "rss": About("the tree's residual sum of squares", 0),
        "rss.*": About("the residual sum of squares in leaf {}", 0),
        "root_rss": About("the residual sum of squares with no split", 0),
        "rss_decrease": About(
            "the decrease in the residual sum of squares from no split to this tree", 0
        ),
        "prediction": About("the tree's prediction for the new observation"),
    },
    vary=vary_rows,
)


def _given_tree(draw: Draw, leaves: int, count: int) -> Data:
    setting = draw.choice(SETTINGS)
    tree = named_leaves(random_tree(draw, setting.predictors, leaves))
    domains = used_by(setting.predictors, tree)
    rows = [random_row(draw, domains) for _ in range(count)]
    groups = members(tree, [query_row(row, ()) for row in rows])
    draw.require(min(map(len, groups)) >= 2)
    levels = draw.sample(range(2, 20, 4), leaves)
    for level, group in zip(levels, groups, strict=True):
        for row in group:
            rows[row][setting.response] = str(level + draw.integer(0, 9))
    story = setting.story("a regression tree")
    query = random_row(draw, domains)
    return {"story": story, "tree": tree, "data": as_table(rows), "decimals": 2, "query": query}


def _to_grow(draw: Draw, predictors: int, count: int) -> Data:
    setting = draw.choice(SETTINGS)
    table = scattered_table(draw, setting, predictors, count)
    return {"story": setting.story("a regression tree"), "data": table, "decimals": 2}


@KIND.shape("easy")
def leaf_mean(draw: Draw) -> Data:
    return _given_tree(draw, 3, draw.integer(9, 10)) | {"ask": ["mean.R1", "prediction"]}


@KIND.shape("medium")
def rss_of_a_split(draw: Draw) -> Data:
    data = _given_tree(draw, 2, draw.integer(6, 7))
    del data["query"]
    return data | {"ask": ["mean.R2", draw.choice(("rss", "rss_decrease"))]}


@KIND.shape("medium")
def best_cutpoint(draw: Draw) -> Data:
    return _to_grow(draw, 1, draw.integer(4, 5)) | {"ask": ["root_rss", "rss"]}


@KIND.shape("hard")
def best_of_five_splits(draw: Draw) -> Data:
    data = _to_grow(draw, 2, 5)
    spec = RegressionTreeSpec.model_validate({"kind": KIND.name, **data})
    splits = draw.sample(list(possible_tests(spec, range(5))), CHOICES)
    return data | {"splits": splits, "ask": ["rss", "best_split"]}


@KIND.shape("hard")
def second_split(draw: Draw) -> Data:
    return _to_grow(draw, 1, 6) | {"leaves": 3, "ask": ["root_rss", "rss"]}
