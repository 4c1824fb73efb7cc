"""The steps of a bagging problem."""

import math
from collections.abc import Sequence

from ....formulas import (
    Column,
    Formula,
    Quantity,
    Term,
    absolute,
    average,
    choose,
    constant,
    exp,
    function,
    greatest,
    product,
    sqrt,
    symbol,
    total,
)
from ....formulas.tree import numbered
from ....numbers import Number, read_number
from ....solving import Mistake, Work
from ..._best import lowest, settle
from ..._median import median
from .._tree import read_cell
from .spec import BaggingSpec

OTHER_METHOD = Mistake("other-method", "The majority vote and the mean probability are mixed up.")
OTHER_CLASS = Mistake("other-class", "The figure is worked out for the other class.")
MEDIAN = Mistake("median", "The median is used in place of the mean.")
WINNERS_ONLY = Mistake("winners-only", "Only the trees in the majority are averaged.")
ALL_TREES = Mistake("all-trees", "Every tree is used, even those that saw the observation.")
IN_BAG = Mistake("in-bag", "The trees that saw the observation are used, not the others.")
NOT_AVERAGED = Mistake("not-averaged", "The sum is not divided by the number of terms.")
ABSOLUTE = Mistake("absolute-errors", "The errors are not squared.")
TREE_BY_TREE = Mistake(
    "tree-by-tree", "Each tree's error is squared before the trees are averaged."
)
COMPLEMENT = Mistake("complement", "The complement of the probability is used.")
OTHER_RULE = Mistake("other-rule", r"The rules $\sqrt p$ and $p/3$ are mixed up.")
REPLACED = Mistake("with-replacement", "The predictors are drawn with replacement.")
ONE_STRONG = Mistake("one-strong", "Only one strong predictor is allowed for.")
CHANCES_ADDED = Mistake("chances-added", "The chances are added, though the events overlap.")
INDEPENDENT = Mistake("independent", "The trees are treated as independent.")
FLOOR_ONLY = Mistake("floor-only", "Only the limit for very many trees is given.")
FULL_SECOND_TERM = Mistake("full-second-term", r"The factor $1 - \rho$ is left out.")
SWAPPED_PARTS = Mistake("swapped-parts", r"The factors $\rho$ and $1 - \rho$ are swapped.")
LIMIT = Mistake("limit", "The large-sample limit $1/e$ is used for a small sample.")
ONE_DRAW = Mistake("one-draw", "Only one draw of the bootstrap sample is allowed for.")

_RULES = {
    "first-class": "take the tied class that comes first",
    "last-class": "take the tied class that comes last",
}
_HALF = read_number("1/2")
_whole_part = function(r"\text{floor}(#)", lambda x: Number(math.floor(x.limits()[1])))


def solve(work: Work, spec: BaggingSpec) -> None:
    if spec.probabilities:
        _combine_classes(work, spec, work.column("p_i", spec.probabilities))
    elif spec.predictions:
        own = work.column(r"\hat f_i", spec.predictions)
        work.step("average")
        mistakes: dict[Mistake, Term] = {MEDIAN: median(own.values), NOT_AVERAGED: total(own)}
        _check_mean(
            work, "prediction", own, work.derive("prediction", r"\hat f", average(own), mistakes)
        )
        work.asks("prediction")
    elif spec.trees:
        _out_of_bag(work, spec)
    elif spec.predictors:
        _predictors(work, spec, work.given("p", spec.predictors))
    elif spec.rows:
        _left_out(work, work.given("n", spec.rows), work.given("B", spec.tree_count or 1))
    else:
        _variance(work, spec)


def _check_mean(work: Work, name: str, own: Column, mean: Quantity, *others: str) -> None:
    pivot = constant("0.5") if work.spec.probabilities else constant(min(own.values))
    work.check("from_pivot", name, *others, pivot=pivot)
    gaps = work.derive_each(None, "d_i", own - pivot, show=0)
    work.agree(work.derive(None, None, pivot + average(gaps)), mean)


def _side(work: Work, spec: BaggingSpec, share: Number, what: str) -> str:
    tied = lowest(dict(zip(spec.classes, (_HALF, share), strict=True)))
    return settle(work, "vote_ties", _RULES, tied, what=what)


