"""The steps of a regression-tree problem."""

import functools
from collections.abc import Callable

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, Term, absolute, average, greatest, symbol, total
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from ..._best import CHOICES, lowest, settle
from ..._median import median
from .._drawing import draw_tree
from .._rows import (
    BOUNDARY,
    LAST_TURN,
    SWAPPED,
    members,
    query_row,
    router,
)
from .._sampling import (
    named_leaves,
)
from .._splitting import (
    SPLIT_RULES,
    Side,
    Split,
    possible_tests,
    score_splits,
    shortlist,
    squared_error,
)
from .._tree import Tree, conditions, stump
from .spec import RegressionTreeSpec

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

type Criterion = Callable[[Side, Side], Number]

_CRITERIA: dict[Mistake, Criterion] = {
    WIDEST_GAP: lambda a, b: -abs(a.mean - b.mean),
    EVEN_SIDES: lambda a, b: Number(abs(len(a.rows) - len(b.rows))),
    LARGEST_RSS: lambda a, b: -a.error - b.error,
    PUREST_SIDE: lambda a, b: min(a.error, b.error),
}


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