def _combine_classes(work: Work, spec: BaggingSpec, p: Column) -> None:
    first = spec.classes[0]
    above = [row for row, value in enumerate(p.values) if value > _HALF]
    even = p.values.count(_HALF)
    # One rule holds for every tree, so one choice settles all those at exactly 1/2.
    if even and _side(work, spec, _HALF, "tree") == first:
        above = [row for row, value in enumerate(p.values) if value >= _HALF]
    work.step("vote", voters=[p[row] for row in above])
    share = work.record("votes", "v", len(above)) / work.given("B", len(p))
    vote = work.derive("vote_share", "s", share, {OTHER_METHOD: average(p), OTHER_CLASS: 1 - share})
    winner = _side(work, spec, vote.value, "vote")
    work.step("majority")
    work.label("majority_class", winner, evidence="vote_share", options=spec.classes)

    winners = [
        x for row, x in enumerate(p) if (row in above) == (2 * len(above) > len(p))
    ] or p.cells
    work.step("mean_probability")
    mistakes: dict[Mistake, Term] = {
        OTHER_METHOD: share,
        OTHER_CLASS: 1 - average(p),
        MEDIAN: median(p.values),
        WINNERS_ONLY: average(winners),
    }
    mean = work.derive("mean_probability", r"\bar p", average(p), mistakes)
    winner = _side(work, spec, mean.value, "mean")
    work.step("by_mean")
    work.label("average_class", winner, evidence="mean_probability", options=spec.classes)
    work.asks("majority_class", "average_class")
    _check_mean(work, "mean_probability", p, mean, "average_class")
    work.check("other_votes", "votes", "vote_share", "majority_class")
    rest = sum(value < _HALF for value in p.values) + sum(
        value == _HALF and row not in above for row, value in enumerate(p.values)
    )
    work.agree(work.derive(None, None, 1 - constant(rest) / len(p)), vote)


def _out_of_bag(work: Work, spec: BaggingSpec) -> None:
    trees, responses = spec.trees or [], spec.responses or []
    every, in_bag = work.errs(ALL_TREES), work.errs(IN_BAG)
    judges = {
        key: [b for b, x in enumerate(trees, 1) if every or (int(key) in x.sample) == in_bag]
        for key in numbered(len(responses))
    }
    said = {
        key: [trees[b - 1].predictions[int(key) - 1] for b in own] for key, own in judges.items()
    }
    work.step("find_out_of_bag", judges=judges, said=said)
    work.asks("oob_error")
    for key in judges:
        if not said[key]:
            work.undefined(f"oob_prediction.{key}", "every tree saw that observation")
    work.record("oob_count", "n", sum(map(bool, said.values())))
    said = {key: own for key, own in said.items() if own}
    truth = [responses[int(key) - 1] for key in said]
    if said:
        (_oob_mse if spec.is_regression else _oob_rate)(work, said, truth)
    else:
        work.undefined("oob_error", "no observation is ever out of bag")


def _oob_mse(work: Work, said: dict[str, list[str]], truth: Sequence[str]) -> None:
    work.step("oob_means")
    work.steps[-1].uses_all_before = True
    columns = {key: [constant(x) for x in own] for key, own in said.items()}
    cells = [
        work.derive(
            f"oob_prediction.{key}",
            symbol(r"\hat y_#", key),
            average(own) if len(own) > 1 else own[0],
        )
        for key, own in columns.items()
    ]
    y = work.column("y_i", map(read_number, truth), list(said))
    fitted = Column(r"\hat y_i", cells, y.keys)
    errors = y - fitted
    apart = [(true - x) ** 2 for true, own in zip(y, columns.values(), strict=True) for x in own]
    work.step("oob_mse")
    mistakes = {
        NOT_AVERAGED: total(errors**2),
        ABSOLUTE: average(absolute(errors)),
        TREE_BY_TREE: average(apart),
    }
    mse = work.derive("oob_error", "MSE", average(errors**2), mistakes)
    if not work.run.values_only:
        work.check("expanded_square", "oob_error", *(f"oob_prediction.{key}" for key in said))
        first, cross, last = (
            work.derive(None, name, total(term))
            for name, term in (("S_1", y**2), ("S_2", y * fitted), ("S_3", fitted**2))
        )
        work.agree(work.derive(None, None, (first - 2 * cross + last) / len(y)), mse)


def _oob_rate(work: Work, said: dict[str, list[str]], truth: Sequence[str]) -> None:
    votes = {}
    for key, own in said.items():
        cells = [read_cell(text) for text in own]
        names = {read_cell(text): text for text in sorted(own, key=str.casefold)}
        tied = lowest({text: Number(-cells.count(cell)) for cell, text in names.items()})
        votes[key] = settle(work, "vote_ties", _RULES, tied, what="row", row=key)
    work.step("oob_votes", votes=votes, truth=truth)
    fitted = [work.label(f"oob_prediction.{key}", vote) for key, vote in votes.items()]
    hits = [read_cell(a) == read_cell(b) for a, b in zip(fitted, truth, strict=True)]
    share = work.record(None, "m", hits.count(False)) / work.given("n", len(hits))
    rate = work.derive("oob_error", r"\text{error rate}", share, {COMPLEMENT: 1 - share})
    work.check("right_votes", "oob_error")
    work.agree(work.derive(None, None, 1 - constant(sum(hits)) / len(hits)), rate)


def _rounded_down(count: Formula) -> Formula:
    return _whole_part(count) if count.evaluate() >= 1 else greatest([1, _whole_part(count)])


def _predictors(work: Work, spec: BaggingSpec, p: Quantity) -> None:
    if spec.per_split:
        m = work.given("m", spec.per_split, "per_split")
    elif spec.excluded_probability:
        work.step("per_split_from_chance")
        q = work.given("q", spec.excluded_probability)
        m = work.derive("per_split", "m", p * (1 - q), {COMPLEMENT: p * q})
    else:
        work.step("per_split")
        usual, other = (p / 3, sqrt(p)) if spec.is_regression else (sqrt(p), p / 3)
        m = work.derive("per_split", "m", _rounded_down(usual), {OTHER_RULE: _rounded_down(other)})
    work.step("excluded")
    mistakes = {COMPLEMENT: m / p, REPLACED: (1 - 1 / p) ** m}
    out = work.derive("excluded_probability", "q", (p - m) / p, mistakes)
    work.asks("per_split", "excluded_probability")
    work.check("count_subsets", "per_split", "excluded_probability")
    work.agree(work.derive(None, None, choose(p - 1, m) / choose(p, m)), out)
    if not spec.strong:
        return
    s = work.given("s", spec.strong)
    work.step("any_strong")
    before = work.column("j", range(min(spec.strong, int(p.value - m.value) + 1)))
    none = product((p - m - before) / (p - before))
    mistakes = {
        COMPLEMENT: none,
        REPLACED: 1 - (1 - s / p) ** m,
        ONE_STRONG: m / p,
        CHANCES_ADDED: s * m / p,
    }
    chance = work.derive("strong_probability", "P", 1 - none, mistakes)
    work.asks("strong_probability")
    work.check("count_weak_subsets", "strong_probability")
    work.agree(work.derive(None, None, 1 - choose(p - s, m) / choose(p, m)), chance)


def _left_out(work: Work, n: Quantity, count: Quantity) -> None:
    work.step("left_out")
    missed = (1 - 1 / n) ** n
    mistakes = {COMPLEMENT: 1 - missed, LIMIT: exp(-1), ONE_DRAW: 1 - 1 / n}
    chance = work.derive("oob_probability", "q", missed, mistakes)
    work.step("oob_trees")
    work.derive("oob_trees", r"\text{expected trees}", count * chance)
    work.asks("oob_trees")
    work.check("below_limit", "oob_probability", "oob_trees", limit=Number(-1).exp())
    work.confirm(Number(-1).exp() * (1 - 1 / n.value) <= chance.value < Number(-1).exp())


def _variance(work: Work, spec: BaggingSpec) -> None:
    assert spec.correlation is not None
    assert spec.tree_variance is not None
    rho, one = work.given(r"\rho", spec.correlation), work.given(r"\sigma^2", spec.tree_variance)
    count = work.given("B", spec.tree_count or 1)
    work.step("variance")
    mistakes = {
        INDEPENDENT: one / count,
        FLOOR_ONLY: rho * one,
        FULL_SECOND_TERM: rho * one + one / count,
        SWAPPED_PARTS: (1 - rho) * one + rho * one / count,
    }
    variance = work.derive("variance", "V", rho * one + (1 - rho) * one / count, mistakes)
    work.step("variance_floor")
    work.derive("variance_floor", r"V_\infty", rho * one)
    work.asks("variance")
    work.check("covariances", "variance", "variance_floor")
    cells = count * one + count * (count - 1) * rho * one
    work.agree(work.derive(None, None, cells / count**2), variance)
